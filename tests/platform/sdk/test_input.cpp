// DirectInput's face, from C++ and with UNICODE. tests/platform/dx has the behaviour behind it.
#define UNICODE
#include "support/test.h"

#include <dinput.h>

static IDirectInput8 *input;
static IDirectInputDevice8 *mouse;

static int create_mouse(void **)
{
    void *created;
    assert_int_equal(CoCreateInstance(CLSID_DirectInput8, NULL, CLSCTX_ALL, IID_IDirectInput8, &created), S_OK);
    input = static_cast<IDirectInput8 *>(created);
    assert_int_equal(input->Initialize(GetModuleHandle(NULL), DIRECTINPUT_VERSION), S_OK);
    assert_int_equal(input->CreateDevice(GUID_SysMouse, &mouse, NULL), S_OK);
    return 0;
}

static int release_mouse(void **)
{
    assert_int_equal(mouse->Release(), 0);
    assert_int_equal(IDirectInput8_Release(input), 0);
    return 0;
}

TEST(an_object_counts_references_and_answers_only_to_its_own_interfaces)
{
    void *found = &found;
    assert_int_equal(mouse->QueryInterface(IID_IDirectInput8, &found), E_NOINTERFACE);
    assert_null(found);
    assert_int_equal(mouse->QueryInterface(IID_IDirectInputDevice8, &found), S_OK);
    assert_int_equal(mouse->QueryInterface(IID_IUnknown, &found), S_OK);
    IUnknown *unknown = mouse;
    assert_ptr_equal(found, unknown);
    assert_int_equal(unknown->AddRef(), 4);
    for (ULONG left = 3; left > 0; left--) {
        assert_int_equal(unknown->Release(), left);
    }
    assert_int_equal(mouse->SetEventNotification(NULL), E_NOTIMPL);
}

static BOOL CALLBACK keep_device(LPCDIDEVICEINSTANCE device, LPVOID kept)
{
    *static_cast<DIDEVICEINSTANCE *>(kept) = *device;
    return DIENUM_STOP;
}

static BOOL CALLBACK keep_last_object(LPCDIDEVICEOBJECTINSTANCE object, LPVOID kept)
{
    *static_cast<DIDEVICEOBJECTINSTANCE *>(kept) = *object;
    return DIENUM_CONTINUE;
}

TEST(names_are_wide)
{
    DIDEVICEINSTANCE device = {};
    assert_int_equal(mouse->GetDeviceInfo(&device), DIERR_INVALIDPARAM);
    assert_int_equal(input->EnumDevices(DI8DEVTYPE_KEYBOARD, keep_device, &device, DIEDFL_ATTACHEDONLY), DI_OK);
    assert_true(device.guidInstance == GUID_SysKeyboard && wcscmp(device.tszProductName, L"Keyboard") == 0);
    assert_int_equal(mouse->GetDeviceInfo(&device), DI_OK);
    assert_int_equal(wcscmp(device.tszInstanceName, L"Mouse"), 0);

    DIDEVICEOBJECTINSTANCE object = {};
    assert_int_equal(mouse->EnumObjects(keep_last_object, &object, DIDFT_AXIS), DI_OK);
    assert_true(object.guidType == GUID_ZAxis && wcscmp(object.tszName, L"Wheel") == 0);
    assert_int_equal(mouse->GetObjectInfo(&object, DIMOFS_BUTTON1, DIPH_BYOFFSET), DI_OK);
    assert_true(object.dwType == 0x404 && wcscmp(object.tszName, L"Button 1") == 0); // the id is as in Wine
}

// Reads until the forward button is down, without ever looking at a message; fails after 30 s.
static DIMOUSESTATE2 await_button()
{
    DIMOUSESTATE2 state = {};
    for (const DWORD start = GetTickCount(); !state.rgbButtons[4]; Sleep(1)) {
        assert_true(GetTickCount() - start < 30000);
        assert_int_equal(mouse->GetDeviceState(sizeof state, &state), DI_OK);
    }
    return state;
}

TEST(an_absolute_mouse_keeps_its_position_and_is_read_with_no_message_loop)
{
    WNDCLASS kind = {};
    kind.lpfnWndProc = DefWindowProc;
    kind.lpszClassName = L"Test";
    RegisterClass(&kind);
    HWND window = CreateWindow(L"Test", L"", WS_POPUP, 500, 400, 300, 300, NULL, NULL, NULL, NULL);
    DIPROPDWORD mode = {{sizeof mode, sizeof mode.diph, 0, DIPH_DEVICE}, 9};
    assert_int_equal(mouse->SetDataFormat(&c_dfDIMouse2), DI_OK);
    assert_int_equal(mouse->GetProperty(DIPROP_AXISMODE, &mode.diph), DI_OK);
    assert_int_equal(mode.dwData, DIPROPAXISMODE_REL);
    mode.dwData = DIPROPAXISMODE_ABS;
    assert_int_equal(mouse->SetProperty(DIPROP_AXISMODE, &mode.diph), DI_OK);
    assert_int_equal(mouse->SetProperty(DIPROP_AUTOCENTER, &mode.diph), E_NOTIMPL);
    assert_int_equal(mouse->SetProperty(GUID_XAxis, &mode.diph), E_NOTIMPL);
    assert_int_equal(mouse->Acquire(), DI_OK);
    assert_int_equal(system("xdotool mousemove 600 500 click 4 click 4 mousedown 9"), 0);
    assert_int_equal(await_button().lZ, 240);
    assert_int_equal(await_button().lZ, 240);
    DestroyWindow(window);
}

#define WITH_MOUSE(test) cmocka_unit_test_setup_teardown(test, create_mouse, release_mouse)

int main()
{
    const struct CMUnitTest tests[] = {
        WITH_MOUSE(an_object_counts_references_and_answers_only_to_its_own_interfaces),
        WITH_MOUSE(names_are_wide),
        WITH_MOUSE(an_absolute_mouse_keeps_its_position_and_is_read_with_no_message_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
