// The swarm's loops for ARM64.
#include "ionwake/engine/geometry/swarm.h"

#if CPU_BUILDS_NEON

#include <arm_neon.h>

#define Lanes int32x4_t
enum { LANES = 4 };

#define KERNEL(name) int32_t name##_neon
#define same(value) vdupq_n_s32(value)
#define load(values) vld1q_s32(values)
#define store(values, lanes) vst1q_s32(values, lanes)
#define add(a, b) vaddq_s32(a, b)
#define subtract(a, b) vsubq_s32(a, b)
#define either(a, b) vorrq_s32(a, b)
#define both(a, b) vandq_s32(a, b)
#define magnitude(a) vabsq_s32(a)

static inline uint32_t signs(Lanes a)
{
    static const int32_t BITS[LANES] = {1, 2, 4, 8};
    return (uint32_t)vaddvq_s32(both(vshrq_n_s32(a, 31), load(BITS)));
}

#include "swarm_kernels.h"

#endif
