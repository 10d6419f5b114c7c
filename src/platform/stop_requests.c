#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#endif

#include "ionwake/platform/stop_requests.h"

#ifdef _WIN32

#include <windows.h>

static volatile LONG requests;

// Again and again, because the program may have been just about to read.
static DWORD WINAPI cancel_reads(void *unused)
{
    (void)unused;
    while (stop_is_requested()) {
        CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
        Sleep(20);
    }
    return 0;
}

// Windows calls this on a thread of its own, and ends the program if it returns FALSE.
static BOOL WINAPI note_request(DWORD event)
{
    const bool first = InterlockedIncrement(&requests) == 1;
    if (first) {
        CloseHandle(CreateThread(NULL, 0, cancel_reads, NULL, 0, NULL));
    }
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE); // after any other event, the program is ended as soon as this returns
    }
    return first;
}

void stop_requests_catch(void)
{
    SetConsoleCtrlHandler(note_request, TRUE);
}

bool stop_is_requested(void)
{
    return requests > 0;
}

#else

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

// `timeout` and some shells pass one Ctrl-C on twice, at once. A person takes longer than this to press it again.
enum { ECHO_MILLISECONDS = 100 };

static volatile sig_atomic_t requested;

static long long milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static void note_request(int number)
{
    static long long requested_at;
    const int interrupted_errno = errno;
    if (!requested) {
        requested = 1;
        requested_at = milliseconds_now();
        // The signal interrupts a read that has begun. This ends one that is just about to.
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    } else if (number == SIGINT && milliseconds_now() - requested_at > ECHO_MILLISECONDS) {
        (void)signal(SIGINT, SIG_DFL);
        (void)raise(SIGINT);
    }
    errno = interrupted_errno;
}

void stop_requests_catch(void)
{
    struct sigaction action = {.sa_handler = note_request};
    sigfillset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) {
        sigaction(SIGHUP, &action, NULL);
    }
    (void)signal(SIGPIPE, SIG_IGN);
}

bool stop_is_requested(void)
{
    return requested;
}

#endif
