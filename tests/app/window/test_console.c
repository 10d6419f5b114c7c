// The console, and the commands that it shares with the keys.
#include "game_fixture.h"

#include <string.h>

static const char *last_line(void)
{
    const Transcript *transcript = &app->screens.console.transcript;
    return transcript->lines[(transcript->count - 1) % CONSOLE_LINES].text;
}

static const char *typed(void)
{
    return app->screens.console.line.text;
}

static void start_campaign(void)
{
    game_open("");
    game_choose("Start");
    game_choose("Launch");
    assert_int_equal(app->session.run->replay.label.kind, REPLAY_RANKED);
}

TEST(an_input_method_has_the_keys_only_while_a_line_is_typed)
{
    start_campaign();
    game_press("grave");
    assert_true(SDL_IsTextInputActive());
    game_frame_with("", "wang", "");
    assert_string_equal(game_menu()->typed.text, "wang");
    game_send("key Return"); // it chooses the character, and enters nothing
    game_frame_with("\xE7\x8E\x8B", "", "");
    assert_string_equal(typed(), "\xE7\x8E\x8B");
    game_press("BackSpace");
    assert_string_equal(typed(), "");
    game_press("grave");
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_false(SDL_IsTextInputActive());
}

TEST(letters_that_are_bound_to_actions_are_only_letters_there)
{
    game_open("--stage 1");
    game_press("grave");
    game_type("z x r f e b %n");
    assert_string_equal(typed(), "z x r f e b %n");
    assert_int_equal(game_screen(), SCREEN_CONSOLE);
    assert_int_equal(app->session.run->pace.doublings, 0);
}

TEST(tab_completes_and_up_recalls)
{
    game_open("");
    game_press("grave");
    game_type("se");
    game_press("Tab");
    game_type("fl");
    game_press("Tab");
    game_type("o");
    game_press("Tab");
    assert_string_equal(last_line(), "off  on  ");
    game_type("ff");
    game_press("Return");
    assert_false(app_setting(app, SETTING_FLASHES));
    game_type("stgae");
    game_press("Return");
    assert_string_equal(last_line(), "no command named \"stgae\"; did you mean \"stage\"?");
    game_press("Up");
    game_press("Up");
    assert_string_equal(typed(), "set flashes off");
}

TEST(only_a_command_that_changes_the_game_makes_it_unranked)
{
    start_campaign();
    game_command("graph");
    game_command("set shake 0");
    game_command("power 99");
    game_send("key r e b t"); // these keys are for practice alone
    game_frames(2);
    assert_int_equal(app->session.run->replay.label.kind, REPLAY_RANKED);
    assert_int_equal(run_speed(app->session.run), 100);
    game_command("power 7");
    assert_int_equal(app->session.run->replay.label.kind, REPLAY_PRACTICE);
    assert_int_equal(game_ship()->power, 7);
    game_ship()->score = 1000;
    game_fly(PILOT_IDLE, NULL);
    assert_int_equal(app->profile.scores.count, 0);
}

TEST(stage_jumps_and_a_wrong_name_leaves_the_game_as_it_was)
{
    start_campaign();
    game_command("stage 3 nowhere");
    assert_non_null(strstr(last_line(), "no checkpoint named \"nowhere\""));
    assert_int_equal(app->session.run->replay.label.kind, REPLAY_RANKED);
    game_command("stage 5 warden");
    assert_string_equal(
        content_name(app->session.run->content, KIND_CHECKPOINT, app->session.run->world->progress.checkpoint),
        "warden");
    assert_true(app->session.run->mode == MODE_PRACTICE);
}

TEST(the_key_and_the_command_both_save_a_screenshot)
{
    game_open("");
    game_press("F12");
    game_command("screenshot");
    FolderList list;
    assert_true(folder_list(file_path_join(game_user_folder(), "screenshots").text, &list, &app->error));
    assert_int_equal(list.count, 2);
    folder_list_free(&list);
}

TEST(a_screenshot_does_not_take_a_key_from_the_menu)
{
    game_open("");
    game_press("F12 Return");
    assert_int_equal(game_screen(), SCREEN_HANGAR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(an_input_method_has_the_keys_only_while_a_line_is_typed),
        GAME_TEST(letters_that_are_bound_to_actions_are_only_letters_there),
        GAME_TEST(tab_completes_and_up_recalls),
        GAME_TEST(only_a_command_that_changes_the_game_makes_it_unranked),
        GAME_TEST(stage_jumps_and_a_wrong_name_leaves_the_game_as_it_was),
        GAME_TEST(the_key_and_the_command_both_save_a_screenshot),
        GAME_TEST(a_screenshot_does_not_take_a_key_from_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
