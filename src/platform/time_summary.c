#include "ionwake/platform/clock.h"

#include <stdlib.h>

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

TimeSummary times_summarise(int64_t *times, int32_t count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return (TimeSummary){times[count / 2], times[(int64_t)count * 99 / 100], times[count - 1]};
}
