// An input device from the inside. input_device.c holds what all kinds share: the state machine and the event buffer.
// input_keyboard.c, input_mouse.c and input_pad.c each turn SDL's events into changes of one kind's state.
#pragma once

#include "ionwake/platform/dx/dinput.h"

#include <SDL.h>

enum { KEY_COUNT = 256, PAD_AXIS_COUNT = 6 };

typedef enum DeviceKind { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } DeviceKind;

// LOST lasts until a read has reported it; after that it differs in nothing from READY.
typedef enum DevicePhase { DEVICE_NEW, DEVICE_READY, DEVICE_ACQUIRED, DEVICE_LOST } DevicePhase;

typedef union DeviceState {
    uint8_t bytes[KEY_COUNT];
    DX_DIMOUSESTATE mouse;
    DX_DIJOYSTATE pad;
} DeviceState;

typedef struct EventBuffer {
    DX_DIDEVICEOBJECTDATA *events; // oldest first
    DX_DWORD size;                 // as the program set it
    DX_DWORD count, capacity;
    bool overflowed;
} EventBuffer;

typedef struct PadAxis {
    DX_LONG min, max;
    DX_DWORD dead_zone, saturation; // 1/10000 of the travel
} PadAxis;

typedef struct Pad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    PadAxis axes[PAD_AXIS_COUNT]; // in DIJOYSTATE's order
    uint32_t directions;          // the D-pad: a bit each for up, down, left and right
} Pad;

typedef struct DX_IDirectInputDevice8 {
    DX_IDirectInput8 *parent;
    struct DX_IDirectInputDevice8 *next; // among all live devices
    DeviceKind kind;
    DevicePhase phase;
    DX_DWORD cooperation; // DISCL_ flags
    DX_HWND window;
    DeviceState state;
    EventBuffer buffer;
    Pad pad;
} InputDevice;

// Takes over a reference to `parent`.
InputDevice *device_create(DX_IDirectInput8 *parent, DeviceKind kind);
void device_set_buffer_size(InputDevice *device, DX_DWORD size);
void device_record(InputDevice *device, DX_DWORD offset, DX_DWORD data, const SDL_Event *cause);
// Sets the state's byte at `offset`, and records it if that is a change.
void device_set_button(InputDevice *device, DX_DWORD offset, bool down, const SDL_Event *cause);

// The pump's and the window's way in.
void devices_handle_event(const SDL_Event *event);
void devices_lose_focus(void);

void keyboard_handle_event(InputDevice *device, const SDL_Event *event);
void mouse_handle_event(InputDevice *device, const SDL_Event *event);
void pad_handle_event(InputDevice *device, const SDL_Event *event);

void pad_init(Pad *pad, SDL_GameController *controller);
// Fills a cleared state with where the sticks and triggers are now.
void pad_begin(InputDevice *device);
