// A runner for parallel_use that has no threads, but takes the parts last first and gives them to different hands. A
// job whose result depends on how it is shared out then differs from a plain run.
#pragma once

#include "ionwake/engine/core/parallel.h"

static int32_t parts_shared; // by run_backwards, so far

static inline bool run_backwards(int32_t parts, ParallelJob *job, void *context)
{
    parts_shared += parts;
    for (int32_t part = parts - 1; part >= 0; part--) {
        job(context, part, part % PARALLEL_HANDS);
    }
    return true;
}
