#include "input_device.h"

enum { WHEEL_NOTCH = 120 };

static void move(InputDevice *device, DX_LONG *axis, DX_DWORD offset, int32_t distance, const SDL_Event *cause)
{
    if (distance != 0) {
        *axis = (DX_LONG)((uint32_t)*axis + (uint32_t)distance); // wraps, should the state never be read
        device_record(device, offset, (DX_DWORD)distance, cause);
    }
}

static void press(InputDevice *device, const SDL_Event *event)
{
    static const Uint8 buttons[] = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE, SDL_BUTTON_X1};
    for (DX_DWORD i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i] == event->button.button) {
            device_set_button(device, DX_DIMOFS_BUTTON0 + i, event->type == SDL_MOUSEBUTTONDOWN, event);
        }
    }
}

void mouse_handle_event(InputDevice *device, const SDL_Event *event)
{
    DX_DIMOUSESTATE *mouse = &device->state.mouse;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move(device, &mouse->lX, DX_DIMOFS_X, event->motion.xrel, event);
        move(device, &mouse->lY, DX_DIMOFS_Y, event->motion.yrel, event);
        break;
    case SDL_MOUSEWHEEL:
        move(device, &mouse->lZ, DX_DIMOFS_Z, event->wheel.y * WHEEL_NOTCH, event);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        press(device, event);
        break;
    default:
        break;
    }
}
