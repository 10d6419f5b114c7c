#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#endif

#include "ionwake/platform/clock.h"

#include <SDL.h>

#include <stdlib.h>

#ifdef _WIN32

#include <windows.h>

// SDL_Delay counts milliseconds, and SDL asks Windows for a timer that fine.
static void sleep_for(int64_t nanoseconds)
{
    SDL_Delay((Uint32)((nanoseconds + 999999) / 1000000));
}

static int64_t nanoseconds_of(FILETIME time)
{
    return ((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * 100;
}

int64_t clock_thread_time(void)
{
    FILETIME created, ended, kernel, user;
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    return nanoseconds_of(kernel) + nanoseconds_of(user);
}

bool clock_local_time(int64_t seconds, struct tm *fields)
{
    const time_t moment = (time_t)seconds;
    return localtime_s(fields, &moment) == 0;
}

#else

static void sleep_for(int64_t nanoseconds)
{
    const struct timespec time = {.tv_sec = (time_t)(nanoseconds / NANOSECONDS_PER_SECOND),
                                  .tv_nsec = (long)(nanoseconds % NANOSECONDS_PER_SECOND)};
    nanosleep(&time, NULL);
}

int64_t clock_thread_time(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * NANOSECONDS_PER_SECOND + time.tv_nsec;
}

bool clock_local_time(int64_t seconds, struct tm *fields)
{
    const time_t moment = (time_t)seconds;
    return localtime_r(&moment, fields) != NULL;
}

#endif

int64_t clock_now(void)
{
    const int64_t count = (int64_t)SDL_GetPerformanceCounter();
    const int64_t rate = (int64_t)SDL_GetPerformanceFrequency();
    return count / rate * NANOSECONDS_PER_SECOND + count % rate * NANOSECONDS_PER_SECOND / rate;
}

void clock_sleep_until(int64_t deadline)
{
    for (int64_t now = clock_now(); now < deadline; now = clock_now()) { // a signal cuts a sleep short
        sleep_for(deadline - now);
    }
}

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

TimeSummary times_summarise(int64_t *times, int32_t count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return (TimeSummary){times[count / 2], times[(int64_t)count * 99 / 100], times[count - 1]};
}
