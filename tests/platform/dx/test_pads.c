// Gamepads, through SDL's virtual controllers.
#include "ionwake/platform/dx/dinput.h"
#include "ionwake/platform/files.h"
#include "support/test.h"
#include "window_internal.h"

#include <stdio.h>
#include <string.h>

#define CENTRED 0xFFFFFFFFu

typedef struct Found {
    const char *name; // null for any
    DX_DIDEVICEINSTANCE first;
    int32_t count;
} Found;

static DX_IDirectInput8 *input;
static SDL_Joystick *hardware;
static DX_IDirectInputDevice8 *pad;

static DxMessages pump(void)
{
    DxMessages messages;
    dx_PumpMessages(&messages);
    return messages;
}

static SDL_Joystick *plug_in(const char *name)
{
    const SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                          .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                          .naxes = SDL_CONTROLLER_AXIS_MAX,
                                          .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                          .name = name};
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
    assert_non_null(joystick);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    return joystick;
}

static void pull_out(SDL_Joystick *joystick)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(joystick)) {
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
        }
    }
    SDL_JoystickClose(joystick);
}

static DX_BOOL note_device(const DX_DIDEVICEINSTANCE *instance, void *context)
{
    Found *found = context;
    if ((!found->name || strcmp(instance->tszProductName, found->name) == 0) && found->count++ == 0) {
        found->first = *instance;
    }
    return found->name ? DX_DIENUM_CONTINUE : DX_DIENUM_STOP;
}

// By name, as the machine may have real pads too.
static Found find(DX_DWORD device_class, const char *name)
{
    Found found = {.name = name};
    assert_int_equal(dx_IDirectInput8_EnumDevices(input, device_class, note_device, &found, DX_DIEDFL_ATTACHEDONLY),
                     DX_S_OK);
    return found;
}

static DX_IDirectInputDevice8 *create_pad(const char *name)
{
    const Found found = find(DX_DI8DEVCLASS_GAMECTRL, name);
    DX_IDirectInputDevice8 *device;
    assert_int_equal(dx_IDirectInput8_CreateDevice(input, &found.first.guidInstance, &device, NULL), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(device, &dx_c_dfDIJoystick), DX_S_OK);
    return device;
}

static int set_up(void **state)
{
    (void)state;
    dx_DirectInput8Create(dx_GetModuleHandle(NULL), 0x800, &DX_IID_IDirectInput8, (void **)&input, NULL);
    hardware = plug_in("Red");
    pad = create_pad("Red");
    assert_true(pump().pad_arrived);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    pull_out(hardware);
    DX_SAFE_RELEASE(IDirectInput8, input);
    DX_SAFE_RELEASE(IDirectInputDevice8, pad);
    return 0;
}

static DX_HRESULT set_range(DX_DWORD how, DX_DWORD axis, DX_LONG min, DX_LONG max)
{
    const DX_DIPROPRANGE range = {{sizeof range, sizeof range.diph, axis, how}, min, max};
    return dx_IDirectInputDevice8_SetProperty(pad, DX_DIPROP_RANGE, &range.diph);
}

static DX_HRESULT set_number(const DX_GUID *property, DX_DWORD value)
{
    const DX_DIPROPDWORD number = {{sizeof number, sizeof number.diph, 0, DX_DIPH_DEVICE}, value};
    return dx_IDirectInputDevice8_SetProperty(pad, property, &number.diph);
}

static void acquire_shaped(DX_DWORD dead_zone, DX_DWORD saturation)
{
    dx_IDirectInputDevice8_Unacquire(pad);
    assert_int_equal(set_range(DX_DIPH_DEVICE, 0, -1000, 1000), DX_S_OK);
    assert_int_equal(set_number(DX_DIPROP_DEADZONE, dead_zone), DX_S_OK);
    assert_int_equal(set_number(DX_DIPROP_SATURATION, saturation), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
}

static DX_DIJOYSTATE read_pad(DX_IDirectInputDevice8 *device)
{
    DX_DIJOYSTATE state;
    pump();
    assert_int_equal(dx_IDirectInputDevice8_Poll(device), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(device, 80, &state), DX_S_OK);
    return state;
}

static DX_DIJOYSTATE push(SDL_GameControllerAxis axis, int16_t raw)
{
    SDL_JoystickSetVirtualAxis(hardware, axis, raw);
    return read_pad(pad);
}

static DX_DIJOYSTATE press(SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(hardware, button, down);
    return read_pad(pad);
}

TEST(a_pad_at_rest_has_centred_sticks_and_hats_and_low_triggers)
{
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    const DX_DIJOYSTATE expected = {
        .lX = 32768, .lY = 32768, .lRx = 32768, .lRy = 32768, .rgdwPOV = {CENTRED, CENTRED, CENTRED, CENTRED}};
    const DX_DIJOYSTATE state = read_pad(pad);
    assert_memory_equal(&state, &expected, sizeof state);
}

TEST(a_stick_is_scaled_between_its_dead_zone_and_its_saturation)
{
    acquire_shaped(2000, 10000);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTX, 32767).lX, 1000);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTX, 6000).lX, 0);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTX, -4915).lX, 0); // a worn stick, resting 15% off centre
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTX, -32768).lX, -1000);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTX, 16384).lX, 375);
    acquire_shaped(2000, 8000);
    assert_int_equal(read_pad(pad).lX, 500); // it was held there through Acquire
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTX, -30000).lX, -1000);
}

TEST(a_saturation_within_the_dead_zone_makes_a_switch)
{
    acquire_shaped(5000, 3000);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTY, -16385).lY, -1000);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTY, -16384).lY, 0);
}

TEST(each_axis_has_its_own_field_and_range)
{
    assert_int_equal(set_range(DX_DIPH_BYOFFSET, DX_DIJOFS_RY, INT32_MIN, INT32_MAX), DX_S_OK);
    assert_int_equal(set_range(DX_DIPH_BYOFFSET, DX_DIJOFS_RZ, 10, 20), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    assert_int_equal(read_pad(pad).lRz, 10);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTY, 32767).lY, 65535);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_RIGHTX, -32768).lRx, 0);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_RIGHTY, -32768).lRy, INT32_MIN);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767).lZ, 65535);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0).lRz, 15); // half way
}

TEST(an_acquired_pad_takes_a_new_range_and_dead_zone_at_once)
{
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    push(SDL_CONTROLLER_AXIS_LEFTX, 16384);
    assert_int_equal(set_range(DX_DIPH_DEVICE, 0, -1000, 1000), DX_S_OK);
    assert_int_equal(read_pad(pad).lX, 500);
    assert_int_equal(read_pad(pad).lY, 0);
    assert_int_equal(set_number(DX_DIPROP_DEADZONE, 2000), DX_S_OK);
    assert_int_equal(read_pad(pad).lX, 375);
}

TEST(a_bad_property_changes_nothing)
{
    assert_int_equal(set_range(DX_DIPH_DEVICE, 0, 5, 5), DX_E_INVALIDARG);
    assert_int_equal(set_range(DX_DIPH_DEVICE, 4, 0, 5), DX_E_INVALIDARG);
    assert_int_equal(set_range(DX_DIPH_BYOFFSET, DX_DIJOFS_POV(0), 0, 5), DX_E_INVALIDARG);
    assert_int_equal(set_number(DX_DIPROP_RANGE, 1), DX_E_INVALIDARG); // the wrong structure
    assert_int_equal(set_number(DX_DIPROP_SATURATION, 10001), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    assert_int_equal(set_number(DX_DIPROP_BUFFERSIZE, 5), DX_DIERR_ACQUIRED);

    DX_DIPROPRANGE range = {{sizeof range, sizeof range.diph, DX_DIJOFS_Y, DX_DIPH_BYOFFSET}, -1, -1};
    DX_DIPROPDWORD number = {{sizeof number, sizeof number.diph, DX_DIJOFS_Y, DX_DIPH_BYOFFSET}, 1};
    assert_int_equal(dx_IDirectInputDevice8_GetProperty(pad, DX_DIPROP_RANGE, &range.diph), DX_S_OK);
    assert_true(range.lMin == 0 && range.lMax == 65535);
    assert_int_equal(dx_IDirectInputDevice8_GetProperty(pad, DX_DIPROP_SATURATION, &number.diph), DX_S_OK);
    assert_int_equal(number.dwData, 10000);
    assert_int_equal(dx_IDirectInputDevice8_GetProperty(pad, DX_DIPROP_DEADZONE, &number.diph), DX_S_OK);
    assert_int_equal(number.dwData, 0);
}

TEST(buttons_are_numbered_as_on_an_xbox_pad)
{
    static const char *const names[] = {"a",    "b",     "x",         "y",         "leftshoulder", "rightshoulder",
                                        "back", "start", "leftstick", "rightstick"};
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(names[i]);
        assert_int_equal(press(button, true).rgbButtons[i], 0x80);
        assert_int_equal(press(button, false).rgbButtons[i], 0);
    }
}

TEST(the_d_pad_turns_clockwise_from_up)
{
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_UP, true).rgdwPOV[0], 0);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true).rgdwPOV[0], 4500);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_UP, false).rgdwPOV[0], 9000);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true).rgdwPOV[0], 13500);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false).rgdwPOV[0], 18000);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true).rgdwPOV[0], 22500);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, false).rgdwPOV[0], 27000);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_UP, true).rgdwPOV[0], 31500);
    press(SDL_CONTROLLER_BUTTON_DPAD_UP, false);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false).rgdwPOV[0], CENTRED);
}

TEST(the_buffer_records_changes_but_not_jitter_in_the_dead_zone)
{
    assert_int_equal(set_number(DX_DIPROP_BUFFERSIZE, 16), DX_S_OK);
    acquire_shaped(2000, 10000);
    push(SDL_CONTROLLER_AXIS_LEFTY, 3000);
    push(SDL_CONTROLLER_AXIS_LEFTY, -32768);
    press(SDL_CONTROLLER_BUTTON_START, true);
    DX_DIDEVICEOBJECTDATA events[16];
    DX_DWORD count = 16;
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceData(pad, sizeof events[0], events, &count, 0), DX_S_OK);
    assert_int_equal(count, 2);
    assert_true(events[0].dwOfs == offsetof(DX_DIJOYSTATE, lY) && (DX_LONG)events[0].dwData == -1000);
    assert_true(events[1].dwOfs == offsetof(DX_DIJOYSTATE, rgbButtons) + 7 && events[1].dwData == 0x80);
}

TEST(a_pad_that_is_pulled_out_is_lost_and_comes_back_as_the_same_instance)
{
    const DX_GUID instance = find(DX_DI8DEVCLASS_GAMECTRL, "Red").first.guidInstance;
    acquire_shaped(0, 10000);
    pull_out(hardware);
    assert_true(pump().pad_removed);
    assert_int_equal(dx_IDirectInputDevice8_Poll(pad), DX_DIERR_INPUTLOST);
    assert_int_equal(dx_IDirectInputDevice8_Poll(pad), DX_DIERR_NOTACQUIRED);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_DIERR_UNPLUGGED);
    assert_int_equal(find(DX_DI8DEVCLASS_GAMECTRL, "Red").count, 0);
    assert_int_equal(dx_IDirectInput8_GetDeviceStatus(input, &instance), DX_DI_NOTATTACHED);
    DX_IDirectInputDevice8 *other;
    assert_int_equal(dx_IDirectInput8_CreateDevice(input, &instance, &other, NULL), DX_DIERR_DEVICENOTREG);

    hardware = plug_in("Red");
    assert_true(pump().pad_arrived);
    assert_int_equal(dx_IDirectInput8_GetDeviceStatus(input, &instance), DX_DI_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_A, true).rgbButtons[0], 0x80);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTX, 32767).lX, 1000);
}

TEST(a_saved_instance_finds_its_pad_after_a_restart_with_other_pads_before_it)
{
    const DX_GUID saved = find(DX_DI8DEVCLASS_GAMECTRL, "Red").first.guidInstance;
    tear_down(NULL);
    dx_DirectInput8Create(dx_GetModuleHandle(NULL), 0x800, &DX_IID_IDirectInput8, (void **)&input, NULL);
    SDL_Joystick *other = plug_in("Blue");
    hardware = plug_in("Red");
    assert_int_equal(dx_IDirectInput8_CreateDevice(input, &saved, &pad, NULL), DX_S_OK);
    DX_DIDEVICEINSTANCE facts = {.dwSize = sizeof facts};
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceInfo(pad, &facts), DX_S_OK);
    assert_string_equal(facts.tszProductName, "Red");
    pull_out(other);
}

TEST(a_pad_keeps_its_instance_when_its_twin_is_pulled_out)
{
    const DX_GUID first = find(DX_DI8DEVCLASS_GAMECTRL, "Red").first.guidInstance;
    SDL_Joystick *twin = plug_in("Red");
    assert_int_equal(find(DX_DI8DEVCLASS_GAMECTRL, "Red").count, 2);
    pull_out(hardware);
    hardware = twin;
    const DX_GUID second = find(DX_DI8DEVCLASS_GAMECTRL, "Red").first.guidInstance;
    assert_false(dx_IsEqualGUID(&first, &second));
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_DIERR_UNPLUGGED);
}

// As the SDK's own sample does it, but with a range of its own for each axis.
static DX_BOOL set_range_by_id(const DX_DIDEVICEOBJECTINSTANCE *axis, void *context)
{
    const DX_LONG limit = 100 * ++*(int32_t *)context;
    assert_int_equal(set_range(DX_DIPH_BYID, axis->dwType, -limit, limit), DX_S_OK);
    return DX_DIENUM_CONTINUE;
}

TEST(the_ids_of_enumerated_axes_set_their_ranges)
{
    int32_t count = 0;
    assert_int_equal(dx_IDirectInputDevice8_EnumObjects(pad, set_range_by_id, &count, DX_DIDFT_FFACTUATOR), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_EnumObjects(pad, set_range_by_id, &count, DX_DIDFT_AXIS), DX_S_OK);
    assert_int_equal(count, 6);
    assert_int_equal(set_range(DX_DIPH_BYID, DX_DIDFT_ABSAXIS | DX_DIDFT_MAKEINSTANCE(6), 0, 1),
                     DX_DIERR_OBJECTNOTFOUND);
    assert_int_equal(set_range(DX_DIPH_BYID, DX_DIDFT_PSHBUTTON, 0, 1), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTY, 32767).lY, 200);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_RIGHTY, -32768).lRy, -500);
}

TEST(relative_axes_give_the_movement_since_the_last_read)
{
    assert_int_equal(set_number(DX_DIPROP_AXISMODE, 2), DX_E_INVALIDARG);
    assert_int_equal(set_number(DX_DIPROP_AXISMODE, DX_DIPROPAXISMODE_REL), DX_S_OK);
    acquire_shaped(0, 10000);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTX, 32767).lX, 1000);
    assert_int_equal(read_pad(pad).lX, 0);
    assert_int_equal(push(SDL_CONTROLLER_AXIS_LEFTX, -32768).lX, -2000);
    assert_int_equal(read_pad(pad).rgdwPOV[0], CENTRED);
}

typedef struct Steering {
    uint8_t fire, spare, start, unused;
    DX_LONG right_x;
    DX_DWORD second_hat;
} Steering;

static DX_HRESULT set_fields(DX_DIOBJECTDATAFORMAT *fields, DX_DWORD count)
{
    const DX_DIDATAFORMAT format = {sizeof format, sizeof *fields, DX_DIDF_ABSAXIS, sizeof(Steering), count, fields};
    return dx_IDirectInputDevice8_SetDataFormat(pad, &format);
}

TEST(a_programs_own_format_places_the_state_the_events_and_the_properties)
{
    DX_DIOBJECTDATAFORMAT fields[] = {
        {NULL, offsetof(Steering, start), DX_DIDFT_BUTTON | DX_DIDFT_MAKEINSTANCE(7), 0},
        {NULL, offsetof(Steering, fire), DX_DIDFT_BUTTON | DX_DIDFT_ANYINSTANCE, 0},
        {&DX_GUID_RxAxis, offsetof(Steering, right_x), DX_DIDFT_AXIS | DX_DIDFT_ANYINSTANCE, 0},
        {NULL, offsetof(Steering, second_hat), DX_DIDFT_POV | DX_DIDFT_MAKEINSTANCE(1) | DX_DIDFT_OPTIONAL, 0},
    };
    assert_int_equal(set_fields(fields, 4), DX_S_OK);
    assert_int_equal(set_range(DX_DIPH_BYOFFSET, offsetof(Steering, right_x), -9, 9), DX_S_OK);
    assert_int_equal(set_number(DX_DIPROP_BUFFERSIZE, 16), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    SDL_JoystickSetVirtualAxis(hardware, SDL_CONTROLLER_AXIS_RIGHTX, 32767);
    SDL_JoystickSetVirtualButton(hardware, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
    pump();
    SDL_JoystickSetVirtualButton(hardware, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    pump();
    Steering state;
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(pad, sizeof state, &state), DX_S_OK);
    const Steering expected = {.start = 0x80, .right_x = 9, .second_hat = CENTRED};
    assert_memory_equal(&state, &expected, sizeof state);
    DX_DIDEVICEOBJECTDATA events[16];
    DX_DWORD count = 16;
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceData(pad, sizeof events[0], events, &count, 0), DX_S_OK);
    assert_int_equal(count, 2);
    assert_true(events[0].dwOfs == offsetof(Steering, right_x) && events[1].dwOfs == offsetof(Steering, start));
}

TEST(a_format_that_is_malformed_or_needs_what_the_pad_lacks_changes_nothing)
{
    DX_DIOBJECTDATAFORMAT bad[] = {
        {&DX_GUID_Slider, 4, DX_DIDFT_AXIS | DX_DIDFT_ANYINSTANCE, 0},
        {&DX_GUID_XAxis, 2, DX_DIDFT_AXIS | DX_DIDFT_ANYINSTANCE, 0},
        {&DX_GUID_XAxis, sizeof(Steering), DX_DIDFT_AXIS | DX_DIDFT_ANYINSTANCE, 0},
        {&DX_GUID_XAxis, UINT32_MAX - 3, DX_DIDFT_ANYINSTANCE, 0},
        {&DX_GUID_XAxis, 4, DX_DIDFT_AXIS | DX_DIDFT_ANYINSTANCE, 0x200}, // its velocity
    };
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(set_fields(&bad[i], 1), DX_E_INVALIDARG);
    }
    assert_int_equal(set_fields(NULL, 1), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(pad, &dx_c_dfDIKeyboard), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    assert_int_equal(read_pad(pad).lX, 32768);
}

TEST(two_pads_do_not_affect_each_other)
{
    SDL_Joystick *other_hardware = plug_in("Blue");
    DX_IDirectInputDevice8 *other = create_pad("Blue");
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(other), DX_S_OK);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_B, true).rgbButtons[1], 0x80);
    assert_int_equal(read_pad(other).rgbButtons[1], 0);
    pull_out(other_hardware);
    assert_int_equal(read_pad(pad).rgbButtons[1], 0x80);
    dx_IDirectInputDevice8_Release(other);
}

TEST(of_two_opposite_directions_on_the_d_pad_the_later_wins)
{
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    press(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true).rgdwPOV[0], 9000);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true).rgdwPOV[0], 13500);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_UP, true).rgdwPOV[0], 4500);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false).rgdwPOV[0], 31500);
}

static void swap_in_unmapped(const char *name, uint16_t axis_count, uint16_t button_count)
{
    DX_SAFE_RELEASE(IDirectInputDevice8, pad);
    pull_out(hardware);
    const SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                          .type = SDL_JOYSTICK_TYPE_ARCADE_STICK,
                                          .naxes = axis_count,
                                          .nbuttons = button_count,
                                          .nhats = 1,
                                          .name = name};
    const int index = SDL_JoystickAttachVirtualEx(&desc);
    assert_false(SDL_IsGameController(index));
    hardware = SDL_JoystickOpen(index);
}

TEST(a_stick_with_no_mapping_has_two_axes_a_hat_and_all_its_buttons)
{
    swap_in_unmapped("Arcade", 4, 40);
    assert_true(pump().pad_arrived);
    assert_int_equal(find(DX_DI8DEVCLASS_GAMECTRL, "Arcade").first.dwDevType, DX_DI8DEVTYPE_JOYSTICK);
    pad = create_pad("Arcade");
    acquire_shaped(0, 10000);
    assert_int_equal(push(0, INT16_MIN).lX, -1000);
    assert_int_equal(push(1, 16384).lY, 500);
    assert_int_equal(push(2, INT16_MAX).lZ, -1000); // a throttle must not pull a trigger
    SDL_JoystickSetVirtualHat(hardware, 0, SDL_HAT_LEFTDOWN);
    assert_int_equal(read_pad(pad).rgdwPOV[0], 22500);
    for (int32_t i = 0; i < 40; i++) {
        SDL_JoystickSetVirtualButton(hardware, i, SDL_PRESSED);
        const DX_DIJOYSTATE state = read_pad(pad);
        assert_int_equal(state.rgbButtons[int_min(i, 31)], 0x80);
        assert_true(i >= 31 || state.rgbButtons[i + 1] == 0);
    }
}

TEST(a_stick_counts_only_what_it_has_and_the_larger_format_holds_its_later_buttons)
{
    swap_in_unmapped("Arcade", 4, 40);
    assert_int_equal(find(DX_DI8DEVTYPE_GAMEPAD, "Arcade").count, 0);
    assert_int_equal(find(DX_DI8DEVTYPE_JOYSTICK, "Arcade").count, 1);
    pad = create_pad("Arcade");
    DX_DIDEVCAPS has = {.dwSize = sizeof has};
    assert_int_equal(dx_IDirectInputDevice8_GetCapabilities(pad, &has), DX_S_OK);
    assert_true(has.dwAxes == 2 && has.dwButtons == 40 && has.dwPOVs == 1 && has.dwFlags == DX_DIDC_ATTACHED);
    assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(pad, &dx_c_dfDIJoystick2), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    SDL_JoystickSetVirtualButton(hardware, 39, SDL_PRESSED);
    pump();
    DX_DIJOYSTATE2 state;
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(pad, 272, &state), DX_S_OK);
    assert_true(state.rgbButtons[39] == 0x80 && state.rgbButtons[38] == 0 && state.rgdwPOV[3] == CENTRED);
}

TEST(pedals_that_rest_at_one_end_read_as_centred_and_a_sensor_is_no_pad)
{
    swap_in_unmapped("Pedals", 2, 1);
    SDL_JoystickSetVirtualAxis(hardware, 1, INT16_MIN);
    pump();
    pad = create_pad("Pedals");
    acquire_shaped(0, 10000);
    assert_int_equal(push(1, -28000).lY, 0);
    push(1, 0); // so it was a stick after all, held over as it was plugged in
    assert_int_equal(push(1, INT16_MIN).lY, -1000);
    swap_in_unmapped("Accelerometer", 3, 0);
    assert_int_equal(find(DX_DI8DEVCLASS_GAMECTRL, "Accelerometer").count, 0);
}

static DX_HRESULT load_mappings(const char *text, size_t size, Error *error)
{
    assert_true(file_write("gamecontrollerdb.txt", text, size, error));
    const DX_HRESULT result = dx_IDirectInput8_LoadPadMappings(input, "gamecontrollerdb.txt", error);
    assert_true(file_remove("gamecontrollerdb.txt", error));
    return result;
}

TEST(a_file_of_mappings_as_an_editor_saves_it_makes_a_gamepad_of_a_stick)
{
    swap_in_unmapped("Arcade", 2, 8);
    char guid[33], text[512];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(hardware), guid, sizeof guid);
    memset(guid + 4, '0', 4); // the checksum of its name, which published mappings leave out
    (void)snprintf(text, sizeof text,
                   "\xEF\xBB\xBF%s,Mapped,a:b5,platform:%s,\r\n\r\n# mine\r\n%s,Other,a:b1,platform:Amiga,\r\noops",
                   guid, SDL_GetPlatform(), guid);
    Error error;
    assert_int_equal(load_mappings(text, strlen(text), &error), DX_E_FAIL);
    assert_contains(error.text, "gamecontrollerdb.txt:5: is not a pad's mapping");
    pad = create_pad("Mapped");
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    SDL_JoystickSetVirtualButton(hardware, 5, SDL_PRESSED);
    const DX_DIJOYSTATE state = read_pad(pad);
    assert_true(state.rgbButtons[0] == 0x80 && state.rgbButtons[5] == 0);

    (void)snprintf(text, sizeof text, "  %s,Anywhere,a:b2\r\n", guid);
    assert_int_equal(load_mappings(text, strlen(text), &error), DX_S_OK);
    assert_int_equal(find(DX_DI8DEVCLASS_GAMECTRL, "Anywhere").count, 1);
    assert_int_equal(load_mappings("", 0, &error), DX_S_OK);
    assert_int_equal(load_mappings("\xFF\xFE#\0", 4, &error), DX_E_FAIL);
    assert_contains(error.text, "save it as UTF-8");
}

TEST(enumeration_goes_by_class_and_stops_when_told)
{
    assert_int_equal(find(DX_DI8DEVCLASS_ALL, NULL).count, 1);
    assert_int_equal(find(DX_DI8DEVCLASS_ALL, "Red").first.dwDevType, DX_DI8DEVTYPE_GAMEPAD);
    assert_int_equal(find(DX_DI8DEVCLASS_KEYBOARD, "Red").count, 0);
    assert_int_equal(find(DX_DI8DEVCLASS_KEYBOARD, NULL).first.dwDevType, DX_DI8DEVTYPE_KEYBOARD);
    assert_int_equal(dx_IDirectInput8_EnumDevices(input, 5, note_device, NULL, 0), DX_E_INVALIDARG);
    assert_int_equal(find(DX_DI8DEVTYPE_GAMEPAD, "Red").count, 1);
    Found shaking = {0};
    assert_int_equal(dx_IDirectInput8_EnumDevices(input, 0, note_device, &shaking, DX_DIEDFL_FORCEFEEDBACK), DX_S_OK);
    assert_int_equal(shaking.count, 0);
}

TEST(a_pad_may_be_exclusive_in_the_background_but_needs_focus_in_the_foreground)
{
    DX_HWND window;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(dx_CreateWindow(&(DxWindowDesc){.title = "", .width = 9, .height = 9}, &window, NULL), DX_S_OK);
    SDL_HideWindow(dx_window_handle(window)); // on sdl2-compat, even a dummy window gets the focus
    assert_int_equal(dx_IDirectInputDevice8_SetCooperativeLevel(pad, window, 6), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_DIERR_OTHERAPPHASPRIO);
    assert_int_equal(dx_IDirectInputDevice8_SetCooperativeLevel(pad, window, 9), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(pad), DX_S_OK);
    assert_int_equal(press(SDL_CONTROLLER_BUTTON_A, true).rgbButtons[0], 0x80);
    dx_DestroyWindow(window);
}

#define WITH_PAD(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_PAD(a_pad_at_rest_has_centred_sticks_and_hats_and_low_triggers),
        WITH_PAD(a_stick_is_scaled_between_its_dead_zone_and_its_saturation),
        WITH_PAD(a_saturation_within_the_dead_zone_makes_a_switch),
        WITH_PAD(each_axis_has_its_own_field_and_range),
        WITH_PAD(an_acquired_pad_takes_a_new_range_and_dead_zone_at_once),
        WITH_PAD(a_bad_property_changes_nothing),
        WITH_PAD(buttons_are_numbered_as_on_an_xbox_pad),
        WITH_PAD(the_d_pad_turns_clockwise_from_up),
        WITH_PAD(the_buffer_records_changes_but_not_jitter_in_the_dead_zone),
        WITH_PAD(a_pad_that_is_pulled_out_is_lost_and_comes_back_as_the_same_instance),
        WITH_PAD(a_saved_instance_finds_its_pad_after_a_restart_with_other_pads_before_it),
        WITH_PAD(a_pad_keeps_its_instance_when_its_twin_is_pulled_out),
        WITH_PAD(the_ids_of_enumerated_axes_set_their_ranges),
        WITH_PAD(relative_axes_give_the_movement_since_the_last_read),
        WITH_PAD(a_programs_own_format_places_the_state_the_events_and_the_properties),
        WITH_PAD(a_format_that_is_malformed_or_needs_what_the_pad_lacks_changes_nothing),
        WITH_PAD(a_stick_counts_only_what_it_has_and_the_larger_format_holds_its_later_buttons),
        WITH_PAD(two_pads_do_not_affect_each_other),
        WITH_PAD(of_two_opposite_directions_on_the_d_pad_the_later_wins),
        WITH_PAD(a_stick_with_no_mapping_has_two_axes_a_hat_and_all_its_buttons),
        WITH_PAD(pedals_that_rest_at_one_end_read_as_centred_and_a_sensor_is_no_pad),
        WITH_PAD(a_file_of_mappings_as_an_editor_saves_it_makes_a_gamepad_of_a_stick),
        WITH_PAD(enumeration_goes_by_class_and_stops_when_told),
        WITH_PAD(a_pad_may_be_exclusive_in_the_background_but_needs_focus_in_the_foreground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
