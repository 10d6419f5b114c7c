// The swarm's loops in plain C, a point at a time: for any other processor, and for very few points.
#include "ionwake/engine/geometry/swarm.h"

#define Lanes uint32_t
enum { LANES = 1 };

#define VERSION(name) name##_plain
#define TARGET
#define same(value) ((Lanes)(value))
#define load(values) ((Lanes)(values)[0])
#define store(values, lanes) ((values)[0] = (Fixed)(lanes))
#define add(a, b) ((a) + (b))
#define subtract(a, b) ((a) - (b))
#define either(a, b) ((a) | (b))
#define both(a, b) ((a) & (b))
#define differ(a, b) ((a) ^ (b))
#define shift_right(a, bits) ((a) >> (bits))
#define negative(a) (0 - signs(a))
#define look_up(table, entry) ((Lanes)(table)[entry])
#define scale(a, b, bias, shift) ((Lanes)(((uint64_t)(a) * (b) + (bias)) >> (shift)))
#define signs(a) ((a) >> 31)

static inline Lanes magnitude(Lanes a)
{
    return signs(a) ? 0 - a : a;
}

#include "swarm_kernels.h"
