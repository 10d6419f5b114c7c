// What a device tells about itself and its objects.
#include "input_device.h"

#include "ionwake/platform/dx/window.h"

#include <stdio.h>

static DX_DIDEVICEOBJECTINSTANCE describe(const InputDevice *device, const DeviceObject *object, DX_DWORD offset)
{
    static const char *const axes[] = {"X Axis", "Y Axis", "Z Axis", "X Rotation", "Y Rotation", "Z Rotation"};
    DX_DIDEVICEOBJECTINSTANCE facts = {
        .dwSize = sizeof facts, .guidType = *object->kind, .dwOfs = offset, .dwType = object->id};
    const bool of_mouse = device->kind == DEVICE_MOUSE;
    if (device->kind == DEVICE_KEYBOARD) {
        dx_GetKeyNameText(object->offset, facts.tszName, sizeof facts.tszName);
    } else if (object->id & DX_DIDFT_AXIS) {
        const bool is_wheel = of_mouse && object->offset == DX_DIMOFS_Z;
        SDL_strlcpy(facts.tszName, is_wheel ? "Wheel" : axes[object->offset / 4], sizeof facts.tszName);
        facts.dwFlags = DX_DIDOI_ASPECTPOSITION;
    } else if (object->id & DX_DIDFT_POV) {
        SDL_strlcpy(facts.tszName, "Hat Switch", sizeof facts.tszName);
    } else {
        (void)snprintf(facts.tszName, sizeof facts.tszName, "Button %d",
                       (int)(object->offset - (of_mouse ? DX_DIMOFS_BUTTON0 : DX_DIJOFS_BUTTON(0))));
    }
    return facts;
}

// The low byte of `types` lists kinds of object. The others ask for such things as force feedback, which none has.
static bool is_among(const DeviceObject *object, DX_DWORD types)
{
    const DX_DWORD kinds = DX_DIDFT_GETTYPE(types);
    return !object->absent && (kinds == DX_DIDFT_ALL || (kinds & object->id)) && types < DX_DIDFT_FFACTUATOR;
}

DX_HRESULT dx_IDirectInputDevice8_EnumObjects(DX_IDirectInputDevice8 *device, DX_LPDIENUMDEVICEOBJECTSCALLBACK callback,
                                              void *context, DX_DWORD types)
{
    if (!device || !callback) {
        return device ? DX_E_INVALIDARG : DX_E_POINTER;
    }
    for (const DeviceObject *object = device->objects; object < device->objects + device->object_count; object++) {
        if (is_among(object, types)) {
            const DX_DIDEVICEOBJECTINSTANCE facts = describe(device, object, object->offset);
            if (callback(&facts, context) == DX_DIENUM_STOP) {
                break;
            }
        }
    }
    return DX_S_OK;
}

DX_HRESULT dx_IDirectInputDevice8_GetObjectInfo(DX_IDirectInputDevice8 *device, DX_DIDEVICEOBJECTINSTANCE *object,
                                                DX_DWORD which, DX_DWORD how)
{
    if (!device || !object) {
        return DX_E_POINTER;
    }
    if (object->dwSize != sizeof *object || (how != DX_DIPH_BYOFFSET && how != DX_DIPH_BYID)) {
        return DX_E_INVALIDARG;
    }
    const DeviceObject *found = device_find_object(device, which, how);
    if (!found || found->absent) {
        return DX_DIERR_OBJECTNOTFOUND;
    }
    *object = describe(device, found, (DX_DWORD)device->format.places[found->offset]);
    return DX_S_OK;
}

DX_HRESULT dx_IDirectInputDevice8_GetCapabilities(DX_IDirectInputDevice8 *device, DX_DIDEVCAPS *capabilities)
{
    if (!device || !capabilities) {
        return DX_E_POINTER;
    }
    if (capabilities->dwSize != sizeof *capabilities) {
        return DX_E_INVALIDARG;
    }
    const bool attached = device->kind != DEVICE_PAD || pad_index_of(&device->identity.guidInstance) >= 0;
    *capabilities = (DX_DIDEVCAPS){.dwSize = sizeof *capabilities,
                                   .dwFlags = attached ? DX_DIDC_ATTACHED : 0,
                                   .dwDevType = device->identity.dwDevType};
    for (const DeviceObject *object = device->objects; object < device->objects + device->object_count; object++) {
        capabilities->dwAxes += is_among(object, DX_DIDFT_AXIS);
        capabilities->dwButtons += is_among(object, DX_DIDFT_BUTTON);
        capabilities->dwPOVs += is_among(object, DX_DIDFT_POV);
    }
    return DX_S_OK;
}

DX_HRESULT dx_IDirectInputDevice8_GetDeviceInfo(DX_IDirectInputDevice8 *device, DX_DIDEVICEINSTANCE *instance)
{
    if (!device || !instance) {
        return DX_E_POINTER;
    }
    if (instance->dwSize != sizeof *instance) {
        return DX_E_INVALIDARG;
    }
    *instance = device->identity;
    return DX_S_OK;
}
