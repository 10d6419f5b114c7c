// An input device from the inside.
//
// input_keyboard.c, input_mouse.c and input_pad.c each list one kind's objects, and turn SDL's events into changes of
// its state, which is laid out as the kind's standard data format. input_formats.c maps that to the program's format.
// input_device.c holds what all kinds share: the state machine and the event buffer.
#pragma once

#include "ionwake/platform/dx/dinput.h"

#include <SDL.h>

enum { KEY_COUNT = 256, PAD_AXIS_COUNT = 6, WHEEL_NOTCH = 120 };
enum { OBJECT_LIMIT = 256, NOT_PLACED = -1 };
#define POV_CENTRED 0xFFFFFFFFu

// Most of DirectInput's GUIDs differ only in their first two parts.
// clang-format off
#define INPUT_GUID(first, second) {first, second, 0x11CF, {0xBF, 0xC7, 0x44, 0x45, 0x53, 0x54, 0x00, 0x00}}
// clang-format on

typedef enum DeviceKind { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } DeviceKind;

// LOST lasts until a read has reported it; after that it differs in nothing from READY.
typedef enum DevicePhase { DEVICE_NEW, DEVICE_READY, DEVICE_ACQUIRED, DEVICE_LOST } DevicePhase;

typedef union DeviceState {
    uint8_t bytes[KEY_COUNT];
    DX_LONG fields[KEY_COUNT / 4];
} DeviceState;

// An axis, a button or a hat.
typedef struct DeviceObject {
    const DX_GUID *kind;
    DX_DWORD id;     // as DIPH_BYID takes it
    DX_DWORD offset; // in the device's own state
    bool absent;     // an axis or a hat that a stick lacks; it can be read, and is always at rest
} DeviceObject;

// The program's data format, as it applies to one device.
typedef struct DataFormat {
    int32_t places[sizeof(DeviceState)]; // for each offset in the device's state, that in the program's, or NOT_PLACED
    uint8_t *blank;                      // the program's state before the objects are put in
    DX_DWORD size;
    bool relative; // whether axes give their movement, and not their position
} DataFormat;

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
    DxFace face;
    DX_ULONG references;
    DX_IDirectInput8 *parent;
    struct DX_IDirectInputDevice8 *next; // among all live devices
    DeviceKind kind;
    DevicePhase phase;
    DX_DWORD cooperation; // DISCL_ flags
    DX_HWND window;
    DX_DIDEVICEINSTANCE identity;
    DeviceObject objects[OBJECT_LIMIT];
    int32_t object_count;
    DataFormat format;
    DeviceState state, last_read; // a mouse's axes hold all its movement since it was acquired
    EventBuffer buffer;
    // Of a keyboard: the DIK_ code under which each key last went down, so that it goes up as the same one even if the
    // layout changes in between.
    uint8_t pressed_as[SDL_NUM_SCANCODES];
    Pad pad;
} InputDevice;

// Takes over a reference to `parent`. The device has no objects yet.
InputDevice *device_create(DX_IDirectInput8 *parent, DeviceKind kind, const DX_DIDEVICEINSTANCE *identity);
// Until a data format is set, it is placed at its own offset.
DeviceObject *device_add_object(InputDevice *device, const DX_GUID *kind, DX_DWORD type, DX_DWORD number,
                                DX_DWORD offset);
// `how` is DIPH_BYOFFSET or DIPH_BYID. Null if there is no such object.
const DeviceObject *device_find_object(const InputDevice *device, DX_DWORD which, DX_DWORD how);
void device_set_buffer_size(InputDevice *device, DX_DWORD size);
// Each sets the state at `offset` and, if that is a change, adds it to the buffer.
void device_set_button(InputDevice *device, DX_DWORD offset, bool down, const SDL_Event *cause);
void device_set_axis(InputDevice *device, DX_DWORD offset, DX_LONG position, const SDL_Event *cause);
void device_set_hat(InputDevice *device, DX_DWORD offset, DX_DWORD angle, const SDL_Event *cause);

// Returns false, and changes nothing, if the format is malformed or asks for what the device lacks.
bool format_set(InputDevice *device, const DX_DIDATAFORMAT *wanted);
// Fills in the program's state.
void format_read(InputDevice *device, uint8_t *state);

// Called by the pump for every event, and when the window loses the focus or is destroyed.
void devices_handle_event(const SDL_Event *event);
void devices_lose_focus(void);

void keyboard_list_objects(InputDevice *device);
void mouse_list_objects(InputDevice *device);
void pad_list_objects(InputDevice *device);

void keyboard_handle_event(InputDevice *device, const SDL_Event *event);
void mouse_handle_event(InputDevice *device, const SDL_Event *event);
void pad_handle_event(InputDevice *device, const SDL_Event *event);

// SDL's index of the pad that has this guidInstance, or -1 if it is not plugged in.
int pad_index_of(const DX_GUID *instance);
// Takes SDL's index of a joystick. Returns false if it cannot be opened.
bool pad_open(Pad *pad, int index);
void pad_close(Pad *pad);
// Whether the pad is plugged in. If it has been out, it is opened again.
bool pad_reconnect(InputDevice *device);
// Puts where the sticks and triggers are now into the state, and nothing into the buffer.
void pad_read_axes(InputDevice *device);
// Fills a cleared state with those, and a centred hat.
void pad_begin(InputDevice *device);
