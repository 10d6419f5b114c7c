// Beams: rays that stay fixed to the enemy that fires them. Each shows its line for a while before it burns.
#include "rules.h"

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

// A ray touches a circle where a disc of its width, at its nearest point, would.
bool beam_touches(const Beam *beam, const Shape *circle, Contact *contact)
{
    if (beam->age <= BEAM_WARNING_TICKS) {
        return false;
    }
    const Vec2 apart = vec2_sub(circle->position, beam->position);
    const Shape nearest = shape_circle(vec2_add(beam->position, ray_nearest(beam->direction, apart)), beam->width / 2);
    return collision_test(&nearest, circle, contact);
}
