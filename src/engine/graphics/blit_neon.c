// What blit_vector.h is written in, for the NEON of ARM64.
#include "blit_kernels.h"

#if CPU_BUILDS_NEON

#include <arm_neon.h>

#define Vector uint32x4_t
enum { LANES = 4 };

#define KERNEL static
#define INLINE static ALWAYS_INLINE

#define BYTES vreinterpretq_u8_u32
#define HALVES vreinterpretq_u16_u32
#define SIGNED_HALVES vreinterpretq_s16_u32

#define load(pixels) vreinterpretq_u32_u8(vld1q_u8((const uint8_t *)(pixels)))
#define store vst1q_u32
#define splat vdupq_n_u32
#define first_lane(vector) vgetq_lane_u32(vector, 0)
#define bits_and vandq_u32
#define bits_or vorrq_u32
#define bits_without vbicq_u32
#define add_bytes(a, b) vreinterpretq_u32_u8(vqaddq_u8(BYTES(a), BYTES(b)))
#define add16(a, b) vreinterpretq_u32_u16(vaddq_u16(HALVES(a), HALVES(b)))
#define subtract16(a, b) vreinterpretq_u32_u16(vsubq_u16(HALVES(a), HALVES(b)))
#define left16(vector, bits) vreinterpretq_u32_u16(vshlq_n_u16(HALVES(vector), bits))
#define right16(vector, bits) vreinterpretq_u32_u16(vshrq_n_u16(HALVES(vector), bits))
#define scaled16(a, b) vreinterpretq_u32_s16(vqrdmulhq_s16(SIGNED_HALVES(a), SIGNED_HALVES(b)))
#define add32 vaddq_u32
#define subtract32 vsubq_u32
#define right32 vshrq_n_u32
#define multiply32 vmulq_u32
#define signs32(vector) vcltzq_s32(vreinterpretq_s32_u32(vector))

#ifdef __GNUC__
#define fetch_early __builtin_prefetch
#else
#define fetch_early(pixels) (void)(pixels)
#endif

INLINE Vector top_bytes(Vector vector)
{
    static const uint8_t TOPS[16] = {3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15};
    return vreinterpretq_u32_u8(vqtbl1q_u8(BYTES(vector), vld1q_u8(TOPS)));
}

INLINE Vector low_halves(Vector vector)
{
    return vreinterpretq_u32_u16(vtrn1q_u16(HALVES(vector), HALVES(vector)));
}

INLINE Vector load_levels(const uint8_t *bytes)
{
    static const uint8_t TWICE[16] = {0, 16, 0, 16, 1, 16, 1, 16, 2, 16, 2, 16, 3, 16, 3, 16}; // 16 gives 0
    return vreinterpretq_u32_u8(vqtbl1q_u8(vcombine_u8(vld1_u8(bytes), vdup_n_u8(0)), vld1q_u8(TWICE)));
}

INLINE Vector load_two_pairs(const uint8_t *bytes, const uint32_t *offsets, size_t size)
{
    return vreinterpretq_u32_u8(vcombine_u8(vld1_u8(bytes + offsets[0] * size), vld1_u8(bytes + offsets[1] * size)));
}

INLINE void load_pairs(const uint8_t *bytes, const uint32_t offsets[LANES], size_t size, Vector *left, Vector *right)
{
    const Vector a = load_two_pairs(bytes, offsets, size), b = load_two_pairs(bytes, offsets + 2, size);
    *left = vuzp1q_u32(a, b);
    *right = vuzp2q_u32(a, b);
}

#include "blit_vector_filter.h"
#include "blit_vector_place.h"

const BlitKernels BLIT_NEON = {"NEON", place, fill, filter};

#endif
