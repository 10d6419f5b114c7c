// Data formats: which of a device's objects a program wants, and where in its own state it wants each.
#include "input_device.h"

#include <stdlib.h>
#include <string.h>

enum { STATE_LIMIT = 1 << 16 }; // bytes, far beyond any use

const DX_GUID DX_GUID_XAxis = INPUT_GUID(0xA36D02E0, 0xC9F3), DX_GUID_RxAxis = INPUT_GUID(0xA36D02F4, 0xC9F3),
              DX_GUID_YAxis = INPUT_GUID(0xA36D02E1, 0xC9F3), DX_GUID_RyAxis = INPUT_GUID(0xA36D02F5, 0xC9F3),
              DX_GUID_ZAxis = INPUT_GUID(0xA36D02E2, 0xC9F3), DX_GUID_RzAxis = INPUT_GUID(0xA36D02E3, 0xC9F3),
              DX_GUID_Slider = INPUT_GUID(0xA36D02E4, 0xC9F3), DX_GUID_POV = INPUT_GUID(0xA36D02F2, 0xC9F3),
              DX_GUID_Button = INPUT_GUID(0xA36D02F0, 0xC9F3), DX_GUID_Key = INPUT_GUID(0x55728220, 0xD33C);

// clang-format off
#define NEEDED(kind, type, offset) {kind, offset, (type) | DX_DIDFT_ANYINSTANCE, 0}
#define IF_ANY(kind, type, offset) NEEDED(kind, (type) | DX_DIDFT_OPTIONAL, offset)
#define HAT(n) IF_ANY(&DX_GUID_POV, DX_DIDFT_POV, DX_DIJOFS_POV(n))
#define BUTTON(offset) IF_ANY(NULL, DX_DIDFT_BUTTON, offset)
#define KEY(code) {&DX_GUID_Key, code, DX_DIDFT_BUTTON | DX_DIDFT_OPTIONAL | DX_DIDFT_MAKEINSTANCE(code), 0}
#define FOUR(FIELD, n) FIELD(n), FIELD((n) + 1), FIELD((n) + 2), FIELD((n) + 3)
#define SIXTEEN(FIELD, n) FOUR(FIELD, n), FOUR(FIELD, (n) + 4), FOUR(FIELD, (n) + 8), FOUR(FIELD, (n) + 12)
#define SIXTY_FOUR(FIELD, n) \
    SIXTEEN(FIELD, n), SIXTEEN(FIELD, (n) + 16), SIXTEEN(FIELD, (n) + 32), SIXTEEN(FIELD, (n) + 48)
#define FORMAT(axes, size, fields, count) \
    {sizeof(DX_DIDATAFORMAT), sizeof(DX_DIOBJECTDATAFORMAT), axes, size, count, fields}

static DX_DIOBJECTDATAFORMAT keys[] = {
    SIXTY_FOUR(KEY, 0), SIXTY_FOUR(KEY, 64), SIXTY_FOUR(KEY, 128), SIXTY_FOUR(KEY, 192),
};
static DX_DIOBJECTDATAFORMAT mouse[] = {
    NEEDED(&DX_GUID_XAxis, DX_DIDFT_AXIS, DX_DIMOFS_X),
    NEEDED(&DX_GUID_YAxis, DX_DIDFT_AXIS, DX_DIMOFS_Y),
    IF_ANY(&DX_GUID_ZAxis, DX_DIDFT_AXIS, DX_DIMOFS_Z),
    FOUR(BUTTON, DX_DIMOFS_BUTTON0), FOUR(BUTTON, DX_DIMOFS_BUTTON4),
};
static DX_DIOBJECTDATAFORMAT pad[] = {
    IF_ANY(&DX_GUID_XAxis, DX_DIDFT_AXIS, DX_DIJOFS_X),
    IF_ANY(&DX_GUID_YAxis, DX_DIDFT_AXIS, DX_DIJOFS_Y),
    IF_ANY(&DX_GUID_ZAxis, DX_DIDFT_AXIS, DX_DIJOFS_Z),
    IF_ANY(&DX_GUID_RxAxis, DX_DIDFT_AXIS, DX_DIJOFS_RX),
    IF_ANY(&DX_GUID_RyAxis, DX_DIDFT_AXIS, DX_DIJOFS_RY),
    IF_ANY(&DX_GUID_RzAxis, DX_DIDFT_AXIS, DX_DIJOFS_RZ),
    IF_ANY(&DX_GUID_Slider, DX_DIDFT_AXIS, DX_DIJOFS_SLIDER(0)),
    IF_ANY(&DX_GUID_Slider, DX_DIDFT_AXIS, DX_DIJOFS_SLIDER(1)),
    FOUR(HAT, 0), SIXTY_FOUR(BUTTON, DX_DIJOFS_BUTTON(0)), SIXTY_FOUR(BUTTON, DX_DIJOFS_BUTTON(64)),
};

// Each of the two smaller formats is the larger without its last buttons.
const DX_DIDATAFORMAT
    dx_c_dfDIKeyboard  = FORMAT(DX_DIDF_RELAXIS, KEY_COUNT, keys, COUNT_OF(keys)),
    dx_c_dfDIMouse     = FORMAT(DX_DIDF_RELAXIS, sizeof(DX_DIMOUSESTATE), mouse, COUNT_OF(mouse) - 4),
    dx_c_dfDIMouse2    = FORMAT(DX_DIDF_RELAXIS, sizeof(DX_DIMOUSESTATE2), mouse, COUNT_OF(mouse)),
    dx_c_dfDIJoystick  = FORMAT(DX_DIDF_ABSAXIS, sizeof(DX_DIJOYSTATE), pad, COUNT_OF(pad) - 96),
    dx_c_dfDIJoystick2 = FORMAT(DX_DIDF_ABSAXIS, sizeof(DX_DIJOYSTATE2), pad, COUNT_OF(pad));
// clang-format on

DeviceObject *device_add_object(InputDevice *device, const DX_GUID *kind, DX_DWORD type, DX_DWORD number,
                                DX_DWORD offset)
{
    DeviceObject *object = &device->objects[device->object_count++];
    *object = (DeviceObject){kind, type | DX_DIDFT_MAKEINSTANCE(number), offset, false};
    device->format.places[offset] = (int32_t)offset;
    return object;
}

const DeviceObject *device_find_object(const InputDevice *device, DX_DWORD which, DX_DWORD how)
{
    for (const DeviceObject *object = device->objects; object < device->objects + device->object_count; object++) {
        const int32_t place = device->format.places[object->offset];
        const bool has_id = DX_DIDFT_GETINSTANCE(which) == DX_DIDFT_GETINSTANCE(object->id) &&
                            DX_DIDFT_GETTYPE(which & object->id) != 0;
        if (how == DX_DIPH_BYID ? has_id : place != NOT_PLACED && (DX_DWORD)place == which) {
            return object;
        }
    }
    return NULL;
}

static DX_DWORD size_of(DX_DWORD type)
{
    return type & (DX_DIDFT_AXIS | DX_DIDFT_POV) ? sizeof(DX_LONG) : 1;
}

static bool has_room(const DX_DIDATAFORMAT *wanted, DX_DWORD offset, DX_DWORD type)
{
    return offset % size_of(type) == 0 && (uint64_t)offset + size_of(type) <= wanted->dwDataSize;
}

static bool fits(const DX_DIOBJECTDATAFORMAT *field, const DeviceObject *object)
{
    const DX_DWORD number = field->dwType & DX_DIDFT_ANYINSTANCE;
    const DX_DWORD aspect = field->dwFlags & DX_DIDOI_ASPECTMASK;
    return (number == DX_DIDFT_ANYINSTANCE || number == (object->id & DX_DIDFT_ANYINSTANCE)) &&
           (DX_DIDFT_GETTYPE(field->dwType) == DX_DIDFT_ALL || DX_DIDFT_GETTYPE(field->dwType & object->id)) &&
           (aspect == 0 || aspect == DX_DIDOI_ASPECTPOSITION) &&
           (!object->absent || (field->dwType & DX_DIDFT_OPTIONAL)) &&
           (!field->pguid || dx_IsEqualGUID(field->pguid, object->kind));
}

static const DeviceObject *first_free_object(const InputDevice *device, const DataFormat *format,
                                             const DX_DIOBJECTDATAFORMAT *field)
{
    for (const DeviceObject *object = device->objects; object < device->objects + device->object_count; object++) {
        if (format->places[object->offset] == NOT_PLACED && fits(field, object)) {
            return object;
        }
    }
    return NULL;
}

// Also false if the device has none of the fields, as it would never give anything.
static bool place_objects(const InputDevice *device, const DX_DIDATAFORMAT *wanted, DataFormat *format)
{
    bool any = false;
    for (const DX_DIOBJECTDATAFORMAT *field = wanted->rgodf; field < wanted->rgodf + wanted->dwNumObjs; field++) {
        const DeviceObject *object = first_free_object(device, format, field);
        if (!has_room(wanted, field->dwOfs, object ? object->id : field->dwType) ||
            (!object && !(field->dwType & DX_DIDFT_OPTIONAL))) {
            return false;
        }
        if (object) {
            format->places[object->offset] = (int32_t)field->dwOfs;
            any = true;
        } else if (field->dwType & DX_DIDFT_POV) {
            memcpy(format->blank + field->dwOfs, &(DX_DWORD){POV_CENTRED}, sizeof(DX_DWORD));
        }
    }
    return any;
}

bool format_set(InputDevice *device, const DX_DIDATAFORMAT *wanted)
{
    if (wanted->dwSize != sizeof *wanted || wanted->dwObjSize != sizeof *wanted->rgodf || !wanted->rgodf ||
        wanted->dwFlags > DX_DIDF_RELAXIS || wanted->dwDataSize > STATE_LIMIT) {
        return false;
    }
    DataFormat format = {.blank = memory_alloc(wanted->dwDataSize, 1),
                         .size = wanted->dwDataSize,
                         .relative = wanted->dwFlags ? wanted->dwFlags == DX_DIDF_RELAXIS : device->format.relative};
    for (int32_t i = 0; i < COUNT_OF(format.places); i++) {
        format.places[i] = NOT_PLACED;
    }
    if (!place_objects(device, wanted, &format)) {
        free(format.blank);
        return false;
    }
    if (memcmp(format.places, device->format.places, sizeof format.places) != 0) {
        device_set_buffer_size(device, device->buffer.size); // the offsets of what it holds would mean something else
    }
    free(device->format.blank);
    device->format = format;
    return true;
}

void format_read(InputDevice *device, uint8_t *state)
{
    const DataFormat *format = &device->format;
    memcpy(state, format->blank, format->size);
    for (const DeviceObject *object = device->objects; object < device->objects + device->object_count; object++) {
        const int32_t place = format->places[object->offset];
        if (place != NOT_PLACED && (object->id & DX_DIDFT_BUTTON)) {
            state[place] = device->state.bytes[object->offset];
        } else if (place != NOT_PLACED) {
            const bool relative = format->relative && (object->id & DX_DIDFT_AXIS);
            const DX_DWORD value = (DX_DWORD)device->state.fields[object->offset / 4] -
                                   (relative ? (DX_DWORD)device->last_read.fields[object->offset / 4] : 0);
            memcpy(state + place, &value, sizeof value);
        }
    }
    device->last_read = device->state;
}
