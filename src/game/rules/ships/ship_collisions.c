// All that can strike a ship: solid terrain, enemies, beams and bullets. At most one does in a tick, the worst first.
#include "../budget.h"
#include "../enemies/bullets.h"
#include "../enemies/enemies.h"
#include "../stage/stage.h"
#include "ships.h"

enum {
    RIM_POINTS = 8,   // at which a ship feels for terrain
    RAM_DAMAGE = 200, // that a ship does to a small enemy by flying into it
};

static bool meets_terrain(const Sim *sim, const Shape *body, Contact *contact)
{
    const Terrain *terrain = &current_stage(sim)->solids;
    budget_spend(sim, (Work)terrain->feature_count * WORK_FEATURE);
    if (!terrain_may_be_solid(terrain, fixed_floor(body->position.x), map_row(sim->world, body->position.y),
                              fixed_floor(body->half.x) + 2)) {
        return false;
    }
    for (Angle i = 0; i < RIM_POINTS; i++) {
        const Angle bearing = i * (ANGLE_HALF / (RIM_POINTS / 2));
        const Vec2 point = vec2_add(body->position, vec2_polar(bearing, body->half.x));
        if (stage_is_solid(sim, point)) {
            *contact = (Contact){point, vec2_polar(bearing + ANGLE_HALF, FIXED_ONE), 0};
            return true;
        }
    }
    return false;
}

static bool meet_enemies(const Sim *sim, int32_t player, const Shape *body)
{
    Enemies *enemies = &sim->world->enemies;
    const bool merciful = sim->world->ships[player].mercy_ticks > 0;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        Enemy *enemy = &enemies->items[i];
        const EnemyDef *def = &sim->content->enemies[enemy->def];
        if (enemy->state != ENEMY_ALIVE || !enemy_can_touch_ships(def) || (merciful && !def->large)) {
            continue;
        }
        const Shape shape = enemy_shape(enemy, sim->content);
        if (!shapes_overlap(sim, body, &shape)) {
            continue;
        }
        const Contact contact = contact_to_report(sim, body, &shape);
        if (def->large) {
            ship_crash(sim, player, &contact);
            return true;
        }
        if (enemy_is_vulnerable(sim->world, enemy)) {
            enemy_damage(sim, enemy, player, RAM_DAMAGE, &contact);
        }
        ship_hit(sim, player, def->ram, &contact);
        return true;
    }
    return false;
}

static bool meet_beams(const Sim *sim, int32_t player, const Shape *core)
{
    const Beams *beams = &sim->world->beams;
    for (int32_t i = 0; i < pool_count(beams->pool); i++) {
        const Beam *beam = &beams->items[i];
        if (beam->age <= BEAM_WARNING_TICKS) {
            continue;
        }
        const Shape disc = beam_nearest_disc(beam, core->position);
        if (shapes_overlap(sim, &disc, core)) {
            const Contact contact = contact_to_report(sim, &disc, core);
            ship_hit(sim, player, beam->strength, &contact);
            return true;
        }
    }
    return false;
}

static void meet_bullets(const Sim *sim, int32_t player, const Shape *core)
{
    Bullets *bullets = &sim->world->bullets;
    const Fixed reach = core->half.x + sim->content->largest_bullet;
    const Swarm swarm = bullets_swarm(bullets);
    for (int32_t i = swarm_find(&swarm, 0, core->position, reach);
         i < swarm.count && budget_allows(sim, KIND_BULLET, bullets->def[i]);
         i = swarm_find(&swarm, i + 1, core->position, reach)) {
        const Vec2 velocity = {bullets->vx[i], bullets->vy[i]};
        const BulletDef *def = &sim->content->bullets[bullets->def[i]];
        const Shape bullet = shape_circle(vec2_sub((Vec2){bullets->x[i], bullets->y[i]}, velocity), def->radius);
        SweepHit hit;
        budget_spend(sim, WORK_SHAPE);
        if (collision_sweep(&bullet, velocity, core, &hit, &sim->world->work)) {
            const Contact contact = contact_to_report(sim, &hit.circle, core);
            bullet_destroy(bullets, i);
            ship_hit(sim, player, def->strength, &contact);
            return;
        }
    }
}

void ship_collide(const Sim *sim, int32_t player)
{
    const Ship *ship = &sim->world->ships[player];
    const ShipDef *def = &sim->content->ships[ship->def];
    const Shape body = shape_circle(ship->position, def->body_radius);
    const Shape core = shape_circle(ship->position, def->radius);
    Contact contact;
    if (meets_terrain(sim, &body, &contact)) {
        ship_crash(sim, player, &contact);
    } else if (!meet_enemies(sim, player, &body) && ship->mercy_ticks == 0 && !meet_beams(sim, player, &core)) {
        meet_bullets(sim, player, &core);
    }
}
