#include "budget.h"

#include "../vocabulary.h"

const char BUDGET_FAULT[] = "too much happens in one tick, and the game would freeze";

void budget_fail(const Sim *sim, ContentKind kind, int32_t def)
{
    World *world = sim->world;
    if (world->progress.phase != PHASE_FAULT) {
        const Declaration *declaration = content_declaration(sim->content, kind, def);
        program_error(&sim->content->program, declaration->place, &world->fault,
                      "%s; it had come to the %s \"%s\", with %d enemies, %d shots and %d bullets in play",
                      BUDGET_FAULT, IONWAKE_DIALECT.kinds[kind].word, declaration->name.text,
                      pool_count(world->enemies.pool), pool_count(world->shots.pool), pool_count(world->bullets.pool));
        world->progress.phase = PHASE_FAULT;
    }
}

Contact contact_to_report(const Sim *sim, const Shape *a, const Shape *b)
{
    budget_spend(sim, collision_contact_work(a, b));
    return can_report(sim) ? collision_contact(a, b) : (Contact){0};
}
