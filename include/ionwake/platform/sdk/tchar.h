/* The C library's string functions, for whichever kind of text TCHAR is. */
#pragma once
#pragma GCC system_header

#include <windef.h>

typedef TCHAR _TCHAR;
#define _T TEXT
#define _TEXT TEXT

#ifdef UNICODE
#define SDK_STR_OR_WCS(name) wcs##name
#define _tWinMain wWinMain
#else
#define SDK_STR_OR_WCS(name) str##name
#define _tWinMain WinMain
// These four have no wide forms here: the system's differ from Windows' in their arguments or in what %s means.
#define _tmain main
#define _tprintf printf
#define _stprintf sprintf
#define _sntprintf snprintf
#endif

#define _tcslen SDK_STR_OR_WCS(len)
#define _tcscpy SDK_STR_OR_WCS(cpy)
#define _tcsncpy SDK_STR_OR_WCS(ncpy)
#define _tcscat SDK_STR_OR_WCS(cat)
#define _tcsncat SDK_STR_OR_WCS(ncat)
#define _tcscmp SDK_STR_OR_WCS(cmp)
#define _tcsncmp SDK_STR_OR_WCS(ncmp)
#define _tcschr SDK_STR_OR_WCS(chr)
#define _tcsrchr SDK_STR_OR_WCS(rchr)
#define _tcsstr SDK_STR_OR_WCS(str)
