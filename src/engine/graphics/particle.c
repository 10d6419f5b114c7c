#include "ionwake/engine/graphics/particle.h"

#include <math.h>

static const float WHOLE_TURN = 6.2831853f;

static float pick(Random *random, Range range)
{
    return random_float(random, range.low, range.high);
}

// `scale` is the square root of the strength: twice the strength covers twice the area.
static Particle throw_one(const Emitter *emitter, Burst burst, float scale, Random *random)
{
    const float bearing = random_float(random, 0, WHOLE_TURN);
    const float offset = emitter->radius * scale * sqrtf(random_float(random, 0, 1));
    const float direction = burst.direction + random_float(random, -emitter->spread, emitter->spread);
    const float speed = pick(random, emitter->speed) * scale;
    Particle particle = {
        .look = emitter->look,
        .x = burst.x + sinf(bearing) * offset,
        .y = burst.y - cosf(bearing) * offset,
        .vx = sinf(direction) * speed,
        .vy = -cosf(direction) * speed,
        .drift_y = burst.drift_y,
        .drag = emitter->drag,
        .angle = direction,
    };
    particle.variant = random_next(random);
    particle.size = pick(random, emitter->size) * sqrtf(scale);
    particle.spin = random_float(random, -emitter->spin, emitter->spin);
    particle.life = pick(random, emitter->life);
    return particle;
}

void particles_emit(Particles *particles, const Emitter *emitter, Burst burst, Random *random)
{
    const float scale = sqrtf(burst.strength);
    const int32_t wanted = (int32_t)fminf(ceilf(emitter->count * burst.strength), PARTICLE_CAP);
    const int32_t count = int_min(wanted, PARTICLE_CAP - particles->count);
    for (int32_t i = 0; i < count; i++) {
        Particle particle = throw_one(emitter, burst, scale, random);
        particle.age = -floorf(emitter->duration * scale * (float)i / (float)count);
        particles->items[particles->count++] = particle;
    }
}

void particles_step(Particles *particles)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        particle.y += particle.drift_y;
        if (particle.age >= 0) {
            particle.x += particle.vx;
            particle.y += particle.vy;
            particle.vx -= particle.vx * particle.drag;
            particle.vy -= particle.vy * particle.drag;
            particle.angle += particle.spin;
        }
        particle.age += 1;
        if (particle.age < particle.life) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}
