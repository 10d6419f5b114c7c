// The square root that both terrain fields measure distances with.
#pragma once

#include <stdint.h>

// Rounded down; for values below 2^62.
static inline int64_t terrain_root(uint64_t value)
{
    uint64_t bit = (uint64_t)1 << (value >> 32 ? 60 : 30);
    while (bit > value) {
        bit >>= 2;
    }
    uint64_t root = 0;
    for (; bit; bit >>= 2) {
        const uint64_t trial = root + bit;
        const uint64_t fits = 0 - (uint64_t)(value >= trial); // a mask, since a branch here is a coin toss
        value -= trial & fits;
        root = (root >> 1) + (bit & fits);
    }
    return (int64_t)root;
}
