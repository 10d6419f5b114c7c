// Win32's window: opening and closing it, and what a program can ask of it.
#include "win32.h"

enum { DEFAULT_WIDTH = 640, DEFAULT_HEIGHT = 480 };

Win32Window sdk_window;

BOOL IsWindow(HWND window)
{
    return (window && window == sdk_window.handle) || sdk_fail(ERROR_INVALID_WINDOW_HANDLE);
}

static bool has_flag(HWND window, Uint32 flag)
{
    return IsWindow(window) && (SDL_GetWindowFlags(dx_window_handle(window)) & flag);
}

void sdk_leave_signals_alone(void)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
}

static void apply_style(HWND window, DWORD style, int width, int height)
{
    const bool bare = (style & WS_POPUP) && (style & WS_CAPTION) != WS_CAPTION;
    if (bare && width >= GetSystemMetrics(SM_CXSCREEN) && height >= GetSystemMetrics(SM_CYSCREEN)) {
        dx_SetFullScreen(window, true);
    } else {
        SDL_SetWindowBordered(dx_window_handle(window), bare ? SDL_FALSE : SDL_TRUE);
        SDL_SetWindowResizable(dx_window_handle(window), style & WS_THICKFRAME ? SDL_TRUE : SDL_FALSE);
    }
}

static HWND open_window(const char *title, const CREATESTRUCTA *wanted)
{
    const bool sized = wanted->cx != CW_USEDEFAULT;
    const DxWindowDesc desc = {.title = title,
                               .width = sized ? int_max(wanted->cx, 1) : DEFAULT_WIDTH,
                               .height = sized ? int_max(wanted->cy, 1) : DEFAULT_HEIGHT};
    const DxWindowPlace place = {wanted->x, wanted->y, wanted->x != CW_USEDEFAULT ? desc.width : 0, desc.height, false};
    HWND window;
    Error error;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "0");
    if (FAILED(dx_CreateWindowAt(&desc, place, &window, &error))) {
        (void)fprintf(stderr, "CreateWindow: %s\n", error.text);
        return NULL;
    }
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0) { // the others give a window's pixels only through a texture
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "1");
    }
    apply_style(window, (DWORD)wanted->style, desc.width, desc.height);
    dx_SetTextInput(window, true);
    return window;
}

// For CreateWindowExW, the texts in `wanted` are wide.
static HWND create_window(const WindowClass *kind, const char *title, CREATESTRUCTA wanted)
{
    HWND window = kind && !((DWORD)wanted.style & WS_CHILD) ? open_window(title, &wanted) : NULL;
    if (!window) {
        sdk_fail(kind ? ERROR_NOT_SUPPORTED : ERROR_CANNOT_FIND_WND_CLASS);
        return NULL;
    }
    sdk_window = (Win32Window){
        window, kind, wanted.hInstance, (DWORD)wanted.style, .needs_paint = true, .needs_background = true};
    SetCursor(kind->cursor ? kind->cursor : LoadCursor(NULL, IDC_ARROW));
    sdk_window_erase();
    sdk_events_start();
    if (!SendMessageA(window, WM_NCCREATE, 0, (LPARAM)&wanted) ||
        SendMessageA(window, WM_CREATE, 0, (LPARAM)&wanted) == -1) {
        DestroyWindow(window);
    }
    return sdk_window.handle;
}

HWND CreateWindowExA(DWORD more_style, LPCSTR class_name, LPCSTR title, DWORD style, int x, int y, int width,
                     int height, HWND parent, HMENU menu, HINSTANCE instance, void *parameter)
{
    return create_window(sdk_class_named(class_name, false), title ? title : "",
                         (CREATESTRUCTA){parameter, instance, menu, parent, height, width, y, x, (LONG)style, title,
                                         class_name, more_style});
}

HWND CreateWindowExW(DWORD more_style, LPCWSTR class_name, LPCWSTR title, DWORD style, int x, int y, int width,
                     int height, HWND parent, HMENU menu, HINSTANCE instance, void *parameter)
{
    char *narrow = sdk_narrow(title);
    HWND window = create_window(sdk_class_named(class_name, true), narrow,
                                (CREATESTRUCTA){parameter, instance, menu, parent, height, width, y, x, (LONG)style,
                                                (LPCSTR)title, (LPCSTR)class_name, more_style});
    free(narrow);
    return window;
}

BOOL DestroyWindow(HWND window)
{
    if (!IsWindow(window) || sdk_window.closing) {
        return FALSE;
    }
    sdk_window.closing = true;
    SendMessageA(window, WM_DESTROY, 0, 0);
    SendMessageA(window, WM_NCDESTROY, 0, 0);
    sdk_events_stop();
    sdk_messages_forget(window);
    sdk_window = (Win32Window){0};
    SetCursor(LoadCursor(NULL, IDC_ARROW)); // frees the one in use, while SDL still can
    dx_DestroyWindow(window);
    return TRUE;
}

BOOL ShowWindow(HWND window, int how)
{
    if (!IsWindow(window)) {
        return FALSE;
    }
    const bool was_shown = has_flag(window, SDL_WINDOW_SHOWN);
    SDL_Window *handle = dx_window_handle(window);
    (how == SW_HIDE ? SDL_HideWindow : SDL_ShowWindow)(handle);
    if (how == SW_MAXIMIZE) {
        SDL_MaximizeWindow(handle);
    } else if (how == SW_MINIMIZE || how == SW_SHOWMINIMIZED) {
        SDL_MinimizeWindow(handle);
    } else if (how == SW_RESTORE || how == SW_SHOWNORMAL) {
        SDL_RestoreWindow(handle);
    }
    return was_shown;
}

BOOL IsIconic(HWND window)
{
    return has_flag(window, SDL_WINDOW_MINIMIZED);
}

BOOL SetWindowTextA(HWND window, LPCSTR title)
{
    if (!IsWindow(window)) {
        return FALSE;
    }
    SDL_SetWindowTitle(dx_window_handle(window), title);
    return TRUE;
}

BOOL SetWindowTextW(HWND window, LPCWSTR title)
{
    char *narrow = sdk_narrow(title);
    const BOOL result = SetWindowTextA(window, narrow);
    free(narrow);
    return result;
}

HWND GetFocus(void)
{
    sdk_pump();
    return dx_window_counts_as_focused(sdk_window.handle) ? sdk_window.handle : NULL;
}

BOOL SetForegroundWindow(HWND window)
{
    if (!IsWindow(window)) {
        return FALSE;
    }
    SDL_RaiseWindow(dx_window_handle(window));
    return TRUE;
}

HWND SetFocus(HWND window)
{
    HWND before = GetFocus();
    return SetForegroundWindow(window) ? before : NULL;
}

BOOL SetRect(RECT *rect, int left, int top, int right, int bottom)
{
    if (!rect) {
        return sdk_fail(ERROR_INVALID_PARAMETER);
    }
    *rect = (RECT){left, top, right, bottom};
    return TRUE;
}

BOOL GetClientRect(HWND window, RECT *rect)
{
    if (!IsWindow(window)) {
        return FALSE;
    }
    int width, height;
    SDL_GetWindowSize(dx_window_handle(window), &width, &height);
    return SetRect(rect, 0, 0, width, height);
}

BOOL GetWindowRect(HWND window, RECT *rect)
{
    POINT corner = {0, 0};
    return GetClientRect(window, rect) && ClientToScreen(window, &corner) &&
           SetRect(rect, corner.x, corner.y, corner.x + rect->right, corner.y + rect->bottom);
}

BOOL AdjustWindowRectEx(RECT *rect, DWORD style, BOOL has_menu, DWORD more_style)
{
    (void)style, (void)has_menu, (void)more_style;
    return rect || sdk_fail(ERROR_INVALID_PARAMETER);
}

static BOOL shift_by_corner(HWND window, POINT *point, int sign)
{
    if (!IsWindow(window)) {
        return FALSE;
    }
    int x, y;
    SDL_GetWindowPosition(dx_window_handle(window), &x, &y);
    *point = (POINT){point->x + sign * x, point->y + sign * y};
    return TRUE;
}

BOOL ClientToScreen(HWND window, POINT *point)
{
    return shift_by_corner(window, point, 1);
}

BOOL ScreenToClient(HWND window, POINT *point)
{
    return shift_by_corner(window, point, -1);
}

int GetSystemMetrics(int metric)
{
    SDL_Rect screen = {0};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        SDL_GetDisplayBounds(0, &screen);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    return metric == SM_CXSCREEN ? screen.w : metric == SM_CYSCREEN ? screen.h : 0;
}

LONG_PTR GetWindowLongPtr(HWND window, int field)
{
    return !IsWindow(window)         ? 0
           : field == GWLP_USERDATA  ? sdk_window.user_data
           : field == GWLP_HINSTANCE ? (LONG_PTR)sdk_window.instance
           : field == GWL_STYLE      ? (LONG_PTR)sdk_window.style
                                     : sdk_fail(ERROR_NOT_SUPPORTED);
}

LONG_PTR SetWindowLongPtr(HWND window, int field, LONG_PTR value)
{
    if (!IsWindow(window) || (field != GWLP_USERDATA && !sdk_fail(ERROR_NOT_SUPPORTED))) {
        return 0;
    }
    const LONG_PTR before = sdk_window.user_data;
    sdk_window.user_data = value;
    return before;
}

BOOL UpdateWindow(HWND window)
{
    if (!IsWindow(window)) {
        return FALSE;
    }
    if (sdk_window.needs_paint) {
        SendMessageA(window, WM_PAINT, 0, 0);
    }
    return TRUE;
}

// The window is painted whole or not at all, so these two ignore which part is meant.
BOOL InvalidateRect(HWND window, const RECT *part, BOOL erase)
{
    (void)part, (void)erase;
    sdk_window.needs_paint |= IsWindow(window) != FALSE;
    return IsWindow(window);
}

BOOL ValidateRect(HWND window, const RECT *part)
{
    (void)part;
    sdk_window.needs_paint &= !IsWindow(window);
    return IsWindow(window);
}

HDC BeginPaint(HWND window, PAINTSTRUCT *paint)
{
    *paint = (PAINTSTRUCT){.hdc = ValidateRect(window, NULL) ? window : NULL};
    GetClientRect(window, &paint->rcPaint);
    return paint->hdc;
}

BOOL EndPaint(HWND window, const PAINTSTRUCT *paint)
{
    (void)window, (void)paint;
    return TRUE;
}
