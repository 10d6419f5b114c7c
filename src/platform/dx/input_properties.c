#include "input_device.h"

// The SDK's numbers.
typedef enum InputProperty {
    PROPERTY_BUFFER_SIZE = 1,
    PROPERTY_AXIS_MODE = 2,
    PROPERTY_GRANULARITY = 3,
    PROPERTY_RANGE = 4,
    PROPERTY_DEAD_ZONE = 5,
    PROPERTY_SATURATION = 6,
} InputProperty;

enum { FULL_TRAVEL = 10000 };

// Sets *axis to the one that the header names, or to null for the whole device.
static DX_HRESULT check_header(const InputDevice *device, uintptr_t property, const DX_DIPROPHEADER *header,
                               const DeviceObject **axis)
{
    if (!device || !header) {
        return DX_E_POINTER;
    }
    const bool of_pad = property >= PROPERTY_RANGE;
    if (property < PROPERTY_BUFFER_SIZE || property > PROPERTY_SATURATION || (of_pad && device->kind != DEVICE_PAD)) {
        return DX_E_NOTIMPL;
    }
    const size_t size = property == PROPERTY_RANGE ? sizeof(DX_DIPROPRANGE) : sizeof(DX_DIPROPDWORD);
    if (header->dwSize != size || header->dwHeaderSize != sizeof *header) {
        return DX_E_INVALIDARG;
    }
    *axis = NULL;
    if (header->dwHow == DX_DIPH_DEVICE) {
        return header->dwObj == 0 ? DX_S_OK : DX_E_INVALIDARG;
    }
    if (header->dwHow > DX_DIPH_BYID) {
        return DX_E_NOTIMPL;
    }
    if (property < PROPERTY_GRANULARITY) {
        return DX_E_INVALIDARG;
    }
    *axis = device_find_object(device, header->dwObj, header->dwHow);
    if (!*axis) {
        return DX_DIERR_OBJECTNOTFOUND;
    }
    return (*axis)->id & DX_DIDFT_AXIS ? DX_S_OK : DX_E_INVALIDARG;
}

// Returns whether the value is valid.
static bool set_axis_property(PadAxis *axis, uintptr_t property, const DX_DIPROPHEADER *header)
{
    if (property == PROPERTY_RANGE) {
        const DX_DIPROPRANGE *range = (const DX_DIPROPRANGE *)header;
        if (range->lMin >= range->lMax) {
            return false;
        }
        axis->min = range->lMin;
        axis->max = range->lMax;
        return true;
    }
    const DX_DWORD value = ((const DX_DIPROPDWORD *)header)->dwData;
    if (value > FULL_TRAVEL) {
        return false;
    }
    *(property == PROPERTY_DEAD_ZONE ? &axis->dead_zone : &axis->saturation) = value;
    return true;
}

DX_HRESULT dx_IDirectInputDevice8_SetProperty(DX_IDirectInputDevice8 *device, const DX_GUID *property,
                                              const DX_DIPROPHEADER *header)
{
    const uintptr_t number = (uintptr_t)property;
    const DeviceObject *named;
    const DX_HRESULT result = check_header(device, number, header, &named);
    if (DX_FAILED(result)) {
        return result;
    }
    if (device->phase == DEVICE_ACQUIRED && number <= PROPERTY_AXIS_MODE) {
        return DX_DIERR_ACQUIRED;
    }
    if (number == PROPERTY_GRANULARITY) {
        return DX_E_NOTIMPL; // it can only be read
    }
    if (number == PROPERTY_BUFFER_SIZE) {
        device_set_buffer_size(device, ((const DX_DIPROPDWORD *)header)->dwData);
        return DX_S_OK;
    }
    if (number == PROPERTY_AXIS_MODE) {
        const DX_DWORD mode = ((const DX_DIPROPDWORD *)header)->dwData;
        if (mode > DX_DIPROPAXISMODE_REL) {
            return DX_E_INVALIDARG;
        }
        device->format.relative = mode == DX_DIPROPAXISMODE_REL;
        return DX_S_OK;
    }
    for (DX_DWORD i = 0; i < PAD_AXIS_COUNT; i++) {
        const bool chosen = !named || named->offset == 4 * i;
        if (chosen && !set_axis_property(&device->pad.axes[i], number, header)) {
            return DX_E_INVALIDARG;
        }
    }
    if (device->phase == DEVICE_ACQUIRED) {
        pad_read_axes(device);
    }
    return DX_S_OK;
}

DX_HRESULT dx_IDirectInputDevice8_GetProperty(DX_IDirectInputDevice8 *device, const DX_GUID *property,
                                              DX_DIPROPHEADER *header)
{
    const uintptr_t number = (uintptr_t)property;
    const DeviceObject *named;
    const DX_HRESULT result = check_header(device, number, header, &named);
    if (DX_FAILED(result)) {
        return result;
    }
    const DX_DWORD offset = named ? named->offset : 0; // the first axis speaks for the whole device
    const PadAxis *axis = &device->pad.axes[offset / 4];
    if (number == PROPERTY_RANGE) {
        ((DX_DIPROPRANGE *)header)->lMin = axis->min;
        ((DX_DIPROPRANGE *)header)->lMax = axis->max;
        return DX_S_OK;
    }
    const DX_DWORD values[] = {
        [PROPERTY_BUFFER_SIZE] = device->buffer.size,
        [PROPERTY_AXIS_MODE] = device->format.relative ? DX_DIPROPAXISMODE_REL : DX_DIPROPAXISMODE_ABS,
        [PROPERTY_GRANULARITY] = device->kind == DEVICE_MOUSE && offset == DX_DIMOFS_Z ? WHEEL_NOTCH : 1,
        [PROPERTY_DEAD_ZONE] = axis->dead_zone,
        [PROPERTY_SATURATION] = axis->saturation,
    };
    ((DX_DIPROPDWORD *)header)->dwData = values[number];
    return DX_S_OK;
}
