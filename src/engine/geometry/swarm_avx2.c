// The swarm's loops for x86-64 with AVX2.
#include "ionwake/engine/geometry/swarm.h"

#if CPU_BUILDS_AVX2

#include <immintrin.h>

#define Lanes __m256i
enum { LANES = 8 };

#define KERNEL(name) WITH_AVX2 int32_t name##_avx2
#define same(value) _mm256_set1_epi32(value)
#define load(values) _mm256_loadu_si256((const Lanes *)(values))
#define store(values, lanes) _mm256_storeu_si256((Lanes *)(values), lanes)
#define add(a, b) _mm256_add_epi32(a, b)
#define subtract(a, b) _mm256_sub_epi32(a, b)
#define either(a, b) _mm256_or_si256(a, b)
#define both(a, b) _mm256_and_si256(a, b)
#define magnitude(a) _mm256_abs_epi32(a)
#define signs(a) ((uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(a)))

#include "swarm_kernels.h"

#endif
