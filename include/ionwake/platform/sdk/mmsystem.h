/* The multimedia timer. */
#pragma once
#pragma GCC system_header

#include <winbase.h>

typedef UINT MMRESULT;
#define TIMERR_NOERROR 0
#define TIMERR_NOCANDO 97

#define timeGetTime GetTickCount

// The clock and Sleep are always good to a millisecond here, so any period but 0 is met.
static __inline__ MMRESULT timeBeginPeriod(UINT milliseconds)
{
    return milliseconds > 0 ? TIMERR_NOERROR : TIMERR_NOCANDO;
}
#define timeEndPeriod timeBeginPeriod
