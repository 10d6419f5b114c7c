#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#endif

#include "quit_requests.h"

#ifdef _WIN32

#include <windows.h>

enum { GRACE = 4500 }; // ms; Windows allows 5 s

static volatile LONG requested;
static HANDLE listener;

bool quit_requests_take(void)
{
    return InterlockedExchange(&requested, 0) != 0;
}

// Windows ends the process as soon as it has an answer, so the answer waits while the main thread saves and exits.
static void ask_and_wait(void)
{
    InterlockedExchange(&requested, 1);
    Sleep(GRACE);
}

static BOOL WINAPI on_console_event(DWORD event)
{
    if (event == CTRL_C_EVENT) {
        return FALSE; // that is SIGINT, which SDL has
    }
    ask_and_wait();
    return TRUE;
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_ENDSESSION && wparam) {
        ask_and_wait();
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

void quit_requests_start(void)
{
    SetConsoleCtrlHandler(on_console_event, TRUE);
    if (!listener) { // it lasts as long as the process
        listener = CreateThread(NULL, 0, listen_for_session_end, NULL, 0, NULL);
    }
}

void quit_requests_stop(void)
{
    SetConsoleCtrlHandler(on_console_event, FALSE);
}

#else

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t requested;

bool quit_requests_take(void)
{
    if (!requested) {
        return false;
    }
    requested = 0;
    return true;
}

static void on_signal(int number)
{
    (void)number;
    requested = 1;
}

static void replace_handler(int number, void (*old)(int), void (*handler)(int))
{
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler == old) {
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART;
        sigaction(number, &action, NULL);
    }
}

void quit_requests_start(void)
{
    replace_handler(SIGHUP, SIG_DFL, on_signal);
    replace_handler(SIGPIPE, SIG_DFL, on_signal);
}

void quit_requests_stop(void)
{
    replace_handler(SIGHUP, on_signal, SIG_DFL);
    replace_handler(SIGPIPE, on_signal, SIG_DFL);
}

#endif
