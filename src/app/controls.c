#include "controls.h"

#include "ionwake/platform/dx/dinput.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_PADS = 8,
    BUFFER_SIZE = 256,
    DOWN = 0x80,
    DEAD_ZONE = 2200,  // of 10000: a worn stick may rest 15% off centre
    SATURATION = 9000, // and may not reach its corners
    NO_DIRECTION = 36000,
};

typedef struct Binding {
    DX_DWORD control; // a key, or a button's offset in its device's state
    uint64_t actions;
} Binding;

static const Binding KEYS[] = {
    {DX_DIK_UP, BIT(ACTION_UP)},
    {DX_DIK_DOWN, BIT(ACTION_DOWN)},
    {DX_DIK_LEFT, BIT(ACTION_LEFT)},
    {DX_DIK_RIGHT, BIT(ACTION_RIGHT)},
    {DX_DIK_SPACE, BIT(ACTION_FIRE) | BIT(ACTION_ACCEPT)},
    {DX_DIK_Z, BIT(ACTION_FIRE) | BIT(ACTION_ACCEPT)},
    {DX_DIK_X, BIT(ACTION_BOMB)},
    {DX_DIK_C, BIT(ACTION_CHARGE)},
    {DX_DIK_LSHIFT, BIT(ACTION_FOCUS)},
    {DX_DIK_RETURN, BIT(ACTION_ACCEPT)},
    {DX_DIK_NUMPADENTER, BIT(ACTION_ACCEPT)},
    {DX_DIK_ESCAPE, BIT(ACTION_PAUSE)},
    {DX_DIK_F11, BIT(ACTION_FULL_SCREEN)},
};

static const Binding MOUSE_BUTTONS[] = {
    {DX_DIMOFS_BUTTON0, BIT(ACTION_FIRE) | BIT(ACTION_CLICK)},
    {DX_DIMOFS_BUTTON1, BIT(ACTION_BOMB)},
    {DX_DIMOFS_BUTTON2, BIT(ACTION_CHARGE)},
    {DX_DIMOFS_BUTTON3, BIT(ACTION_FOCUS)},
};

static const Binding PAD_BUTTONS[] = {
    {DX_DIJOFS_BUTTON(0), BIT(ACTION_FIRE) | BIT(ACTION_ACCEPT)},
    {DX_DIJOFS_BUTTON(1), BIT(ACTION_BOMB) | BIT(ACTION_BACK)},
    {DX_DIJOFS_BUTTON(2), BIT(ACTION_CHARGE)},
    {DX_DIJOFS_BUTTON(4), BIT(ACTION_FOCUS)},
    {DX_DIJOFS_BUTTON(5), BIT(ACTION_FOCUS)},
    {DX_DIJOFS_BUTTON(7), BIT(ACTION_PAUSE)},
};

typedef struct Device {
    DX_IDirectInputDevice8 *handle;
    const Binding *bindings;
    int32_t binding_count;
    DX_GUID instance;
    uint64_t leaning; // the directions that a pad's stick last pressed
} Device;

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
            pad = &controls->pads[i];
        } else if (dx_IsEqualGUID(&controls->pads[i].instance, &instance->guidInstance)) {
            return DX_DIENUM_CONTINUE;
        }
    }
    if (!pad) {
        return DX_DIENUM_STOP;
    }
    *pad = (Device){NULL, PAD_BUTTONS, COUNT_OF(PAD_BUTTONS), .instance = instance->guidInstance};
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
    controls->keyboard = (Device){NULL, KEYS, COUNT_OF(KEYS), .instance = DX_GUID_SysKeyboard};
    controls->mouse = (Device){NULL, MOUSE_BUTTONS, COUNT_OF(MOUSE_BUTTONS), .instance = DX_GUID_SysMouse};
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
        for (const Binding *binding = device->bindings; binding < device->bindings + device->binding_count; binding++) {
            intent->held |= ((const uint8_t *)state)[binding->control] & DOWN ? binding->actions : 0;
        }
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

// The buffer also holds what went down and up again within the frame.
static uint64_t read_presses(const Device *device)
{
    DX_DIDEVICEOBJECTDATA events[BUFFER_SIZE];
    DX_DWORD count = BUFFER_SIZE;
    if (DX_FAILED(dx_IDirectInputDevice8_GetDeviceData(device->handle, sizeof events[0], events, &count, 0))) {
        return 0;
    }
    uint64_t pressed = 0;
    for (const DX_DIDEVICEOBJECTDATA *event = events; event < events + count; event++) {
        for (const Binding *binding = device->bindings; binding < device->bindings + device->binding_count; binding++) {
            pressed |= event->dwOfs == binding->control && (event->dwData & DOWN) ? binding->actions : 0;
        }
        if (device->bindings == PAD_BUTTONS && event->dwOfs == DX_DIJOFS_POV(0)) {
            pressed |= event->dwData % 9000 == 0 ? hat_directions(event->dwData) : 0;
        }
    }
    return pressed;
}

static void read_keyboard(Device *keyboard, Intent *intent)
{
    uint8_t keys[256];
    if (read_state(keyboard, keys, sizeof keys, intent)) {
        uint64_t pressed = read_presses(keyboard);
        if ((keys[DX_DIK_LMENU] | keys[DX_DIK_RMENU]) && (pressed & BIT(ACTION_ACCEPT)) &&
            !(pressed & BIT(ACTION_FIRE))) {
            pressed = BIT(ACTION_FULL_SCREEN); // Alt+Enter
        }
        intent->pressed |= pressed;
    }
}

static void read_mouse(Device *mouse, Intent *intent)
{
    DX_DIMOUSESTATE state;
    if (read_state(mouse, &state, sizeof state, intent)) {
        intent->pressed |= read_presses(mouse);
        intent->mouse_travel = abs(state.lX) + abs(state.lY);
    }
}

// A direction is pressed past half way and let go only near the centre, so that a trembling stick presses it once.
static uint64_t leaning_on(int32_t axis, uint64_t before, Action negative, Action positive)
{
    const uint64_t direction = BIT(axis < 0 ? negative : positive);
    return abs(axis) > (before & direction ? MOVE_FULL / 4 : MOVE_FULL / 2) ? direction : 0;
}

static void read_pad(Device *pad, Intent *intent)
{
    DX_DIJOYSTATE state;
    if (!read_state(pad, &state, sizeof state, intent)) {
        return;
    }
    intent->pressed |= read_presses(pad);
    intent->held |= hat_directions(state.rgdwPOV[0]) | (state.lZ > 0 || state.lRz > 0 ? BIT(ACTION_FOCUS) : 0);
    intent->stick_x += state.lX;
    intent->stick_y += state.lY;
    const uint64_t leaning = leaning_on(state.lX, pad->leaning, ACTION_LEFT, ACTION_RIGHT) |
                             leaning_on(state.lY, pad->leaning, ACTION_UP, ACTION_DOWN);
    intent->stick_pressed |= leaning & ~pad->leaning;
    pad->leaning = leaning;
}

Intent controls_read(Controls *controls, const DxMessages *messages)
{
    Intent intent = {0};
    read_keyboard(&controls->keyboard, &intent);
    read_mouse(&controls->mouse, &intent);
    for (int32_t i = 0; i < MAX_PADS; i++) {
        if (controls->pads[i].handle) {
            read_pad(&controls->pads[i], &intent);
        }
    }
    if (messages->pad_arrived) {
        find_pads(controls);
    }
    return intent;
}

KeyNames controls_key_names(void)
{
    KeyNames names;
    char space[32];
    char letter[32];
    (void)dx_GetKeyNameText(DX_DIK_SPACE, space, sizeof space);
    (void)dx_GetKeyNameText(DX_DIK_Z, letter, sizeof letter);
    (void)snprintf(names.fire, sizeof names.fire, "%s or %s", space, letter);
    (void)dx_GetKeyNameText(DX_DIK_X, names.bomb, sizeof names.bomb);
    (void)dx_GetKeyNameText(DX_DIK_C, names.charge, sizeof names.charge);
    (void)dx_GetKeyNameText(DX_DIK_LSHIFT, names.focus, sizeof names.focus);
    (void)dx_GetKeyNameText(DX_DIK_ESCAPE, names.pause, sizeof names.pause);
    return names;
}
