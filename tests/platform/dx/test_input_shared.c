// DirectInput's behaviour as Wine's dinput8 shows it. This file uses only SDK calls and the fixture, so that the same
// source can run against both; what is ours alone is in test_window.c and test_pads.c.
#include "input_fixture.h"

enum { FOREGROUND = DX_DISCL_NONEXCLUSIVE | DX_DISCL_FOREGROUND, EVENT_SIZE = sizeof(DX_DIDEVICEOBJECTDATA) };

static DX_IDirectInput8 *input;
static DX_IDirectInputDevice8 *keyboard, *mouse;
static uint8_t keys[256];
static DX_DIDEVICEOBJECTDATA events[16];
static DX_DWORD event_count;

static DX_HRESULT create_input(DX_HINSTANCE instance, DX_DWORD version, DX_IDirectInput8 **created)
{
    return dx_DirectInput8Create(instance, version, &DX_IID_IDirectInput8, (void **)created, NULL);
}

static int create_devices(void **state)
{
    (void)state;
    assert_int_equal(create_input(dx_GetModuleHandle(NULL), DX_DIRECTINPUT_VERSION, &input), DX_S_OK);
    assert_int_equal(dx_IDirectInput8_CreateDevice(input, &DX_GUID_SysKeyboard, &keyboard, NULL), DX_S_OK);
    assert_int_equal(dx_IDirectInput8_CreateDevice(input, &DX_GUID_SysMouse, &mouse, NULL), DX_S_OK);
    return 0;
}

static int release_devices(void **state)
{
    (void)state;
    DX_SAFE_RELEASE(IDirectInputDevice8, keyboard);
    DX_SAFE_RELEASE(IDirectInputDevice8, mouse);
    DX_SAFE_RELEASE(IDirectInput8, input);
    return 0;
}

static DX_HRESULT set_buffer_size(DX_IDirectInputDevice8 *device, DX_DWORD size)
{
    const DX_DIPROPDWORD property = {{sizeof property, sizeof property.diph, 0, DX_DIPH_DEVICE}, size};
    return dx_IDirectInputDevice8_SetProperty(device, DX_DIPROP_BUFFERSIZE, &property.diph);
}

static void acquire(DX_IDirectInputDevice8 *device, DX_DWORD buffer_size)
{
    const DX_DIDATAFORMAT *format = device == mouse ? &dx_c_dfDIMouse : &dx_c_dfDIKeyboard;
    assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(device, format), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_SetCooperativeLevel(device, fixture_window(), FOREGROUND), DX_S_OK);
    assert_int_equal(set_buffer_size(device, buffer_size), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(device), DX_S_OK);
}

static DX_HRESULT read_keys(void)
{
    return dx_IDirectInputDevice8_GetDeviceState(keyboard, sizeof keys, keys);
}

static DX_DIMOUSESTATE read_mouse(void)
{
    DX_DIMOUSESTATE state;
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(mouse, sizeof state, &state), DX_S_OK);
    return state;
}

static DX_HRESULT read_events(DX_IDirectInputDevice8 *device, DX_DWORD most, DX_DWORD flags)
{
    event_count = most;
    return dx_IDirectInputDevice8_GetDeviceData(device, EVENT_SIZE, events, &event_count, flags);
}

static void assert_event(int32_t index, DX_DWORD offset, DX_DWORD data)
{
    assert_int_equal(events[index].dwOfs, offset);
    assert_int_equal(events[index].dwData, data);
}

static void assert_only_key_down(int32_t key)
{
    assert_int_equal(read_keys(), DX_S_OK);
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(keys[i], i == key ? 0x80 : 0);
    }
}

TEST(only_version_8_with_an_instance_is_created)
{
    DX_IDirectInput8 *other;
    assert_int_equal(create_input(dx_GetModuleHandle(NULL), 0, &other), DX_DIERR_NOTINITIALIZED);
    assert_int_equal(create_input(dx_GetModuleHandle(NULL), 0x700, &other), DX_DIERR_BETADIRECTINPUTVERSION);
    assert_int_equal(create_input(dx_GetModuleHandle(NULL), 0x900, &other), DX_DIERR_OLDDIRECTINPUTVERSION);
    assert_int_equal(create_input(NULL, 0x800, &other), DX_E_INVALIDARG);
}

TEST(an_unknown_device_is_not_registered)
{
    const DX_GUID unknown = {1, 2, 3, {4}};
    DX_IDirectInputDevice8 *device;
    assert_int_equal(dx_IDirectInput8_CreateDevice(input, &unknown, &device, NULL), DX_DIERR_DEVICENOTREG);
}

TEST(enumerating_needs_a_callback)
{
    assert_int_equal(dx_IDirectInput8_EnumDevices(input, DX_DI8DEVCLASS_GAMECTRL, NULL, NULL, 0), DX_E_INVALIDARG);
}

TEST(a_device_needs_its_own_format_before_it_is_acquired)
{
    assert_int_equal(dx_IDirectInputDevice8_Acquire(keyboard), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(keyboard, NULL), DX_E_POINTER);
    assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(keyboard, &dx_c_dfDIMouse), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(keyboard, &dx_c_dfDIKeyboard), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(keyboard), DX_S_OK); // the cooperative level is optional
}

TEST(a_device_that_is_not_acquired_cannot_be_read)
{
    assert_int_equal(read_events(keyboard, 1, 0), DX_DIERR_NOTBUFFERED);
    assert_int_equal(set_buffer_size(keyboard, 8), DX_S_OK);
    for (int32_t has_format = 0; has_format < 2; has_format++) {
        assert_int_equal(read_keys(), DX_DIERR_NOTACQUIRED);
        assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(keyboard, 3, keys), DX_DIERR_NOTACQUIRED);
        assert_int_equal(read_events(keyboard, 1, 0), DX_DIERR_NOTACQUIRED);
        assert_int_equal(dx_IDirectInputDevice8_Poll(keyboard), DX_DIERR_NOTACQUIRED);
        assert_int_equal(dx_IDirectInputDevice8_Unacquire(keyboard), DX_S_FALSE);
        assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(keyboard, &dx_c_dfDIKeyboard), DX_S_OK);
    }
}

TEST(a_cooperative_level_is_one_flag_of_each_pair)
{
    DX_IDirectInputDevice8 *const devices[] = {keyboard, mouse};
    for (int32_t i = 0; i < COUNT_OF(devices); i++) {
        for (DX_DWORD flags = 0; flags < 16; flags++) {
            const bool valid = flags == 5 || flags == 6 || flags == 9 || flags == 10;
            const DX_HRESULT with_window = flags == 9 ? DX_E_NOTIMPL : DX_S_OK;
            const DX_HRESULT without = flags == 10 ? DX_S_OK : DX_E_HANDLE;
            assert_int_equal(dx_IDirectInputDevice8_SetCooperativeLevel(devices[i], fixture_window(), flags),
                             valid ? with_window : DX_E_INVALIDARG);
            assert_int_equal(dx_IDirectInputDevice8_SetCooperativeLevel(devices[i], NULL, flags),
                             valid ? without : DX_E_INVALIDARG);
        }
    }
}

TEST(an_acquired_device_refuses_new_settings)
{
    acquire(keyboard, 0);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(keyboard), DX_S_FALSE);
    assert_true(DX_SUCCEEDED(dx_IDirectInputDevice8_Poll(keyboard)));
    assert_int_equal(read_events(keyboard, 1, 0), DX_DIERR_NOTBUFFERED);
    assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(keyboard, &dx_c_dfDIKeyboard), DX_DIERR_ACQUIRED);
    assert_int_equal(dx_IDirectInputDevice8_SetCooperativeLevel(keyboard, fixture_window(), 6), DX_DIERR_ACQUIRED);
    assert_int_equal(dx_IDirectInputDevice8_SetCooperativeLevel(keyboard, fixture_window(), 3), DX_E_INVALIDARG);
    assert_int_equal(set_buffer_size(keyboard, 8), DX_DIERR_ACQUIRED);
    assert_int_equal(dx_IDirectInputDevice8_Unacquire(keyboard), DX_S_OK);
    assert_int_equal(read_keys(), DX_DIERR_NOTACQUIRED);
}

TEST(a_read_of_the_wrong_size_is_invalid)
{
    acquire(keyboard, 8);
    acquire(mouse, 0);
    DX_DWORD count = 1;
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(keyboard, 255, keys), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(keyboard, 256, NULL), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(mouse, 20, keys), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceData(keyboard, 3, events, &count, 0), DX_E_INVALIDARG);
}

TEST(a_held_key_is_0x80_at_its_scan_code)
{
    static const uint8_t codes[] = {0x01, 0x1C, 0x2A, 0x2C, 0x39, 0xC8, 0xCB, 0xCD, 0xD0};
    acquire(keyboard, 0);
    for (int32_t i = 0; i < COUNT_OF(codes); i++) {
        fixture_key(codes[i], true);
        assert_only_key_down(codes[i]);
        fixture_key(codes[i], false);
    }
    assert_only_key_down(-1);
}

TEST(a_tap_within_one_frame_shows_once_in_the_buffer_only)
{
    acquire(keyboard, 8);
    fixture_tap(DX_DIK_X);
    assert_only_key_down(-1);
    assert_int_equal(read_events(keyboard, 16, 0), DX_S_OK);
    assert_int_equal(event_count, 2);
    assert_event(0, DX_DIK_X, 0x80);
    assert_event(1, DX_DIK_X, 0);
    assert_true(events[1].dwSequence > events[0].dwSequence);
    assert_true(events[1].dwTimeStamp >= events[0].dwTimeStamp);
}

TEST(auto_repeat_adds_no_events)
{
    acquire(keyboard, 8);
    fixture_hold_until_repeat(DX_DIK_Z);
    fixture_key(DX_DIK_Z, false);
    assert_int_equal(read_events(keyboard, 16, 0), DX_S_OK);
    assert_int_equal(event_count, 2);
}

TEST(events_can_be_peeked_at_taken_in_part_and_flushed)
{
    acquire(keyboard, 8);
    fixture_tap(DX_DIK_A);
    fixture_tap(DX_DIK_B);
    assert_int_equal(read_events(keyboard, 16, DX_DIGDD_PEEK), DX_S_OK);
    assert_int_equal(event_count, 4);
    assert_int_equal(read_events(keyboard, 2, 0), DX_S_OK);
    assert_int_equal(read_events(keyboard, 1, 0), DX_S_OK);
    assert_event(0, DX_DIK_B, 0x80);
    DX_DWORD count = DX_INFINITE;
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceData(keyboard, EVENT_SIZE, NULL, &count, 0), DX_S_OK);
    assert_int_equal(count, 1);
    assert_int_equal(read_events(keyboard, 16, 0), DX_S_OK);
    assert_int_equal(event_count, 0);
}

TEST(a_buffer_of_four_overflows_once_and_keeps_the_oldest_three)
{
    acquire(keyboard, 4);
    fixture_tap(DX_DIK_A);
    fixture_tap(DX_DIK_B);
    assert_int_equal(read_events(keyboard, 16, 0), DX_DI_BUFFEROVERFLOW);
    assert_int_equal(event_count, 3);
    assert_event(0, DX_DIK_A, 0x80);
    assert_event(2, DX_DIK_B, 0x80);
    assert_int_equal(read_events(keyboard, 16, 0), DX_S_OK);
}

TEST(acquiring_starts_with_all_keys_up_but_keeps_the_buffer)
{
    acquire(keyboard, 8);
    fixture_key(DX_DIK_Z, true);
    assert_int_equal(dx_IDirectInputDevice8_Unacquire(keyboard), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(keyboard), DX_S_OK);
    assert_only_key_down(-1);
    assert_int_equal(read_events(keyboard, 16, 0), DX_S_OK);
    assert_int_equal(event_count, 1);
    fixture_key(DX_DIK_Z, false);
}

static void assert_lost(DX_HRESULT result)
{
    assert_true(result == DX_DIERR_INPUTLOST || result == DX_DIERR_NOTACQUIRED);
}

TEST(a_key_released_in_another_window_is_not_stuck_on_return)
{
    acquire(keyboard, 8);
    acquire(mouse, 0);
    fixture_key(DX_DIK_LEFT, true);
    fixture_focus(false);
    assert_lost(read_keys());
    assert_lost(dx_IDirectInputDevice8_Poll(mouse));
    assert_int_equal(dx_IDirectInputDevice8_Acquire(keyboard), DX_DIERR_OTHERAPPHASPRIO);
    fixture_key(DX_DIK_LEFT, false);
    fixture_focus(true);
    assert_lost(read_keys());
    assert_int_equal(dx_IDirectInputDevice8_Acquire(keyboard), DX_S_OK);
    assert_only_key_down(-1);
    assert_int_equal(read_events(keyboard, 1, 0), DX_S_OK);
    assert_event(0, DX_DIK_LEFT, 0x80); // from before the loss
}

TEST(mouse_movement_adds_up_until_it_is_read)
{
    acquire(mouse, 0);
    fixture_move_mouse(30, -5);
    fixture_move_mouse(10, -15);
    fixture_wheel(3);
    fixture_wheel(-1);
    DX_DIMOUSESTATE state = read_mouse();
    assert_int_equal(state.lX, 40);
    assert_int_equal(state.lY, -20);
    assert_int_equal(state.lZ, 240);
    state = read_mouse();
    assert_true(state.lX == 0 && state.lY == 0 && state.lZ == 0);
}

TEST(mouse_buttons_are_left_right_middle)
{
    acquire(mouse, 8);
    for (int32_t button = 0; button < 3; button++) {
        fixture_button(button, true);
        const DX_DIMOUSESTATE state = read_mouse();
        for (int32_t i = 0; i < 4; i++) {
            assert_int_equal(state.rgbButtons[i], i == button ? 0x80 : 0);
        }
        fixture_button(button, false);
        assert_int_equal(read_events(mouse, 16, 0), DX_S_OK);
        assert_int_equal(event_count, 2);
        assert_event(0, (DX_DWORD)(DX_DIMOFS_BUTTON0 + button), 0x80);
    }
}

#define WITH_DEVICES(test) cmocka_unit_test_setup_teardown(test, create_devices, release_devices)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_DEVICES(only_version_8_with_an_instance_is_created),
        WITH_DEVICES(an_unknown_device_is_not_registered),
        WITH_DEVICES(enumerating_needs_a_callback),
        WITH_DEVICES(a_device_needs_its_own_format_before_it_is_acquired),
        WITH_DEVICES(a_device_that_is_not_acquired_cannot_be_read),
        WITH_DEVICES(a_cooperative_level_is_one_flag_of_each_pair),
        WITH_DEVICES(an_acquired_device_refuses_new_settings),
        WITH_DEVICES(a_read_of_the_wrong_size_is_invalid),
        WITH_DEVICES(a_held_key_is_0x80_at_its_scan_code),
        WITH_DEVICES(a_tap_within_one_frame_shows_once_in_the_buffer_only),
        WITH_DEVICES(auto_repeat_adds_no_events),
        WITH_DEVICES(events_can_be_peeked_at_taken_in_part_and_flushed),
        WITH_DEVICES(a_buffer_of_four_overflows_once_and_keeps_the_oldest_three),
        WITH_DEVICES(acquiring_starts_with_all_keys_up_but_keeps_the_buffer),
        WITH_DEVICES(a_key_released_in_another_window_is_not_stuck_on_return),
        WITH_DEVICES(mouse_movement_adds_up_until_it_is_read),
        WITH_DEVICES(mouse_buttons_are_left_right_middle),
    };
    return cmocka_run_group_tests(tests, fixture_open, fixture_close);
}
