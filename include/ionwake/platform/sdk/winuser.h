/* Win32's window and message loop. There is one window at a time, and nothing can be drawn in it. */
#pragma once
#pragma GCC system_header

#include <windef.h>
#include <winuser_codes.h>

DX_BEGIN_C

typedef LRESULT (*WNDPROC)(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
typedef void (*TIMERPROC)(HWND window, UINT message, UINT_PTR timer, DWORD time);

// Classes

#define SDK_CLASS_FIELDS(Text)                                                                                         \
    UINT style;                                                                                                        \
    WNDPROC lpfnWndProc;                                                                                               \
    int cbClsExtra, cbWndExtra;                                                                                        \
    HINSTANCE hInstance;                                                                                               \
    HICON hIcon;                                                                                                       \
    HCURSOR hCursor;                                                                                                   \
    HBRUSH hbrBackground;                                                                                              \
    Text lpszMenuName, lpszClassName;

// What WM_NCCREATE and WM_CREATE point to.
#define SDK_CREATION_FIELDS(Text)                                                                                      \
    void *lpCreateParams;                                                                                              \
    HINSTANCE hInstance;                                                                                               \
    HMENU hMenu;                                                                                                       \
    HWND hwndParent;                                                                                                   \
    int cy, cx, y, x;                                                                                                  \
    LONG style;                                                                                                        \
    Text lpszName, lpszClass;                                                                                          \
    DWORD dwExStyle;

// clang-format off
typedef struct { SDK_CLASS_FIELDS(LPCSTR) } WNDCLASSA;
typedef struct { SDK_CLASS_FIELDS(LPCWSTR) } WNDCLASSW;
typedef struct { UINT cbSize; SDK_CLASS_FIELDS(LPCSTR) HICON hIconSm; } WNDCLASSEXA;
typedef struct { UINT cbSize; SDK_CLASS_FIELDS(LPCWSTR) HICON hIconSm; } WNDCLASSEXW;
typedef struct { SDK_CREATION_FIELDS(LPCSTR) } CREATESTRUCTA;
typedef struct { SDK_CREATION_FIELDS(LPCWSTR) } CREATESTRUCTW;
// clang-format on
typedef SDK_A_OR_W(WNDCLASS) WNDCLASS;
typedef SDK_A_OR_W(WNDCLASSEX) WNDCLASSEX;
typedef SDK_A_OR_W(CREATESTRUCT) CREATESTRUCT, *LPCREATESTRUCT;

ATOM RegisterClassA(const WNDCLASSA *kind);
ATOM RegisterClassW(const WNDCLASSW *kind);
#define RegisterClass SDK_A_OR_W(RegisterClass)
ATOM RegisterClassExA(const WNDCLASSEXA *kind);
ATOM RegisterClassExW(const WNDCLASSEXW *kind);
#define RegisterClassEx SDK_A_OR_W(RegisterClassEx)
BOOL UnregisterClassA(LPCSTR name, HINSTANCE instance);
BOOL UnregisterClassW(LPCWSTR name, HINSTANCE instance);
#define UnregisterClass SDK_A_OR_W(UnregisterClass)

// A program has no resources of its own here, so these two find only the system's, for which `instance` is null.
#define MAKEINTRESOURCE(number) ((LPTSTR)(UINT_PTR)(WORD)(number))
#define MAKEINTATOM MAKEINTRESOURCE
HICON LoadIcon(HINSTANCE instance, const void *name);
HCURSOR LoadCursor(HINSTANCE instance, const void *name);
#define LoadIconA LoadIcon
#define LoadIconW LoadIcon
#define LoadCursorA LoadCursor
#define LoadCursorW LoadCursor
HGDIOBJ GetStockObject(int brush);

// The window. It is shown as it is made. Its frame is the desktop's affair, so sizes and places are of its inside.

HWND CreateWindowExA(DWORD more_style, LPCSTR class_name, LPCSTR title, DWORD style, int x, int y, int width,
                     int height, HWND parent, HMENU menu, HINSTANCE instance, void *parameter);
HWND CreateWindowExW(DWORD more_style, LPCWSTR class_name, LPCWSTR title, DWORD style, int x, int y, int width,
                     int height, HWND parent, HMENU menu, HINSTANCE instance, void *parameter);
#define CreateWindowEx SDK_A_OR_W(CreateWindowEx)
#define CreateWindowA(...) CreateWindowExA(0, __VA_ARGS__)
#define CreateWindowW(...) CreateWindowExW(0, __VA_ARGS__)
#define CreateWindow SDK_A_OR_W(CreateWindow)
BOOL DestroyWindow(HWND window);
BOOL IsWindow(HWND window);

BOOL ShowWindow(HWND window, int how);
BOOL IsIconic(HWND window);
BOOL SetWindowTextA(HWND window, LPCSTR title);
BOOL SetWindowTextW(HWND window, LPCWSTR title);
#define SetWindowText SDK_A_OR_W(SetWindowText)

HWND SetFocus(HWND window);
BOOL SetForegroundWindow(HWND window);
// The window while it has the focus, and otherwise null.
HWND GetFocus(void);
#define GetActiveWindow GetFocus
#define GetForegroundWindow GetFocus
// Null is the desktop to every call that takes an owner or a parent.
#define GetDesktopWindow() ((HWND)0)
#define HWND_DESKTOP ((HWND)0)

BOOL GetClientRect(HWND window, RECT *rect);
BOOL GetWindowRect(HWND window, RECT *rect);
BOOL SetRect(RECT *rect, int left, int top, int right, int bottom);
// Leaves the rectangle as it is, since CreateWindow takes the size of the inside.
BOOL AdjustWindowRectEx(RECT *rect, DWORD style, BOOL has_menu, DWORD more_style);
#define AdjustWindowRect(rect, style, has_menu) AdjustWindowRectEx(rect, style, has_menu, 0)
int GetSystemMetrics(int metric);

// Only GWLP_USERDATA can be set.
LONG_PTR GetWindowLongPtr(HWND window, int field);
LONG_PTR SetWindowLongPtr(HWND window, int field, LONG_PTR value);
#define GetWindowLong GetWindowLongPtr

// Painting fills the window with its class's background. No call draws on the HDC.

typedef struct tagPAINTSTRUCT {
    HDC hdc;
    BOOL fErase;
    RECT rcPaint;
} PAINTSTRUCT, *LPPAINTSTRUCT;

BOOL UpdateWindow(HWND window);
BOOL InvalidateRect(HWND window, const RECT *part, BOOL erase);
BOOL ValidateRect(HWND window, const RECT *part);
HDC BeginPaint(HWND window, PAINTSTRUCT *paint);
BOOL EndPaint(HWND window, const PAINTSTRUCT *paint);

// Messages

typedef struct tagMSG {
    HWND hwnd;
    UINT message;
    WPARAM wParam;
    LPARAM lParam;
    DWORD time;
    POINT pt;
} MSG, *PMSG, *LPMSG;

#define MAKEWPARAM(low, high) ((WPARAM)(DWORD)MAKELONG(low, high))
#define MAKELPARAM(low, high) ((LPARAM)(DWORD)MAKELONG(low, high))
#define GET_WHEEL_DELTA_WPARAM(wparam) ((SHORT)HIWORD(wparam))

// No message here carries a string, so the A and W forms of these are one function.
BOOL PeekMessageA(MSG *message, HWND window, UINT first, UINT last, UINT flags);
BOOL GetMessageA(MSG *message, HWND window, UINT first, UINT last);
LRESULT DispatchMessageA(const MSG *message);
LRESULT SendMessageA(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
BOOL PostMessageA(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
LRESULT DefWindowProcA(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
#define PeekMessage PeekMessageA
#define PeekMessageW PeekMessageA
#define GetMessage GetMessageA
#define GetMessageW GetMessageA
#define DispatchMessage DispatchMessageA
#define DispatchMessageW DispatchMessageA
#define SendMessage SendMessageA
#define SendMessageW SendMessageA
#define PostMessage PostMessageA
#define PostMessageW PostMessageA
#define DefWindowProc DefWindowProcA
#define DefWindowProcW DefWindowProcA

BOOL TranslateMessage(const MSG *message);
BOOL WaitMessage(void);
void PostQuitMessage(int status);
UINT_PTR SetTimer(HWND window, UINT_PTR timer, UINT milliseconds, TIMERPROC callback);
BOOL KillTimer(HWND window, UINT_PTR timer);

// The keyboard and the pointer, without DirectInput

// Negative while the key is down.
SHORT GetAsyncKeyState(int key);
// The same, and odd while Caps Lock or Num Lock is on.
SHORT GetKeyState(int key);
BOOL GetCursorPos(POINT *on_screen);
BOOL ScreenToClient(HWND window, POINT *point);
BOOL ClientToScreen(HWND window, POINT *point);
int ShowCursor(BOOL show);
HCURSOR SetCursor(HCURSOR cursor);

// With no display it prints the text to standard error, and returns 0.
int MessageBoxA(HWND owner, LPCSTR text, LPCSTR caption, UINT type);
int MessageBoxW(HWND owner, LPCWSTR text, LPCWSTR caption, UINT type);
#define MessageBox SDK_A_OR_W(MessageBox)

DX_END_C
