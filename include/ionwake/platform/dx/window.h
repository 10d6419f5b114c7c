// The window and its message pump: what Win32 gave a DirectX game, under signatures of our own.
//
// There is one window at a time. dx_PumpMessages is the program's only event loop: call it once a frame, before
// reading any input device.
#pragma once

#include "ionwake/engine/graphics/image.h"
#include "ionwake/platform/dx/com.h"

typedef struct DxWindowDesc {
    const char *title;
    int32_t width, height; // desktop units; a high-density display has more pixels than that
    int32_t min_width, min_height;
    bool fit_desktop; // shrink the window, keeping its shape, if the desktop is too small for it
} DxWindowDesc;

// What happened since the last pump. All text is UTF-8.
typedef struct DxMessages {
    bool has_focus, minimised; // states; the other flags are events
    bool quit;                 // the close button, SIGTERM or SIGINT
    bool focus_lost, focus_gained;
    bool exposed, resized;
    bool targets_lost; // render targets have lost their contents
    bool device_lost;  // every texture must be made again
    bool pad_arrived;  // also for each pad that was there at the start; enumerate the devices again
    bool pad_removed;
    bool sound_lost;         // sound has no device and runs silent; once for each loss, and at a start without one
    bool sound_found;        // it has a device again
    char text[256];          // typed while text input is on
    char composition[256];   // a state: what an input method is still composing
    char dropped_file[4096]; // the first, if several were dropped
} DxMessages;

// E_FAIL if there is no display or the window cannot be made; `error`, if given, then says why.
DX_HRESULT dx_CreateWindow(const DxWindowDesc *desc, DX_HWND *window, Error *error);
void dx_DestroyWindow(DX_HWND window);

// Feeds all input devices and looks after the sound device. A program without a window may call it too.
void dx_PumpMessages(DxMessages *messages);

// Where the pointer is, in pixels of the window's drawable area. Returns whether it is over the window.
bool dx_GetCursorPos(DX_HWND window, int32_t *x, int32_t *y);
void dx_ShowCursor(bool show);

// Covers the desktop without changing its mode. Leaving returns the window to the size that it had.
DX_HRESULT dx_SetFullScreen(DX_HWND window, bool full_screen);
bool dx_IsFullScreen(DX_HWND window);

DX_HRESULT dx_SetWindowIcon(DX_HWND window, const Image *icon);

// Text input is off until asked for, because an input method would swallow the game's keys.
void dx_SetTextInput(DX_HWND window, bool on);

// What the current layout prints on a DIK_ key: DIK_Z is "Y" in Germany. E_INVALIDARG, and an empty name, for a code
// that is no key or a name that does not fit; 32 bytes hold any.
DX_HRESULT dx_GetKeyNameText(DX_DWORD key, char *name, size_t size);

// Shows an error and waits until it is dismissed. The window may be null. E_FAIL if there is no display to show it on.
DX_HRESULT dx_MessageBox(DX_HWND window, const char *text, const char *caption);
