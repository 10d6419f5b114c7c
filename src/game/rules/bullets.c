// The enemies' bullets. perils.c tests them against the ships.
#include "rules.h"

enum { SWEEPS_REPORTED = MAX_EVENTS / 2 }; // so that a full screen of bullets leaves room for other events

void bullet_steer(Bullets *bullets, int32_t index, Angle direction, Fixed speed)
{
    const Vec2 velocity = vec2_polar(direction, speed);
    bullets->direction[index] = direction;
    bullets->speed[index] = speed;
    bullets->vx[index] = velocity.x;
    bullets->vy[index] = velocity.y;
}

// A bullet is first seen at its muzzle, and its script begins in the next tick.
bool bullet_spawn(const Sim *sim, int32_t def, Body body, const Value *passed)
{
    Bullets *bullets = &sim->world->bullets;
    const int32_t index = pool_spawn(bullets->pool);
    if (index == NOT_FOUND) {
        return false;
    }
    bullet_steer(bullets, index, body.direction, body.speed);
    bullets->def[index] = def;
    bullets->number[index] = ++sim->world->progress.bullets_fired;
    bullets->x[index] = body.position.x - bullets->vx[index];
    bullets->y[index] = body.position.y - bullets->vy[index];
    Runner *runner = runner_start(sim, KIND_BULLET, def, pool_handle(bullets->pool, index), passed);
    if (runner) {
        runner->task.wait = 2; // this tick counts one off
        runner->slipped = true;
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
    bullets->number[index] = bullets->number[last];
}

void bullets_move(const Sim *sim)
{
    Bullets *bullets = &sim->world->bullets;
    const int32_t count = pool_count(bullets->pool);
    const Fixed margin = current_stage(sim)->margin;
    const uint32_t width = (uint32_t)(fixed_from_int(FIELD_WIDTH) + 2 * margin);
    const uint32_t height = (uint32_t)(fixed_from_int(FIELD_HEIGHT) + 2 * margin);
    int32_t leaving = 0;
    for (int32_t i = 0; i < count; i++) { // on_field, without branches
        bullets->x[i] += bullets->vx[i];
        bullets->y[i] += bullets->vy[i];
        leaving += ((uint32_t)(bullets->x[i] + margin) >= width) | ((uint32_t)(bullets->y[i] + margin) >= height);
    }
    for (int32_t i = count - 1; leaving > 0; i--) {
        if (!on_field((Vec2){bullets->x[i], bullets->y[i]}, margin)) {
            bullet_destroy(bullets, i);
            leaving--;
        }
    }
}

void bullets_sweep(const Sim *sim, Vec2 centre, Fixed radius)
{
    Bullets *bullets = &sim->world->bullets;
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
