#include "ionwake/engine/core/noise.h"

enum { CELL = 1 << 16 }; // lattice coordinates are 16.16, and wrap

// The height, at (dx, dy) from a lattice point, of a randomly tilted plane through it. 128 times too large.
static inline int64_t plane(uint32_t seed, uint32_t u, uint32_t v, int64_t dx, int64_t dy)
{
    const uint32_t bits = noise_hash(seed, (int32_t)(u / CELL), (int32_t)(v / CELL));
    return ((int64_t)(bits & 255) - 128) * dx + ((int64_t)(bits >> 24) - 128) * dy;
}

static inline int64_t ease(uint64_t part)
{
    return (int64_t)(part * part * (3 * CELL - 2 * part) / CELL / CELL);
}

int32_t noise_smooth(uint32_t seed, int32_t x, int32_t y, int32_t size)
{
    // The lattice is turned by the angle of a 3-4-5 triangle, so that it does not line up with the screen.
    const uint32_t step = CELL / 5 / (uint32_t)size;
    const uint32_t u = (4 * (uint32_t)x + 3 * (uint32_t)y) * step + seed * 0x9e3779b1U;
    const uint32_t v = (4 * (uint32_t)y - 3 * (uint32_t)x) * step + seed * 0x85ebca77U;
    const int64_t dx = u % CELL;
    const int64_t dy = v % CELL;
    const int64_t right = ease(u % CELL);
    const int64_t up = ease(v % CELL);
    const int64_t below = plane(seed, u, v, dx, dy) * (CELL - right) + plane(seed, u + CELL, v, dx - CELL, dy) * right;
    const int64_t above = plane(seed, u, v + CELL, dx, dy - CELL) * (CELL - right) +
                          plane(seed, u + CELL, v + CELL, dx - CELL, dy - CELL) * right;
    return (int32_t)((below * (CELL - up) + above * up) / ((int64_t)128 * CELL * CELL * (CELL / NOISE_ONE)));
}
