// Loops over many moving points, which are kept as an array for each field.
//
// Call swarm_move, swarm_find and swarm_polar, which stand for the quickest versions that this processor can run. All
// versions are built from one text, swarm_kernels.h, and give the same answers.
#pragma once

#include "ionwake/engine/core/cpu.h"
#include "ionwake/engine/geometry/fixed.h"

// Points are taken in whole vectors, so each array's length must be a multiple of this. What stands past the last
// point does not matter, and may be changed.
enum { SWARM_STRIDE = 8 };

typedef struct Swarm {
    Fixed *x, *y;
    const Fixed *vx, *vy;
    int32_t count; // at most 65536
} Swarm;

// Moves each point by its velocity. Lists those that are then outside the rectangle, in order, and returns how many.
typedef int32_t SwarmMove(const Swarm *swarm, Vec2 corner, Vec2 size, uint16_t *outside);
// The first point from `first` on that is within `reach`, plus its own step, of the centre on both axes; or else the
// count.
typedef int32_t SwarmFind(const Swarm *swarm, int32_t first, Vec2 centre, Fixed reach);
// Writes what vec2_polar gives for each angle and length.
typedef void SwarmPolar(const Angle *angles, const Fixed *lengths, int32_t count, Fixed *x, Fixed *y);

SwarmMove swarm_move_plain, swarm_move_sse2, swarm_move_avx2, swarm_move_neon;
SwarmFind swarm_find_plain, swarm_find_sse2, swarm_find_avx2, swarm_find_neon;
SwarmPolar swarm_polar_plain, swarm_polar_sse2, swarm_polar_avx2, swarm_polar_neon;

// SWARM_BASELINE names the version that every processor of this build's family can run.
#if CPU_BUILDS_NEON
#define SWARM_BASELINE(kernel) kernel##_neon
#elif CPU_BUILDS_SSE2
#define SWARM_BASELINE(kernel) kernel##_sse2
#else
#define SWARM_BASELINE(kernel) kernel##_plain
#endif

#define swarm_move IF_AVX2(swarm_move_avx2, SWARM_BASELINE(swarm_move))
#define swarm_find IF_AVX2(swarm_find_avx2, SWARM_BASELINE(swarm_find))
#define swarm_polar IF_AVX2(swarm_polar_avx2, SWARM_BASELINE(swarm_polar))
