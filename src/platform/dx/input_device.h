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
    SDL_Joystick *joystick;
    SDL_GameController *controller; // null for a stick that SDL has no mapping for
    SDL_JoystickID id;
    PadAxis axes[PAD_AXIS_COUNT]; // in DIJOYSTATE's order
    uint8_t held;                 // the D-pad's directions, as SDL_HAT_ bits
    uint8_t later;                // of each two opposite ones, that which was pressed last
    bool has_centred[2];          // an unmapped stick's two axes: whether each has been seen near its middle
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
    // Of a keyboard: the DIK_ code under which each key last went down, so that it goes up as the same one even if the
    // layout changes in between.
    uint8_t pressed_as[SDL_NUM_SCANCODES];
    Pad pad;
} InputDevice;

// Takes over a reference to `parent`.
InputDevice *device_create(DX_IDirectInput8 *parent, DeviceKind kind);
void device_set_buffer_size(InputDevice *device, DX_DWORD size);
// Adds a change to the buffer, unless that is full.
void device_record(InputDevice *device, DX_DWORD offset, DX_DWORD data, const SDL_Event *cause);
// Sets the state's byte at `offset`, and records it if that is a change.
void device_set_button(InputDevice *device, DX_DWORD offset, bool down, const SDL_Event *cause);

// Called by the pump for every event, and when the window loses the focus or is destroyed.
void devices_handle_event(const SDL_Event *event);
void devices_lose_focus(void);

void keyboard_handle_event(InputDevice *device, const SDL_Event *event);
void mouse_handle_event(InputDevice *device, const SDL_Event *event);
void pad_handle_event(InputDevice *device, const SDL_Event *event);

// Takes SDL's index of a joystick. Returns false if it cannot be opened.
bool pad_open(Pad *pad, int index);
void pad_close(Pad *pad);
// Fills a cleared state with where the sticks and triggers are now.
void pad_begin(InputDevice *device);
