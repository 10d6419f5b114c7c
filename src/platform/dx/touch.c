// Fingers on a touch screen, for a program that has asked for them.
#include "window_internal.h"

static DX_HWND registered;

void dx_RegisterTouchWindow(DX_HWND window)
{
    registered = window;
}

bool touch_made_up(const SDL_Event *event)
{
    const bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    return registered && ((is_button && event->button.which == SDL_TOUCH_MOUSEID) ||
                          (event->type == SDL_MOUSEMOTION && event->motion.which == SDL_TOUCH_MOUSEID));
}

// SDL also reports the fingers on a Mac's trackpad, and can make some up from the mouse.
static bool is_on_the_screen(SDL_TouchID device)
{
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
    return device != SDL_MOUSE_TOUCHID && type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
           type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

// A move takes the place of the same finger's move before it.
static DxTouch *slot_for(DxMessages *messages, const DxTouch *touch)
{
    int32_t last = messages->touch_count - 1;
    while (last >= 0 && messages->touches[last].finger != touch->finger) {
        last--;
    }
    const bool merges = last >= 0 && touch->phase == DX_TOUCH_MOVE && messages->touches[last].phase == DX_TOUCH_MOVE;
    return &messages->touches[merges ? last : messages->touch_count++];
}

void touch_note_event(DxMessages *messages, const SDL_TouchFingerEvent *event)
{
    SDL_Window *handle = dx_window_handle(registered);
    if (!handle || !is_on_the_screen(event->touchId) || messages->touch_count == COUNT_OF(messages->touches)) {
        return;
    }
    SDL_Point pixels;
    SDL_GetWindowSizeInPixels(handle, &pixels.x, &pixels.y);
    const DxTouchPhase phase = event->type == SDL_FINGERDOWN ? DX_TOUCH_DOWN
                               : event->type == SDL_FINGERUP ? DX_TOUCH_UP
                                                             : DX_TOUCH_MOVE;
    const DxTouch touch = {event->fingerId, phase, event->x * (float)pixels.x, event->y * (float)pixels.y};
    *slot_for(messages, &touch) = touch;
}

float dx_GetPixelDensity(DX_HWND window)
{
    SDL_Point units = {1, 1};
    SDL_Point pixels = {1, 1};
    if (dx_window_handle(window)) {
        SDL_GetWindowSize(dx_window_handle(window), &units.x, &units.y);
        SDL_GetWindowSizeInPixels(dx_window_handle(window), &pixels.x, &pixels.y);
    }
    return (float)pixels.x / (float)int_max(units.x, 1);
}
