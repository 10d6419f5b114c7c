// The loops of swarm.h, written once for every kind of vector. A file that includes this first defines:
//
//     Lanes, LANES   a vector of that many whole numbers of 32 bits
//     VERSION(name)  a kernel's name in this version
//     TARGET         what must stand before a function that uses these vectors
//     same, load, store, add, subtract, either, both, differ, magnitude, shift_right
//                    operations on each lane. Sums wrap round; the next three work on bits; the shift brings in zeros
//     negative       all ones in each lane that is negative, and else none
//     signs          a bit for each lane that is negative, the first lane's lowest
//     look_up        the entries of a table that the lanes number
//     scale          (a * b + bias) >> shift, worked out unsigned in 64 bits
//
// A test's answer is kept in the sign of a difference, so no comparison is needed.
#include "ionwake/engine/core/bits.h"
#include "sines.h"

_Static_assert(SWARM_STRIDE % LANES == 0, "a swarm's arrays must hold whole vectors");

TARGET int32_t VERSION(swarm_move)(const Swarm *swarm, Vec2 corner, Vec2 size, uint16_t *outside)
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

TARGET int32_t VERSION(swarm_find)(const Swarm *swarm, int32_t first, Vec2 centre, Fixed reach)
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

// One side of a polar vector, as in fixed.c. `folded` is within the first quarter turn; the result is negative if `way`
// is in the second half.
TARGET static inline Lanes side_of(Lanes folded, Lanes size, Lanes way)
{
    const Lanes entry = shift_right(folded, 22);
    const Lanes from = look_up(QUARTER_SINE, entry);
    const Lanes rise = subtract(look_up(QUARTER_SINE + 1, entry), from);
    const Lanes sine = add(from, scale(rise, both(folded, same(0x3FFFFF)), 0, 22));
    return subtract(differ(scale(sine, size, 1 << 29, 30), negative(way)), negative(way));
}

TARGET void VERSION(swarm_polar)(const Angle *angles, const Fixed *lengths, int32_t count, Fixed *x, Fixed *y)
{
    const Lanes quarter = same((int32_t)ANGLE_QUARTER);
    for (int32_t i = 0; i < count; i += LANES) {
        const Lanes angle = load((const int32_t *)angles + i), length = load(lengths + i);
        const Lanes folded = shift_right(magnitude(add(angle, angle)), 1);
        const Lanes size = magnitude(length);
        store(x + i, side_of(folded, size, differ(angle, length)));
        store(y + i, side_of(subtract(quarter, folded), size, differ(subtract(angle, quarter), length)));
    }
}
