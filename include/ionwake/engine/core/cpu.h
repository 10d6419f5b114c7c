// Whether there are AVX2 versions of the inner loops in this build, and whether this processor can run them.
#pragma once

#include <stdbool.h>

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
