#include "input_device.h"

#include <math.h>
#include <string.h>

#define POV_CENTRED 0xFFFFFFFFu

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

void pad_init(Pad *pad, SDL_GameController *controller)
{
    pad->controller = controller;
    pad->id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller));
    for (int32_t i = 0; i < PAD_AXIS_COUNT; i++) {
        pad->axes[i] = (PadAxis){.min = 0, .max = 65535, .dead_zone = 0, .saturation = 10000};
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

// Returns whether the field changed.
static bool set_field(InputDevice *device, DX_DWORD offset, DX_DWORD value)
{
    const bool changed = memcmp(&device->state.bytes[offset], &value, sizeof value) != 0;
    memcpy(&device->state.bytes[offset], &value, sizeof value);
    return changed;
}

static void change_field(InputDevice *device, DX_DWORD offset, DX_DWORD value, const SDL_Event *cause)
{
    if (set_field(device, offset, value)) {
        device_record(device, offset, value, cause);
    }
}

void pad_begin(InputDevice *device)
{
    Pad *pad = &device->pad;
    pad->directions = 0;
    for (DX_DWORD i = 0; i < PAD_AXIS_COUNT; i++) {
        set_field(device, 4 * i, (DX_DWORD)axis_value(pad, i, SDL_GameControllerGetAxis(pad->controller, axes[i])));
    }
    for (int32_t i = 0; i < COUNT_OF(device->state.pad.rgdwPOV); i++) {
        device->state.pad.rgdwPOV[i] = POV_CENTRED;
    }
}

static void move_axis(InputDevice *device, const SDL_Event *event)
{
    for (DX_DWORD i = 0; i < PAD_AXIS_COUNT; i++) {
        if (axes[i] == event->caxis.axis) {
            change_field(device, 4 * i, (DX_DWORD)axis_value(&device->pad, i, event->caxis.value), event);
        }
    }
}

// Opposite directions cancel.
static DX_DWORD hat_angle(uint32_t directions)
{
    static const DX_DWORD angles[3][3] = {{31500, 0, 4500}, {27000, POV_CENTRED, 9000}, {22500, 18000, 13500}};
    const uint32_t up = directions & 1, down = directions >> 1 & 1;
    const uint32_t left = directions >> 2 & 1, right = directions >> 3 & 1;
    return angles[1 + down - up][1 + right - left];
}

static void press(InputDevice *device, const SDL_Event *event)
{
    const bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    const int32_t button = event->cbutton.button;
    if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        const uint32_t bit = 1u << (button - SDL_CONTROLLER_BUTTON_DPAD_UP);
        device->pad.directions = down ? device->pad.directions | bit : device->pad.directions & ~bit;
        change_field(device, DX_DIJOFS_POV(0), hat_angle(device->pad.directions), event);
    }
    for (DX_DWORD i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i] == button) {
            device_set_button(device, DX_DIJOFS_BUTTON(i), down, event);
        }
    }
}

void pad_handle_event(InputDevice *device, const SDL_Event *event)
{
    const bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    if (is_button && event->cbutton.which == device->pad.id) {
        press(device, event);
    } else if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.which == device->pad.id) {
        move_axis(device, event);
    }
}
