// The window as the rest of the platform layer sees it.
#pragma once

#include "ionwake/platform/dx/window.h"

#include <SDL.h>

SDL_Window *dx_window_handle(DX_HWND window);

// False for a window that has been destroyed, so a device may keep a DX_HWND for longer than the window lives.
bool dx_window_has_focus(DX_HWND window);
