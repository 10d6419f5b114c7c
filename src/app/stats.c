#include "stats.h"

#include "ionwake/platform/clock.h"

#include <stdio.h>
#include <stdlib.h>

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

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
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
    int64_t *work = stats->work.items + 1;
    qsort(work, (size_t)count, sizeof *work, compare_times);
    printf("{\"renderer\":\"%s\",\"frames\":%d,\"fps\":%.2f,\"cpu_ms\":%.2f,\"median_ms\":%.2f,\"p99_ms\":%.2f,"
           "\"worst_ms\":%.2f,\"most_draw_calls\":%d}\n",
           renderer, count, (count - 1) * 1000 / milliseconds(stats->last - stats->first),
           milliseconds(stats->last_cpu - stats->first_cpu) / (count - 1), milliseconds(work[count / 2]),
           milliseconds(work[(int64_t)count * 99 / 100]), milliseconds(work[count - 1]), stats->most_draw_calls);
}
