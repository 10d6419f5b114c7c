// The swarm's loops for ARM64.
#include "ionwake/engine/geometry/swarm.h"

#if CPU_BUILDS_NEON

#include <arm_neon.h>

#define Lanes int32x4_t
enum { LANES = 4 };

#define VERSION(name) name##_neon
#define TARGET
#define same(value) vdupq_n_s32(value)
#define load(values) vld1q_s32(values)
#define store(values, lanes) vst1q_s32(values, lanes)
#define add(a, b) vaddq_s32(a, b)
#define subtract(a, b) vsubq_s32(a, b)
#define either(a, b) vorrq_s32(a, b)
#define both(a, b) vandq_s32(a, b)
#define differ(a, b) veorq_s32(a, b)
#define shift_right(a, bits) vreinterpretq_s32_u32(vshrq_n_u32(vreinterpretq_u32_s32(a), bits))
#define negative(a) vshrq_n_s32(a, 31)
#define magnitude(a) vabsq_s32(a)

static inline uint32_t signs(Lanes a)
{
    static const int32_t BITS[LANES] = {1, 2, 4, 8};
    return (uint32_t)vaddvq_s32(both(negative(a), load(BITS)));
}

static inline Lanes look_up(const int32_t *table, Lanes entries)
{
    int32_t at[LANES];
    store(at, entries);
    const Lanes two = vld1q_lane_s32(table + at[1], vld1q_dup_s32(table + at[0]), 1);
    return vld1q_lane_s32(table + at[3], vld1q_lane_s32(table + at[2], two, 2), 3);
}

static inline Lanes scale(Lanes a, Lanes b, int32_t bias, int32_t shift)
{
    const uint32x4_t p = vreinterpretq_u32_s32(a), q = vreinterpretq_u32_s32(b);
    const uint64x2_t wide_bias = vdupq_n_u64((uint64_t)bias);
    const uint64x2_t low = vshlq_u64(vmlal_u32(wide_bias, vget_low_u32(p), vget_low_u32(q)), vdupq_n_s64(-shift));
    const uint64x2_t high = vshlq_u64(vmlal_high_u32(wide_bias, p, q), vdupq_n_s64(-shift));
    return vreinterpretq_s32_u32(vcombine_u32(vmovn_u64(low), vmovn_u64(high)));
}

#include "swarm_kernels.h"

#endif
