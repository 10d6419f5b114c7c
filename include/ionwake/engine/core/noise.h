// Randomness that is a function of place: the same seed and position give the same bits on every machine.
#pragma once

#include "ionwake/engine/core/base.h"

// Solid terrain, and so every replay, depends on these exact bits.
static inline uint32_t noise_hash(uint32_t seed, int32_t x, int32_t y)
{
    uint32_t bits = (seed * 0x9e3779b1U) ^ ((uint32_t)x * 0x85ebca77U + (uint32_t)y * 0xc2b2ae3dU);
    bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
    return bits ^ (bits >> 16);
}
