// Gamepads, through SDL's virtual controllers.
#include "game_fixture.h"

enum { DRIFT = INT16_MAX * 15 / 100 };

// The Kestrel flies 320 pixels a second.
static void assert_pad_flies_the_first_ship(void)
{
    const int32_t x = ship_x();
    const int32_t y = ship_y();
    const int32_t shots = game_ship()->tally.shots;
    pad_lean(INT16_MIN, 0, 6);
    pad_lean(0, 0, 1);
    pad_hold(SDL_CONTROLLER_BUTTON_DPAD_UP, 6);
    pad_hold(SDL_CONTROLLER_BUTTON_A, 6);
    assert_near(ship_x(), x - 32, 1);
    assert_near(ship_y(), y - 32, 1);
    assert_true(game_ship()->tally.shots > shots);
}

TEST(a_pad_that_is_there_before_the_start_leads_from_the_title_into_play)
{
    pad_plug_in();
    game_open("");
    for (int32_t i = 0; i < 4; i++) {
        pad_hold(SDL_CONTROLLER_BUTTON_A, 1);
    }
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_pad_flies_the_first_ship();
}

TEST(a_pad_works_when_plugged_in_during_play_pauses_when_pulled_and_works_again)
{
    game_open("--stage 1");
    pad_plug_in();
    game_frames(3);
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_pad_flies_the_first_ship();

    pad_lean(INT16_MAX, 0, 1);
    pad_pull_out();
    game_frames(1);
    assert_int_equal(game_screen(), SCREEN_PAUSED);

    pad_plug_in();
    game_frames(3);
    assert_int_equal(game_screen(), SCREEN_PAUSED);
    pad_hold(SDL_CONTROLLER_BUTTON_START, 1);
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_pad_flies_the_first_ship();
}

TEST(a_stick_that_rests_15_percent_off_centre_moves_neither_ship_nor_menu)
{
    pad_plug_in();
    game_open("--stage 1");
    pad_lean(0, 0, 1);
    pad_lean(DRIFT, -DRIFT, 20);
    assert_int_equal(ship_x(), 240);
    assert_int_equal(ship_y(), SHIP_HOME_Y);
    pad_hold(SDL_CONTROLLER_BUTTON_START, 1);
    pad_lean(-DRIFT, DRIFT, 20);
    assert_int_equal(game_screen(), SCREEN_PAUSED);
    assert_int_equal(game_menu()->selected, 0);
}

TEST(a_trembling_stick_moves_a_menu_by_one_item)
{
    pad_plug_in();
    game_open("--stage 1");
    pad_hold(SDL_CONTROLLER_BUTTON_START, 1);
    for (int32_t i = 0; i < 3; i++) {
        pad_lean(0, INT16_MAX / 100 * 70, 1);
        pad_lean(0, INT16_MAX / 100 * 50, 1);
    }
    assert_int_equal(game_menu()->selected, 1);
}

TEST(the_b_that_leaves_the_pause_drops_no_bomb_but_the_next_one_does)
{
    pad_plug_in();
    game_open("--stage 1");
    pad_hold(SDL_CONTROLLER_BUTTON_START, 1);
    pad_hold(SDL_CONTROLLER_BUTTON_B, 10);
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_int_equal(game_ship()->tally.bombs, 0);
    pad_hold(SDL_CONTROLLER_BUTTON_B, 1);
    assert_int_equal(game_ship()->tally.bombs, 1);
}

TEST(a_and_b_work_the_menus_even_when_they_are_bound_to_commands)
{
    game_write("settings.ini", "key_screenshot = pad_a\nkey_graph = pad_b\n");
    pad_plug_in();
    game_open("");
    pad_hold(SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_not_equal(game_screen(), SCREEN_TITLE);
    pad_hold(SDL_CONTROLLER_BUTTON_B, 1);
    assert_int_equal(game_screen(), SCREEN_TITLE);
    assert_false(folder_exists(file_path_join(game_user_folder(), "screenshots").text));
}

TEST(a_stick_with_no_mapping_flies_and_fires_at_once_and_its_last_button_can_be_bound)
{
    game_open("--stage 1");
    pad_plug_in_unmapped();
    game_frames(3);
    pad_lean(INT16_MIN, 0, 6);
    pad_lean(0, 0, 1);
    pad_hold(0, 6);
    assert_near(ship_x(), 240 - 32, 1);
    assert_true(game_ship()->tally.shots > 0);

    game_press("Escape");
    game_choose("Options");
    game_choose("Keys and buttons");
    game_choose("Bomb");
    pad_hold(UNMAPPED_BUTTONS - 1, 1);
    assert_string_equal(app->caps.bindings[binding_of(0, ACTION_BOMB)].items[2].text, "16");
    game_quit();
    game_open("--stage 1");
    pad_hold(UNMAPPED_BUTTONS - 1, 1);
    assert_int_equal(game_ship()->tally.bombs, 1);
}

TEST(a_gamecontrollerdb_in_the_user_folder_lays_a_stick_out_and_a_bad_line_is_named)
{
    char guid[33];
    SDL_JoystickGetGUIDString(pad_plug_in_unmapped(), guid, sizeof guid);
    memset(guid + 4, '0', 4); // the checksum of its name, which published mappings leave out
    game_write("gamecontrollerdb.txt", words_format("oops\n%s,Stick,b:b12,\n", guid).text);
    game_open("--stage 1");
    assert_true(app->notices.count > 0);
    assert_contains(app->notices.lines[0], "gamecontrollerdb.txt:1:");
    pad_hold(12, 1);
    assert_int_equal(game_ship()->tally.bombs, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAD_TEST(a_pad_that_is_there_before_the_start_leads_from_the_title_into_play),
        PAD_TEST(a_pad_works_when_plugged_in_during_play_pauses_when_pulled_and_works_again),
        PAD_TEST(a_stick_that_rests_15_percent_off_centre_moves_neither_ship_nor_menu),
        PAD_TEST(a_trembling_stick_moves_a_menu_by_one_item),
        PAD_TEST(the_b_that_leaves_the_pause_drops_no_bomb_but_the_next_one_does),
        PAD_TEST(a_and_b_work_the_menus_even_when_they_are_bound_to_commands),
        PAD_TEST(a_stick_with_no_mapping_flies_and_fires_at_once_and_its_last_button_can_be_bound),
        PAD_TEST(a_gamecontrollerdb_in_the_user_folder_lays_a_stick_out_and_a_bad_line_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
