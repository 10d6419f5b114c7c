// The swarm's loops for any x86-64, and for WebAssembly, into whose vectors Emscripten turns these.
#include "ionwake/engine/geometry/swarm.h"

#if CPU_BUILDS_SSE2

#include <emmintrin.h>

#define Lanes __m128i
enum { LANES = 4 };

#define KERNEL(name) int32_t name##_sse2
#define same(value) _mm_set1_epi32(value)
#define load(values) _mm_loadu_si128((const Lanes *)(values))
#define store(values, lanes) _mm_storeu_si128((Lanes *)(values), lanes)
#define add(a, b) _mm_add_epi32(a, b)
#define subtract(a, b) _mm_sub_epi32(a, b)
#define either(a, b) _mm_or_si128(a, b)
#define both(a, b) _mm_and_si128(a, b)
#define signs(a) ((uint32_t)_mm_movemask_ps(_mm_castsi128_ps(a)))

static inline Lanes magnitude(Lanes a)
{
    const Lanes negative = _mm_srai_epi32(a, 31);
    return subtract(_mm_xor_si128(a, negative), negative);
}

#include "swarm_kernels.h"

#endif
