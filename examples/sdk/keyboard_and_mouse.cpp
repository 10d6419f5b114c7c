// Reads the keyboard and the mouse with DirectInput 8, and prints what changes. Esc or closing the window ends it.
//
// This is written for the DirectX SDK, and builds as it is on Windows.
#define DIRECTINPUT_VERSION 0x0800
#include <dinput.h>
#include <windows.h>

#include <stdio.h>

static LPDIRECTINPUT8 input;
static LPDIRECTINPUTDEVICE8 keyboard, mouse;

static void Say(const char *what, int number, const char *how)
{
    printf("%s %d%s\n", what, number, how);
    fflush(stdout);
}

static LRESULT CALLBACK OnMessage(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_DESTROY) {
        PostQuitMessage(0);
        return 0;
    }
    return DefWindowProc(window, message, wparam, lparam);
}

static HWND OpenWindow(HINSTANCE instance, int show)
{
    WNDCLASS kind;
    ZeroMemory(&kind, sizeof kind);
    kind.lpfnWndProc = OnMessage;
    kind.hInstance = instance;
    kind.hCursor = LoadCursor(NULL, IDC_ARROW);
    kind.hbrBackground = (HBRUSH)GetStockObject(BLACK_BRUSH);
    kind.lpszClassName = TEXT("Example");
    RegisterClass(&kind);
    HWND window = CreateWindow(kind.lpszClassName, TEXT("Keyboard and mouse"), WS_OVERLAPPEDWINDOW, CW_USEDEFAULT,
                               CW_USEDEFAULT, 640, 480, NULL, NULL, instance, NULL);
    ShowWindow(window, show);
    UpdateWindow(window);
    return window;
}

static bool OpenDevice(REFGUID which, LPCDIDATAFORMAT format, HWND window, DWORD sharing, LPDIRECTINPUTDEVICE8 *device)
{
    return SUCCEEDED(input->CreateDevice(which, device, NULL)) && SUCCEEDED((*device)->SetDataFormat(format)) &&
           SUCCEEDED((*device)->SetCooperativeLevel(window, sharing | DISCL_FOREGROUND));
}

// A device is lost when the window loses the focus. It reads as at rest until it can be acquired again.
static void Read(LPDIRECTINPUTDEVICE8 device, void *state, DWORD size)
{
    if (FAILED(device->GetDeviceState(size, state))) {
        ZeroMemory(state, size);
        device->Acquire();
    }
}

static void SayChanges(const char *what, const BYTE *now, BYTE *before, int count)
{
    for (int i = 0; i < count; i++) {
        if ((now[i] ^ before[i]) & 0x80) {
            Say(what, i, now[i] & 0x80 ? " down" : " up");
        }
        before[i] = now[i];
    }
}

static void ReadKeyboard(HWND window)
{
    static BYTE before[256];
    BYTE keys[256];
    Read(keyboard, keys, sizeof keys);
    SayChanges("key", keys, before, 256);
    if (keys[DIK_ESCAPE] & 0x80) {
        DestroyWindow(window);
    }
}

static void ReadMouse()
{
    static BYTE before[4];
    DIMOUSESTATE state;
    Read(mouse, &state, sizeof state);
    SayChanges("button", state.rgbButtons, before, 4);
    if (state.lX != 0) {
        Say("across", (int)state.lX, "");
    }
    if (state.lY != 0) {
        Say("down", (int)state.lY, "");
    }
    if (state.lZ != 0) {
        Say("wheel", (int)state.lZ, "");
    }
}

int WINAPI WinMain(HINSTANCE instance, HINSTANCE, LPSTR, int show)
{
    HWND window = OpenWindow(instance, show);
    if (!window ||
        FAILED(DirectInput8Create(instance, DIRECTINPUT_VERSION, IID_IDirectInput8, (void **)&input, NULL)) ||
        !OpenDevice(GUID_SysKeyboard, &c_dfDIKeyboard, window, DISCL_EXCLUSIVE, &keyboard) ||
        !OpenDevice(GUID_SysMouse, &c_dfDIMouse, window, DISCL_NONEXCLUSIVE, &mouse)) {
        MessageBox(NULL, TEXT("The keyboard and mouse cannot be opened."), TEXT("Example"), MB_OK | MB_ICONERROR);
        return 1;
    }
    Say("acquired", SUCCEEDED(keyboard->Acquire()) + SUCCEEDED(mouse->Acquire()), " devices");

    MSG message;
    ZeroMemory(&message, sizeof message);
    while (message.message != WM_QUIT) {
        if (PeekMessage(&message, NULL, 0, 0, PM_REMOVE)) {
            TranslateMessage(&message);
            DispatchMessage(&message);
        } else {
            ReadMouse();
            ReadKeyboard(window);
            Sleep(10);
        }
    }

    mouse->Unacquire();
    mouse->Release();
    keyboard->Unacquire();
    keyboard->Release();
    input->Release();
    return (int)message.wParam;
}
