// What enemies fire: bullets and beams. ships/ship_collisions.c tests them against the ships.
#pragma once

#include "../sim.h"
#include "ionwake/engine/geometry/swarm.h"

_Static_assert(MAX_BULLETS % SWARM_STRIDE == 0, "the bullets are a swarm");

// bullets.c
// Also queues its script, with the parameters in `passed`. Returns false if the pool is full.
bool bullet_spawn(const Sim *sim, int32_t def, Body body, const Value *passed);
// The last bullet takes its index.
void bullet_destroy(Bullets *bullets, int32_t index);
// Works out its direction and speed from its velocity, and charges the tick for that.
void bullet_find_course(World *world, int32_t index);
void bullets_move(const Sim *sim, const StageDef *stage);
void bullets_sweep(const Sim *sim, Vec2 centre, Fixed radius);
void bullets_sweep_all(const Sim *sim);

// beams.c
void beam_spawn(const Sim *sim, Beam beam);
void beams_move(const Sim *sim);
// A beam touches a circle only if this disc does: one of its width, at its nearest point to the circle's centre.
Shape beam_nearest_disc(const Beam *beam, Vec2 centre);

static inline void bullet_steer(Bullets *bullets, int32_t index, Angle direction, Fixed speed)
{
    const Vec2 velocity = vec2_polar(direction, speed);
    bullets->direction[index] = direction;
    bullets->speed[index] = speed;
    bullets->vx[index] = velocity.x;
    bullets->vy[index] = velocity.y;
}

// A bullet's direction and speed are slow to work out from its velocity, so that is left until something asks.
static inline Body bullet_body(World *world, int32_t i)
{
    Bullets *bullets = &world->bullets;
    if (bullets->speed[i] == UNKNOWN_SPEED) {
        bullet_find_course(world, i);
    }
    return (Body){{bullets->x[i], bullets->y[i]}, bullets->direction[i], bullets->speed[i]};
}

static inline Swarm bullets_swarm(Bullets *bullets)
{
    return (Swarm){bullets->x, bullets->y, bullets->vx, bullets->vy, pool_count(bullets->pool)};
}
