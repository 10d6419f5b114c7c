#include "input_device.h"

#include "window_internal.h"

#include <stdlib.h>
#include <string.h>

enum { BUTTON_DOWN = 0x80, BUFFER_LIMIT = 65536 };

static void (*const event_handlers[])(InputDevice *device, const SDL_Event *event) = {
    [DEVICE_KEYBOARD] = keyboard_handle_event,
    [DEVICE_MOUSE] = mouse_handle_event,
    [DEVICE_PAD] = pad_handle_event,
};

static InputDevice *devices;
static DX_DWORD sequence;

static bool holds_pointer(const InputDevice *device)
{
    return device->kind == DEVICE_MOUSE && device->phase == DEVICE_ACQUIRED &&
           (device->cooperation & DX_DISCL_EXCLUSIVE);
}

static void set_phase(InputDevice *device, DevicePhase phase)
{
    const bool held_pointer = holds_pointer(device);
    device->phase = phase;
    if (holds_pointer(device) != held_pointer) {
        bool held = false;
        for (const InputDevice *other = devices; other; other = other->next) {
            held |= holds_pointer(other);
        }
        SDL_SetRelativeMouseMode(held ? SDL_TRUE : SDL_FALSE);
    }
}

InputDevice *device_create(DX_IDirectInput8 *parent, DeviceKind kind, const DX_DIDEVICEINSTANCE *identity)
{
    InputDevice *device = memory_alloc(1, sizeof *device);
    device->references = 1;
    device->parent = parent;
    device->identity = *identity;
    device->format.relative = kind != DEVICE_PAD;
    device->kind = kind;
    device->cooperation = DX_DISCL_NONEXCLUSIVE | DX_DISCL_BACKGROUND;
    device->next = devices;
    devices = device;
    return device;
}

DX_ULONG dx_IDirectInputDevice8_AddRef(DX_IDirectInputDevice8 *device)
{
    return device ? ++device->references : 0;
}

DX_ULONG dx_IDirectInputDevice8_Release(DX_IDirectInputDevice8 *device)
{
    if (!device || --device->references > 0) {
        return device ? device->references : 0;
    }
    set_phase(device, DEVICE_NEW);
    InputDevice **link = &devices;
    while (*link != device) {
        link = &(*link)->next;
    }
    *link = device->next;
    if (device->kind == DEVICE_PAD) {
        pad_close(&device->pad);
    }
    dx_IDirectInput8_Release(device->parent);
    free(device->buffer.events);
    free(device->format.blank);
    free(device);
    return 0;
}

void device_set_buffer_size(InputDevice *device, DX_DWORD size)
{
    free(device->buffer.events);
    // DirectInput's ring always keeps one place empty.
    const DX_DWORD capacity = size > 0 ? SDL_min(size - 1, BUFFER_LIMIT) : 0;
    device->buffer = (EventBuffer){
        .events = memory_alloc(capacity, sizeof(DX_DIDEVICEOBJECTDATA)), .size = size, .capacity = capacity};
}

static void record(InputDevice *device, DX_DWORD offset, DX_DWORD data, const SDL_Event *cause)
{
    const int32_t place = device->format.places[offset];
    if (place == NOT_PLACED) {
        return;
    }
    EventBuffer *buffer = &device->buffer;
    buffer->overflowed |= buffer->count == buffer->capacity;
    if (!buffer->overflowed) {
        buffer->events[buffer->count++] =
            (DX_DIDEVICEOBJECTDATA){(DX_DWORD)place, data, cause->common.timestamp, sequence, UINTPTR_MAX};
    }
}

static void set_field(InputDevice *device, DX_DWORD offset, DX_DWORD value, bool relative, const SDL_Event *cause)
{
    const DX_DWORD before = (DX_DWORD)device->state.fields[offset / 4];
    if (value != before) {
        device->state.fields[offset / 4] = (DX_LONG)value;
        record(device, offset, relative ? value - before : value, cause);
    }
}

void device_set_axis(InputDevice *device, DX_DWORD offset, DX_LONG position, const SDL_Event *cause)
{
    set_field(device, offset, (DX_DWORD)position, device->format.relative, cause);
}

void device_set_hat(InputDevice *device, DX_DWORD offset, DX_DWORD angle, const SDL_Event *cause)
{
    set_field(device, offset, angle, false, cause);
}

void device_set_button(InputDevice *device, DX_DWORD offset, bool down, const SDL_Event *cause)
{
    const uint8_t value = down ? BUTTON_DOWN : 0;
    if (device->state.bytes[offset] != value) {
        device->state.bytes[offset] = value;
        record(device, offset, value, cause);
    }
}

void devices_lose_focus(void)
{
    for (InputDevice *device = devices; device; device = device->next) {
        if (device->phase == DEVICE_ACQUIRED && (device->cooperation & DX_DISCL_FOREGROUND)) {
            set_phase(device, DEVICE_LOST);
        }
    }
}

void devices_handle_event(const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        devices_lose_focus();
    }
    sequence++;
    for (InputDevice *device = devices; device; device = device->next) {
        if (device->phase != DEVICE_ACQUIRED) {
            continue;
        }
        if (event->type == SDL_JOYDEVICEREMOVED && device->kind == DEVICE_PAD &&
            event->jdevice.which == device->pad.id) {
            set_phase(device, DEVICE_LOST);
        } else {
            event_handlers[device->kind](device, event);
        }
    }
}

DX_HRESULT dx_IDirectInputDevice8_SetDataFormat(DX_IDirectInputDevice8 *device, const DX_DIDATAFORMAT *format)
{
    if (!device || !format) {
        return DX_E_POINTER;
    }
    if (device->phase == DEVICE_ACQUIRED) {
        return DX_DIERR_ACQUIRED;
    }
    if (!format_set(device, format)) {
        return DX_E_INVALIDARG;
    }
    if (device->phase == DEVICE_NEW) {
        set_phase(device, DEVICE_READY);
    }
    return DX_S_OK;
}

DX_HRESULT dx_IDirectInputDevice8_SetCooperativeLevel(DX_IDirectInputDevice8 *device, DX_HWND window, DX_DWORD flags)
{
    if (!device) {
        return DX_E_POINTER;
    }
    const bool exclusive = flags & DX_DISCL_EXCLUSIVE;
    const bool foreground = flags & DX_DISCL_FOREGROUND;
    const DX_DWORD level = (exclusive ? DX_DISCL_EXCLUSIVE : DX_DISCL_NONEXCLUSIVE) |
                           (foreground ? DX_DISCL_FOREGROUND : DX_DISCL_BACKGROUND);
    if ((flags & ~(DX_DWORD)DX_DISCL_NOWINKEY) != level) {
        return DX_E_INVALIDARG;
    }
    if (device->phase == DEVICE_ACQUIRED) {
        return DX_DIERR_ACQUIRED;
    }
    if ((exclusive || foreground) && !dx_window_handle(window)) {
        return DX_E_HANDLE;
    }
    if (exclusive && !foreground && device->kind != DEVICE_PAD) {
        return DX_E_NOTIMPL;
    }
    device->cooperation = level;
    device->window = window;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectInputDevice8_Acquire(DX_IDirectInputDevice8 *device)
{
    if (!device) {
        return DX_E_POINTER;
    }
    if (device->phase == DEVICE_NEW) {
        return DX_E_INVALIDARG;
    }
    if (device->phase == DEVICE_ACQUIRED) {
        return DX_S_FALSE;
    }
    if (device->kind == DEVICE_PAD && !pad_reconnect(device)) {
        return DX_DIERR_UNPLUGGED;
    }
    if ((device->cooperation & DX_DISCL_FOREGROUND) && !dx_window_counts_as_focused(device->window)) {
        return DX_DIERR_OTHERAPPHASPRIO;
    }
    memset(&device->state, 0, sizeof device->state);
    if (device->kind == DEVICE_PAD) {
        pad_begin(device);
    }
    device->last_read = device->state;
    set_phase(device, DEVICE_ACQUIRED);
    return DX_S_OK;
}

DX_HRESULT dx_IDirectInputDevice8_Unacquire(DX_IDirectInputDevice8 *device)
{
    if (!device) {
        return DX_E_POINTER;
    }
    const DevicePhase before = device->phase;
    if (before != DEVICE_NEW) {
        set_phase(device, DEVICE_READY);
    }
    return before == DEVICE_ACQUIRED ? DX_S_OK : DX_DI_NOEFFECT;
}

// Every read begins here. The pump has done the polling already.
DX_HRESULT dx_IDirectInputDevice8_Poll(DX_IDirectInputDevice8 *device)
{
    if (!device) {
        return DX_E_POINTER;
    }
    if (device->phase == DEVICE_LOST) {
        set_phase(device, DEVICE_READY);
        return DX_DIERR_INPUTLOST;
    }
    return device->phase == DEVICE_ACQUIRED ? DX_S_OK : DX_DIERR_NOTACQUIRED;
}

DX_HRESULT dx_IDirectInputDevice8_GetDeviceState(DX_IDirectInputDevice8 *device, DX_DWORD size, void *state)
{
    const DX_HRESULT result = dx_IDirectInputDevice8_Poll(device);
    if (DX_FAILED(result)) {
        return result;
    }
    if (!state || size != device->format.size) {
        return DX_E_INVALIDARG;
    }
    format_read(device, state);
    return DX_S_OK;
}

DX_HRESULT dx_IDirectInputDevice8_GetDeviceData(DX_IDirectInputDevice8 *device, DX_DWORD event_size,
                                                DX_DIDEVICEOBJECTDATA *events, DX_DWORD *count, DX_DWORD flags)
{
    if (!device || !count) {
        return DX_E_POINTER;
    }
    EventBuffer *buffer = &device->buffer;
    DX_HRESULT result = buffer->size == 0 ? DX_DIERR_NOTBUFFERED : dx_IDirectInputDevice8_Poll(device);
    if (DX_FAILED(result)) {
        return result;
    }
    if (event_size != sizeof *events || (flags & ~(DX_DWORD)DX_DIGDD_PEEK)) {
        return DX_E_INVALIDARG;
    }
    result = buffer->overflowed ? DX_DI_BUFFEROVERFLOW : DX_S_OK;
    *count = SDL_min(*count, buffer->count);
    if (events) {
        memcpy(events, buffer->events, *count * sizeof *events);
    }
    if (!(flags & DX_DIGDD_PEEK)) {
        buffer->count -= *count;
        memmove(buffer->events, buffer->events + *count, buffer->count * sizeof *events);
        buffer->overflowed = false;
    }
    return result;
}
