// C++98 with UNICODE. It prints its command line.
#define UNICODE
#include <dinput.h>
#include <tchar.h>

#include <algorithm>
#include <cstdio>

int APIENTRY _tWinMain(HINSTANCE, HINSTANCE, LPTSTR line, int)
{
    char narrow[MAX_PATH];
    WideCharToMultiByte(CP_ACP, 0, line, -1, narrow, max(1, MAX_PATH), NULL, NULL);
    return std::puts(narrow) < 0;
}
