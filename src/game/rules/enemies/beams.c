// Beams: rays that stay fixed to the enemy that fires them. Each shows its line for a while before it burns.
#include "../budget.h"
#include "bullets.h"

void beam_spawn(const Sim *sim, Beam beam)
{
    Beams *beams = &sim->world->beams;
    const int32_t index = pool_spawn(beams->pool);
    if (index != NOT_FOUND) {
        beams->items[index] = beam;
        report(sim, (Event){EVENT_WARNING, .position = beam.position, .strength = BEAM_WARNING_TICKS});
    }
}

void beams_move(const Sim *sim)
{
    Beams *beams = &sim->world->beams;
    budget_spend(sim, (Work)pool_count(beams->pool) * WORK_MOVE);
    for (int32_t i = pool_count(beams->pool) - 1; i >= 0; i--) {
        Beam *beam = &beams->items[i];
        const Enemy *owner = world_enemy(sim->world, beam->owner);
        if (!owner || owner->state != ENEMY_ALIVE || owner->form != beam->form || ++beam->age > beam->life) {
            *beam = beams->items[pool_destroy(beams->pool, i)];
            continue;
        }
        beam->position = vec2_add(owner->position, beam->offset);
        if (beam->age == BEAM_WARNING_TICKS) {
            report(sim, (Event){EVENT_BEAM_FIRED, .position = beam->position});
        } else if (beam->age > BEAM_WARNING_TICKS) {
            beam->direction += beam->turn;
        }
    }
}

Shape beam_nearest_disc(const Beam *beam, Vec2 centre)
{
    const Vec2 along = ray_nearest(beam->direction, vec2_sub(centre, beam->position));
    return shape_circle(vec2_add(beam->position, along), beam->width / 2);
}
