/* Win32 without a window: the program, time, folders and text. */
#pragma once
#pragma GCC system_header

#include <windef.h>

DX_BEGIN_C

// The program defines one of these, or else a main of its own.
int WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show);
int wWinMain(HINSTANCE instance, HINSTANCE previous, LPWSTR command_line, int show);

#define ERROR_SUCCESS 0
#define NO_ERROR 0
#define ERROR_FILE_NOT_FOUND 2
#define ERROR_PATH_NOT_FOUND 3
#define ERROR_NOT_SUPPORTED 50
#define ERROR_INVALID_PARAMETER 87
#define ERROR_INSUFFICIENT_BUFFER 122
#define ERROR_MOD_NOT_FOUND 126
#define ERROR_NO_UNICODE_TRANSLATION 1113
#define ERROR_INVALID_WINDOW_HANDLE 1400
#define ERROR_CANNOT_FIND_WND_CLASS 1407
#define ERROR_CLASS_ALREADY_EXISTS 1410
#define ERROR_CLASS_DOES_NOT_EXIST 1411
#define ERROR_CLASS_HAS_WINDOWS 1412
#define ERROR_RESOURCE_NAME_NOT_FOUND 1814
#define ERROR_NOT_ENOUGH_QUOTA 1816
DWORD GetLastError(void);
void ExitProcess(UINT status) __attribute__((noreturn));

// Only the program itself is a module, so `name` must be null.
HMODULE GetModuleHandleA(LPCSTR name);
HMODULE GetModuleHandleW(LPCWSTR name);
#define GetModuleHandle SDK_A_OR_W(GetModuleHandle)

// To standard error.
void OutputDebugStringA(LPCSTR text);
void OutputDebugStringW(LPCWSTR text);
#define OutputDebugString SDK_A_OR_W(OutputDebugString)

#define ZeroMemory(bytes, size) memset(bytes, 0, size)
#define FillMemory(bytes, size, value) memset(bytes, value, size)
#define CopyMemory memcpy
#define MoveMemory memmove

// Time

void Sleep(DWORD milliseconds);
DWORD GetTickCount(void);
ULONGLONG GetTickCount64(void);
BOOL QueryPerformanceCounter(LARGE_INTEGER *count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *counts_a_second);

// Folders. A path that is given to any call may have either kind of slash, and be in any letter case.

// With forward slashes, so that fopen takes it too.
DWORD GetCurrentDirectoryA(DWORD capacity, LPSTR path);
DWORD GetCurrentDirectoryW(DWORD capacity, LPWSTR path);
#define GetCurrentDirectory SDK_A_OR_W(GetCurrentDirectory)
BOOL SetCurrentDirectoryA(LPCSTR path);
BOOL SetCurrentDirectoryW(LPCWSTR path);
#define SetCurrentDirectory SDK_A_OR_W(SetCurrentDirectory)
// With backslashes, because programs find their folder by cutting at the last one.
DWORD GetModuleFileNameA(HMODULE module, LPSTR path, DWORD capacity);
DWORD GetModuleFileNameW(HMODULE module, LPWSTR path, DWORD capacity);
#define GetModuleFileName SDK_A_OR_W(GetModuleFileName)

// Text. Each of these code pages is UTF-8, though the first two read a byte that is not UTF-8 as Latin-1.

#define CP_ACP 0
#define CP_OEMCP 1
#define CP_UTF8 65001
#define MB_PRECOMPOSED 1
#define MB_ERR_INVALID_CHARS 8
int MultiByteToWideChar(UINT code_page, DWORD flags, LPCSTR text, int length, LPWSTR wide, int capacity);
int WideCharToMultiByte(UINT code_page, DWORD flags, LPCWSTR wide, int length, LPSTR text, int capacity,
                        LPCSTR substitute, BOOL *substituted);

// With Windows' formats: %ld takes a LONG, and %s the function's own kind of text. At most 1024 characters.
int wsprintfA(LPSTR text, LPCSTR format, ...);
int wsprintfW(LPWSTR text, LPCWSTR format, ...);
#define wsprintf SDK_A_OR_W(wsprintf)
int wvsprintfA(LPSTR text, LPCSTR format, va_list arguments);
int wvsprintfW(LPWSTR text, LPCWSTR format, va_list arguments);
#define wvsprintf SDK_A_OR_W(wvsprintf)

#define lstrlenA(text) ((int)strlen(text))
#define lstrlenW(text) ((int)wcslen(text))
#define lstrlen SDK_A_OR_W(lstrlen)
#define lstrcpyA strcpy
#define lstrcpyW wcscpy
#define lstrcpy SDK_A_OR_W(lstrcpy)
#define lstrcatA strcat
#define lstrcatW wcscat
#define lstrcat SDK_A_OR_W(lstrcat)
#define lstrcmpA strcmp
#define lstrcmpW wcscmp
#define lstrcmp SDK_A_OR_W(lstrcmp)

DX_END_C
