// The swarm's loops for x86-64 with AVX2.
#include "ionwake/engine/geometry/swarm.h"

#if CPU_BUILDS_AVX2

#include <immintrin.h>

#define Lanes __m256i
enum { LANES = 8 };

#define VERSION(name) name##_avx2
#define TARGET WITH_AVX2
#define same(value) _mm256_set1_epi32(value)
#define load(values) _mm256_loadu_si256((const Lanes *)(values))
#define store(values, lanes) _mm256_storeu_si256((Lanes *)(values), lanes)
#define add(a, b) _mm256_add_epi32(a, b)
#define subtract(a, b) _mm256_sub_epi32(a, b)
#define either(a, b) _mm256_or_si256(a, b)
#define both(a, b) _mm256_and_si256(a, b)
#define differ(a, b) _mm256_xor_si256(a, b)
#define shift_right(a, bits) _mm256_srli_epi32(a, bits)
#define negative(a) _mm256_srai_epi32(a, 31)
#define look_up(table, entries) _mm256_i32gather_epi32(table, entries, 4)
#define magnitude(a) _mm256_abs_epi32(a)
#define signs(a) ((uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(a)))

// The processor multiplies only the even lanes, so the odd ones are moved there and back.
TARGET static inline Lanes scale(Lanes a, Lanes b, int32_t bias, int32_t shift)
{
    const Lanes wide_bias = _mm256_set1_epi64x(bias);
    const Lanes even = _mm256_add_epi64(_mm256_mul_epu32(a, b), wide_bias);
    const Lanes odd = _mm256_add_epi64(_mm256_mul_epu32(_mm256_srli_epi64(a, 32), _mm256_srli_epi64(b, 32)), wide_bias);
    return either(_mm256_srli_epi64(even, shift), _mm256_slli_epi64(_mm256_srli_epi64(odd, shift), 32));
}

#include "swarm_kernels.h"

#endif
