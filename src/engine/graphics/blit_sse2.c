// What blit_vector.h is written in, for SSE2. Emscripten turns it into WebAssembly's vectors.
#include "blit_kernels.h"

#if CPU_BUILDS_SSE2

#include <emmintrin.h>

#define Vector __m128i
enum { LANES = 4 };

#define KERNEL static
#define INLINE static ALWAYS_INLINE

#define load(pixels) _mm_loadu_si128((const __m128i *)(pixels))
#define store(pixels, vector) _mm_storeu_si128((__m128i *)(pixels), vector)
#define splat(lane) _mm_set1_epi32((int)(lane))
#define first_lane(vector) ((Pixel)_mm_cvtsi128_si32(vector))
#define fetch_early(pixels) _mm_prefetch((const char *)(pixels), _MM_HINT_T0)
#define load_eight_bytes(bytes) _mm_loadl_epi64((const __m128i *)(bytes))
#define bits_and _mm_and_si128
#define bits_or _mm_or_si128
#define bits_without(a, b) _mm_andnot_si128(b, a)
#define add_bytes _mm_adds_epu8
#define add16 _mm_add_epi16
#define subtract16 _mm_sub_epi16
#define left16 _mm_slli_epi16
#define right16 _mm_srli_epi16
#define add32 _mm_add_epi32
#define subtract32 _mm_sub_epi32
#define right32 _mm_srli_epi32
#define multiply32 _mm_madd_epi16
#define signs32(vector) _mm_srai_epi32(vector, 31)
#define low_halves(vector) _mm_shufflehi_epi16(_mm_shufflelo_epi16(vector, 0xA0), 0xA0)

// SSE2 itself has no rounding multiplication, but WebAssembly and every Intel Mac have.
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#define scaled16(a, b) ((Vector)wasm_i16x8_q15mulr_sat((v128_t)(a), (v128_t)(b)))
#elif defined(__SSSE3__)
#include <tmmintrin.h>
#define scaled16 _mm_mulhrs_epi16
#else
#define scaled16(a, b) _mm_srai_epi16(add16(_mm_mulhi_epi16(left16(a, 2), b), _mm_set1_epi16(1)), 1)
#endif

INLINE Vector top_bytes(Vector vector)
{
    const Vector tops = right32(vector, 24);
    return low_halves(bits_or(tops, left16(tops, 8)));
}

INLINE Vector load_levels(const uint8_t *bytes)
{
    const Vector levels = _mm_unpacklo_epi8(load_eight_bytes(bytes), _mm_setzero_si128());
    return _mm_unpacklo_epi16(levels, levels);
}

INLINE Vector load_two_pairs(const uint8_t *bytes, const uint32_t *offsets, size_t size)
{
    return _mm_unpacklo_epi32(load_eight_bytes(bytes + offsets[0] * size), load_eight_bytes(bytes + offsets[1] * size));
}

INLINE void load_pairs(const uint8_t *bytes, const uint32_t offsets[LANES], size_t size, Vector *left, Vector *right)
{
    const Vector a = load_two_pairs(bytes, offsets, size), b = load_two_pairs(bytes, offsets + 2, size);
    *left = _mm_unpacklo_epi64(a, b);
    *right = _mm_unpackhi_epi64(a, b);
}

#include "blit_vector_filter.h"
#include "blit_vector_place.h"

const BlitKernels BLIT_SSE2 = {"SSE2", place, fill, filter};

#endif
