// The swarm's loops for any x86-64, and for WebAssembly, into whose vectors Emscripten turns these.
#include "ionwake/engine/geometry/swarm.h"

#if CPU_BUILDS_SSE2

#include <emmintrin.h>

#define Lanes __m128i
enum { LANES = 4 };

#define VERSION(name) name##_sse2
#define TARGET
#define same(value) _mm_set1_epi32(value)
#define load(values) _mm_loadu_si128((const Lanes *)(values))
#define store(values, lanes) _mm_storeu_si128((Lanes *)(values), lanes)
#define add(a, b) _mm_add_epi32(a, b)
#define subtract(a, b) _mm_sub_epi32(a, b)
#define either(a, b) _mm_or_si128(a, b)
#define both(a, b) _mm_and_si128(a, b)
#define differ(a, b) _mm_xor_si128(a, b)
#define shift_right(a, bits) _mm_srli_epi32(a, bits)
#define negative(a) _mm_srai_epi32(a, 31)
#define signs(a) ((uint32_t)_mm_movemask_ps(_mm_castsi128_ps(a)))

static inline Lanes magnitude(Lanes a)
{
    return subtract(differ(a, negative(a)), negative(a));
}

static inline Lanes look_up(const int32_t *table, Lanes entries)
{
    int32_t at[LANES];
    store(at, entries);
    return _mm_setr_epi32(table[at[0]], table[at[1]], table[at[2]], table[at[3]]);
}

// The processor multiplies only the even lanes, so the odd ones are moved there and back.
static inline Lanes scale(Lanes a, Lanes b, int32_t bias, int32_t shift)
{
    const Lanes wide_bias = _mm_set1_epi64x(bias);
    const Lanes even = _mm_add_epi64(_mm_mul_epu32(a, b), wide_bias);
    const Lanes odd = _mm_add_epi64(_mm_mul_epu32(_mm_srli_epi64(a, 32), _mm_srli_epi64(b, 32)), wide_bias);
    return either(_mm_srli_epi64(even, shift), _mm_slli_epi64(_mm_srli_epi64(odd, shift), 32));
}

#include "swarm_kernels.h"

#endif
