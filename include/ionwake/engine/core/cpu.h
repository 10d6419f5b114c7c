// Which kinds of vector instruction this build has inner loops for. Every processor that can run the build has its SSE2
// or NEON, but AVX2 must be asked for at run time.
#pragma once

#include <stdbool.h>

#if defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
#define CPU_BUILDS_SSE2 1
#else
#define CPU_BUILDS_SSE2 0
#endif

#if defined(__aarch64__) || defined(_M_ARM64)
#define CPU_BUILDS_NEON 1
#else
#define CPU_BUILDS_NEON 0
#endif

#if defined(__x86_64__) && defined(__GNUC__) && !defined(__APPLE__)
#define CPU_BUILDS_AVX2 1
// Goes before a function that uses AVX2.
#define WITH_AVX2 __attribute__((target("avx2")))
// Evaluates `fast` if the processor has AVX2. In a build without AVX2, `fast` is not even compiled.
#define IF_AVX2(fast, otherwise) (cpu_has_avx2() ? (fast) : (otherwise))

static inline bool cpu_has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}
#else
#define CPU_BUILDS_AVX2 0
#define IF_AVX2(fast, otherwise) (otherwise)
#endif

#ifdef _MSC_VER
#define ALWAYS_INLINE __forceinline
#else
#define ALWAYS_INLINE inline __attribute__((always_inline))
#endif
