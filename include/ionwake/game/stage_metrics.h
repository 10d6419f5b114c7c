// What can be measured of a stage's pace and fairness, by watching one game of it. Times are ticks.
#pragma once

#include "ionwake/game/world.h"

enum { ENTRY_LANES = 7 };

// Starts zeroed.
typedef struct StageMetrics {
    int32_t length;
    int32_t lull, next_lull;       // the longest spell with no enemy and no bullet on the field, and the second longest
    int32_t boss, mid_boss;        // the fight with the last boss, and with the one before it
    int32_t shortest_warning;      // 0 if there was none
    int32_t ambushes;              // craft that could ram and came in low, with no warning in the last two seconds
    int32_t ambusher;              // the definition of the last of them
    uint32_t lanes;                // a bit for each through which a craft came in at the top
    int32_t open_ticks;            // with no boss about
    int64_t open_bullets;          // on the field in each of those, added up
    int64_t bullets, fast_bullets; // likewise in every tick: all, and those at over 300 pixels a second
    int32_t kills, high_kills;     // all, and those in the field's top quarter
    int32_t struck;                // bullets, by arcs

    int32_t quiet, last_warning;
    bool boss_present;
} StageMetrics;

// Call after each step.
void stage_metrics_watch(StageMetrics *metrics, const World *world, const Content *content, const EventList *events);

// For turning these sums into means and shares. 0 if there is no whole.
static inline double ratio(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}
