// DirectInput's face. An object gives its names wide or narrow by which of two equal tables it has.
#undef UNICODE // so that the plain names below are the narrow ones, whatever the program's build defines

#include "face.h"

#include <dinput.h>

const GUID sdk_input_properties[32] = {{0}};
const GUID CLSID_DirectInput8 = {0x25E609E4, 0xB259, 0x11CF, {0xBF, 0xC7, 0x44, 0x45, 0x53, 0x54, 0x00, 0x00}};
const GUID IID_IDirectInput8W = {0xBF798031, 0x483A, 0x4DA2, {0xAA, 0x99, 0x5D, 0x64, 0xED, 0x36, 0x97, 0x00}};
const GUID IID_IDirectInputDevice8A = {0x54D41080, 0xDC15, 0x4833, {0xA4, 0x1B, 0x74, 0x8F, 0x73, 0xA3, 0x81, 0x79}};
const GUID IID_IDirectInputDevice8W = {0x54D41081, 0xDC15, 0x4833, {0xA4, 0x1B, 0x74, 0x8F, 0x73, 0xA3, 0x81, 0x79}};

static const IDirectInput8Vtbl wide_input_table;
static const IDirectInputDevice8Vtbl wide_device_table;

// A program's callback, for one that takes narrow names to call with wide ones.
typedef struct WideCallback {
    void (*callback)(void);
    void *context;
} WideCallback;

static DIDEVICEINSTANCEW widen_device(const DIDEVICEINSTANCEA *narrow)
{
    DIDEVICEINSTANCEW wide = {sizeof wide, narrow->guidInstance, narrow->guidProduct, .dwDevType = narrow->dwDevType};
    MultiByteToWideChar(CP_UTF8, 0, narrow->tszInstanceName, -1, wide.tszInstanceName, MAX_PATH);
    MultiByteToWideChar(CP_UTF8, 0, narrow->tszProductName, -1, wide.tszProductName, MAX_PATH);
    return wide;
}

static DIDEVICEOBJECTINSTANCEW widen_object(const DIDEVICEOBJECTINSTANCEA *narrow)
{
    DIDEVICEOBJECTINSTANCEW wide = {sizeof wide, narrow->guidType, narrow->dwOfs, narrow->dwType,
                                    .dwFlags = narrow->dwFlags};
    MultiByteToWideChar(CP_UTF8, 0, narrow->tszName, -1, wide.tszName, MAX_PATH);
    return wide;
}

static BOOL relay_device(const DIDEVICEINSTANCEA *narrow, void *context)
{
    const WideCallback *program = context;
    const DIDEVICEINSTANCEW wide = widen_device(narrow);
    return ((BOOL(*)(const DIDEVICEINSTANCEW *, void *))program->callback)(&wide, program->context);
}

static BOOL relay_object(const DIDEVICEOBJECTINSTANCEA *narrow, void *context)
{
    const WideCallback *program = context;
    const DIDEVICEOBJECTINSTANCEW wide = widen_object(narrow);
    return ((BOOL(*)(const DIDEVICEOBJECTINSTANCEW *, void *))program->callback)(&wide, program->context);
}

HRESULT DirectInput8Create(HINSTANCE instance, DWORD version, REFIID interface_id, void **input, IUnknown *outer)
{
    const bool wide = IsEqualIID(interface_id, &IID_IDirectInput8W);
    const bool unknown = IsEqualIID(interface_id, &IID_IUnknown);
    sdk_leave_signals_alone();
    const HRESULT result =
        dx_DirectInput8Create(instance, version, wide || unknown ? &IID_IDirectInput8A : interface_id, input, outer);
    if (SUCCEEDED(result)) {
        sdk_faced(*input, wide ? &wide_input_table : &IDirectInput8_table);
    }
    return result;
}

SDK_ANSWERS_TO(IDirectInput8, self->lpVtbl == &wide_input_table ? &IID_IDirectInput8W : &IID_IDirectInput8A)

// An object from CoCreateInstance is ready already, so this only checks the version.
static HRESULT adapted_IDirectInput8_Initialize(IDirectInput8 *self, HINSTANCE instance, DWORD version)
{
    (void)self;
    void *other;
    const HRESULT result = dx_DirectInput8Create(instance, version, &IID_IDirectInput8A, &other, NULL);
    dx_IDirectInput8_Release(other);
    return result;
}

static HRESULT adapted_IDirectInput8_CreateDevice(IDirectInput8 *self, REFGUID instance, IDirectInputDevice8 **device,
                                                  IUnknown *outer)
{
    const HRESULT result = dx_IDirectInput8_CreateDevice(self, instance, device, outer);
    if (SUCCEEDED(result)) {
        sdk_faced(*device, self->lpVtbl == &wide_input_table ? &wide_device_table : &IDirectInputDevice8_table);
    }
    return result;
}

static HRESULT adapted_IDirectInput8_EnumDevices(IDirectInput8 *self, DWORD class_or_type,
                                                 LPDIENUMDEVICESCALLBACK callback, void *context, DWORD flags)
{
    WideCallback program = {(void (*)(void))callback, context};
    const bool relayed = callback && self->lpVtbl == &wide_input_table;
    sdk_pump();
    return dx_IDirectInput8_EnumDevices(self, class_or_type, relayed ? relay_device : callback,
                                        relayed ? &program : context, flags);
}

SDK_TABLE(IDirectInput8)
static const IDirectInput8Vtbl wide_input_table = SDK_ENTRIES(IDirectInput8);

static bool is_wide(const IDirectInputDevice8 *device)
{
    return device->lpVtbl == &wide_device_table;
}

SDK_ANSWERS_TO(IDirectInputDevice8, is_wide(self) ? &IID_IDirectInputDevice8W : &IID_IDirectInputDevice8A)

static HRESULT adapted_IDirectInputDevice8_GetDeviceInfo(IDirectInputDevice8 *self, DIDEVICEINSTANCE *instance)
{
    if (!is_wide(self) || !instance) {
        return dx_IDirectInputDevice8_GetDeviceInfo(self, instance);
    }
    DIDEVICEINSTANCEW *wide = (void *)instance;
    DIDEVICEINSTANCEA narrow = {.dwSize = wide->dwSize == sizeof *wide ? sizeof narrow : 0};
    const HRESULT result = dx_IDirectInputDevice8_GetDeviceInfo(self, &narrow);
    if (SUCCEEDED(result)) {
        *wide = widen_device(&narrow);
    }
    return result;
}

static HRESULT adapted_IDirectInputDevice8_GetObjectInfo(IDirectInputDevice8 *self, DIDEVICEOBJECTINSTANCE *object,
                                                         DWORD which, DWORD how)
{
    if (!is_wide(self) || !object) {
        return dx_IDirectInputDevice8_GetObjectInfo(self, object, which, how);
    }
    DIDEVICEOBJECTINSTANCEW *wide = (void *)object;
    DIDEVICEOBJECTINSTANCEA narrow = {.dwSize = wide->dwSize == sizeof *wide ? sizeof narrow : 0};
    const HRESULT result = dx_IDirectInputDevice8_GetObjectInfo(self, &narrow, which, how);
    if (SUCCEEDED(result)) {
        *wide = widen_object(&narrow);
    }
    return result;
}

static HRESULT adapted_IDirectInputDevice8_EnumObjects(IDirectInputDevice8 *self,
                                                       LPDIENUMDEVICEOBJECTSCALLBACK callback, void *context,
                                                       DWORD types)
{
    WideCallback program = {(void (*)(void))callback, context};
    const bool relayed = callback && is_wide(self);
    return dx_IDirectInputDevice8_EnumObjects(self, relayed ? relay_object : callback, relayed ? &program : context,
                                              types);
}

// As the dx_ layer takes it. Any other GUID is out of that layer's range too.
static const GUID *property_number(REFGUID property)
{
    return DX_MAKEDIPROP(((uintptr_t)property - (uintptr_t)sdk_input_properties) / sizeof(GUID));
}

static HRESULT adapted_IDirectInputDevice8_SetProperty(IDirectInputDevice8 *self, REFGUID property,
                                                       const DIPROPHEADER *header)
{
    return dx_IDirectInputDevice8_SetProperty(self, property_number(property), header);
}

static HRESULT adapted_IDirectInputDevice8_GetProperty(IDirectInputDevice8 *self, REFGUID property,
                                                       DIPROPHEADER *header)
{
    return dx_IDirectInputDevice8_GetProperty(self, property_number(property), header);
}

static HRESULT adapted_IDirectInputDevice8_Acquire(IDirectInputDevice8 *self)
{
    sdk_pump();
    return dx_IDirectInputDevice8_Acquire(self);
}

static HRESULT adapted_IDirectInputDevice8_Poll(IDirectInputDevice8 *self)
{
    sdk_pump();
    return dx_IDirectInputDevice8_Poll(self);
}

static HRESULT adapted_IDirectInputDevice8_GetDeviceState(IDirectInputDevice8 *self, DWORD size, void *state)
{
    sdk_pump();
    return dx_IDirectInputDevice8_GetDeviceState(self, size, state);
}

static HRESULT adapted_IDirectInputDevice8_GetDeviceData(IDirectInputDevice8 *self, DWORD event_size,
                                                         DIDEVICEOBJECTDATA *events, DWORD *count, DWORD flags)
{
    sdk_pump();
    return dx_IDirectInputDevice8_GetDeviceData(self, event_size, events, count, flags);
}

SDK_TABLE(IDirectInputDevice8)
static const IDirectInputDevice8Vtbl wide_device_table = SDK_ENTRIES(IDirectInputDevice8);
