// 64-bit hashes of numbers and bytes. They catch accidents, not forgeries. Stored files depend on their exact values.
#pragma once

#include "ionwake/engine/core/base.h"

// 2 to the 64th, divided by the golden ratio.
#define HASH_GOLDEN_STEP UINT64_C(0x9E3779B97F4A7C15)

// SplitMix64's finaliser: every bit of the input reaches every bit of the result.
static inline uint64_t hash_scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

// Mixes one more value into a hash. The order of the values matters.
static inline uint64_t hash_add(uint64_t hash, int64_t value)
{
    return hash_scramble(hash + HASH_GOLDEN_STEP + (uint64_t)value);
}

// FNV-1a.
static inline uint64_t hash_bytes(const void *bytes, size_t size)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
    }
    return hash;
}
