// What blit_vector.h is written in, for AVX2.
#include "blit_kernels.h"

#if CPU_BUILDS_AVX2

#include <immintrin.h>

#define Vector __m256i
enum { LANES = 8 };

#define KERNEL WITH_AVX2 static
#define INLINE WITH_AVX2 static ALWAYS_INLINE

#define load(pixels) _mm256_loadu_si256((const __m256i *)(pixels))
#define store(pixels, vector) _mm256_storeu_si256((__m256i *)(pixels), vector)
#define splat(lane) _mm256_set1_epi32((int)(lane))
#define first_lane(vector) ((Pixel)_mm_cvtsi128_si32(_mm256_castsi256_si128(vector)))
#define fetch_early(pixels) _mm_prefetch((const char *)(pixels), _MM_HINT_T0)
#define load_eight_bytes(bytes) _mm_loadl_epi64((const __m128i *)(bytes))
#define bits_and _mm256_and_si256
#define bits_or _mm256_or_si256
#define bits_without(a, b) _mm256_andnot_si256(b, a)
#define add_bytes _mm256_adds_epu8
#define add16 _mm256_add_epi16
#define subtract16 _mm256_sub_epi16
#define left16 _mm256_slli_epi16
#define right16 _mm256_srli_epi16
#define scaled16 _mm256_mulhrs_epi16
#define add32 _mm256_add_epi32
#define subtract32 _mm256_sub_epi32
#define right32 _mm256_srli_epi32
#define multiply32 _mm256_madd_epi16
#define signs32(vector) _mm256_srai_epi32(vector, 31)
#define top_bytes(vector) shuffled(vector, 0x03030303)
#define low_halves(vector) shuffled(vector, 0x01000100)

// Each byte of `order` says which byte of its own lane to take.
INLINE Vector shuffled(Vector vector, uint32_t order)
{
    const Vector lanes = _mm256_broadcastsi128_si256(_mm_setr_epi32(0, 0x04040404, 0x08080808, 0x0C0C0C0C));
    return _mm256_shuffle_epi8(vector, add32(lanes, splat(order)));
}

INLINE Vector load_levels(const uint8_t *bytes)
{
    const Vector lanes = _mm256_setr_epi32(0, 0x10001, 0x20002, 0x30003, 0x40004, 0x50005, 0x60006, 0x70007);
    return _mm256_shuffle_epi8(_mm256_broadcastq_epi64(load_eight_bytes(bytes)), bits_or(lanes, splat(0x80008000U)));
}

// The pairs of lanes 0, 1, 4 and 5. Broadcasts and blends are quicker than AVX2's own gather.
INLINE __m256 load_four_pairs(const uint8_t *bytes, const uint32_t *offsets, size_t size)
{
#define PAIR(lane) _mm256_broadcastq_epi64(load_eight_bytes(bytes + offsets[lane] * size))
    return _mm256_castsi256_ps(_mm256_blend_epi32(_mm256_blend_epi32(PAIR(0), PAIR(1), 0x0C),
                                                  _mm256_blend_epi32(PAIR(4), PAIR(5), 0xC0), 0xF0));
#undef PAIR
}

INLINE void load_pairs(const uint8_t *bytes, const uint32_t offsets[LANES], size_t size, Vector *left, Vector *right)
{
    const __m256 a = load_four_pairs(bytes, offsets, size), b = load_four_pairs(bytes, offsets + 2, size);
    *left = _mm256_castps_si256(_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0)));
    *right = _mm256_castps_si256(_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1)));
}

#include "blit_vector_filter.h"
#include "blit_vector_place.h"

const BlitKernels BLIT_AVX2 = {"AVX2", place, fill, filter};

#endif
