// Each loop first asks of a whole block, without branches, whether anything in it matters. Compilers vectorise that.
#include "ionwake/engine/geometry/swarm.h"

enum { BLOCK = 32 };

static int32_t move_block(Fixed *restrict x, Fixed *restrict y, const Fixed *vx, const Fixed *vy, int32_t count,
                          Vec2 corner, Vec2 size)
{
    int32_t leaving = 0;
    for (int32_t i = 0; i < count; i++) {
        x[i] += vx[i];
        y[i] += vy[i];
        leaving += swarm_is_outside(x[i], y[i], corner, size);
    }
    return leaving;
}

int32_t swarm_move_plain(const Swarm *swarm, Vec2 corner, Vec2 size, uint16_t *outside)
{
    int32_t found = 0;
    for (int32_t first = 0; first < swarm->count; first += BLOCK) {
        const int32_t goal = found + move_block(swarm->x + first, swarm->y + first, swarm->vx + first,
                                                swarm->vy + first, int_min(BLOCK, swarm->count - first), corner, size);
        for (int32_t i = first; found < goal; i++) {
            outside[found] = (uint16_t)i;
            found += swarm_is_outside(swarm->x[i], swarm->y[i], corner, size);
        }
    }
    return found;
}

static int32_t is_near(Fixed position, Fixed step, Fixed centre, Fixed reach)
{
    return fixed_abs(position - centre) <= reach + fixed_abs(step);
}

static bool any_is_near(const Fixed *positions, const Fixed *steps, int32_t count, Fixed centre, Fixed reach)
{
    int32_t any = 0;
    for (int32_t i = 0; i < count; i++) {
        any |= is_near(positions[i], steps[i], centre, reach);
    }
    return any;
}

int32_t swarm_find_plain(const Swarm *swarm, int32_t first, Vec2 centre, Fixed reach)
{
    for (; first < swarm->count; first += BLOCK) {
        const int32_t count = int_min(BLOCK, swarm->count - first);
        if (!any_is_near(swarm->y + first, swarm->vy + first, count, centre.y, reach)) {
            continue;
        }
        for (int32_t i = first; i < first + count; i++) {
            if (is_near(swarm->y[i], swarm->vy[i], centre.y, reach) &&
                is_near(swarm->x[i], swarm->vx[i], centre.x, reach)) {
                return i;
            }
        }
    }
    return swarm->count;
}
