// The program and its clocks.
#include "face.h"

#include "ionwake/platform/clock.h"
#include "ionwake/platform/dx/dinput.h"

#include <stdio.h>

enum { NANOSECONDS_PER_MILLISECOND = 1000000, NANOSECONDS_PER_COUNT = 100 };

static DWORD last_error;

BOOL sdk_fail(DWORD cause)
{
    last_error = cause;
    return FALSE;
}

DWORD GetLastError(void)
{
    return last_error;
}

void ExitProcess(UINT status)
{
    exit((int)status);
}

HMODULE GetModuleHandleA(LPCSTR name)
{
    if (name) {
        sdk_fail(ERROR_MOD_NOT_FOUND);
    }
    return dx_GetModuleHandle(name);
}

HMODULE GetModuleHandleW(LPCWSTR name)
{
    return GetModuleHandleA(name ? "" : NULL);
}

void OutputDebugStringA(LPCSTR text)
{
    (void)fputs(text ? text : "", stderr);
}

void OutputDebugStringW(LPCWSTR text)
{
    char *narrow = sdk_narrow(text);
    OutputDebugStringA(narrow);
    free(narrow);
}

void Sleep(DWORD milliseconds)
{
    clock_sleep_until(clock_now() + (int64_t)milliseconds * NANOSECONDS_PER_MILLISECOND);
}

ULONGLONG GetTickCount64(void)
{
    return (ULONGLONG)(clock_now() / NANOSECONDS_PER_MILLISECOND);
}

DWORD GetTickCount(void)
{
    return (DWORD)GetTickCount64();
}

BOOL QueryPerformanceCounter(LARGE_INTEGER *count)
{
    count->QuadPart = clock_now() / NANOSECONDS_PER_COUNT;
    return TRUE;
}

BOOL QueryPerformanceFrequency(LARGE_INTEGER *counts_a_second)
{
    counts_a_second->QuadPart = NANOSECONDS_PER_SECOND / NANOSECONDS_PER_COUNT;
    return TRUE;
}
