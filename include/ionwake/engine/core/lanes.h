// Loops in plain C that compilers turn into vector code, for any processor.
//
// The work is written for one element, and run over LANES neighbours in a FOR_LANES loop within a VECTORISED function.
// The compiler inlines all that the loop calls, and works out both sides of every branch for every element. So what
// such a loop calls must be in the same file or in a header, and must store nothing on only one side of a branch.
// cmake/layers.cmake lists the files that do this, and gives them the options that it needs.
#pragma once

#include "ionwake/engine/core/base.h"
#include "ionwake/engine/core/cpu.h"

enum { LANES = 8 };

// INDEPENDENT goes before a loop of which no turn reads what another writes, and UNROLLED before a short loop within.
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed" // a sanitizer keeps the loops as they are
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#define UNROLLED _Pragma("unroll")
#define FLATTENED __attribute__((flatten, noinline))
#elif defined(__GNUC__)
#define INDEPENDENT _Pragma("GCC ivdep")
#define UNROLLED _Pragma("GCC unroll 16")
// Those two passes would move loads into branches, and a loop with such a load is left as it is.
#define FLATTENED __attribute__((flatten, noinline, optimize("no-tree-sink", "no-thread-jumps")))
#else
#define INDEPENDENT
#define UNROLLED
#define FLATTENED
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and lists of parameters
#define FOR_LANES(lane)                                                                                                \
    INDEPENDENT                                                                                                        \
    for (int32_t lane = 0; lane < LANES; lane++)

// Stands for the head of a function that returns nothing, and builds it for AVX2 as well where there may be that:
//
//     static VECTORISED(halve, (float *values), (values)) { FOR_LANES(i) { values[i] /= 2; } }
#if CPU_BUILDS_AVX2
#define VECTORISED(name, parameters, arguments)                                                                        \
    void name parameters;                                                                                              \
    static inline void name##_body parameters;                                                                         \
    FLATTENED WITH_AVX2 static void name##_avx2 parameters                                                             \
    {                                                                                                                  \
        name##_body arguments;                                                                                         \
    }                                                                                                                  \
    FLATTENED static void name##_sse2 parameters                                                                       \
    {                                                                                                                  \
        name##_body arguments;                                                                                         \
    }                                                                                                                  \
    void name parameters                                                                                               \
    {                                                                                                                  \
        IF_AVX2(name##_avx2, name##_sse2) arguments;                                                                   \
    }                                                                                                                  \
    static inline void name##_body parameters
#else
#define VECTORISED(name, parameters, arguments)                                                                        \
    void name parameters;                                                                                              \
    FLATTENED void name parameters
#endif
// NOLINTEND(bugprone-macro-parentheses)

static inline bool any_above(const float values[LANES], float limit)
{
    int32_t count = 0;
    FOR_LANES (i) {
        count += values[i] > limit;
    }
    return count > 0;
}
