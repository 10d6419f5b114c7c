// The swarm's loops in plain C, a point at a time, for any other processor.
#include "ionwake/engine/geometry/swarm.h"

#define Lanes uint32_t
enum { LANES = 1 };

#define KERNEL(name) int32_t name##_plain
#define same(value) ((Lanes)(value))
#define load(values) ((Lanes)(values)[0])
#define store(values, lanes) ((values)[0] = (Fixed)(lanes))
#define add(a, b) ((a) + (b))
#define subtract(a, b) ((a) - (b))
#define either(a, b) ((a) | (b))
#define both(a, b) ((a) & (b))
#define signs(a) ((a) >> 31)

static inline Lanes magnitude(Lanes a)
{
    return signs(a) ? 0 - a : a;
}

#include "swarm_kernels.h"
