// The keyboard. The Kestrel flies 320 pixels a second, and 170 when focused.
#include "game_fixture.h"

#include "ionwake/platform/clock.h"

TEST(arrows_fly_shift_slows_and_space_fires_while_held)
{
    game_open("--stage 1");
    game_send("keydown Left");
    game_frames(15);
    assert_near(ship_x(), 240 - 80, 1);
    game_send("keyup Left keydown Shift_L keydown Up");
    game_frames(30);
    assert_near(ship_y(), SHIP_HOME_Y - 85, 1);
    assert_int_equal(game_ship()->tally.shots, 0);

    game_send("keyup Up keyup Shift_L keydown space");
    game_frames(12);
    const int32_t shots = game_ship()->tally.shots;
    assert_true(shots > 2);
    game_send("keyup space");
    game_frames(12);
    assert_int_equal(game_ship()->tally.shots, shots);
    assert_near(ship_x(), 240 - 80, 1);
}

TEST(a_tap_inside_one_frame_counts_once)
{
    game_open("--stage 1");
    game_send("key Right x");
    game_frames(10);
    assert_int_equal(ship_x(), 240 + 320 / 60);
    assert_int_equal(game_ship()->tally.bombs, 1);
    game_press("Escape");
    game_press("Down");
    game_frames(10);
    assert_int_equal(game_menu()->selected, 1);
}

TEST(a_tap_counts_once_in_a_frame_of_no_tick_or_of_three)
{
    game_open("--stage 1");
    game_send("key Right");
    game_frame_after(NANOSECONDS_PER_SECOND / 1000);
    assert_int_equal(ship_x(), 240);
    game_frames(3);
    assert_int_equal(ship_x(), 240 + 320 / 60);
    game_send("key Right");
    game_frame_after(NANOSECONDS_PER_SECOND / 20);
    assert_int_equal(ship_x(), 240 + 2 * 320 / 60);
}

TEST(losing_the_focus_pauses_and_leaves_no_key_stuck)
{
    game_open("--stage 1");
    game_send("keydown Left keydown space");
    game_frames(5);
    game_focus(false);
    assert_int_equal(game_screen(), SCREEN_PAUSED);
    game_send("keyup Left keyup space");
    game_focus(true);
    assert_int_equal(game_screen(), SCREEN_PAUSED);

    const Ship before = *game_ship();
    game_press("Return");
    game_frames(10);
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_int_equal(game_ship()->position.x, before.position.x);
    assert_int_equal(game_ship()->tally.shots, before.tally.shots);
}

TEST(an_autopilot_plays_on_without_the_focus)
{
    game_open("--pilot idle");
    game_focus(false);
    assert_int_equal(game_screen(), SCREEN_PLAY);
}

TEST(an_input_method_gets_no_keys_in_play)
{
    game_open("--stage 1");
    assert_false(SDL_IsTextInputActive());
}

// X's key code 52 is left of X, and 29 is right of T. A leading 0 tells xdotool that it is a code.
TEST(on_a_german_layout_fire_stays_in_its_place_and_the_prompt_says_y)
{
    game_open("--stage 1");
    assert_string_equal(app->caps.bindings[binding_of(0, ACTION_FIRE)].items[1].text, "Z");
    game_layout("de");
    assert_string_equal(app->caps.bindings[binding_of(0, ACTION_FIRE)].items[1].text, "Y");
    game_press("029");
    assert_int_equal(game_ship()->tally.shots, 0);
    game_press("052");
    assert_true(game_ship()->tally.shots > 0);
    game_layout("us");
}

TEST(alt_enter_and_f11_switch_full_screen_and_choose_nothing)
{
    game_open("");
    game_send("keydown Alt_L key Return");
    game_frames(1);
    game_send("keyup Alt_L");
    assert_true(dx_IsFullScreen(app->window));
    assert_int_equal(game_screen(), SCREEN_TITLE);
    game_focus(true);
    game_press("F11");
    assert_false(dx_IsFullScreen(app->window));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(arrows_fly_shift_slows_and_space_fires_while_held),
        GAME_TEST(a_tap_inside_one_frame_counts_once),
        GAME_TEST(a_tap_counts_once_in_a_frame_of_no_tick_or_of_three),
        GAME_TEST(losing_the_focus_pauses_and_leaves_no_key_stuck),
        GAME_TEST(an_autopilot_plays_on_without_the_focus),
        GAME_TEST(an_input_method_gets_no_keys_in_play),
        GAME_TEST(on_a_german_layout_fire_stays_in_its_place_and_the_prompt_says_y),
        GAME_TEST(alt_enter_and_f11_switch_full_screen_and_choose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
