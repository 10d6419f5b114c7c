// Loops over many moving points, which are kept as an array for each field. Every version gives the same answers.
#pragma once

#include "ionwake/engine/core/cpu.h"
#include "ionwake/engine/geometry/fixed.h"

typedef struct Swarm {
    Fixed *x, *y;
    const Fixed *vx, *vy;
    int32_t count; // at most 65536
} Swarm;

// 1 or 0, without a branch.
static inline int32_t swarm_is_outside(Fixed x, Fixed y, Vec2 corner, Vec2 size)
{
    return ((uint32_t)(x - corner.x) >= (uint32_t)size.x) | ((uint32_t)(y - corner.y) >= (uint32_t)size.y);
}

// Moves each point by its velocity. Lists those that are then outside the rectangle, in order, and returns how many.
int32_t swarm_move_plain(const Swarm *swarm, Vec2 corner, Vec2 size, uint16_t *outside);
// The first point from `first` on that is within `reach`, plus its own step, of the centre on both axes; or else the
// count.
int32_t swarm_find_plain(const Swarm *swarm, int32_t first, Vec2 centre, Fixed reach);

#if CPU_BUILDS_AVX2
int32_t swarm_move_avx2(const Swarm *swarm, Vec2 corner, Vec2 size, uint16_t *outside);
int32_t swarm_find_avx2(const Swarm *swarm, int32_t first, Vec2 centre, Fixed reach);
#endif

#define swarm_move IF_AVX2(swarm_move_avx2, swarm_move_plain)
#define swarm_find IF_AVX2(swarm_find_avx2, swarm_find_plain)
