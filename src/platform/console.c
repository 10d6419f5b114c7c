#include "ionwake/platform/console.h"

#ifdef _WIN32

#include <io.h>
#include <stdio.h>
#include <windows.h>

static UINT old_code_page; // 0 without a console

// Windows leaves a stream without a file when it starts a program that has no console.
static bool leads_somewhere(FILE *stream)
{
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

static void lead_to_console(FILE *stream)
{
    if (!leads_somewhere(stream) && freopen("CONOUT$", "w", stream)) {
        (void)setvbuf(stream, NULL, _IONBF, 0);
    }
}

void console_open(void)
{
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        lead_to_console(stdout);
        lead_to_console(stderr);
    }
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

void console_close(void)
{
    (void)fflush(NULL);
    if (old_code_page != 0) {
        SetConsoleOutputCP(old_code_page);
    }
}

bool console_exists(void)
{
    return leads_somewhere(stderr);
}

bool console_is_terminal(void)
{
    DWORD mode = 0; // _isatty would say yes to NUL too
    return leads_somewhere(stderr) && GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

#else

#include <unistd.h>

void console_open(void)
{
}

void console_close(void)
{
}

bool console_exists(void)
{
    return true;
}

bool console_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

#endif
