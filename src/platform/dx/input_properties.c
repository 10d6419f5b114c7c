#include "input_device.h"

// The SDK's numbers.
typedef enum InputProperty {
    PROPERTY_BUFFER_SIZE = 1,
    PROPERTY_RANGE = 4,
    PROPERTY_DEAD_ZONE = 5,
    PROPERTY_SATURATION = 6,
} InputProperty;

enum { FULL_TRAVEL = 10000 };

static DX_HRESULT check_header(const InputDevice *device, uintptr_t property, const DX_DIPROPHEADER *header)
{
    if (!device || !header) {
        return DX_E_POINTER;
    }
    const bool of_axis =
        property == PROPERTY_RANGE || property == PROPERTY_DEAD_ZONE || property == PROPERTY_SATURATION;
    if (of_axis ? device->kind != DEVICE_PAD : property != PROPERTY_BUFFER_SIZE) {
        return DX_E_NOTIMPL;
    }
    const size_t size = property == PROPERTY_RANGE ? sizeof(DX_DIPROPRANGE) : sizeof(DX_DIPROPDWORD);
    if (header->dwSize != size || header->dwHeaderSize != sizeof *header) {
        return DX_E_INVALIDARG;
    }
    if (header->dwHow == DX_DIPH_DEVICE) {
        return header->dwObj == 0 ? DX_S_OK : DX_E_INVALIDARG;
    }
    if (header->dwHow == DX_DIPH_BYOFFSET) {
        return of_axis && header->dwObj % 4 == 0 && header->dwObj <= DX_DIJOFS_RZ ? DX_S_OK : DX_E_INVALIDARG;
    }
    return DX_E_NOTIMPL;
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
    const DX_HRESULT result = check_header(device, number, header);
    if (DX_FAILED(result)) {
        return result;
    }
    if (device->phase == DEVICE_ACQUIRED) {
        return DX_DIERR_ACQUIRED;
    }
    if (number == PROPERTY_BUFFER_SIZE) {
        device_set_buffer_size(device, ((const DX_DIPROPDWORD *)header)->dwData);
        return DX_S_OK;
    }
    for (DX_DWORD i = 0; i < PAD_AXIS_COUNT; i++) {
        const bool chosen = header->dwHow == DX_DIPH_DEVICE || header->dwObj == 4 * i;
        if (chosen && !set_axis_property(&device->pad.axes[i], number, header)) {
            return DX_E_INVALIDARG;
        }
    }
    return DX_S_OK;
}

DX_HRESULT dx_IDirectInputDevice8_GetProperty(DX_IDirectInputDevice8 *device, const DX_GUID *property,
                                              DX_DIPROPHEADER *header)
{
    const uintptr_t number = (uintptr_t)property;
    const DX_HRESULT result = check_header(device, number, header);
    if (DX_FAILED(result)) {
        return result;
    }
    const PadAxis *axis = &device->pad.axes[header->dwObj / 4]; // the first speaks for the whole device
    if (number == PROPERTY_RANGE) {
        ((DX_DIPROPRANGE *)header)->lMin = axis->min;
        ((DX_DIPROPRANGE *)header)->lMax = axis->max;
    } else if (number == PROPERTY_BUFFER_SIZE) {
        ((DX_DIPROPDWORD *)header)->dwData = device->buffer.size;
    } else {
        ((DX_DIPROPDWORD *)header)->dwData = number == PROPERTY_DEAD_ZONE ? axis->dead_zone : axis->saturation;
    }
    return DX_S_OK;
}
