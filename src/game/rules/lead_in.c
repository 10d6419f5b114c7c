#include "lead_in.h"

#include "enemies/enemies.h"

#include <string.h>

enum {
    LONGEST_TICKS = 30 * 60 * TICKS_PER_SECOND,
    WEARING_TICKS = 2 * TICKS_PER_SECOND, // that a hull lasts: long enough for a form's opening moves
    PART_TICKS = 20 * TICKS_PER_SECOND,   // after which a part is taken to stand in the way; before, its body keeps it
    WORK_TICK = 300,                      // of a tick in which nothing happens
};

void start_choose_form(Start *start, const Content *content, int32_t form)
{
    const Declaration *declaration = content_declaration(content, KIND_FORM, form);
    start->boss = content_declaration(content, KIND_ENEMY, declaration->parent)->name;
    start->form = declaration->name;
}

bool form_is_named(const Content *content, int32_t form, const Start *start)
{
    const Declaration *declaration = content_declaration(content, KIND_FORM, form);
    return strcmp(declaration->name.text, start->form.text) == 0 &&
           strcmp(content_name(content, KIND_ENEMY, declaration->parent), start->boss.text) == 0;
}

static void list_form(LeadIn *lead_in, int32_t form, int32_t checkpoint)
{
    int32_t at = 0;
    while (at < lead_in->count && lead_in->forms[at] != form) {
        at++;
    }
    lead_in->work += at;
    if (at == lead_in->count && at < lead_in->capacity) {
        lead_in->forms[lead_in->count++] = form;
        if (lead_in->checkpoints) {
            lead_in->checkpoints[at] = checkpoint;
        }
    }
}

// Lists the forms that bosses are in. Returns whether one is the goal.
static bool meet_forms(LeadIn *lead_in, const World *world, const Content *content)
{
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const int32_t form = enemy_boss_form(&world->enemies.items[i], content);
        if (form != NOT_FOUND) {
            list_form(lead_in, form, world->progress.checkpoint);
            if (lead_in->goal && form_is_named(content, form, lead_in->goal)) {
                return true;
            }
        }
    }
    return false;
}

void lead_in_wear(const Sim *sim, Enemy *enemy, int32_t ticks)
{
    const int64_t tick = sim->world->progress.tick;
    const int64_t full = enemy->hull.full;
    const int32_t share = (int32_t)(full * (tick + 1) / ticks - full * tick / ticks);
    if (share > 0 && enemy->state == ENEMY_ALIVE && !enemy_is_sheltered(enemy)) {
        enemy_damage(sim, enemy, 0, share, &(Contact){0});
    }
}

static void wear_enemies(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    for (Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        if (!enemy->parent || enemy->shown_ticks > PART_TICKS) {
            lead_in_wear(sim, enemy, WEARING_TICKS);
        }
    }
}

// Leaves no trace of the lead-in but where the stage and its enemies have come to.
static void begin_here(World *world, const Ship ships[MAX_PLAYERS])
{
    memcpy(world->ships, ships, sizeof world->ships);
    pool_clear(world->pickups.pool);
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        world->enemies.items[i].last_hit = -1;
    }
    Progress *progress = &world->progress;
    progress->tick = progress->phase_ticks = progress->stage_ticks = progress->peak_bullets = 0;
}

bool lead_in_play(LeadIn *lead_in, World *world, const Content *content)
{
    const Sim sim = {world, content, NULL};
    Ship ships[MAX_PLAYERS];
    memcpy(ships, world->ships, sizeof ships);
    while (!lead_in->stopped && world->progress.tick < LONGEST_TICKS && lead_in->work < LEAD_IN_MAX_WORK) {
        pool_clear(world->bullets.pool); // so that all that is left at the end is what the form opens with
        pool_clear(world->beams.pool);
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            world->ships[player].safe_ticks = TICKS_PER_SECOND;
        }
        world_step(world, content, (TickInput){0}, NULL);
        if (world->progress.phase != PHASE_PLAYING) {
            break;
        }
        bool arrived = meet_forms(lead_in, world, content);
        if (!arrived) {
            wear_enemies(&sim);
            arrived = meet_forms(lead_in, world, content);
        }
        lead_in->work += WORK_TICK + world_tick_work(world);
        if (arrived) {
            begin_here(world, ships);
            return true;
        }
        lead_in->stopped = deadline_has_passed(lead_in->deadline);
    }
    return false;
}
