// Clocks. Durations and moments are in nanoseconds, unless they say otherwise.
#pragma once

#include <time.h>

#ifdef __cplusplus
extern "C" { // a program on the dx_ layer keeps its time by these
#endif

#include "ionwake/engine/core/base.h"

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

// The time since some fixed moment. It never goes back, even if the computer's date is changed.
int64_t clock_now(void);
// Sleeps, without spinning, until clock_now() has reached the deadline.
void clock_sleep_until(int64_t deadline);
// Processor time that this thread has used. Windows counts it in steps of about 16 ms.
int64_t clock_thread_time(void);
// Turns seconds since 1970 into the local date and time. Unlike localtime, any thread may call it.
bool clock_local_time(int64_t seconds, struct tm *fields);

// How long something took, over many runs.
typedef struct TimeSummary {
    int64_t median, p99, worst; // 99 runs in 100 took no longer than p99
} TimeSummary;

// Sorts the times, of which there must be at least one.
TimeSummary times_summarise(int64_t *times, int32_t count);

#ifdef __cplusplus
}
#endif
