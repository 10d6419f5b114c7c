// Window classes, and the system's brushes, cursors and icons that a class names.
#include "win32.h"

#include "ionwake/engine/text/words.h"

enum { CLASS_LIMIT = 64, FIRST_ATOM = 0xC000 };

static WindowClass classes[CLASS_LIMIT];

// A stock brush's handle is the address of its grey.
static uint8_t greys[] = {[WHITE_BRUSH] = 255, [LTGRAY_BRUSH] = 192, [GRAY_BRUSH] = 128,
                          [DKGRAY_BRUSH] = 64, [BLACK_BRUSH] = 0,    [NULL_BRUSH] = 0};

// A cursor's handle is the address of its row.
static struct SystemCursor {
    const void *name;
    SDL_SystemCursor shape;
    SDL_Cursor *made; // while it is the one in use
} cursors[] = {
    {IDC_ARROW, SDL_SYSTEM_CURSOR_ARROW, NULL},
    {IDC_IBEAM, SDL_SYSTEM_CURSOR_IBEAM, NULL},
    {IDC_WAIT, SDL_SYSTEM_CURSOR_WAIT, NULL},
    {IDC_CROSS, SDL_SYSTEM_CURSOR_CROSSHAIR, NULL},
};

static struct SystemCursor *cursor_in_use = cursors;
static int cursor_showings; // it is hidden below 0

static bool is_number(const void *name)
{
    return (uintptr_t)name <= UINT16_MAX;
}

static Words name_of(const void *name, bool wide)
{
    char *narrow = wide ? sdk_narrow(name) : text_copy(name);
    const Words capitals = words_capitals(narrow);
    free(narrow);
    return capitals;
}

const WindowClass *sdk_class_named(const void *name, bool wide)
{
    const Words wanted = is_number(name) ? (Words){""} : name_of(name, wide);
    for (uintptr_t i = 0; i < CLASS_LIMIT; i++) {
        if (*classes[i].name && ((uintptr_t)name == FIRST_ATOM + i || strcmp(classes[i].name, wanted.text) == 0)) {
            return &classes[i];
        }
    }
    return NULL;
}

static ATOM register_class(const void *name, WindowClass kind)
{
    if (is_number(name) || !kind.procedure) {
        return (ATOM)sdk_fail(ERROR_INVALID_PARAMETER);
    }
    if (sdk_class_named(name, kind.wide)) {
        return (ATOM)sdk_fail(ERROR_CLASS_ALREADY_EXISTS);
    }
    SDL_strlcpy(kind.name, name_of(name, kind.wide).text, sizeof kind.name);
    for (int32_t i = 0; i < CLASS_LIMIT; i++) {
        if (!*classes[i].name) {
            classes[i] = kind;
            return (ATOM)(FIRST_ATOM + i);
        }
    }
    return (ATOM)sdk_fail(ERROR_NOT_ENOUGH_QUOTA);
}

// The four structures have these fields in common.
#define REGISTER(kind, wide)                                                                                           \
    register_class((kind)->lpszClassName,                                                                              \
                   (WindowClass){"", wide, (kind)->lpfnWndProc, (kind)->hCursor, (kind)->hbrBackground})

ATOM RegisterClassA(const WNDCLASSA *kind)
{
    return REGISTER(kind, false);
}

ATOM RegisterClassW(const WNDCLASSW *kind)
{
    return REGISTER(kind, true);
}

ATOM RegisterClassExA(const WNDCLASSEXA *kind)
{
    return REGISTER(kind, false);
}

ATOM RegisterClassExW(const WNDCLASSEXW *kind)
{
    return REGISTER(kind, true);
}

static BOOL unregister_class(const WindowClass *kind)
{
    if (!kind || kind == sdk_window.kind) {
        return sdk_fail(kind ? ERROR_CLASS_HAS_WINDOWS : ERROR_CLASS_DOES_NOT_EXIST);
    }
    classes[kind - classes] = (WindowClass){0};
    return TRUE;
}

BOOL UnregisterClassA(LPCSTR name, HINSTANCE instance)
{
    (void)instance;
    return unregister_class(sdk_class_named(name, false));
}

BOOL UnregisterClassW(LPCWSTR name, HINSTANCE instance)
{
    (void)instance;
    return unregister_class(sdk_class_named(name, true));
}

HGDIOBJ GetStockObject(int brush)
{
    return brush >= 0 && brush < COUNT_OF(greys) ? &greys[brush] : NULL;
}

// A window with no background is black, since Wayland shows none that has never been drawn.
static uint8_t grey_of(HBRUSH brush)
{
    for (int32_t i = 0; i < COUNT_OF(greys); i++) {
        if (brush == &greys[i]) {
            return greys[i];
        }
    }
    const uintptr_t colour = (uintptr_t)brush - 1;
    return colour == COLOR_WINDOW         ? greys[WHITE_BRUSH]
           : colour == COLOR_BTNFACE      ? greys[LTGRAY_BRUSH]
           : colour == COLOR_APPWORKSPACE ? greys[GRAY_BRUSH]
                                          : greys[BLACK_BRUSH];
}

void sdk_window_erase(void)
{
    SDL_Window *window = dx_window_handle(sdk_window.handle);
    SDL_Surface *surface = sdk_window.needs_background ? SDL_GetWindowSurface(window) : NULL;
    sdk_window.needs_background = false;
    if (surface) {
        const uint8_t grey = grey_of(sdk_window.kind->background);
        SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, grey, grey, grey));
        SDL_UpdateWindowSurface(window);
    }
}

// Either is the icon that the desktop gives a window which has none of its own.
HICON LoadIcon(HINSTANCE instance, const void *name)
{
    static char plain_icon;
    if (!instance && (name == IDI_APPLICATION || name == IDI_WINLOGO)) {
        return &plain_icon;
    }
    sdk_fail(ERROR_RESOURCE_NAME_NOT_FOUND);
    return NULL;
}

HCURSOR LoadCursor(HINSTANCE instance, const void *name)
{
    for (int32_t i = 0; i < COUNT_OF(cursors) && !instance; i++) {
        if (cursors[i].name == name) {
            return &cursors[i];
        }
    }
    sdk_fail(ERROR_RESOURCE_NAME_NOT_FOUND);
    return NULL;
}

HCURSOR SetCursor(HCURSOR cursor)
{
    struct SystemCursor *before = cursor_in_use;
    if (before) {
        SDL_FreeCursor(before->made);
        before->made = NULL;
    }
    cursor_in_use = cursor;
    if (cursor_in_use && sdk_window.handle) {
        cursor_in_use->made = SDL_CreateSystemCursor(cursor_in_use->shape);
        SDL_SetCursor(cursor_in_use->made);
    }
    dx_ShowCursor(cursor_in_use && cursor_showings >= 0);
    return before;
}

int ShowCursor(BOOL show)
{
    cursor_showings += show ? 1 : -1;
    SetCursor(cursor_in_use);
    return cursor_showings;
}
