#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#endif

#include "ionwake/platform/stop_requests.h"

#include <signal.h>

static volatile sig_atomic_t requested;
static volatile sig_atomic_t on_command_line; // whether stop_requests_catch has been called

bool stop_is_requested(void)
{
    return requested;
}

bool stop_request_take(void)
{
    if (!requested || on_command_line) {
        return false;
    }
    requested = 0;
    return true;
}

#ifdef _WIN32

#include <windows.h>

enum { GRACE = 4500 }; // ms; Windows allows 5 s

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

// Windows calls this on a thread of its own. The next handler, or else the end of the program, follows a FALSE.
static BOOL WINAPI note_request(DWORD event)
{
    if (event == CTRL_C_EVENT && !on_command_line) {
        return FALSE; // that is SIGINT, which SDL has
    }
    const bool first = !requested;
    requested = 1;
    if (first && on_command_line) {
        CloseHandle(CreateThread(NULL, 0, cancel_reads, NULL, 0, NULL));
    }
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(on_command_line ? INFINITE : GRACE); // after any other event, the program is ended once this returns
    }
    return first || !on_command_line;
}

void stop_requests_catch(void)
{
    on_command_line = 1;
    SetConsoleCtrlHandler(note_request, TRUE);
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_ENDSESSION && wparam) {
        note_request(CTRL_LOGOFF_EVENT);
    }
    return DefWindowProcW(window, message, wparam, lparam);
}

// The end of a session is told only to windows. This hidden one has its own thread, so that it can wait.
static DWORD WINAPI listen_for_session_end(void *unused)
{
    (void)unused;
    const WNDCLASSW kind = {
        .lpfnWndProc = on_message, .hInstance = GetModuleHandleW(NULL), .lpszClassName = L"DxSessionListener"};
    RegisterClassW(&kind);
    HWND window = CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, kind.hInstance, NULL);
    for (MSG message; window && GetMessageW(&message, NULL, 0, 0) > 0;) {
        DispatchMessageW(&message);
    }
    return 0;
}

void stop_requests_watch(bool watching)
{
    static HANDLE listener; // it lasts as long as the process
    SetConsoleCtrlHandler(note_request, watching);
    if (!listener) {
        listener = CreateThread(NULL, 0, listen_for_session_end, NULL, 0, NULL);
    }
}

#else

#include <errno.h>
#include <fcntl.h>
#include <time.h>
#include <unistd.h>

// `timeout` and some shells pass one Ctrl-C on twice, at once. A person takes longer than this to press it again.
enum { ECHO_MILLISECONDS = 100 };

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
    if (!requested && on_command_line) {
        requested_at = milliseconds_now();
        // The signal interrupts a read that has begun. This ends one that is just about to.
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    } else if (number == SIGINT && milliseconds_now() - requested_at > ECHO_MILLISECONDS) {
        (void)signal(SIGINT, SIG_DFL);
        (void)raise(SIGINT);
    }
    requested = 1;
    errno = interrupted_errno;
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = on_command_line ? 0 : SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

// Leaves alone a signal that is ignored, or that has another's handler.
static void take_over(int number, bool taking)
{
    struct sigaction present;
    if (sigaction(number, NULL, &present) == 0 && present.sa_handler == (taking ? SIG_DFL : note_request)) {
        set_handler(number, taking ? note_request : SIG_DFL);
    }
}

void stop_requests_catch(void)
{
    on_command_line = 1;
    set_handler(SIGINT, note_request);
    set_handler(SIGTERM, note_request);
    set_handler(SIGPIPE, SIG_IGN);
    take_over(SIGHUP, true);
}

void stop_requests_watch(bool watching)
{
    take_over(SIGHUP, watching);
    take_over(SIGPIPE, watching);
}

#endif
