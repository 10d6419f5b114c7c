// A seeded stream of random numbers (SplitMix64), the same on every machine.
//
// Make one call a statement: compilers evaluate a function's arguments in different orders.
#pragma once

#include "ionwake/engine/core/hash.h"

// Any state is a good seed.
typedef struct Random {
    uint64_t state;
} Random;

static inline uint32_t random_next(Random *random)
{
    random->state += HASH_GOLDEN_STEP;
    return (uint32_t)(hash_scramble(random->state) >> 32);
}

// Both ends included.
static inline int32_t random_between(Random *random, int32_t low, int32_t high)
{
    const uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)((random_next(random) * choices) >> 32));
}

// Only for what is drawn or heard. The rules must not use it, since floats can differ from one machine to another.
static inline float random_float(Random *random, float low, float high)
{
    return low + (high - low) * (float)(random_next(random) >> 8) / (float)(1 << 24);
}
