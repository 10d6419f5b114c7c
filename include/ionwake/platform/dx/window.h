// The window and its message pump: what Win32 gave a DirectX game, under signatures of our own.
//
// There is one window at a time. dx_PumpMessages is the program's only event loop: call it once a frame, before
// reading any input device.
#pragma once

#include "ionwake/platform/dx/com.h"

DX_BEGIN_C

#include "ionwake/engine/graphics/image.h"

typedef struct DxWindowDesc {
    const char *title;
    int32_t width, height; // desktop units; a high-density display has more pixels than that
    int32_t min_width, min_height;
    bool fit_desktop; // shrink the window, keeping its shape, if the desktop is too small for it
} DxWindowDesc;

// Where a window stands while it is neither maximised nor on the full screen, in the system's own units: pixels on
// Windows and X, points on macOS and Wayland. A width of 0 is no place at all.
typedef struct DxWindowPlace {
    int32_t x, y, width, height; // of the inside, without the title bar
    bool maximised;
} DxWindowPlace;

typedef enum DxTouchPhase { DX_TOUCH_DOWN, DX_TOUCH_MOVE, DX_TOUCH_UP } DxTouchPhase;

// What one finger did on a touch screen. A touch that the system cancels ends as any other does.
typedef struct DxTouch {
    int64_t finger; // the same from its landing to its lifting
    DxTouchPhase phase;
    float x, y; // pixels of the window's drawable area
} DxTouch;

// What happened since the last pump. All text is UTF-8.
typedef struct DxMessages {
    bool has_focus, minimised; // states; the other flags are events
    bool quit; // the close button, SIGTERM, SIGINT or SIGHUP, or the end of a Windows session or console
    bool focus_lost, focus_gained;
    bool exposed, resized;
    bool targets_lost; // render targets have lost their contents
    bool device_lost;  // every texture must be made again
    bool pad_arrived;  // also for each pad that was there at the start; enumerate the devices again
    bool pad_removed;
    bool sound_lost;         // sound has no device and runs silent; once for each loss, and at a start without one
    bool sound_found;        // it has a device again
    char text[256];          // typed or pasted while text input is on; one line, with no control codes
    char composition[256];   // a state: what an input method is still composing
    char dropped_file[4096]; // the first, if several were dropped
    int32_t touch_count;     // 0 until dx_RegisterTouchWindow
    DxTouch touches[32];     // in order; when it is full, the rest wait for the next pump
} DxMessages;

// E_FAIL if there is no display or the window cannot be made; `error`, if given, then says why.
DX_HRESULT dx_CreateWindow(const DxWindowDesc *desc, DX_HWND *window, Error *error);
// The same, at a place that a window had before. It is moved and shrunk as far as it takes to fit on a screen.
DX_HRESULT dx_CreateWindowAt(const DxWindowDesc *desc, DxWindowPlace place, DX_HWND *window, Error *error);
void dx_DestroyWindow(DX_HWND window);
// As of the last pump. It asks the system nothing, so it is safe even after the display has gone.
DxWindowPlace dx_GetWindowPlace(DX_HWND window);

// Feeds all input devices and looks after the sound device. A program without a window may call it too.
//
// While text input is on, it stops after a key that edits text, such as Backspace or Enter, and leaves later events for
// the next call. So a program that takes `text` first and the keys second sees all in the order in which it was typed.
void dx_PumpMessages(DxMessages *messages);

// From now on fingers come as `touches`, and no longer work the mouse. A null window undoes that.
void dx_RegisterTouchWindow(DX_HWND window);
// The window's pixels for one of the system's units; see DxWindowPlace.
float dx_GetPixelDensity(DX_HWND window);

// Where the pointer is, in pixels of the window's drawable area. Returns whether it is over the window.
bool dx_GetCursorPos(DX_HWND window, int32_t *x, int32_t *y);
void dx_ShowCursor(bool show);
// Keeps the pointer inside the window, for as long as the window has the focus.
void dx_ConfineCursor(DX_HWND window, bool confine);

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

DX_END_C
