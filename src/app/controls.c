#include "controls.h"

#include "bindings.h"

#include <stdlib.h>

enum {
    MAX_PADS = 8,
    BUFFER_SIZE = 256,
    DOWN = 0x80,
    DEAD_ZONE = 2200,  // of 10000: a worn stick may rest 15% off centre
    SATURATION = 9000, // and may not reach its corners
    NO_DIRECTION = 36000,
};

// A pad's place outlasts the pad, so that one that is plugged in again flies the same ship.
typedef struct Device {
    DX_IDirectInputDevice8 *handle;
    DX_GUID instance, product;
    int32_t player;   // of a pad
    bool has_fired;   // for the first player, in this game
    uint64_t leaning; // the directions that a pad's stick last pressed
} Device;

// What has happened to a device since it was last read.
typedef struct History {
    DX_DWORD count;
    DX_DIDEVICEOBJECTDATA events[BUFFER_SIZE];
} History;

struct Controls {
    DX_HWND window;
    DX_IDirectInput8 *input;
    Device keyboard, mouse, pads[MAX_PADS];
};

static DX_HRESULT set_property(const Device *device, const DX_GUID *property, DX_DWORD value)
{
    const DX_DIPROPDWORD data = {{sizeof data, sizeof data.diph, 0, DX_DIPH_DEVICE}, value};
    return dx_IDirectInputDevice8_SetProperty(device->handle, property, &data.diph);
}

static DX_HRESULT open_device(Controls *controls, Device *device, const DX_DIDATAFORMAT *format)
{
    DX_HRESULT result = dx_IDirectInput8_CreateDevice(controls->input, &device->instance, &device->handle, NULL);
    if (DX_SUCCEEDED(result)) {
        result = dx_IDirectInputDevice8_SetDataFormat(device->handle, format);
    }
    if (DX_SUCCEEDED(result)) {
        result = dx_IDirectInputDevice8_SetCooperativeLevel(device->handle, controls->window,
                                                            DX_DISCL_FOREGROUND | DX_DISCL_NONEXCLUSIVE);
    }
    return DX_SUCCEEDED(result) ? set_property(device, DX_DIPROP_BUFFERSIZE, BUFFER_SIZE) : result;
}

static DX_BOOL adopt_pad(const DX_DIDEVICEINSTANCE *instance, void *context)
{
    Controls *controls = context;
    Device *pad = NULL;
    for (int32_t i = MAX_PADS - 1; i >= 0; i--) {
        if (!controls->pads[i].handle) {
            const bool was_its_own = pad && dx_IsEqualGUID(&pad->product, &instance->guidProduct);
            pad = was_its_own && !dx_IsEqualGUID(&controls->pads[i].product, &instance->guidProduct)
                      ? pad
                      : &controls->pads[i];
        } else if (dx_IsEqualGUID(&controls->pads[i].instance, &instance->guidInstance)) {
            return DX_DIENUM_CONTINUE;
        }
    }
    if (!pad) {
        return DX_DIENUM_STOP;
    }
    *pad = (Device){NULL, instance->guidInstance, instance->guidProduct, .player = pad->player,
                    .has_fired = pad->has_fired};
    const DX_DIPROPRANGE range = {{sizeof range, sizeof range.diph, 0, DX_DIPH_DEVICE}, -MOVE_FULL, MOVE_FULL};
    if (DX_FAILED(open_device(controls, pad, &dx_c_dfDIJoystick)) ||
        DX_FAILED(dx_IDirectInputDevice8_SetProperty(pad->handle, DX_DIPROP_RANGE, &range.diph)) ||
        DX_FAILED(set_property(pad, DX_DIPROP_DEADZONE, DEAD_ZONE)) ||
        DX_FAILED(set_property(pad, DX_DIPROP_SATURATION, SATURATION))) {
        DX_SAFE_RELEASE(IDirectInputDevice8, pad->handle); // pulled out again already
    }
    return DX_DIENUM_CONTINUE;
}

static void find_pads(Controls *controls)
{
    (void)dx_IDirectInput8_EnumDevices(controls->input, DX_DI8DEVCLASS_GAMECTRL, adopt_pad, controls,
                                       DX_DIEDFL_ATTACHEDONLY);
}

Controls *controls_open(DX_HWND window, Error *error)
{
    Controls *controls = memory_alloc(1, sizeof *controls);
    controls->window = window;
    controls->keyboard.instance = DX_GUID_SysKeyboard;
    controls->mouse.instance = DX_GUID_SysMouse;
    void *input = NULL;
    DX_HRESULT result =
        dx_DirectInput8Create(dx_GetModuleHandle(NULL), DX_DIRECTINPUT_VERSION, &DX_IID_IDirectInput8, &input, NULL);
    controls->input = input;
    if (DX_SUCCEEDED(result)) {
        result = open_device(controls, &controls->keyboard, &dx_c_dfDIKeyboard);
    }
    if (DX_SUCCEEDED(result)) {
        result = open_device(controls, &controls->mouse, &dx_c_dfDIMouse);
    }
    if (DX_FAILED(result)) {
        error_set(error, "ionwake: cannot open the keyboard and mouse: %s", dx_DXGetErrorDescription8(result));
        controls_close(controls);
        return NULL;
    }
    // If the window has its focus already, keys count from now, and not only from the first frame.
    (void)dx_IDirectInputDevice8_Acquire(controls->keyboard.handle);
    find_pads(controls);
    return controls;
}

void controls_close(Controls *controls)
{
    if (!controls) {
        return;
    }
    for (int32_t i = 0; i < MAX_PADS; i++) {
        DX_SAFE_RELEASE(IDirectInputDevice8, controls->pads[i].handle);
    }
    DX_SAFE_RELEASE(IDirectInputDevice8, controls->mouse.handle);
    DX_SAFE_RELEASE(IDirectInputDevice8, controls->keyboard.handle);
    DX_SAFE_RELEASE(IDirectInput8, controls->input);
    free(controls);
}

// Returns whether the state was read. A device that is lost counts as at rest, and is asked for again once a frame.
static bool read_state(Device *device, void *state, DX_DWORD size, Intent *intent)
{
    DX_HRESULT result = dx_IDirectInputDevice8_Poll(device->handle);
    if (DX_SUCCEEDED(result) && DX_SUCCEEDED(dx_IDirectInputDevice8_GetDeviceState(device->handle, size, state))) {
        return true;
    }
    intent->interrupted |= result == DX_DIERR_INPUTLOST;
    device->leaning = 0;
    result = dx_IDirectInputDevice8_Acquire(device->handle);
    if (DX_SUCCEEDED(result)) {
        DX_DWORD all = DX_INFINITE; // what was pressed before the loss is stale
        (void)dx_IDirectInputDevice8_GetDeviceData(device->handle, sizeof(DX_DIDEVICEOBJECTDATA), NULL, &all, 0);
    } else if (result == DX_DIERR_UNPLUGGED) {
        DX_SAFE_RELEASE(IDirectInputDevice8, device->handle);
    }
    return false;
}

static uint64_t hat_directions(DX_DWORD hat)
{
    static const uint64_t EIGHTHS[] = {
        BIT(ACTION_UP),   BIT(ACTION_UP) | BIT(ACTION_RIGHT),  BIT(ACTION_RIGHT), BIT(ACTION_DOWN) | BIT(ACTION_RIGHT),
        BIT(ACTION_DOWN), BIT(ACTION_DOWN) | BIT(ACTION_LEFT), BIT(ACTION_LEFT),  BIT(ACTION_UP) | BIT(ACTION_LEFT),
    };
    return hat < NO_DIRECTION ? EIGHTHS[hat / 4500] : 0;
}

// It also holds what went down and up again within the frame.
static void read_history(const Device *device, History *history)
{
    history->count = BUFFER_SIZE;
    if (DX_FAILED(dx_IDirectInputDevice8_GetDeviceData(device->handle, sizeof history->events[0], history->events,
                                                       &history->count, 0))) {
        history->count = 0;
    }
}

static uint64_t pressed_in(const History *history, const Binding *bindings)
{
    uint64_t pressed = 0;
    for (const DX_DIDEVICEOBJECTDATA *event = history->events; event < history->events + history->count; event++) {
        pressed |= event->dwData & DOWN ? bindings_actions(bindings, event->dwOfs) : 0;
        if (bindings == PAD_BUTTONS && event->dwOfs == DX_DIJOFS_POV(0) && event->dwData % 9000 == 0) {
            pressed |= hat_directions(event->dwData);
        }
    }
    return pressed;
}

static uint64_t held_in(const void *state, const Binding *bindings)
{
    uint64_t held = 0;
    for (const Binding *binding = bindings; binding->actions; binding++) {
        held |= ((const uint8_t *)state)[binding->control] & DOWN ? binding->actions : 0;
    }
    return held;
}

static void take(Device *device, uint64_t held, uint64_t pressed, Intent *intent)
{
    intent->held |= held;
    intent->pressed |= pressed;
    device->has_fired |= device->player == 0 && ((held | pressed) & BIT(ACTION_FIRE));
}

static void read_keyboard(Device *keyboard, Intent *first, Intent *second)
{
    uint8_t keys[256];
    History history;
    if (read_state(keyboard, keys, sizeof keys, first)) {
        read_history(keyboard, &history);
        uint64_t pressed = pressed_in(&history, FIRST_KEYS);
        if ((keys[DX_DIK_LMENU] | keys[DX_DIK_RMENU]) && (pressed & BIT(ACTION_ACCEPT)) &&
            !(pressed & BIT(ACTION_FIRE))) {
            pressed = BIT(ACTION_FULL_SCREEN); // Alt+Enter
        }
        take(keyboard, held_in(keys, FIRST_KEYS), pressed, first);
        second->held |= held_in(keys, SECOND_KEYS);
        second->pressed |= pressed_in(&history, SECOND_KEYS);
    }
}

static void read_mouse(Device *mouse, Intent *intent)
{
    DX_DIMOUSESTATE state;
    History history;
    if (read_state(mouse, &state, sizeof state, intent)) {
        read_history(mouse, &history);
        take(mouse, held_in(&state, MOUSE_BUTTONS), pressed_in(&history, MOUSE_BUTTONS), intent);
        intent->mouse_travel = abs(state.lX) + abs(state.lY);
    }
}

// A direction is pressed past half way and let go only near the centre, so that a trembling stick presses it once.
static uint64_t leaning_on(int32_t axis, uint64_t before, Action negative, Action positive)
{
    const uint64_t direction = BIT(axis < 0 ? negative : positive);
    return abs(axis) > (before & direction ? MOVE_FULL / 4 : MOVE_FULL / 2) ? direction : 0;
}

// A lone player who brushes the join button must not find their pad flying another ship.
static bool is_spare(const Controls *controls, const Device *pad)
{
    bool others_fire = controls->keyboard.has_fired || controls->mouse.has_fired;
    for (const Device *other = controls->pads; other < controls->pads + MAX_PADS; other++) {
        others_fire |= other != pad && other->handle && other->has_fired;
    }
    return others_fire;
}

static void read_pad(Controls *controls, Device *pad, Intents *intents)
{
    DX_DIJOYSTATE state;
    History history;
    if (!read_state(pad, &state, sizeof state, &intents->players[0])) {
        return;
    }
    read_history(pad, &history);
    const uint64_t pressed = pressed_in(&history, PAD_BUTTONS);
    if ((pressed & BIT(ACTION_JOIN)) && is_spare(controls, pad)) {
        pad->player = 1;
        pad->has_fired = false;
    }
    Intent *intent = &intents->players[pad->player];
    const uint64_t triggers = state.lZ > 0 || state.lRz > 0 ? BIT(ACTION_FOCUS) : 0;
    take(pad, held_in(&state, PAD_BUTTONS) | hat_directions(state.rgdwPOV[0]) | triggers, pressed, intent);
    intent->stick_x += state.lX;
    intent->stick_y += state.lY;
    const uint64_t leaning = leaning_on(state.lX, pad->leaning, ACTION_LEFT, ACTION_RIGHT) |
                             leaning_on(state.lY, pad->leaning, ACTION_UP, ACTION_DOWN);
    intent->stick_pressed |= leaning & ~pad->leaning;
    pad->leaning = leaning;
}

Intents controls_read(Controls *controls, const DxMessages *messages)
{
    Intents intents = {0};
    read_keyboard(&controls->keyboard, &intents.players[0], &intents.players[1]);
    read_mouse(&controls->mouse, &intents.players[0]);
    for (int32_t i = 0; i < MAX_PADS; i++) {
        if (controls->pads[i].handle) {
            read_pad(controls, &controls->pads[i], &intents);
        }
    }
    if (messages->pad_arrived) {
        find_pads(controls);
    }
    return intents;
}

void controls_seat(Controls *controls, int32_t players)
{
    controls->keyboard.has_fired = controls->mouse.has_fired = false;
    int32_t attached = 0;
    for (Device *pad = controls->pads; pad < controls->pads + MAX_PADS; pad++) {
        attached += pad->handle != NULL;
        pad->player = players > 1 && pad->handle && attached == 2;
        pad->has_fired = false;
    }
}

Intent intents_merged(const Intents *intents)
{
    Intent all = intents->players[0];
    all.held |= intents->players[1].held;
    all.pressed |= intents->players[1].pressed;
    all.stick_pressed |= intents->players[1].stick_pressed;
    return all;
}
