// Frame times, for --stats.
#pragma once

#include "ionwake/engine/core/array.h"

// Starts zeroed.
typedef struct Stats {
    ARRAY(int64_t) work; // of each frame, from waking to presenting, in nanoseconds
    int64_t first, last; // when frames began
    int64_t first_cpu, last_cpu;
    int32_t most_draw_calls;
} Stats;

void stats_add(Stats *stats, int64_t began, int64_t ended);
// One line of JSON on stdout. The first frame, which loads, is left out.
void stats_print(Stats *stats, const char *renderer);
