// IDirectInput8: finding devices and creating them.
#include "input_device.h"

#include <stdlib.h>
#include <string.h>

struct DX_IDirectInput8 {
    DX_ULONG references;
    bool has_pads; // whether SDL's controller subsystem started
};

struct DxModule {
    char unused; // only the address matters
};

const DX_GUID DX_IID_IDirectInput8 = {0xBF798030, 0x483A, 0x4DA2, {0xAA, 0x99, 0x5D, 0x64, 0xED, 0x36, 0x97, 0x00}};
const DX_GUID DX_GUID_SysMouse = {0x6F1D2B60, 0xD5A0, 0x11CF, {0xBF, 0xC7, 0x44, 0x45, 0x53, 0x54, 0x00, 0x00}};
const DX_GUID DX_GUID_SysKeyboard = {0x6F1D2B61, 0xD5A0, 0x11CF, {0xBF, 0xC7, 0x44, 0x45, 0x53, 0x54, 0x00, 0x00}};

DX_HINSTANCE dx_GetModuleHandle(const char *name)
{
    static struct DxModule program;
    return name ? NULL : &program;
}

static DX_HRESULT check_version(DX_DWORD version)
{
    if (version == 0) {
        return DX_DIERR_NOTINITIALIZED;
    }
    if (version < DX_DIRECTINPUT_VERSION) {
        return DX_DIERR_BETADIRECTINPUTVERSION;
    }
    return version > DX_DIRECTINPUT_VERSION ? DX_DIERR_OLDDIRECTINPUTVERSION : DX_S_OK;
}

DX_HRESULT dx_DirectInput8Create(DX_HINSTANCE instance, DX_DWORD version, const DX_GUID *interface_id, void **input,
                                 void *outer)
{
    if (!input) {
        return DX_E_POINTER;
    }
    *input = NULL;
    if (outer) {
        return DX_E_NOTIMPL;
    }
    if (!dx_IsEqualGUID(interface_id, &DX_IID_IDirectInput8)) {
        return DX_E_NOINTERFACE;
    }
    const DX_HRESULT result = instance ? check_version(version) : DX_E_INVALIDARG;
    if (DX_FAILED(result)) {
        return result;
    }
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // a pad's cooperative level decides, not SDL
    DX_IDirectInput8 *created = memory_alloc(1, sizeof *created);
    created->references = 1;
    created->has_pads = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    *input = created;
    return DX_S_OK;
}

DX_ULONG dx_IDirectInput8_Release(DX_IDirectInput8 *input)
{
    if (!input) {
        return 0;
    }
    if (--input->references > 0) {
        return input->references;
    }
    if (input->has_pads) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    free(input);
    return 0;
}

// SDL's own GUID names a model, which two pads can share.
static DX_GUID pad_guid(int index)
{
    return (DX_GUID){(uint32_t)SDL_JoystickGetDeviceInstanceID(index), 0, 0, {'S', 'D', 'L', ' ', 'p', 'a', 'd', 0}};
}

static bool open_by_guid(Pad *pad, const DX_GUID *instance)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        const DX_GUID guid = pad_guid(i);
        if (dx_IsEqualGUID(&guid, instance)) {
            return pad_open(pad, i);
        }
    }
    return false;
}

DX_HRESULT dx_IDirectInput8_CreateDevice(DX_IDirectInput8 *input, const DX_GUID *instance,
                                         DX_IDirectInputDevice8 **device, void *outer)
{
    if (device) {
        *device = NULL;
    }
    if (!input || !instance || !device) {
        return DX_E_POINTER;
    }
    if (outer) {
        return DX_E_NOTIMPL;
    }
    if (dx_IsEqualGUID(instance, &DX_GUID_SysKeyboard)) {
        *device = device_create(input, DEVICE_KEYBOARD);
    } else if (dx_IsEqualGUID(instance, &DX_GUID_SysMouse)) {
        *device = device_create(input, DEVICE_MOUSE);
    } else {
        Pad pad;
        if (!input->has_pads || !open_by_guid(&pad, instance)) {
            return DX_DIERR_DEVICENOTREG;
        }
        *device = device_create(input, DEVICE_PAD);
        (*device)->pad = pad;
    }
    input->references++;
    return DX_S_OK;
}

static DX_DIDEVICEINSTANCE describe(DX_GUID guid, DX_DWORD type, const char *name)
{
    DX_DIDEVICEINSTANCE device = {
        .dwSize = sizeof device, .guidInstance = guid, .guidProduct = guid, .dwDevType = type};
    SDL_utf8strlcpy(device.tszInstanceName, name, sizeof device.tszInstanceName);
    SDL_utf8strlcpy(device.tszProductName, name, sizeof device.tszProductName);
    return device;
}

// SDL also lists sensors, such as a laptop's accelerometer.
static bool has_buttons(int index)
{
    SDL_Joystick *joystick = SDL_JoystickOpen(index);
    const bool has = joystick && SDL_JoystickNumButtons(joystick) > 0;
    if (joystick) {
        SDL_JoystickClose(joystick);
    }
    return has;
}

// Those that SDL has a mapping for, or the others. Returns false if the callback said to stop.
static bool enumerate_pads(bool mapped, DX_LPDIENUMDEVICESCALLBACK callback, void *context)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if ((bool)SDL_IsGameController(i) != mapped || !(mapped || has_buttons(i))) {
            continue;
        }
        const char *name = mapped ? SDL_GameControllerNameForIndex(i) : SDL_JoystickNameForIndex(i);
        DX_DIDEVICEINSTANCE pad =
            describe(pad_guid(i), mapped ? DX_DI8DEVTYPE_GAMEPAD : DX_DI8DEVTYPE_JOYSTICK, name ? name : "Gamepad");
        const SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(i);
        memcpy(&pad.guidProduct, model.data, sizeof pad.guidProduct);
        if (callback(&pad, context) == DX_DIENUM_STOP) {
            return false;
        }
    }
    return true;
}

DX_HRESULT dx_IDirectInput8_EnumDevices(DX_IDirectInput8 *input, DX_DWORD device_class,
                                        DX_LPDIENUMDEVICESCALLBACK callback, void *context, DX_DWORD flags)
{
    if (!input) {
        return DX_E_POINTER;
    }
    if (!callback || device_class > DX_DI8DEVCLASS_GAMECTRL) {
        return DX_E_INVALIDARG;
    }
    if (flags > DX_DIEDFL_ATTACHEDONLY) {
        return DX_E_NOTIMPL;
    }
    const bool all = device_class == DX_DI8DEVCLASS_ALL;
    const DX_DIDEVICEINSTANCE mouse = describe(DX_GUID_SysMouse, DX_DI8DEVTYPE_MOUSE, "Mouse");
    const DX_DIDEVICEINSTANCE keyboard = describe(DX_GUID_SysKeyboard, DX_DI8DEVTYPE_KEYBOARD, "Keyboard");
    if ((all || device_class == DX_DI8DEVCLASS_POINTER) && callback(&mouse, context) == DX_DIENUM_STOP) {
        return DX_S_OK;
    }
    if ((all || device_class == DX_DI8DEVCLASS_KEYBOARD) && callback(&keyboard, context) == DX_DIENUM_STOP) {
        return DX_S_OK;
    }
    if ((all || device_class == DX_DI8DEVCLASS_GAMECTRL) && input->has_pads &&
        enumerate_pads(true, callback, context)) {
        enumerate_pads(false, callback, context);
    }
    return DX_S_OK;
}
