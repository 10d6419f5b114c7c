// Pads. One that SDL has a mapping for is laid out as an Xbox pad. Any other stick is read as it is: its first two
// axes, its first hat, and its buttons in their own order.
#include "input_device.h"

#include <math.h>
#include <stdlib.h>

enum { BUTTON_LIMIT = sizeof((DX_DIJOYSTATE2 *)0)->rgbButtons };

// Both in DIJOYSTATE's order.
static const SDL_GameControllerAxis axes[PAD_AXIS_COUNT] = {
    SDL_CONTROLLER_AXIS_LEFTX,  SDL_CONTROLLER_AXIS_LEFTY,  SDL_CONTROLLER_AXIS_TRIGGERLEFT,
    SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
};
static const SDL_GameControllerButton buttons[] = {
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_BACK,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_LEFTSTICK,
    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
};

bool pad_open(Pad *pad, int index)
{
    *pad = (Pad){.joystick = index >= 0 ? SDL_JoystickOpen(index) : NULL};
    if (!pad->joystick) {
        return false;
    }
    pad->controller = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
    pad->id = SDL_JoystickInstanceID(pad->joystick);
    for (int32_t i = 0; i < PAD_AXIS_COUNT; i++) {
        pad->axes[i] = (PadAxis){.min = 0, .max = 65535, .dead_zone = 0, .saturation = 10000};
    }
    return true;
}

void pad_close(Pad *pad)
{
    if (pad->controller) {
        SDL_GameControllerClose(pad->controller);
    }
    SDL_JoystickClose(pad->joystick);
}

bool pad_reconnect(InputDevice *device)
{
    Pad *pad = &device->pad;
    if (SDL_JoystickGetAttached(pad->joystick)) {
        return true;
    }
    Pad again;
    if (!pad_open(&again, pad_index_of(&device->identity.guidInstance))) {
        return false;
    }
    if (again.controller && !pad->controller) { // a mapping has come since, and the device stays what it was
        SDL_GameControllerClose(again.controller);
        again.controller = NULL;
    }
    SDL_memcpy(again.axes, pad->axes, sizeof again.axes);
    pad_close(pad);
    *pad = again;
    return true;
}

void pad_list_objects(InputDevice *device)
{
    static const DX_GUID *const kinds[] = {&DX_GUID_XAxis,  &DX_GUID_YAxis,  &DX_GUID_ZAxis,
                                           &DX_GUID_RxAxis, &DX_GUID_RyAxis, &DX_GUID_RzAxis};
    const Pad *pad = &device->pad;
    const bool mapped = pad->controller != NULL;
    const int axis_count = mapped ? PAD_AXIS_COUNT : int_min(SDL_JoystickNumAxes(pad->joystick), 2);
    const int button_count = mapped ? COUNT_OF(buttons) : int_min(SDL_JoystickNumButtons(pad->joystick), BUTTON_LIMIT);
    for (DX_DWORD i = 0; i < PAD_AXIS_COUNT; i++) {
        device_add_object(device, kinds[i], DX_DIDFT_ABSAXIS, i, 4 * i)->absent = (int)i >= axis_count;
    }
    device_add_object(device, &DX_GUID_POV, DX_DIDFT_POV, 0, DX_DIJOFS_POV(0))->absent =
        !mapped && SDL_JoystickNumHats(pad->joystick) <= 0;
    for (DX_DWORD i = 0; (int)i < button_count; i++) {
        device_add_object(device, &DX_GUID_Button, DX_DIDFT_PSHBUTTON, i, DX_DIJOFS_BUTTON(i));
    }
}

// A stick rests at the middle of its range, and a trigger at the minimum.
static DX_LONG axis_value(const Pad *pad, DX_DWORD index, int32_t raw)
{
    const PadAxis *axis = &pad->axes[index];
    const double travel = 10000 * (raw < 0 ? raw / -32768.0 : raw / 32767.0);
    double share = 0;
    if (travel > axis->dead_zone) {
        share = travel >= axis->saturation ? 1 : (travel - axis->dead_zone) / (axis->saturation - axis->dead_zone);
    }
    const bool trigger = axes[index] >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    const double rest = trigger ? axis->min : ((double)axis->min + axis->max) / 2;
    const double limit = raw < 0 ? axis->min : axis->max;
    return (DX_LONG)round(rest + share * (limit - rest));
}

// Pedals and throttles also pass for sticks, but rest at one end. So an axis reads as centred until it really was.
static int32_t unmapped_axis(Pad *pad, int index, int32_t raw)
{
    if (index >= COUNT_OF(pad->has_centred)) {
        return 0;
    }
    pad->has_centred[index] |= abs(raw) < SDL_JOYSTICK_AXIS_MAX / 2;
    return pad->has_centred[index] ? raw : 0;
}

void pad_read_axes(InputDevice *device)
{
    Pad *pad = &device->pad;
    for (DX_DWORD i = 0; i < PAD_AXIS_COUNT; i++) {
        const int32_t raw = pad->controller ? SDL_GameControllerGetAxis(pad->controller, axes[i])
                                            : unmapped_axis(pad, (int)i, SDL_JoystickGetAxis(pad->joystick, (int)i));
        device->state.fields[i] = axis_value(pad, i, raw);
    }
}

void pad_begin(InputDevice *device)
{
    pad_read_axes(device);
    device->pad.held = SDL_HAT_CENTERED;
    device->state.fields[DX_DIJOFS_POV(0) / 4] = (DX_LONG)POV_CENTRED;
}

static void move_axis(InputDevice *device, DX_DWORD index, int32_t raw, const SDL_Event *cause)
{
    device_set_axis(device, 4 * index, axis_value(&device->pad, index, raw), cause);
}

// -1, 0 or 1. A controller with a button for each direction can hold both, and then the later one wins.
static int32_t hat_axis(Pad *pad, uint8_t held, uint8_t negative, uint8_t positive)
{
    const uint8_t both = negative | positive;
    const uint8_t fresh = (uint8_t)(held & ~pad->held & both);
    if (fresh) {
        pad->later = (uint8_t)((pad->later & ~both) | fresh);
    }
    const uint8_t counted = (held & both) == both ? pad->later : held;
    return ((counted & positive) != 0) - ((counted & negative) != 0);
}

static void move_hat(InputDevice *device, uint8_t held, const SDL_Event *cause)
{
    static const DX_DWORD angles[3][3] = {{31500, 0, 4500}, {27000, POV_CENTRED, 9000}, {22500, 18000, 13500}};
    const int32_t down = hat_axis(&device->pad, held, SDL_HAT_UP, SDL_HAT_DOWN);
    const int32_t across = hat_axis(&device->pad, held, SDL_HAT_LEFT, SDL_HAT_RIGHT);
    device->pad.held = held;
    device_set_hat(device, DX_DIJOFS_POV(0), angles[1 + down][1 + across], cause);
}

static void press_mapped(InputDevice *device, const SDL_Event *event)
{
    static const uint8_t directions[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    const bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    const int32_t button = event->cbutton.button;
    if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        const uint8_t bit = directions[button - SDL_CONTROLLER_BUTTON_DPAD_UP];
        move_hat(device, (uint8_t)(down ? device->pad.held | bit : device->pad.held & ~bit), event);
    }
    for (DX_DWORD i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i] == button) {
            device_set_button(device, DX_DIJOFS_BUTTON(i), down, event);
        }
    }
}

static void handle_mapped(InputDevice *device, const SDL_Event *event)
{
    const bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    if (is_button && event->cbutton.which == device->pad.id) {
        press_mapped(device, event);
    } else if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.which == device->pad.id) {
        for (DX_DWORD i = 0; i < PAD_AXIS_COUNT; i++) {
            if (axes[i] == event->caxis.axis) {
                move_axis(device, i, event->caxis.value, event);
            }
        }
    }
}

static void handle_unmapped(InputDevice *device, const SDL_Event *event)
{
    Pad *pad = &device->pad;
    const bool is_button = event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP;
    if (is_button && event->jbutton.which == pad->id && event->jbutton.button < BUTTON_LIMIT) {
        device_set_button(device, DX_DIJOFS_BUTTON(event->jbutton.button), event->type == SDL_JOYBUTTONDOWN, event);
    } else if (event->type == SDL_JOYAXISMOTION && event->jaxis.which == pad->id &&
               event->jaxis.axis < COUNT_OF(pad->has_centred)) {
        move_axis(device, event->jaxis.axis, unmapped_axis(pad, event->jaxis.axis, event->jaxis.value), event);
    } else if (event->type == SDL_JOYHATMOTION && event->jhat.which == pad->id && event->jhat.hat == 0) {
        move_hat(device, event->jhat.value, event);
    }
}

void pad_handle_event(InputDevice *device, const SDL_Event *event)
{
    (device->pad.controller ? handle_mapped : handle_unmapped)(device, event);
}
