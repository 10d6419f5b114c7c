#include "window_internal.h"

#include "audio_core.h"
#include "input_device.h"

#include <string.h>

struct DxWindow {
    SDL_Window *handle; // null while there is no window
    SDL_Point windowed_size;
    char composition[sizeof((DxMessages *)0)->composition];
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

// With no display SDL falls back on a driver that shows nothing, and the game would run unseen for ever.
static bool video_is_unseen(void)
{
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const char *driver = SDL_GetCurrentVideoDriver();
    return (!asked || !*asked) &&
           (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 || strcmp(driver, "evdev") == 0);
}

static bool video_start(Error *error)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); // or asking for the window's surface loads OpenGL
    SDL_SetHint(SDL_HINT_MOUSE_RELATIVE_SCALING, "0");   // or a renderer's zoom scales the mouse's movement
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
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

static SDL_Point first_size(const DxWindowDesc *desc)
{
    SDL_Rect desktop;
    double scale = 1;
    if (desc->fit_desktop && SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        const double share = 0.92; // leaves room for the title bar
        scale = SDL_min(1, share * SDL_min((double)desktop.w / desc->width, (double)desktop.h / desc->height));
    }
    return (SDL_Point){(int)(desc->width * scale), (int)(desc->height * scale)};
}

static bool window_open(const DxWindowDesc *desc, Error *error)
{
    if (the_window.handle) {
        return error_set(error, "there is a window already");
    }
    if (!video_start(error)) {
        return false;
    }
    const SDL_Point size = first_size(desc);
    the_window.handle = SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!the_window.handle) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    SDL_SetWindowMinimumSize(the_window.handle, int_max(desc->min_width, 1), int_max(desc->min_height, 1));
    SDL_StopTextInput();
    return true;
}

DX_HRESULT dx_CreateWindow(const DxWindowDesc *desc, DX_HWND *window, Error *error)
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
    if (!window_open(desc, error)) {
        return DX_E_FAIL;
    }
    *window = &the_window;
    return DX_S_OK;
}

void dx_DestroyWindow(DX_HWND window)
{
    if (dx_window_handle(window)) {
        devices_lose_focus();
        SDL_DestroyWindow(window->handle);
        *window = (struct DxWindow){0};
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

static void note_window_event(DxMessages *messages, Uint8 event)
{
    messages->focus_lost |= event == SDL_WINDOWEVENT_FOCUS_LOST;
    messages->focus_gained |= event == SDL_WINDOWEVENT_FOCUS_GAINED;
    messages->exposed |= event == SDL_WINDOWEVENT_EXPOSED;
    messages->resized |= event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

static void note_text(DxMessages *messages, const char *text)
{
    const size_t used = strlen(messages->text);
    SDL_utf8strlcpy(messages->text + used, text, sizeof messages->text - used);
    the_window.composition[0] = '\0';
}

static void note_drop(DxMessages *messages, char *path)
{
    if (!messages->dropped_file[0] && strlen(path) < sizeof messages->dropped_file) {
        SDL_strlcpy(messages->dropped_file, path, sizeof messages->dropped_file);
    }
    SDL_free(path);
}

static void note_event(DxMessages *messages, const SDL_Event *event)
{
    messages->quit |= event->type == SDL_QUIT;
    messages->targets_lost |= event->type == SDL_RENDER_TARGETS_RESET;
    messages->device_lost |= event->type == SDL_RENDER_DEVICE_RESET;
    messages->pad_arrived |= event->type == SDL_CONTROLLERDEVICEADDED;
    messages->pad_removed |= event->type == SDL_CONTROLLERDEVICEREMOVED;
    switch (event->type) {
    case SDL_WINDOWEVENT:
        note_window_event(messages, event->window.event);
        break;
    case SDL_TEXTINPUT:
        note_text(messages, event->text.text);
        break;
    case SDL_TEXTEDITING:
        SDL_utf8strlcpy(the_window.composition, event->edit.text, sizeof the_window.composition);
        break;
    case SDL_DROPFILE:
        note_drop(messages, event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    default:
        break;
    }
}

void dx_PumpMessages(DxMessages *messages)
{
    DxMessages unread;
    messages = messages ? messages : &unread;
    *messages = (DxMessages){0};
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        devices_handle_event(&event);
        audio_core_handle_event(&event);
        note_event(messages, &event);
    }
    audio_core_update(messages);
    messages->has_focus = dx_window_has_focus(&the_window);
    messages->minimised = has_flag(&the_window, SDL_WINDOW_MINIMIZED);
    memcpy(messages->composition, the_window.composition, sizeof messages->composition);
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

DX_HRESULT dx_SetFullScreen(DX_HWND window, bool full_screen)
{
    if (!dx_window_handle(window)) {
        return DX_E_POINTER;
    }
    if (full_screen == dx_IsFullScreen(window)) {
        return DX_S_OK;
    }
    SDL_Point *size = &window->windowed_size;
    if (full_screen) {
        SDL_GetWindowSize(window->handle, &size->x, &size->y);
    }
    if (SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0) {
        return DX_E_FAIL;
    }
    if (!full_screen && !has_flag(window, SDL_WINDOW_MAXIMIZED)) {
        SDL_SetWindowSize(window->handle, size->x, size->y); // SDL leaves this to a window manager, if there is one
    }
    return DX_S_OK;
}

bool dx_IsFullScreen(DX_HWND window)
{
    return has_flag(window, SDL_WINDOW_FULLSCREEN);
}

// An Image's colours are multiplied by their alpha; an icon's are not.
static Pixel straight_alpha(Pixel pixel)
{
    const uint32_t alpha = pixel >> 24;
    Pixel result = alpha << 24;
    for (uint32_t shift = 0; alpha > 0 && shift < 24; shift += 8) {
        result |= SDL_min((pixel >> shift & 255) * 255 / alpha, 255u) << shift;
    }
    return result;
}

DX_HRESULT dx_SetWindowIcon(DX_HWND window, const Image *icon)
{
    if (!dx_window_handle(window) || !icon) {
        return DX_E_POINTER;
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, icon->width, icon->height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) {
        return DX_E_FAIL;
    }
    Pixel *pixels = surface->pixels; // rows of 32-bit pixels have no padding
    for (int32_t i = 0; i < icon->width * icon->height; i++) {
        pixels[i] = straight_alpha(icon->pixels[i]);
    }
    SDL_SetWindowIcon(window->handle, surface);
    SDL_FreeSurface(surface);
    return DX_S_OK;
}

void dx_SetTextInput(DX_HWND window, bool on)
{
    if (!dx_window_handle(window) || on == (bool)SDL_IsTextInputActive()) {
        return;
    }
    window->composition[0] = '\0';
    if (on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

DX_HRESULT dx_MessageBox(DX_HWND window, const char *text, const char *caption)
{
    if (!text || !caption) {
        return DX_E_POINTER;
    }
    return SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, caption, text, dx_window_handle(window)) == 0 ? DX_S_OK
                                                                                                        : DX_E_FAIL;
}
