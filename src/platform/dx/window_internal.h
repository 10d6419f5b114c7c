// The window as the rest of the platform layer sees it.
#pragma once

#include "ionwake/platform/dx/window.h"

#include <SDL.h>

// Takes a reference to SDL's video, which SDL_QuitSubSystem gives back.
bool window_start_video(Error *error);

SDL_Window *dx_window_handle(DX_HWND window);

// False for a window that has been destroyed, so a device may keep a DX_HWND for longer than the window lives.
bool dx_window_has_focus(DX_HWND window);
// Windows gives a window the focus as it is shown, and programs rely on that; here it comes some time later. So this is
// also true in a new window's first seconds, until the focus has come.
bool dx_window_counts_as_focused(DX_HWND window);

// For the pump, once it has taken its events: notes where the window is, and fills in `has_focus` and `minimised`.
void window_after_pump(DxMessages *messages);
// The pump's own share of one event. Tests give it those that sdl2-compat cannot take through SDL_PushEvent.
void messages_note_event(DxMessages *messages, const SDL_Event *event);

// touch.c
// Whether it is a mouse event that stands for a finger which the program hears of anyway.
bool touch_made_up(const SDL_Event *event);
void touch_note_event(DxMessages *messages, const SDL_TouchFingerEvent *event);

// The DIK_ code of a key in an event, or 0 if it has none.
uint8_t keyboard_key_of(const SDL_Keysym *pressed);
