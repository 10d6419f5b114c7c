// Opening and closing the window, and what a program can ask of it. messages.c has the pump.
#include "window_internal.h"

#include "input_device.h"
#include "ionwake/platform/stop_requests.h"
#include "sticky_keys.h"

#include <string.h>

#ifdef __EMSCRIPTEN__
#include "../browser_calls.h"
#endif

enum {
    SCREEN_SHARE = 92,  // percent of a screen that a window is given at most, which leaves room for its title bar
    FARTHEST = 1 << 20, // beyond any desktop, and far from overflowing
    FOCUS_WAIT = 3000,  // ms that a window manager may take to give a new window the focus
};

struct DxWindow {
    SDL_Window *handle; // null while there is no window
    DxWindowPlace place;
    Uint64 focus_due; // until when the first focus is expected, in SDL's ticks; 0 once it has come
};

static struct DxWindow the_window;

SDL_Window *dx_window_handle(DX_HWND window)
{
    return window ? window->handle : NULL;
}

static bool has_flag(DX_HWND window, Uint32 flag)
{
    return dx_window_handle(window) && (SDL_GetWindowFlags(window->handle) & flag) != 0;
}

bool dx_window_has_focus(DX_HWND window)
{
    return has_flag(window, SDL_WINDOW_INPUT_FOCUS);
}

bool dx_window_counts_as_focused(DX_HWND window)
{
    if (!has_flag(window, SDL_WINDOW_SHOWN) || window->focus_due == 0) {
        return dx_window_has_focus(window);
    }
    SDL_PumpEvents(); // it may have come while the program was busy; the events stay queued for the next pump
    return dx_window_has_focus(window) || SDL_GetTicks64() < window->focus_due;
}

// With no display SDL falls back on a driver that shows nothing, and the game would run unseen for ever.
static bool video_is_unseen(void)
{
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const char *driver = SDL_GetCurrentVideoDriver();
    return (!asked || !*asked) &&
           (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 || strcmp(driver, "evdev") == 0);
}

bool window_start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); // or asking for the window's surface loads OpenGL
    SDL_SetHint(SDL_HINT_MOUSE_RELATIVE_SCALING, "0");   // or a renderer's zoom scales the mouse's movement
    // On Windows, count in pixels. With SDL's own scaling, the window's surface would fill only a corner of it.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot use the display: %s", SDL_GetError());
    }
    if (video_is_unseen()) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return error_set(error, "there is no display to open a window on");
    }
    return true;
}

// Windows counts in pixels, so there the size that a program asks for must grow with the desktop's scale.
static double desktop_scale(void)
{
    float dots_per_inch = 0;
    const bool known = strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0 &&
                       SDL_GetDisplayDPI(0, NULL, &dots_per_inch, NULL) == 0 && dots_per_inch > 0;
    return known ? dots_per_inch / 96.0 : 1;
}

static SDL_Rect first_rect(const DxWindowDesc *desc)
{
    SDL_Rect desktop;
    double scale = desktop_scale();
    if (desc->fit_desktop && SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        const double fit = SDL_min((double)desktop.w / desc->width, (double)desktop.h / desc->height);
        scale = SDL_min(scale, fit * SCREEN_SHARE / 100);
    }
    return (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)(desc->width * scale),
                      (int)(desc->height * scale)};
}

// The screen that shows most of the rectangle, or else the main one; less its task bars.
static SDL_Rect screen_under(const SDL_Rect *rect)
{
    SDL_Rect best = *rect;
    int64_t most = -1;
    for (int i = 0; i < SDL_GetNumVideoDisplays(); i++) {
        SDL_Rect screen, shown;
        if (SDL_GetDisplayUsableBounds(i, &screen) == 0) {
            const int64_t area = SDL_IntersectRect(rect, &screen, &shown) ? (int64_t)shown.w * shown.h : 0;
            best = area > most ? screen : best;
            most = SDL_max(area, most);
        }
    }
    return best;
}

static SDL_Rect rect_on_a_screen(const DxWindowDesc *desc, DxWindowPlace place)
{
    SDL_Rect rect = {int_clamp(place.x, -FARTHEST, FARTHEST), int_clamp(place.y, -FARTHEST, FARTHEST),
                     int_min(int_max(place.width, desc->min_width), FARTHEST),
                     int_min(int_max(place.height, desc->min_height), FARTHEST)};
    const SDL_Rect screen = screen_under(&rect);
    const int below_title_bar = screen.y + screen.h * (100 - SCREEN_SHARE) / 100;
    const int highest = rect.y > screen.y && rect.y + rect.h <= screen.y + screen.h ? rect.y : below_title_bar;
    rect.w = int_min(rect.w, screen.w);
    rect.h = int_min(rect.h, screen.y + screen.h - highest);
    rect.x = int_clamp(rect.x, screen.x, screen.x + screen.w - rect.w);
    rect.y = int_clamp(rect.y, highest, screen.y + screen.h - rect.h);
    return rect;
}

static void note_place(DX_HWND window)
{
    if (!window->handle || has_flag(window, SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) {
        return;
    }
    DxWindowPlace *place = &window->place;
    place->maximised = has_flag(window, SDL_WINDOW_MAXIMIZED);
    if (!place->maximised) {
        SDL_GetWindowPosition(window->handle, &place->x, &place->y);
        SDL_GetWindowSize(window->handle, &place->width, &place->height);
    }
}

void window_after_pump(DxMessages *messages)
{
    note_place(&the_window);
    messages->has_focus = dx_window_has_focus(&the_window);
    if (messages->has_focus || messages->focus_lost) {
        the_window.focus_due = 0;
    }
    messages->minimised = has_flag(&the_window, SDL_WINDOW_MINIMIZED);
    sticky_keys_suspend(messages->has_focus);
}

static bool window_open(const DxWindowDesc *desc, DxWindowPlace place, Error *error)
{
    if (the_window.handle) {
        return error_set(error, "there is a window already");
    }
    if (!window_start_video(error)) {
        return false;
    }
    SDL_FlushEvent(SDL_WINDOWEVENT); // an earlier window's, whose loss of the focus would be taken for this one's
    const bool placed = place.width > 0 && place.height > 0;
    const SDL_Rect rect = placed ? rect_on_a_screen(desc, place) : first_rect(desc);
    the_window.handle =
        SDL_CreateWindow(desc->title, rect.x, rect.y, rect.w, rect.h, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!the_window.handle) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    SDL_SetWindowMinimumSize(the_window.handle, int_max(desc->min_width, 1), int_max(desc->min_height, 1));
    if (placed) { // X has put the title bar there, not the inside. SDL allows for it once it has heard of its height.
        SDL_PumpEvents();
        SDL_SetWindowPosition(the_window.handle, rect.x, rect.y);
    }
    note_place(&the_window);
    if (placed && place.maximised) {
        SDL_MaximizeWindow(the_window.handle);
    }
    the_window.focus_due = SDL_GetTicks64() + FOCUS_WAIT;
    SDL_StopTextInput();
    stop_requests_watch(true);
    return true;
}

DX_HRESULT dx_CreateWindow(const DxWindowDesc *desc, DX_HWND *window, Error *error)
{
    return dx_CreateWindowAt(desc, (DxWindowPlace){0}, window, error);
}

DX_HRESULT dx_CreateWindowAt(const DxWindowDesc *desc, DxWindowPlace place, DX_HWND *window, Error *error)
{
    Error unread;
    error = error ? error : &unread;
    if (window) {
        *window = NULL;
    }
    if (!desc || !window) {
        error_set(error, "the window's description or handle is null");
        return DX_E_POINTER;
    }
    if (desc->width <= 0 || desc->height <= 0) {
        error_set(error, "a window cannot be %dx%d", desc->width, desc->height);
        return DX_E_INVALIDARG;
    }
    if (!window_open(desc, place, error)) {
        return DX_E_FAIL;
    }
    *window = &the_window;
    return DX_S_OK;
}

void dx_DestroyWindow(DX_HWND window)
{
    if (dx_window_handle(window)) {
        dx_ConfineCursor(window, false); // or, under sdl2-compat, Weston 10 crashes
        devices_lose_focus();
        sticky_keys_suspend(false);
        stop_requests_watch(false);
        SDL_DestroyWindow(window->handle);
        *window = (struct DxWindow){0};
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

DxWindowPlace dx_GetWindowPlace(DX_HWND window)
{
    return window ? window->place : (DxWindowPlace){0};
}

bool dx_GetCursorPos(DX_HWND window, int32_t *x, int32_t *y)
{
    SDL_Window *handle = dx_window_handle(window);
    if (!handle || !x || !y) {
        return false;
    }
    SDL_Point pointer, units, pixels;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    SDL_GetWindowSize(handle, &units.x, &units.y);
    SDL_GetWindowSizeInPixels(handle, &pixels.x, &pixels.y);
    *x = pointer.x * pixels.x / int_max(units.x, 1);
    *y = pointer.y * pixels.y / int_max(units.y, 1);
    return SDL_GetMouseFocus() == handle;
}

void dx_ShowCursor(bool show)
{
    SDL_ShowCursor(show ? SDL_ENABLE : SDL_DISABLE);
}

void dx_ConfineCursor(DX_HWND window, bool confine)
{
    if (dx_window_handle(window)) {
        SDL_SetWindowMouseGrab(window->handle, confine ? SDL_TRUE : SDL_FALSE);
    }
}

#ifdef __EMSCRIPTEN__

// SDL would give the screen to the canvas alone, and so hide the page's messages.
DX_HRESULT dx_SetFullScreen(DX_HWND window, bool full_screen)
{
    if (!dx_window_handle(window)) {
        return DX_E_POINTER;
    }
    page_set_full_screen(full_screen);
    return DX_S_OK;
}

bool dx_IsFullScreen(DX_HWND window)
{
    return dx_window_handle(window) && page_is_full_screen();
}

#else

DX_HRESULT dx_SetFullScreen(DX_HWND window, bool full_screen)
{
    if (!dx_window_handle(window)) {
        return DX_E_POINTER;
    }
    if (full_screen == dx_IsFullScreen(window)) {
        return DX_S_OK;
    }
    note_place(window);
    if (SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0) {
        return DX_E_FAIL;
    }
    if (!full_screen && !has_flag(window, SDL_WINDOW_MAXIMIZED)) {
        // SDL leaves this to a window manager, if there is one.
        SDL_SetWindowSize(window->handle, window->place.width, window->place.height);
    }
    return DX_S_OK;
}

bool dx_IsFullScreen(DX_HWND window)
{
    return has_flag(window, SDL_WINDOW_FULLSCREEN);
}

#endif

DX_HRESULT dx_SetWindowIcon(DX_HWND window, const Image *icon)
{
    if (!dx_window_handle(window) || !icon) {
        return DX_E_POINTER;
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, icon->width, icon->height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) {
        return DX_E_FAIL;
    }
    Colour *colours = surface->pixels; // rows of 32-bit pixels have no padding
    for (int32_t i = 0; i < icon->width * icon->height; i++) {
        colours[i] = colour_from_pixel(icon->pixels[i]);
    }
    SDL_SetWindowIcon(window->handle, surface);
    SDL_FreeSurface(surface);
    return DX_S_OK;
}

DX_HRESULT dx_MessageBox(DX_HWND window, const char *text, const char *caption)
{
    if (!text || !caption) {
        return DX_E_POINTER;
    }
    return SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, caption, text, dx_window_handle(window)) == 0 ? DX_S_OK
                                                                                                        : DX_E_FAIL;
}
