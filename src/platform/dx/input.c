// IDirectInput8: finding devices and creating them.
#include "input_device.h"

#include "ionwake/engine/core/array.h"

#include <stdlib.h>
#include <string.h>

struct DX_IDirectInput8 {
    DxFace face;
    DX_ULONG references;
    bool has_pads; // whether SDL's controller subsystem started
};

struct DxModule {
    char unused; // only the address matters
};

const DX_GUID DX_IID_IDirectInput8 = {0xBF798030, 0x483A, 0x4DA2, {0xAA, 0x99, 0x5D, 0x64, 0xED, 0x36, 0x97, 0x00}};
const DX_GUID DX_GUID_SysMouse = INPUT_GUID(0x6F1D2B60, 0xD5A0), DX_GUID_SysKeyboard = INPUT_GUID(0x6F1D2B61, 0xD5A0),
              DX_GUID_Joystick = INPUT_GUID(0x6F1D2B70, 0xD5A0);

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

DX_ULONG dx_IDirectInput8_AddRef(DX_IDirectInput8 *input)
{
    return input ? ++input->references : 0;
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

static DX_GUID model_of(int index)
{
    DX_GUID model;
    memcpy(&model, SDL_JoystickGetDeviceGUID(index).data, sizeof model);
    return model;
}

static bool is_plugged_in(SDL_JoystickID id)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == id) {
            return true;
        }
    }
    return false;
}

// A pad's guidInstance is its model's GUID with a number in it: the lowest that no other such pad had when it came. So
// it is the same in the next run and after being pulled out, and does not change when its twin comes or goes.
static DX_GUID instance_of(int index)
{
    static struct {
        struct NamedPad {
            SDL_JoystickID id;
            DX_GUID instance;
        } * pads;
        int32_t count, capacity;
    } named;
    struct NamedPad pad = {SDL_JoystickGetDeviceInstanceID(index), model_of(index)};
    for (int32_t i = named.count - 1; i >= 0; i--) {
        if (named.pads[i].id == pad.id) {
            return named.pads[i].instance;
        }
        if (!is_plugged_in(named.pads[i].id)) {
            named.pads[i] = named.pads[--named.count];
        }
    }
    for (bool taken = true; taken;) {
        pad.instance.Data1 += 0x100; // SDL leaves this byte 0
        taken = false;
        for (int32_t i = 0; i < named.count; i++) {
            taken |= dx_IsEqualGUID(&named.pads[i].instance, &pad.instance) != 0;
        }
    }
    named.pads = array_make_room(named.pads, named.count, &named.capacity, sizeof pad);
    named.pads[named.count++] = pad;
    return pad.instance;
}

int pad_index_of(const DX_GUID *instance)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        const DX_GUID own = instance_of(i);
        if (dx_IsEqualGUID(&own, instance)) {
            return i;
        }
    }
    return -1;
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
            describe(instance_of(i), mapped ? DX_DI8DEVTYPE_GAMEPAD : DX_DI8DEVTYPE_JOYSTICK, name ? name : "Gamepad");
        pad.guidProduct = model_of(i);
        if (callback(&pad, context) == DX_DIENUM_STOP) {
            return false;
        }
    }
    return true;
}

DX_HRESULT dx_IDirectInput8_EnumDevices(DX_IDirectInput8 *input, DX_DWORD class_or_type,
                                        DX_LPDIENUMDEVICESCALLBACK callback, void *context, DX_DWORD flags)
{
    static const DX_DWORD known_flags = DX_DIEDFL_ATTACHEDONLY | DX_DIEDFL_FORCEFEEDBACK | DX_DIEDFL_INCLUDEALIASES |
                                        DX_DIEDFL_INCLUDEPHANTOMS | DX_DIEDFL_INCLUDEHIDDEN;
    if (!input) {
        return DX_E_POINTER;
    }
    const bool is_type = class_or_type >= DX_DI8DEVTYPE_DEVICE && class_or_type <= DX_DI8DEVTYPE_SUPPLEMENTAL;
    if (!callback || (class_or_type > DX_DI8DEVCLASS_GAMECTRL && !is_type) || (flags & ~known_flags)) {
        return DX_E_INVALIDARG;
    }
    const uint64_t wanted = class_or_type == DX_DI8DEVCLASS_ALL ? UINT64_MAX : BIT(class_or_type);
    bool going = !(flags & DX_DIEDFL_FORCEFEEDBACK);
    if (going && (wanted & (BIT(DX_DI8DEVCLASS_POINTER) | BIT(DX_DI8DEVTYPE_MOUSE)))) {
        const DX_DIDEVICEINSTANCE mouse = describe(DX_GUID_SysMouse, DX_DI8DEVTYPE_MOUSE, "Mouse");
        going = callback(&mouse, context) != DX_DIENUM_STOP;
    }
    if (going && (wanted & (BIT(DX_DI8DEVCLASS_KEYBOARD) | BIT(DX_DI8DEVTYPE_KEYBOARD)))) {
        const DX_DIDEVICEINSTANCE keyboard = describe(DX_GUID_SysKeyboard, DX_DI8DEVTYPE_KEYBOARD, "Keyboard");
        going = callback(&keyboard, context) != DX_DIENUM_STOP;
    }
    if (going && (wanted & (BIT(DX_DI8DEVCLASS_GAMECTRL) | BIT(DX_DI8DEVTYPE_GAMEPAD)))) {
        going = enumerate_pads(true, callback, context);
    }
    if (going && (wanted & (BIT(DX_DI8DEVCLASS_GAMECTRL) | BIT(DX_DI8DEVTYPE_JOYSTICK)))) {
        enumerate_pads(false, callback, context);
    }
    return DX_S_OK;
}

typedef struct DeviceSearch {
    const DX_GUID *instance;
    DX_DIDEVICEINSTANCE found; // its dwSize is 0 until then
} DeviceSearch;

static DX_BOOL stop_at_instance(const DX_DIDEVICEINSTANCE *device, void *context)
{
    DeviceSearch *search = context;
    const bool any_pad = dx_IsEqualGUID(search->instance, &DX_GUID_Joystick);
    if (any_pad ? device->dwDevType < DX_DI8DEVTYPE_JOYSTICK
                : !dx_IsEqualGUID(search->instance, &device->guidInstance)) {
        return DX_DIENUM_CONTINUE;
    }
    search->found = *device;
    return DX_DIENUM_STOP;
}

static DX_DIDEVICEINSTANCE find_device(DX_IDirectInput8 *input, const DX_GUID *instance)
{
    DeviceSearch search = {.instance = instance};
    dx_IDirectInput8_EnumDevices(input, DX_DI8DEVCLASS_ALL, stop_at_instance, &search, DX_DIEDFL_ATTACHEDONLY);
    return search.found;
}

DX_HRESULT dx_IDirectInput8_GetDeviceStatus(DX_IDirectInput8 *input, const DX_GUID *instance)
{
    if (!input || !instance) {
        return DX_E_POINTER;
    }
    return find_device(input, instance).dwSize ? DX_DI_OK : DX_DI_NOTATTACHED;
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
    const DX_DIDEVICEINSTANCE found = find_device(input, instance);
    Pad pad;
    if (found.dwDevType == DX_DI8DEVTYPE_KEYBOARD) {
        *device = device_create(input, DEVICE_KEYBOARD, &found);
        keyboard_list_objects(*device);
    } else if (found.dwDevType == DX_DI8DEVTYPE_MOUSE) {
        *device = device_create(input, DEVICE_MOUSE, &found);
        mouse_list_objects(*device);
    } else if (found.dwSize && pad_open(&pad, pad_index_of(&found.guidInstance))) {
        *device = device_create(input, DEVICE_PAD, &found);
        (*device)->pad = pad;
        pad_list_objects(*device);
    } else {
        return DX_DIERR_DEVICENOTREG;
    }
    input->references++;
    return DX_S_OK;
}
