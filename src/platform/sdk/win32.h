// Win32's window and message queue from the inside.
//
// window.c opens and closes the dx_ layer's window. events.c turns SDL's events into messages, and messages.c keeps
// those until the program asks for them. The window procedure is never called from within a pump.
#pragma once

#include "face.h"

#include "../dx/window_internal.h"

#include <stdio.h>

typedef struct WindowClass {
    char name[256]; // empty if the place is free
    bool wide;      // whether it was registered by a W call
    WNDPROC procedure;
    HCURSOR cursor;
    HBRUSH background;
} WindowClass;

typedef struct Win32Window {
    HWND handle; // null while there is no window
    const WindowClass *kind;
    HINSTANCE instance;
    DWORD style;
    LONG_PTR user_data;
    bool active, closing;
    bool needs_paint, needs_background;
} Win32Window;

extern Win32Window sdk_window;

// `name` may be an atom in place of a pointer. Null if there is no such class.
const WindowClass *sdk_class_named(const void *name, bool wide);
// Fills the window with its class's background, if it has been uncovered since the last time.
void sdk_window_erase(void);

// How a message reaches the window procedure.
typedef enum Delivery {
    DELIVERY_POSTED, // the program takes it from the queue, and dispatches it
    DELIVERY_SENT,   // straight from within PeekMessage or GetMessage
    DELIVERY_TYPED,  // as if posted, but only if the program has given the key before it to TranslateMessage
} Delivery;

// Returns false if the queue is full.
bool sdk_enqueue(Delivery delivery, HWND window, UINT message, WPARAM wparam, LPARAM lparam);
// Drops the window's messages and timers.
void sdk_messages_forget(HWND window);

// From the first to the second, SDL's events become messages to the window.
void sdk_events_start(void);
void sdk_events_stop(void);
