// Gamepads, through SDL's virtual controllers.
#include "game_fixture.h"

enum { DRIFT = INT16_MAX * 15 / 100 };

static SDL_Joystick *pad;

static void plug_in(void)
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

static void pull_out(void)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
        }
    }
    SDL_JoystickClose(pad);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static int tear_down(void **state)
{
    pull_out();
    return game_close(state);
}

static void hold(SDL_GameControllerButton button, int32_t frames)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    game_frames(frames);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    game_frames(1);
}

static void lean(Sint16 x, Sint16 y, int32_t frames)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    game_frames(frames);
}

// The Kestrel flies 320 pixels a second.
static void assert_pad_flies_the_first_ship(void)
{
    const int32_t x = ship_x();
    const int32_t y = ship_y();
    const int32_t shots = game_ship()->tally.shots;
    lean(INT16_MIN, 0, 6);
    lean(0, 0, 1);
    hold(SDL_CONTROLLER_BUTTON_DPAD_UP, 6);
    hold(SDL_CONTROLLER_BUTTON_A, 6);
    assert_near(ship_x(), x - 32, 1);
    assert_near(ship_y(), y - 32, 1);
    assert_true(game_ship()->tally.shots > shots);
}

TEST(a_pad_that_is_there_before_the_start_leads_from_the_title_into_play)
{
    plug_in();
    game_open("");
    for (int32_t i = 0; i < 4; i++) {
        hold(SDL_CONTROLLER_BUTTON_A, 1);
    }
    assert_int_equal(app->screen, SCREEN_PLAY);
    assert_pad_flies_the_first_ship();
}

TEST(a_pad_works_when_plugged_in_during_play_pauses_when_pulled_and_works_again)
{
    game_open("--stage 1");
    plug_in();
    game_frames(3);
    assert_int_equal(app->screen, SCREEN_PLAY);
    assert_pad_flies_the_first_ship();

    lean(INT16_MAX, 0, 1);
    pull_out();
    game_frames(1);
    assert_int_equal(app->screen, SCREEN_PAUSED);

    plug_in();
    game_frames(3);
    assert_int_equal(app->screen, SCREEN_PAUSED);
    hold(SDL_CONTROLLER_BUTTON_START, 1);
    assert_int_equal(app->screen, SCREEN_PLAY);
    assert_pad_flies_the_first_ship();
}

TEST(a_stick_that_rests_15_percent_off_centre_moves_neither_ship_nor_menu)
{
    plug_in();
    game_open("--stage 1");
    lean(0, 0, 1);
    lean(DRIFT, -DRIFT, 20);
    assert_int_equal(ship_x(), 240);
    assert_int_equal(ship_y(), SHIP_HOME_Y);
    hold(SDL_CONTROLLER_BUTTON_START, 1);
    lean(-DRIFT, DRIFT, 20);
    assert_int_equal(app->screen, SCREEN_PAUSED);
    assert_int_equal(menus_current(app).selected, 0);
}

TEST(a_trembling_stick_moves_a_menu_by_one_item)
{
    plug_in();
    game_open("--stage 1");
    hold(SDL_CONTROLLER_BUTTON_START, 1);
    for (int32_t i = 0; i < 3; i++) {
        lean(0, INT16_MAX / 100 * 70, 1);
        lean(0, INT16_MAX / 100 * 50, 1);
    }
    assert_int_equal(menus_current(app).selected, 1);
}

TEST(the_b_that_leaves_the_pause_drops_no_bomb_but_the_next_one_does)
{
    plug_in();
    game_open("--stage 1");
    hold(SDL_CONTROLLER_BUTTON_START, 1);
    hold(SDL_CONTROLLER_BUTTON_B, 10);
    assert_int_equal(app->screen, SCREEN_PLAY);
    assert_int_equal(game_ship()->tally.bombs, 0);
    hold(SDL_CONTROLLER_BUTTON_B, 1);
    assert_int_equal(game_ship()->tally.bombs, 1);
}

#define PAD_TEST(test) cmocka_unit_test_teardown(test, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAD_TEST(a_pad_that_is_there_before_the_start_leads_from_the_title_into_play),
        PAD_TEST(a_pad_works_when_plugged_in_during_play_pauses_when_pulled_and_works_again),
        PAD_TEST(a_stick_that_rests_15_percent_off_centre_moves_neither_ship_nor_menu),
        PAD_TEST(a_trembling_stick_moves_a_menu_by_one_item),
        PAD_TEST(the_b_that_leaves_the_pause_drops_no_bomb_but_the_next_one_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
