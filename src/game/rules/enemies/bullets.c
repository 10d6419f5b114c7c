#include "bullets.h"

#include "../budget.h"
#include "../scripts/queue.h"

enum { SWEEPS_REPORTED = MAX_EVENTS / 2 }; // so that a full screen of bullets leaves room for other events

// A bullet is first seen at its muzzle, and its script begins in the next tick.
bool bullet_spawn(const Sim *sim, int32_t def, Body body, const Value *passed)
{
    Bullets *bullets = &sim->world->bullets;
    const int32_t index = pool_spawn(bullets->pool);
    if (index == NOT_FOUND) {
        return false;
    }
    budget_spend(sim, WORK_SPAWN);
    bullet_steer(bullets, index, body.direction, body.speed);
    bullets->def[index] = def;
    bullets->ionised[index] = 0;
    bullets->look[index] = (BulletLook){(uint8_t)sim->content->bullets[def].frame, 0};
    bullets->number[index] = ++sim->world->progress.bullets_fired;
    bullets->x[index] = body.position.x - bullets->vx[index];
    bullets->y[index] = body.position.y - bullets->vy[index];
    Script *script = script_start(sim, KIND_BULLET, def, pool_handle(bullets->pool, index), passed);
    if (script) {
        script->task.wait = 2; // this tick counts one off
        script->slipped = true;
    }
    return true;
}

void bullet_destroy(Bullets *bullets, int32_t index)
{
    const int32_t last = pool_destroy(bullets->pool, index);
    bullets->x[index] = bullets->x[last];
    bullets->y[index] = bullets->y[last];
    bullets->vx[index] = bullets->vx[last];
    bullets->vy[index] = bullets->vy[last];
    bullets->direction[index] = bullets->direction[last];
    bullets->speed[index] = bullets->speed[last];
    bullets->def[index] = bullets->def[last];
    bullets->ionised[index] = bullets->ionised[last];
    bullets->number[index] = bullets->number[last];
    bullets->look[index] = bullets->look[last];
}

void bullet_find_course(World *world, int32_t index)
{
    Bullets *bullets = &world->bullets;
    const Vec2 velocity = {bullets->vx[index], bullets->vy[index]};
    world->work += 2 * WORK_ANGLE;
    bullets->direction[index] = vec2_angle(velocity);
    bullets->speed[index] = vec2_length(velocity);
}

void bullets_move(const Sim *sim, const StageDef *stage)
{
    Bullets *bullets = &sim->world->bullets;
    const Fixed margin = stage->margin;
    const Vec2 size = vec2_add(vec2_from_ints(FIELD_WIDTH, FIELD_HEIGHT), (Vec2){2 * margin, 2 * margin});
    const Swarm swarm = bullets_swarm(bullets);
    const Fixed wind = sim->world->progress.odds.wind;
    for (int32_t i = 0; wind != 0 && i < swarm.count; i++) {
        bullets->x[i] += wind;
    }
    budget_spend(sim, swarm.count); // a unit each, and that pays for the search of those near a ship too
    uint16_t outside[MAX_BULLETS];
    for (int32_t i = swarm_move(&swarm, (Vec2){-margin, -margin}, size, outside) - 1; i >= 0; i--) {
        bullet_destroy(bullets, outside[i]);
    }
}

void bullets_sweep(const Sim *sim, Vec2 centre, Fixed radius)
{
    Bullets *bullets = &sim->world->bullets;
    budget_spend(sim, (Work)pool_count(bullets->pool) * WORK_GLANCE * 3 / 2);
    for (int32_t i = pool_count(bullets->pool) - 1; i >= 0; i--) {
        const Vec2 position = {bullets->x[i], bullets->y[i]};
        if (vec2_within(position, centre, radius)) {
            if (sim->events && sim->events->count < SWEEPS_REPORTED) {
                report(sim, (Event){EVENT_BULLET_SWEPT, .position = position});
            }
            bullet_destroy(bullets, i);
        }
    }
}

void bullets_sweep_all(const Sim *sim)
{
    bullets_sweep(sim, (Vec2){0}, fixed_from_int(2 * OUTER_LIMIT));
}
