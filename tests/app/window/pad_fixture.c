// A gamepad, through SDL's virtual controllers.
#include "game_fixture.h"

static SDL_Joystick *pad;

void pad_plug_in(void)
{
    const SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                          .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                          .naxes = SDL_CONTROLLER_AXIS_MAX,
                                          .nbuttons = SDL_CONTROLLER_BUTTON_MAX};
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
}

SDL_JoystickGUID pad_plug_in_unmapped(void)
{
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 3, UNMAPPED_BUTTONS, 1);
    assert_false(SDL_IsGameController(index));
    pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    return SDL_JoystickGetGUID(pad);
}

void pad_pull_out(void)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
        }
    }
    SDL_JoystickClose(pad);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

int pad_tear_down(void **state)
{
    pad_pull_out();
    return game_close(state);
}

void pad_hold(int button, int32_t frames)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    game_frames(frames);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    game_frames(1);
}

void pad_pull_right_trigger(Sint16 how_far)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, how_far);
}

void pad_lean(Sint16 x, Sint16 y, int32_t frames)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    game_frames(frames);
}
