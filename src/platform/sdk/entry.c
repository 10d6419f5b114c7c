// Alone in its file, so that the linker leaves it out of a program with a main() of its own.
#include "face.h"

#include <stdio.h>

// The arguments as one line, quoted so that Windows' rules would split it into the same ones again.
static char *command_line(int argc, char **argv)
{
    size_t size = 1;
    for (int i = 1; i < argc; i++) {
        size += 2 * strlen(argv[i]) + sizeof "\"\"";
    }
    char *line = memory_alloc(size, 1);
    char *end = line;
    for (int i = 1; i < argc; i++) {
        const bool quoted = !*argv[i] || strpbrk(argv[i], " \t");
        end += snprintf(end, 3, "%s%s", i > 1 ? " " : "", quoted ? "\"" : "");
        for (const char *at = argv[i]; *at; at++) {
            const char after_backslashes = at[strspn(at, "\\")];
            if (after_backslashes == '"' || (quoted && !after_backslashes)) {
                *end++ = '\\';
            }
            *end++ = *at;
        }
        end += snprintf(end, 2, "%s", quoted ? "\"" : "");
    }
    return line;
}

int main(int argc, char **argv)
{
    // As on Windows, it lasts until the program ends. Unless volatile, it is optimised away and looks like a leak.
    static char *volatile line;
    line = command_line(argc, argv);
    return WinMain(GetModuleHandleA(NULL), NULL, line, SW_SHOWDEFAULT);
}
