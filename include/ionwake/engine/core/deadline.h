// When long work must stop for now. The clock is the caller's, so the layers that do such work need none of their own.
#pragma once

#include "ionwake/engine/core/base.h"

// With no clock, it never passes.
typedef struct Deadline {
    int64_t (*now)(void);
    int64_t at;
} Deadline;

#define NO_DEADLINE ((Deadline){0})

static inline bool deadline_has_passed(Deadline deadline)
{
    return deadline.now && deadline.now() > deadline.at;
}
