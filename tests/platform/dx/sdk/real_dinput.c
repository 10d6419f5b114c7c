// Our DirectInput calls, passed straight on to dinput8.dll. test_sdk.c shows that the casts are safe.
#include "ionwake/platform/dx/dinput.h"

#define DIRECTINPUT_VERSION 0x0800
#include <dinput.h>

#define INPUT_OF(input) ((IDirectInput8A *)(input))
#define DEVICE_OF(device) ((IDirectInputDevice8A *)(device))

// These stand for the SDK's own, by their addresses.
const DX_GUID DX_IID_IDirectInput8, DX_GUID_SysKeyboard, DX_GUID_SysMouse;
const DX_DIDATAFORMAT dx_c_dfDIKeyboard, dx_c_dfDIMouse;

static const GUID *real_guid(const DX_GUID *guid)
{
    return guid == &DX_IID_IDirectInput8  ? &IID_IDirectInput8A
           : guid == &DX_GUID_SysKeyboard ? &GUID_SysKeyboard
           : guid == &DX_GUID_SysMouse    ? &GUID_SysMouse
                                          : (const GUID *)guid;
}

static const DIDATAFORMAT *real_format(const DX_DIDATAFORMAT *format)
{
    return format == &dx_c_dfDIKeyboard ? &c_dfDIKeyboard : format == &dx_c_dfDIMouse ? &c_dfDIMouse : NULL;
}

DX_HINSTANCE dx_GetModuleHandle(const char *name)
{
    return (DX_HINSTANCE)GetModuleHandleA(name);
}

DX_HRESULT dx_DirectInput8Create(DX_HINSTANCE instance, DX_DWORD version, const DX_GUID *interface_id, void **input,
                                 void *outer)
{
    return DirectInput8Create((HINSTANCE)instance, version, real_guid(interface_id), input, outer);
}

DX_ULONG dx_IDirectInput8_Release(DX_IDirectInput8 *input)
{
    return IDirectInput8_Release(INPUT_OF(input));
}

DX_HRESULT dx_IDirectInput8_CreateDevice(DX_IDirectInput8 *input, const DX_GUID *instance,
                                         DX_IDirectInputDevice8 **device, void *outer)
{
    return IDirectInput8_CreateDevice(INPUT_OF(input), real_guid(instance), (IDirectInputDevice8A **)device, outer);
}

DX_HRESULT dx_IDirectInput8_EnumDevices(DX_IDirectInput8 *input, DX_DWORD class_or_type,
                                        DX_LPDIENUMDEVICESCALLBACK callback, void *context, DX_DWORD flags)
{
    return IDirectInput8_EnumDevices(INPUT_OF(input), class_or_type, (LPDIENUMDEVICESCALLBACKA)callback, context,
                                     flags);
}

DX_ULONG dx_IDirectInputDevice8_Release(DX_IDirectInputDevice8 *device)
{
    return IDirectInputDevice8_Release(DEVICE_OF(device));
}

DX_HRESULT dx_IDirectInputDevice8_SetDataFormat(DX_IDirectInputDevice8 *device, const DX_DIDATAFORMAT *format)
{
    return IDirectInputDevice8_SetDataFormat(DEVICE_OF(device), real_format(format));
}

DX_HRESULT dx_IDirectInputDevice8_SetCooperativeLevel(DX_IDirectInputDevice8 *device, DX_HWND window, DX_DWORD flags)
{
    return IDirectInputDevice8_SetCooperativeLevel(DEVICE_OF(device), (HWND)window, flags);
}

DX_HRESULT dx_IDirectInputDevice8_SetProperty(DX_IDirectInputDevice8 *device, const DX_GUID *property,
                                              const DX_DIPROPHEADER *header)
{
    return IDirectInputDevice8_SetProperty(DEVICE_OF(device), real_guid(property), (const DIPROPHEADER *)header);
}

DX_HRESULT dx_IDirectInputDevice8_Acquire(DX_IDirectInputDevice8 *device)
{
    return IDirectInputDevice8_Acquire(DEVICE_OF(device));
}

DX_HRESULT dx_IDirectInputDevice8_Unacquire(DX_IDirectInputDevice8 *device)
{
    return IDirectInputDevice8_Unacquire(DEVICE_OF(device));
}

DX_HRESULT dx_IDirectInputDevice8_Poll(DX_IDirectInputDevice8 *device)
{
    return IDirectInputDevice8_Poll(DEVICE_OF(device));
}

DX_HRESULT dx_IDirectInputDevice8_GetDeviceState(DX_IDirectInputDevice8 *device, DX_DWORD size, void *state)
{
    return IDirectInputDevice8_GetDeviceState(DEVICE_OF(device), size, state);
}

DX_HRESULT dx_IDirectInputDevice8_GetDeviceData(DX_IDirectInputDevice8 *device, DX_DWORD event_size,
                                                DX_DIDEVICEOBJECTDATA *events, DX_DWORD *count, DX_DWORD flags)
{
    return IDirectInputDevice8_GetDeviceData(DEVICE_OF(device), event_size, (DIDEVICEOBJECTDATA *)events,
                                             (DWORD *)count, flags);
}
