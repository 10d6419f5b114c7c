// The content language's one kind of value: a number with 16 fractional bits, wide enough for scores and distances.
#pragma once

#include "ionwake/engine/geometry/fixed.h"

typedef int64_t Value;

enum { TICKS_PER_SECOND = 60, VALUE_LIMIT = 1000000000 /* in whole units, either sign */ };

static inline Value value_from_int(int64_t whole)
{
    return whole * FIXED_ONE;
}

// No further from 0 than `most`.
static inline Value value_clamp(Value value, Value most)
{
    return value > most ? most : value < -most ? -most : value;
}

// Rounded down.
static inline int32_t value_to_int(Value value)
{
    return (int32_t)(value >> 16);
}
