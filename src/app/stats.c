#include "stats.h"

#include "ionwake/platform/clock.h"

#include <stdio.h>

void stats_add(Stats *stats, int64_t began, int64_t ended)
{
    stats->last = began;
    stats->last_cpu = clock_thread_time();
    if (stats->work.count <= 1) {
        stats->first = began;
        stats->first_cpu = stats->last_cpu;
    }
    ARRAY_PUSH(stats->work, ended - began);
}

static double milliseconds(int64_t nanoseconds)
{
    return (double)nanoseconds * 1000 / NANOSECONDS_PER_SECOND;
}

void stats_print(Stats *stats, const char *renderer)
{
    const int32_t count = stats->work.count - 1;
    if (count < 2) {
        return;
    }
    const TimeSummary work = times_summarise(stats->work.items + 1, count);
    printf("{\"renderer\":\"%s\",\"frames\":%d,\"fps\":%.2f,\"cpu_ms\":%.2f,\"median_ms\":%.2f,\"p99_ms\":%.2f,"
           "\"worst_ms\":%.2f,\"most_draw_calls\":%d}\n",
           renderer, count, (count - 1) * 1000 / milliseconds(stats->last - stats->first),
           milliseconds(stats->last_cpu - stats->first_cpu) / (count - 1), milliseconds(work.median),
           milliseconds(work.p99), milliseconds(work.worst), stats->most_draw_calls);
}
