// The loops of swarm.h, written once for every kind of vector. A file that includes this first defines:
//
//     Lanes, LANES     a vector of that many whole numbers of 32 bits
//     KERNEL(name)     what stands before the brackets of a function here: its type, and its name in this version
//     same, load, store, add, subtract, either, both, magnitude
//                      operations on each lane; sums wrap round, and `either` and `both` work on bits
//     signs            a bit for each lane that is negative, the first lane's lowest
//
// A test's answer is kept in the sign of a difference, so no comparison is needed.
#include "ionwake/engine/core/bits.h"

_Static_assert(SWARM_STRIDE % LANES == 0, "a swarm's arrays must hold whole vectors");

KERNEL(swarm_move)(const Swarm *swarm, Vec2 corner, Vec2 size, uint16_t *outside)
{
    const Swarm s = *swarm;
    const Lanes left = same(corner.x), right = same(corner.x + size.x - 1);
    const Lanes top = same(corner.y), bottom = same(corner.y + size.y - 1);
    int32_t found = 0;
    for (int32_t i = 0; i < s.count; i += LANES) {
        const Lanes x = add(load(s.x + i), load(s.vx + i));
        const Lanes y = add(load(s.y + i), load(s.vy + i));
        store(s.x + i, x);
        store(s.y + i, y);
        const Lanes inset =
            either(either(subtract(x, left), subtract(right, x)), either(subtract(y, top), subtract(bottom, y)));
        for (uint32_t bits = signs(inset); bits && i + lowest_bit(bits) < s.count; bits &= bits - 1) {
            outside[found++] = (uint16_t)(i + lowest_bit(bits));
        }
    }
    return found;
}

KERNEL(swarm_find)(const Swarm *swarm, int32_t first, Vec2 centre, Fixed reach)
{
    const Swarm s = *swarm;
    const Lanes x = same(centre.x), y = same(centre.y), beyond = same(reach + 1);
    const int32_t passed = first & (LANES - 1);
    uint32_t wanted = UINT32_MAX << passed;
    for (int32_t i = first - passed; i < s.count; i += LANES, wanted = UINT32_MAX) {
        const Lanes gap_x = subtract(magnitude(subtract(load(s.x + i), x)), add(magnitude(load(s.vx + i)), beyond));
        const Lanes gap_y = subtract(magnitude(subtract(load(s.y + i), y)), add(magnitude(load(s.vy + i)), beyond));
        const uint32_t bits = signs(both(gap_x, gap_y)) & wanted;
        if (bits) {
            return int_min(i + lowest_bit(bits), s.count);
        }
    }
    return s.count;
}
