// The input tests' fixture for the real DirectInput: Win32 windows, and events from SendInput.
#include "input_fixture.h"

#define DIRECTINPUT_VERSION 0x0800
#include <dinput.h>

// DirectInput takes its events on a thread of its own. A witness is one more device, which tells when they have come.
static struct {
    HWND window, other_window;
    IDirectInput8A *input;
    IDirectInputDevice8A *keyboard_witness, *mouse_witness, *spare;
} fixture;

static void pump(void)
{
    MSG message;
    while (PeekMessageA(&message, NULL, 0, 0, PM_REMOVE)) {
        DispatchMessageA(&message);
    }
}

static void await_event(IDirectInputDevice8A *witness)
{
    const ULONGLONG deadline = GetTickCount64() + 30000;
    for (DWORD count = 0; count == 0; Sleep(1)) {
        assert_true(GetTickCount64() < deadline);
        pump();
        count = INFINITE;
        assert_true(SUCCEEDED(IDirectInputDevice8_GetDeviceData(witness, sizeof(DIDEVICEOBJECTDATA), NULL, &count, 0)));
    }
}

static void inject(INPUT event)
{
    IDirectInputDevice8A *witness = event.type == INPUT_KEYBOARD ? fixture.keyboard_witness : fixture.mouse_witness;
    assert_int_equal(SendInput(1, &event, sizeof event), 1);
    await_event(witness);
    // Wine hands an event to all devices under one lock, which this waits for.
    IDirectInputDevice8_Acquire(fixture.spare);
    IDirectInputDevice8_Unacquire(fixture.spare);
}

static IDirectInputDevice8A *create_witness(const GUID *guid, const DIDATAFORMAT *format)
{
    const DIPROPDWORD size = {{sizeof size, sizeof size.diph, 0, DIPH_DEVICE}, 16};
    IDirectInputDevice8A *device;
    assert_int_equal(IDirectInput8_CreateDevice(fixture.input, guid, &device, NULL), DI_OK);
    assert_int_equal(IDirectInputDevice8_SetDataFormat(device, format), DI_OK);
    assert_int_equal(IDirectInputDevice8_SetProperty(device, DIPROP_BUFFERSIZE, &size.diph), DI_OK);
    return device;
}

static HWND create_window(int x)
{
    return CreateWindowA("fixture", "dx input test", WS_POPUP | WS_VISIBLE, x, 300, 400, 400, NULL, NULL, NULL, NULL);
}

void fixture_focus(bool focused)
{
    HWND window = focused ? fixture.window : fixture.other_window;
    assert_true(SetForegroundWindow(window));
    pump();
    assert_ptr_equal(GetForegroundWindow(), window);
}

int fixture_open(void **state)
{
    (void)state;
    assert_true(RegisterClassA(&(WNDCLASSA){.lpfnWndProc = DefWindowProcA, .lpszClassName = "fixture"}));
    fixture.other_window = create_window(0);
    fixture.window = create_window(440);
    assert_true(SetCursorPos(640, 500));
    assert_true(SystemParametersInfoA(SPI_SETMOUSE, 0, (int[3]){0}, 0)); // or SendInput's moves would be accelerated
    fixture_focus(true);
    assert_int_equal(DirectInput8Create(GetModuleHandleA(NULL), DIRECTINPUT_VERSION, &IID_IDirectInput8A,
                                        (void **)&fixture.input, NULL),
                     DI_OK);
    fixture.keyboard_witness = create_witness(&GUID_SysKeyboard, &c_dfDIKeyboard);
    fixture.mouse_witness = create_witness(&GUID_SysMouse, &c_dfDIMouse);
    fixture.spare = create_witness(&GUID_SysKeyboard, &c_dfDIKeyboard);
    assert_int_equal(IDirectInputDevice8_Acquire(fixture.keyboard_witness), DI_OK);
    assert_int_equal(IDirectInputDevice8_Acquire(fixture.mouse_witness), DI_OK);
    return 0;
}

int fixture_close(void **state)
{
    (void)state;
    IDirectInputDevice8_Release(fixture.keyboard_witness);
    IDirectInputDevice8_Release(fixture.mouse_witness);
    IDirectInputDevice8_Release(fixture.spare);
    IDirectInput8_Release(fixture.input);
    DestroyWindow(fixture.window);
    DestroyWindow(fixture.other_window);
    return 0;
}

DX_HWND fixture_window(void)
{
    return (DX_HWND)fixture.window;
}

// A DIK_ code is the PC's scan code, with the top bit for an extended key.
static INPUT key_event(DX_DWORD key, bool down)
{
    const DWORD flags = (key & 0x80 ? KEYEVENTF_EXTENDEDKEY : 0U) | (down ? 0U : KEYEVENTF_KEYUP);
    const WORD scan_code = key & 0x7F;
    return (INPUT){INPUT_KEYBOARD, .ki = {(WORD)MapVirtualKeyA(scan_code, MAPVK_VSC_TO_VK), scan_code, flags, 0, 0}};
}

void fixture_key(DX_DWORD key, bool down)
{
    inject(key_event(key, down));
}

void fixture_tap(DX_DWORD key)
{
    fixture_key(key, true);
    fixture_key(key, false);
}

// A repeat is one more press with no release before it.
void fixture_hold_until_repeat(DX_DWORD key)
{
    fixture_key(key, true);
    INPUT repeat = key_event(key, true);
    assert_int_equal(SendInput(1, &repeat, sizeof repeat), 1);
}

void fixture_move_mouse(int32_t x, int32_t y)
{
    inject((INPUT){INPUT_MOUSE, .mi = {.dx = x, .dy = y, .dwFlags = MOUSEEVENTF_MOVE}});
}

void fixture_button(int32_t button, bool down)
{
    static const DWORD downs[] = {MOUSEEVENTF_LEFTDOWN, MOUSEEVENTF_RIGHTDOWN, MOUSEEVENTF_MIDDLEDOWN};
    static const DWORD ups[] = {MOUSEEVENTF_LEFTUP, MOUSEEVENTF_RIGHTUP, MOUSEEVENTF_MIDDLEUP};
    inject((INPUT){INPUT_MOUSE, .mi = {.dwFlags = down ? downs[button] : ups[button]}});
}

void fixture_wheel(int32_t notches)
{
    inject((INPUT){INPUT_MOUSE, .mi = {.mouseData = (DWORD)(notches * WHEEL_DELTA), .dwFlags = MOUSEEVENTF_WHEEL}});
}
