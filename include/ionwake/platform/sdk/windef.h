/* Win32's types and the macros that go with them. */
// Each header in this folder calls itself a system header, so that a program in C89 or C++98 is not refused for our
// comments and variadic macros. Sizes are those of 64-bit Windows, but for WCHAR, which is the system's wchar_t.
#pragma once
#pragma GCC system_header

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define DX_SDK_NAMES
#include "ionwake/platform/dx/com.h"
#include <names/com.h>

// Calling conventions and the like, which mean nothing here.
#define WINAPI
#define WINAPIV
#define APIENTRY
#define CALLBACK
#define PASCAL
#define FAR
#define NEAR
#define __stdcall
#define __cdecl

#define CONST const
#define VOID void
#define __int64 long long
#define UNREFERENCED_PARAMETER(parameter) ((void)(parameter))

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

typedef char CHAR, *PCHAR, *PSTR, *LPSTR;
typedef wchar_t WCHAR, *PWCHAR, *PWSTR, *LPWSTR;
typedef const char *PCSTR, *LPCSTR;
typedef const wchar_t *PCWSTR, *LPCWSTR;
typedef unsigned char UCHAR, BYTE, BOOLEAN, *PBYTE, *LPBYTE;
typedef short SHORT;
typedef unsigned short USHORT, WORD, ATOM, *PWORD, *LPWORD;
typedef int INT, *PINT, *LPINT;
typedef unsigned int UINT, *PUINT;
typedef float FLOAT;
typedef double DOUBLE;
typedef DX_BOOL BOOL, *PBOOL, *LPBOOL;
typedef DX_LONG LONG, *PLONG, *LPLONG;
typedef DX_ULONG ULONG, *PULONG;
typedef DX_DWORD DWORD, COLORREF, *PDWORD, *LPDWORD;
typedef DX_HRESULT HRESULT;
typedef long long LONGLONG, INT64;
typedef unsigned long long ULONGLONG, UINT64;
typedef intptr_t INT_PTR, LONG_PTR, LPARAM, LRESULT;
typedef uintptr_t UINT_PTR, ULONG_PTR, DWORD_PTR, WPARAM;
typedef size_t SIZE_T;
typedef void *PVOID, *LPVOID;
typedef const void *LPCVOID;

typedef DX_HWND HWND;
typedef DX_HINSTANCE HINSTANCE, HMODULE;
// Plain pointers, because programs older than STRICT assign one kind to another.
typedef void *HANDLE, *HGDIOBJ, *HBRUSH, *HICON, *HCURSOR, *HMENU, *HDC;

typedef struct tagPOINT {
    LONG x, y;
} POINT, *PPOINT, *LPPOINT;

typedef struct tagRECT {
    LONG left, top, right, bottom;
} RECT, *PRECT, *LPRECT;

typedef union {
    __extension__ struct {
        DWORD LowPart;
        LONG HighPart;
    };
    LONGLONG QuadPart;
} LARGE_INTEGER, *PLARGE_INTEGER;

// Whatever holds text comes as NameA, for UTF-8, and NameW. The plain Name is the one that UNICODE chooses.
#ifdef UNICODE
#define SDK_A_OR_W(name) name##W
#define SDK_TEXT(literal) L##literal
typedef WCHAR TCHAR;
#else
#define SDK_A_OR_W(name) name##A
#define SDK_TEXT(literal) literal
typedef CHAR TCHAR;
#endif
#define TEXT(literal) SDK_TEXT(literal)
typedef TCHAR *PTSTR, *LPTSTR;
typedef const TCHAR *PCTSTR, *LPCTSTR;

#define LOBYTE(value) ((BYTE)(value))
#define HIBYTE(value) ((BYTE)((UINT_PTR)(value) >> 8))
#define LOWORD(value) ((WORD)(UINT_PTR)(value))
#define HIWORD(value) ((WORD)((UINT_PTR)(value) >> 16))
#define MAKEWORD(low, high) ((WORD)((BYTE)(low) | (BYTE)(high) << 8))
#define MAKELONG(low, high) ((LONG)((WORD)(low) | (DWORD)(WORD)(high) << 16))
#define RGB(red, green, blue) ((COLORREF)MAKELONG(MAKEWORD(red, green), (BYTE)(blue)))
#define FIELD_OFFSET(Type, field) ((LONG)offsetof(Type, field))
#define ARRAYSIZE(array) (sizeof(array) / sizeof((array)[0]))
#define _MAX_PATH MAX_PATH

// In C++ these are no macros, which would break the standard library's headers.
#if !defined(NOMINMAX) && !defined(min) && !defined(max)
#ifdef __cplusplus
template <class A, class B> struct SdkEither {
    typedef __typeof__(true ? A() : B()) Common;
};
template <class A, class B> typename SdkEither<A, B>::Common min(A a, B b)
{
    return a < b ? a : b;
}
template <class A, class B> typename SdkEither<A, B>::Common max(A a, B b)
{
    return a > b ? a : b;
}
#else
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif
#endif
