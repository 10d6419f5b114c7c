// Particles: short-lived points that emitters throw out. They are for looks, so they use floats.
//
// An emitter is a preset. The strength of the event behind it, 1 for an ordinary one, sets how many particles it
// throws, how far and how large, and for how long it goes on throwing. Each particle's lifetime is the preset's alone.
#pragma once

#include "ionwake/engine/core/random.h"

enum { PARTICLE_CAP = 8192 };

typedef struct Range {
    float low, high;
} Range;

// Lengths are pixels and times are ticks, all at strength 1.
typedef struct Emitter {
    int32_t look;   // the caller's own number for how to draw it
    float count;    // of particles
    float radius;   // of the disc in which they start
    float duration; // over which they appear
    float spread;   // radians, to either side of the direction
    float drag;     // the share of its speed that a particle loses each tick
    float spin;     // radians a tick, at most, either way
    Range speed, size, life;
} Emitter;

// One use of an emitter: where, which way and how strongly.
typedef struct Burst {
    float x, y;
    float direction; // radians, clockwise from up
    float strength;
    float drift_y; // added to each particle's motion, free of drag: the ground's scroll, or wind
} Burst;

typedef struct Particle {
    int32_t look;
    uint32_t variant; // random bits, for choosing among pictures
    float x, y, vx, vy, drift_y, drag;
    float size, angle, spin;
    float age; // negative until it appears
    float life;
} Particle;

// All the live particles, oldest first. Starts zeroed.
typedef struct Particles {
    int32_t count;
    Particle items[PARTICLE_CAP];
} Particles;

// Those that do not fit under the cap are left out.
void particles_emit(Particles *particles, const Emitter *emitter, Burst burst, Random *random);
void particles_step(Particles *particles);
