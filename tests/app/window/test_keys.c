// The keyboard. The Kestrel flies 320 pixels a second, and 170 when focused.
#include "game_fixture.h"

#include "ionwake/platform/clock.h"

#include <stdlib.h>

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

static bool is_set_to_full_screen(void)
{
    return app->profile.settings.numbers[SETTING_FULL_SCREEN];
}

TEST(alt_enter_and_f11_switch_full_screen_and_choose_nothing)
{
    game_open("");
    game_send("keydown Alt_L");
    game_frames(1);
    game_send("keydown Return keyup Alt_L keyup Return"); // Alt is up again by the end of the frame
    game_frames(1);
    assert_true(is_set_to_full_screen());
    assert_int_equal(game_screen(), SCREEN_TITLE);
    game_focus(true);
    const bool granted = dx_IsFullScreen(app->window); // sdl2-compat leaves that to a window manager, and there is none
    game_press("F11");
    assert_true(is_set_to_full_screen() != granted);
}

TEST(an_enter_just_before_or_after_alt_is_a_plain_enter)
{
    game_open("--stage 1");
    static const char *const orders[] = {"key Alt_L Return", "key Return keydown Alt_L"};
    for (int32_t i = 0; i < COUNT_OF(orders); i++) {
        game_press("Escape");
        game_send(orders[i]);
        game_frames(2);
        assert_int_equal(game_screen(), SCREEN_PLAY);
        assert_false(is_set_to_full_screen());
    }
    game_send("keyup Alt_L");
}

TEST(keys_that_arrive_in_one_frame_work_a_menu_one_after_another)
{
    game_open("--stage 1");
    game_send("key Escape Down Down Up Down");
    game_frames(5);
    assert_int_equal(game_screen(), SCREEN_PAUSED);
    assert_int_equal(game_menu()->selected, 2);
    game_send("key Up Up Return Down"); // Enter takes the first item, not the one below it
    game_frames(4);
    assert_int_equal(game_screen(), SCREEN_PLAY);
}

TEST(typing_erasing_and_pasting_in_one_frame_keep_their_order)
{
    game_open("--stage 1");
    game_press("grave");
    assert_int_equal(SDL_SetClipboardText("shake\r\n"), 0);
    game_send("key s x y BackSpace BackSpace e t space ctrl+v space 3 0 Return a");
    game_frames(4);
    assert_int_equal(app->profile.settings.numbers[SETTING_SHAKE], 30);
    assert_string_equal(app->screens.console.line.text, "a");
}

// The option is set before the game starts, as on a real desktop. X's key code 66 is the key marked Caps Lock.
TEST(the_key_that_the_system_calls_esc_pauses)
{
    assert_int_equal(system("setxkbmap us -option caps:swapescape"), 0);
    game_open("--stage 1");
    game_press("066");
    const Screen screen = game_screen();
    game_layout("us -option ''");
    assert_int_equal(screen, SCREEN_PAUSED);
}

TEST(of_two_opposite_keys_pressed_in_one_frame_the_later_wins)
{
    game_open("--stage 1");
    game_send("keydown Right keydown Left keydown Down keydown Up");
    game_frames(15);
    assert_near(ship_x(), 240 - 57, 1); // 80 pixels, diagonally
    assert_near(ship_y(), SHIP_HOME_Y - 57, 1);
    game_send("keyup Left keyup Up keyup Down");
    game_frames(15);
    game_send("keyup Right");
    assert_near(ship_x(), 240 - 57 + 80, 1);
}

TEST(commands_bound_to_the_menus_own_keys_leave_the_menus_working)
{
    game_write("settings.ini", "key_graph = enter down\nkey_console = up\n");
    game_open("--stage 1");
    game_press("Escape");
    game_press("Down");
    game_press("Up");
    game_choose("Options");
    assert_int_equal(game_screen(), SCREEN_OPTIONS);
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
        GAME_TEST(an_enter_just_before_or_after_alt_is_a_plain_enter),
        GAME_TEST(keys_that_arrive_in_one_frame_work_a_menu_one_after_another),
        GAME_TEST(typing_erasing_and_pasting_in_one_frame_keep_their_order),
        GAME_TEST(the_key_that_the_system_calls_esc_pauses),
        GAME_TEST(of_two_opposite_keys_pressed_in_one_frame_the_later_wins),
        GAME_TEST(commands_bound_to_the_menus_own_keys_leave_the_menus_working),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
