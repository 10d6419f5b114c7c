#include "controls.h"

#include "bindings.h"
#include "ionwake/platform/dx/dinput.h"
#include "ionwake/platform/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PADS = 8,
    BUFFER_SIZE = 256,
    DOWN = 0x80,
    SATURATION = 9000, // of 10000: a worn stick may not reach its corners
    NO_DIRECTION = 36000,
};

// The keyboard, the mouse or a pad. A pad's entry outlasts it, so that it flies the same ship when it is plugged in
// again.
typedef struct Device {
    DX_IDirectInputDevice8 *handle;
    DX_GUID instance, product;
    int32_t player;    // of a pad
    bool has_fired;    // for the first player, in this game
    uint64_t leaning;  // the directions that a pad's stick last pressed
    bool pulled[2];    // its triggers
    int32_t dead_zone; // percent, as the device was last told
} Device;

// What has happened to a device since it was last read.
typedef struct History {
    DX_DWORD count;
    DX_DIDEVICEOBJECTDATA events[BUFFER_SIZE];
} History;

struct Controls {
    DX_HWND window;
    const Settings *settings;
    DX_IDirectInput8 *input;
    Device keyboard, mouse, pads[MAX_PADS];
    uint8_t keys[PAD_CONTROL]; // the keyboard's state as of the last event that was taken; more may be waiting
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

// Opens a pad that is new, in the free entry that this model had before, or else in the first free one.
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

Controls *controls_open(DX_HWND window, const Settings *settings, Error *error)
{
    Controls *controls = memory_alloc(1, sizeof *controls);
    controls->window = window;
    controls->settings = settings;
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

static void release_pads(Controls *controls)
{
    for (int32_t i = 0; i < MAX_PADS; i++) {
        DX_SAFE_RELEASE(IDirectInputDevice8, controls->pads[i].handle);
    }
}

bool controls_load_pad_mappings(Controls *controls, const char *user_folder, Error *error)
{
    const FilePath path = file_path_join(user_folder, "gamecontrollerdb.txt");
    if (!*user_folder || !file_exists(path.text)) {
        return true;
    }
    release_pads(controls); // a pad takes its layout as it is opened
    const DX_HRESULT result = dx_IDirectInput8_LoadPadMappings(controls->input, path.text, error);
    find_pads(controls);
    return DX_SUCCEEDED(result);
}

void controls_close(Controls *controls)
{
    if (!controls) {
        return;
    }
    release_pads(controls);
    DX_SAFE_RELEASE(IDirectInputDevice8, controls->mouse.handle);
    DX_SAFE_RELEASE(IDirectInputDevice8, controls->keyboard.handle);
    DX_SAFE_RELEASE(IDirectInput8, controls->input);
    free(controls);
}

// Returns whether the state was read. A device that is lost counts as at rest, and is asked for again once a frame.
static bool read_state(Device *device, void *state, DX_DWORD size, Intents *intents)
{
    DX_HRESULT result = dx_IDirectInputDevice8_Poll(device->handle);
    if (DX_SUCCEEDED(result) && DX_SUCCEEDED(dx_IDirectInputDevice8_GetDeviceState(device->handle, size, state))) {
        return true;
    }
    intents->interrupted |= result == DX_DIERR_INPUTLOST;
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

// Unlike the state, this also shows what went down and up again within the frame.
static void read_history(const Device *device, History *history)
{
    history->count = BUFFER_SIZE;
    if (DX_FAILED(dx_IDirectInputDevice8_GetDeviceData(device->handle, sizeof history->events[0], history->events,
                                                       &history->count, 0))) {
        history->count = 0;
    }
}

static bool was_pressed(const History *history, DX_DWORD offset)
{
    for (const DX_DIDEVICEOBJECTDATA *event = history->events; event < history->events + history->count; event++) {
        if (event->dwOfs == offset && event->dwData & DOWN) {
            return true;
        }
    }
    return false;
}

// Adds what one device asks for to the frame's total.
static void take(Device *device, const Asked *held, const Asked *pressed, Intents *intents)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        intents->players[player].held |= held->players[player];
        intents->players[player].pressed |= pressed->players[player];
    }
    intents->menu.held |= held->menu;
    intents->menu.pressed |= pressed->menu;
    device->has_fired |= ((held->players[0] | pressed->players[0]) & BIT(ACTION_FIRE)) != 0;
}

static bool next_event(const Device *device, DX_DIDEVICEOBJECTDATA *event)
{
    DX_DWORD count = 1;
    return DX_SUCCEEDED(dx_IDirectInputDevice8_GetDeviceData(device->handle, sizeof *event, event, &count, 0)) &&
           count == 1;
}

static void press_key(const Controls *controls, Control key, ControlsMode mode, Asked *pressed, Intents *intents)
{
    const bool alt = controls->keys[DX_DIK_LMENU] || controls->keys[DX_DIK_RMENU];
    if (alt && (key == DX_DIK_RETURN || key == DX_DIK_NUMPADENTER)) {
        pressed->players[0] |= BIT(ACTION_FULL_SCREEN);
        return;
    }
    Asked asked = {0};
    bindings_add_key(&asked, controls->settings, key, mode);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        // Of two opposite directions in one frame, only the later counts as pressed.
        pressed->players[player] &= ~opposite_directions(asked.players[player]);
        pressed->players[player] |= asked.players[player];
    }
    pressed->menu |= asked.menu;
    intents->fresh = key;
}

static bool may_change_the_screen(const Asked *pressed, ControlsMode mode)
{
    const uint64_t commands = BIT(ACTION_PAUSE) | BIT(ACTION_RESTART) | BIT(ACTION_CONSOLE) | BIT(ACTION_FULL_SCREEN);
    return (pressed->players[0] & commands) || (mode != CONTROLS_PLAY && pressed->menu);
}

// Takes the events in their order, and leaves in the buffer those that are meant for another screen or selection.
static void read_keyboard(Controls *controls, ControlsMode mode, Intents *intents)
{
    uint8_t state[sizeof controls->keys];
    if (!read_state(&controls->keyboard, state, sizeof state, intents)) {
        memset(controls->keys, 0, sizeof controls->keys);
        return;
    }
    Asked pressed = {0};
    while (!may_change_the_screen(&pressed, mode)) {
        DX_DIDEVICEOBJECTDATA event;
        if (!next_event(&controls->keyboard, &event)) {
            memcpy(controls->keys, state, sizeof state); // which differs only if the buffer has overflowed
            break;
        }
        controls->keys[event.dwOfs] = (uint8_t)event.dwData;
        if (event.dwData & DOWN) {
            press_key(controls, (Control)event.dwOfs, mode, &pressed, intents);
        }
    }
    Asked held = {0};
    for (int32_t key = 0; key < PAD_CONTROL; key++) {
        if (controls->keys[key] & state[key] & DOWN) {
            bindings_add_key(&held, controls->settings, (Control)key, mode);
        }
    }
    take(&controls->keyboard, &held, &pressed, intents);
}

// A turn of the wheel is a tap of Charge.
static void read_mouse(Device *mouse, Intents *intents)
{
    DX_DIMOUSESTATE state;
    History history;
    if (!read_state(mouse, &state, sizeof state, intents)) {
        return;
    }
    read_history(mouse, &history);
    Asked held = {0};
    Asked pressed = {0};
    for (int32_t button = 0; button < COUNT_OF(state.rgbButtons); button++) {
        if (state.rgbButtons[button] & DOWN) {
            bindings_add_mouse(&held, button);
        }
        if (was_pressed(&history, (DX_DWORD)DX_DIMOFS_BUTTON0 + (DX_DWORD)button)) {
            bindings_add_mouse(&pressed, button);
        }
    }
    if (state.lZ != 0 && !(held.players[0] & BIT(ACTION_CHARGE))) { // pressing the wheel often turns it too
        pressed.players[0] |= BIT(ACTION_CHARGE);
    }
    take(mouse, &held, &pressed, intents);
    intents->menu.mouse_travel = intents->players[0].mouse_travel = abs(state.lX) + abs(state.lY);
}

// A direction is pressed past half way and let go only near the centre, so that a trembling stick presses it once.
static uint64_t leaning_on(int32_t axis, uint64_t before, Action negative, Action positive)
{
    const uint64_t direction = BIT(axis < 0 ? negative : positive);
    return abs(axis) > (before & direction ? MOVE_FULL / 4 : MOVE_FULL / 2) ? direction : 0;
}

// Likewise a trigger, whose axis is 0 at half way.
static bool is_pulled(int32_t axis, bool before)
{
    return axis > (before ? -MOVE_FULL / 2 : 0);
}

// Whether the first player has fired with something else. A lone player who brushes the join button must not find their
// pad flying another ship.
static bool is_spare(const Controls *controls, const Device *pad)
{
    bool others_fire = controls->keyboard.has_fired || controls->mouse.has_fired;
    for (const Device *other = controls->pads; other < controls->pads + MAX_PADS; other++) {
        others_fire |= other != pad && other->handle && other->has_fired;
    }
    return others_fire;
}

// A stick presses directions only in menus.
static void read_directions(Device *pad, const DX_DIJOYSTATE *state, const History *history, Intents *intents)
{
    uint64_t pressed = 0;
    for (const DX_DIDEVICEOBJECTDATA *event = history->events; event < history->events + history->count; event++) {
        pressed |= event->dwOfs == DX_DIJOFS_POV(0) && event->dwData % 9000 == 0 ? hat_directions(event->dwData) : 0;
    }
    const uint64_t leaning = leaning_on(state->lX, pad->leaning, ACTION_LEFT, ACTION_RIGHT) |
                             leaning_on(state->lY, pad->leaning, ACTION_UP, ACTION_DOWN);
    Intent *intent = &intents->players[pad->player];
    intent->held |= hat_directions(state->rgdwPOV[0]);
    intent->pressed |= pressed;
    intent->stick_x += state->lX;
    intent->stick_y += state->lY;
    intents->menu.held |= hat_directions(state->rgdwPOV[0]) | leaning;
    intents->menu.pressed |= pressed | (leaning & ~pad->leaning);
    pad->leaning = leaning;
}

static void read_buttons(Controls *controls, Device *pad, const DX_DIJOYSTATE *state, const History *history,
                         ControlsMode mode, Intents *intents)
{
    const bool pulled[] = {is_pulled(state->lZ, pad->pulled[0]), is_pulled(state->lRz, pad->pulled[1])};
    Asked held = {0};
    Asked pressed = {0};
    for (int32_t control = PAD_CONTROL; control < CONTROL_COUNT; control++) {
        const int32_t trigger = control - PAD_TRIGGER_CONTROL;
        const bool is_trigger = trigger >= 0 && trigger < COUNT_OF(pulled);
        const DX_DWORD button = (DX_DWORD)(control - PAD_CONTROL - (trigger < 0 ? 0 : COUNT_OF(pulled)));
        if (is_trigger ? pulled[trigger] : state->rgbButtons[button] & DOWN) {
            bindings_add_pad(&held, controls->settings, (Control)control, pad->player, mode);
        }
        if (is_trigger ? pulled[trigger] && !pad->pulled[trigger] : was_pressed(history, DX_DIJOFS_BUTTON(button))) {
            bindings_add_pad(&pressed, controls->settings, (Control)control, pad->player, mode);
            intents->fresh = (Control)control;
        }
    }
    memcpy(pad->pulled, pulled, sizeof pulled);
    if ((pressed.players[1] & BIT(ACTION_JOIN)) && is_spare(controls, pad)) {
        pad->player = 1;
        pad->has_fired = false;
    }
    pressed.players[1] &= pad->player == 1 ? UINT64_MAX : 0;
    take(pad, &held, &pressed, intents);
}

static void read_pad(Controls *controls, Device *pad, ControlsMode mode, Intents *intents)
{
    const int32_t dead_zone = controls->settings->numbers[SETTING_DEAD_ZONE];
    if (pad->dead_zone != dead_zone) {
        (void)dx_IDirectInputDevice8_Unacquire(pad->handle); // or it would refuse; the read below takes it again
        (void)set_property(pad, DX_DIPROP_DEADZONE, (DX_DWORD)dead_zone * 100);
        pad->dead_zone = dead_zone;
    }
    DX_DIJOYSTATE state;
    History history;
    if (read_state(pad, &state, sizeof state, intents)) {
        read_history(pad, &history);
        read_buttons(controls, pad, &state, &history, mode, intents);
        read_directions(pad, &state, &history, intents);
    }
}

Intents controls_read(Controls *controls, const DxMessages *messages, ControlsMode mode)
{
    Intents intents = {0};
    read_keyboard(controls, mode, &intents);
    read_mouse(&controls->mouse, &intents);
    for (int32_t i = 0; i < MAX_PADS; i++) {
        if (controls->pads[i].handle) {
            read_pad(controls, &controls->pads[i], mode, &intents);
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
