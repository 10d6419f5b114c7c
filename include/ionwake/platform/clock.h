// Time, in nanoseconds.
#pragma once

#include "ionwake/engine/core/base.h"

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

// Since some fixed moment. Never goes back.
int64_t clock_now(void);
// Sleeps, without spinning, until clock_now() has reached the deadline.
void clock_sleep_until(int64_t deadline);
// Processor time that this thread has used. Windows counts it in steps of about 16 ms.
int64_t clock_thread_time(void);

typedef struct TimeSummary {
    int64_t median, p99, worst;
} TimeSummary;

// Sorts the times, of which there must be at least one.
TimeSummary times_summarise(int64_t *times, int32_t count);
