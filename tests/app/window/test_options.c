// Options take effect at once, and last.
#include "game_fixture.h"

#include <string.h>

static void open_options(const char *page)
{
    game_press("Escape");
    game_choose("Options");
    if (page) {
        game_choose(page);
    }
}

static void back_to_play(void)
{
    while (game_screen() != SCREEN_PLAY) {
        game_press("Escape");
    }
}

static bool file_has(const char *text)
{
    FileData file;
    assert_true(
        file_read(file_path_join(game_user_folder(), "settings.ini").text, SETTINGS_MAX_BYTES, &file, &app->error));
    const bool found = strstr((const char *)file.bytes, text);
    file_data_free(&file);
    return found;
}

TEST(the_first_start_writes_a_commented_file_and_has_nothing_to_say)
{
    game_open("");
    assert_true(file_has("# How loud the music is. (0 to 100)\nmusic_volume = 100\n"));
    assert_int_equal(app->notices.count, 0);
}

TEST(a_new_key_works_at_once_and_after_a_restart_and_the_old_one_does_not)
{
    game_open("--stage 1");
    open_options("Keys and buttons");
    game_choose("Bomb");
    game_press("v");
    assert_true(file_has("player1_bomb = v pad_b\n"));
    back_to_play();
    game_press("x");
    assert_int_equal(game_ship()->tally.bombs, 0);
    game_press("v");
    assert_int_equal(game_ship()->tally.bombs, 1);
    game_quit();
    game_open("--stage 1");
    game_press("v");
    assert_int_equal(game_ship()->tally.bombs, 1);
    assert_string_equal(key_cap(&app->caps, 0, ACTION_BOMB), "V");
}

TEST(a_clash_is_shown_on_both_sides_and_a_reset_ends_it)
{
    game_open("--stage 1");
    open_options("Keys and buttons");
    game_choose("Bomb");
    game_press("F12"); // while a key is awaited, it does nothing else
    assert_false(folder_exists(file_path_join(game_user_folder(), "screenshots").text));
    assert_string_equal(game_menu()->hint.text, "F12 is also used for Screenshot (Shared).");
    assert_true(app->caps.bindings[binding_of(0, ACTION_BOMB)].items[0].clashes);
    assert_true(app->caps.bindings[binding_of(0, ACTION_SCREENSHOT)].items[0].clashes);
    game_choose("Reset this page");
    assert_false(app->caps.bindings[binding_of(0, ACTION_SCREENSHOT)].items[0].clashes);
}

TEST(escape_keeps_a_binding_and_stays_on_the_screen)
{
    game_open("--stage 1");
    open_options("Keys and buttons");
    game_choose("Fire");
    game_press("Escape");
    assert_int_equal(game_screen(), SCREEN_KEYS);
    assert_true(file_has("player1_fire = space z slash pad_a\n"));
}

TEST(menus_work_with_no_key_bound_to_anything)
{
    game_write("settings.ini", "player1_down = none\nplayer1_fire = none\nkey_pause = none\n");
    game_open("--stage 1");
    game_press("Escape");
    game_choose("Options");
    assert_int_equal(game_screen(), SCREEN_OPTIONS);
}

TEST(a_pads_button_can_be_bound_even_the_one_that_goes_back)
{
    pad_plug_in();
    game_open("--stage 1");
    open_options("Keys and buttons");
    game_choose("Fire");
    pad_hold(SDL_CONTROLLER_BUTTON_B, 1);
    assert_int_equal(game_screen(), SCREEN_KEYS);
    assert_true(file_has("player1_fire = space z slash pad_b\n"));
    back_to_play();
    pad_hold(SDL_CONTROLLER_BUTTON_A, 3);
    assert_int_equal(game_ship()->tally.shots, 0);
    pad_hold(SDL_CONTROLLER_BUTTON_B, 3);
    assert_true(game_ship()->tally.shots > 0);
}

TEST(a_wider_dead_zone_stills_a_stick_that_drifts_further)
{
    pad_plug_in();
    game_open("--stage 1");
    pad_lean(0, 0, 1);
    pad_lean(INT16_MAX / 100 * 35, 0, 10);
    const int32_t x = ship_x();
    assert_true(x > 240);
    game_command("set dead_zone 40");
    const Fixed stopped = game_ship()->position.x;
    game_frames(10);
    assert_int_equal(game_ship()->position.x, stopped);
}

TEST(auto_fire_fires_with_no_key_down)
{
    game_open("--stage 1");
    open_options(NULL);
    game_choose("Auto-fire");
    back_to_play();
    game_frames(12);
    assert_true(game_ship()->tally.shots > 2);
}

TEST(a_slider_follows_the_mouse_and_is_saved_when_it_is_let_go)
{
    game_open("--stage 1");
    open_options(NULL);
    game_point_at(game_item("Music"), 0.8f);
    game_send("mousedown 1");
    game_frames(1);
    assert_int_equal(app_setting(app, SETTING_MUSIC), 80);
    game_point_at(game_item("Effects"), 0.3f);
    game_frames(1);
    assert_int_equal(app_setting(app, SETTING_MUSIC), 30);
    assert_int_equal(app_setting(app, SETTING_EFFECTS), 100);
    game_send("mouseup 1");
    game_frames(1);
    assert_true(file_has("music_volume = 30\n"));
}

TEST(at_half_speed_the_game_takes_every_other_tick)
{
    game_write("settings.ini", "game_speed = 50%");
    game_open("--stage 1");
    const int32_t tick = app->session.run->world->progress.tick;
    game_frames(20);
    assert_int_equal(app->session.run->world->progress.tick, tick + 10);
}

// Turned clockwise, the field's top left is the window's top right.
TEST(on_a_turned_screen_the_mouse_still_points_true)
{
    game_write("settings.ini", "rotation = 90");
    game_open("--stage 1 --size 640x480");
    game_point(20, 20);
    game_frames(1);
    game_point(640 - 500, 240);
    game_frames(40);
    assert_near(ship_x(), 240, 2);
    assert_near(ship_y(), 500, 2);
}

TEST(the_language_follows_the_system_until_one_is_chosen)
{
    SDL_setenv("LANG", "zh_TW.UTF-8", 1);
    game_open("--stage 1");
    SDL_setenv("LANG", "C", 1);
    assert_int_equal(app->resources.languages.spoken,
                     languages_find(&app->resources.languages, "chinese_traditional", &app->error));
    open_options(NULL);
    game_choose("Language");
    assert_string_equal(game_menu()->heading.text, "Options");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_first_start_writes_a_commented_file_and_has_nothing_to_say),
        GAME_TEST(a_new_key_works_at_once_and_after_a_restart_and_the_old_one_does_not),
        GAME_TEST(a_clash_is_shown_on_both_sides_and_a_reset_ends_it),
        GAME_TEST(escape_keeps_a_binding_and_stays_on_the_screen),
        GAME_TEST(menus_work_with_no_key_bound_to_anything),
        PAD_TEST(a_pads_button_can_be_bound_even_the_one_that_goes_back),
        PAD_TEST(a_wider_dead_zone_stills_a_stick_that_drifts_further),
        GAME_TEST(auto_fire_fires_with_no_key_down),
        GAME_TEST(a_slider_follows_the_mouse_and_is_saved_when_it_is_let_go),
        GAME_TEST(at_half_speed_the_game_takes_every_other_tick),
        GAME_TEST(on_a_turned_screen_the_mouse_still_points_true),
        GAME_TEST(the_language_follows_the_system_until_one_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
