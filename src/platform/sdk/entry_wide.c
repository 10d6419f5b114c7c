// Alone in its file, so that the linker takes it only for a program that has a wWinMain and no WinMain.
#include "face.h"

int WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show)
{
    static WCHAR *volatile line; // kept as entry.c keeps the narrow one
    line = sdk_widen(command_line);
    return wWinMain(instance, previous, line, show);
}
