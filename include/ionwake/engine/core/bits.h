// Walking through a set that is kept as bits:
//
//     for (uint64_t rest = set; rest; rest &= rest - 1) {
//         visit(lowest_bit(rest));
//     }
#pragma once

#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
#endif

// The number of the lowest bit that is set. There must be one.
static inline int32_t lowest_bit(uint64_t bits)
{
#ifdef _MSC_VER
    unsigned long number;
    _BitScanForward64(&number, bits);
    return (int32_t)number;
#else
    return __builtin_ctzll(bits);
#endif
}
