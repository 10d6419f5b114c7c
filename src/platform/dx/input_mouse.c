#include "input_device.h"

// In DIMOUSESTATE2's order.
static const DX_GUID *const axes[] = {&DX_GUID_XAxis, &DX_GUID_YAxis, &DX_GUID_ZAxis};
static const Uint8 buttons[] = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE, SDL_BUTTON_X1, SDL_BUTTON_X2};

// DirectInput numbers a mouse's buttons on from its axes.
void mouse_list_objects(InputDevice *device)
{
    for (DX_DWORD i = 0; i < COUNT_OF(axes); i++) {
        device_add_object(device, axes[i], DX_DIDFT_RELAXIS, i, 4 * i);
    }
    for (DX_DWORD i = 0; i < COUNT_OF(buttons); i++) {
        device_add_object(device, &DX_GUID_Button, DX_DIDFT_PSHBUTTON, COUNT_OF(axes) + i, DX_DIMOFS_BUTTON0 + i);
    }
}

// The position wraps, which leaves the difference between two of them right.
static void move(InputDevice *device, DX_DWORD offset, int32_t distance, const SDL_Event *cause)
{
    device_set_axis(device, offset, (DX_LONG)((uint32_t)device->state.fields[offset / 4] + (uint32_t)distance), cause);
}

static void press(InputDevice *device, const SDL_Event *event)
{
    for (DX_DWORD i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i] == event->button.button) {
            device_set_button(device, DX_DIMOFS_BUTTON0 + i, event->type == SDL_MOUSEBUTTONDOWN, event);
        }
    }
}

void mouse_handle_event(InputDevice *device, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move(device, DX_DIMOFS_X, event->motion.xrel, event);
        move(device, DX_DIMOFS_Y, event->motion.yrel, event);
        break;
    case SDL_MOUSEWHEEL:
        move(device, DX_DIMOFS_Z, event->wheel.y * WHEEL_NOTCH, event);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        press(device, event);
        break;
    default:
        break;
    }
}
