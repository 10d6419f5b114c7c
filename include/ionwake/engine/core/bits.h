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
    if (_BitScanForward(&number, (unsigned long)bits)) {
        return (int32_t)number;
    }
    _BitScanForward(&number, (unsigned long)(bits >> 32));
    return (int32_t)number + 32;
#else
    return __builtin_ctzll(bits);
#endif
}
