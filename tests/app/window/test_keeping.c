// What a game leaves in the user folder.
#include "game_fixture.h"

#include <stdlib.h>
#include <string.h>

static const League USUAL = {{""}, {"normal"}, {"kestrel"}, .edition = 1};

static void start_campaign(void)
{
    game_open("");
    game_choose("Start");
    game_choose("Launch");
}

static bool has_scored(void)
{
    return game_ship()->score > 0;
}

static bool is_in_stage_two(void)
{
    return app->session.run->content->stages[app->session.run->world->progress.stage].number == 2;
}

static void lose(void)
{
    game_fly(PILOT_BOT, has_scored);
    game_fly(PILOT_IDLE, NULL);
    game_frames(TICKS_PER_SECOND);
    assert_int_equal(game_screen(), SCREEN_LOST);
}

static Score only_saved_score(void)
{
    profile_wait(&app->profile);
    Scores scores = {0};
    assert_true(scores_load(&scores, game_user_folder(), &app->error));
    assert_int_equal(scores_table(&scores, &USUAL).count, 1);
    const Score score = scores.items[0];
    free(scores.items);
    return score;
}

static int32_t count_files(bool campaigns)
{
    profile_wait(&app->profile);
    LibraryList list;
    assert_true(library_list(game_user_folder(), campaigns, &list, &app->error));
    free(list.items);
    return list.count;
}

TEST(a_score_is_on_the_disk_before_it_has_a_name_and_leads_to_its_replay)
{
    start_campaign();
    game_idle(SHORTEST_REPLAY);
    game_press("Escape"); // so that the replay has a file before it has a score
    game_press("Escape");
    lose();
    assert_int_equal(only_saved_score().points, game_ship()->score);
    assert_string_equal(only_saved_score().name.text, "PILOT");
    game_choose("Enter your name");
    game_type("Al #1 %s/../zz");
    game_press("Return");
    assert_string_equal(only_saved_score().name.text, "Al #1 %s/../");
    assert_int_equal(only_saved_score().slowdown, 0);
    assert_int_equal(count_files(false), 1);
    game_quit();

    game_open("");
    assert_string_equal(app->profile.settings.names[0].text, "Al #1 %s/../");
    game_choose("Records");
    game_choose("Campaign");
    game_select(2);
    game_press("Return");
    game_choose("Watch");
    assert_int_equal(game_screen(), SCREEN_VIEWER);
    game_press("Escape");
    game_press("Escape");
    assert_int_equal(game_screen(), SCREEN_SCORES);
}

TEST(a_moment_at_a_lower_speed_marks_the_score)
{
    start_campaign();
    game_command("set game_speed 70");
    game_frames(3);
    game_command("set game_speed 100");
    lose();
    assert_int_equal(only_saved_score().slowdown, 30);
}

TEST(a_campaign_is_resumed_at_the_tick_where_it_was_left)
{
    start_campaign();
    game_fly(PILOT_BOT, is_in_stage_two);
    game_frames(30);
    const uint64_t hash = world_hash(app->session.run->world);
    game_quit();

    game_open("");
    assert_int_equal(progress_best(&app->profile.progress, &USUAL).stage, 2);
    game_choose("Resume");
    game_press("Return");
    const LibraryEntry campaign = app->screens.files.list.items[0];
    assert_true(app_carry_out(app, &(AppRequest){ASK_RESUME, .campaign = campaign}, &app->error));
    assert_int_equal(game_screen(), SCREEN_RESUMING); // a quick machine would be through it in one frame
    game_press("Escape");
    assert_true(game_screen() == SCREEN_FILE && !app->session.resuming);
    game_choose("Resume");
    AWAIT(game_screen() == SCREEN_PLAY);
    game_frames(10); // of the count-down
    assert_int_equal(world_hash(app->session.run->world), hash);
    assert_int_equal(app->session.run->mode, MODE_RANKED);
}

TEST(every_run_is_saved_and_the_demonstration_is_not)
{
    start_campaign();
    game_idle(SHORTEST_REPLAY);
    game_command("restart");
    game_idle(SHORTEST_REPLAY);
    game_press("Escape");
    game_choose("Title");
    game_idle(SHORTEST_REPLAY);
    game_save();
    game_choose("Replays");
    assert_int_equal(count_files(false), 2);
    assert_int_equal(count_files(true), 1);
    game_press("Return");
    game_choose("Keep");
    const LibraryEntry *kept = &app->screens.files.list.items[0];
    assert_int_equal(kept->section, SECTION_KEPT);
    assert_true(file_is_there(library_path(game_user_folder(), kept).text));
}

TEST(a_ranked_run_is_restarted_only_after_a_question_whose_first_answer_is_no)
{
    start_campaign();
    game_idle(100);
    game_press("F2");
    game_press("F2");
    assert_int_equal(game_screen(), SCREEN_RESTART);
    game_press("space");
    assert_true(game_screen() == SCREEN_PLAY && run_tick(app->session.run) > 100);
    game_press("Escape");
    game_choose("Restart");
    assert_int_equal(game_screen(), SCREEN_RESTART);
    game_choose("Restart");
    assert_true(game_screen() == SCREEN_PLAY && run_tick(app->session.run) == 1);
    assert_int_equal(count_files(true), 1);
}

TEST(game_over_offers_a_retry_after_the_first_stage)
{
    start_campaign();
    game_fly(PILOT_BOT, is_in_stage_two);
    const uint64_t hash = world_hash(app->session.run->world);
    lose();
    game_choose("Retry the stage");
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_int_equal(world_hash(app->session.run->world), hash);
    assert_int_equal(app->session.run->replay.label.retries, 1);
}

TEST(a_name_that_is_blank_or_cannot_be_drawn_is_objected_to_and_half_of_one_is_kept)
{
    start_campaign();
    lose();
    game_choose("Enter your name");
    game_frame_with("   ", "", "");
    game_press("Return");
    assert_true(game_screen() == SCREEN_NAME && game_menu()->warns);
    assert_contains(game_menu()->hint.text, "spaces");
    for (int32_t i = 0; i < 3; i++) {
        game_press("BackSpace");
    }
    game_frame_with("\xF0\x9F\x9A\x80", "", "");
    assert_contains(game_menu()->hint.text, "U+1F680");
    game_frame_with("Ad", "", "");
    assert_false(game_menu()->warns);
    game_quit();
    game_open("");
    assert_string_equal(only_saved_score().name.text, "Ad");
    assert_true(only_saved_score().chosen_seed); // the fixture gives --seed
}

TEST(replays_lists_the_score_that_was_entered_though_the_game_was_continued)
{
    start_campaign();
    lose();
    const int64_t points = game_ship()->score;
    game_choose("Continue");
    assert_int_equal(game_ship()->score, 0);
    game_press("Escape");
    game_choose("Title");
    game_choose("Replays");
    assert_string_equal(game_menu()->items[0].value.text, words_number(points).text);
}

TEST(a_save_that_fails_is_told_and_made_good_later)
{
    start_campaign();
    const FilePath obstacle = file_path_join(game_user_folder(), "scores.dat");
    assert_true(folder_create(obstacle.text, &app->error));
    lose();
    assert_non_null(strstr(app->notices.lines[0], "The scores are not saved."));
    assert_int_equal(remove(obstacle.text), 0);
    const int64_t points = game_ship()->score;
    game_choose("Title");
    assert_int_equal(only_saved_score().points, points);
}

// Whoever has the lock holds up every save for five seconds. One that gave up waiting would leave a notice.
TEST(no_frame_waits_for_a_save)
{
    start_campaign();
    game_frames(TICKS_PER_SECOND);
    FileLock *lock = file_lock(file_path_join(game_user_folder(), ".lock").text, &app->error);
    game_never_waits = true;
    settings_set_number(&app->profile.settings, SETTING_SHAKE, 30);
    assert_true(app_carry_out(app, &(AppRequest){.kind = ASK_RESTART}, &app->error));
    game_idle(2 * READY_TICKS);
    assert_true(app_carry_out(app, &(AppRequest){.kind = ASK_TITLE}, &app->error));
    game_frames(1);
    app->screens.stack[0].selected = game_item("Options");
    assert_true(profile_is_saving_campaign(&app->profile) && !app->screens.has_campaigns);
    file_unlock(lock);
    AWAIT(app->screens.has_campaigns);
    assert_int_equal(game_menu()->selected, game_item("Options"));
    assert_int_equal(app->profile.failing, 0);
}

TEST(settings_that_cannot_be_saved_are_told_of_once_and_saved_later)
{
    game_open("");
    const FilePath path = file_path_join(game_user_folder(), "settings.ini");
    assert_true(file_remove(path.text, &app->error) && folder_create(path.text, &app->error));
    settings_set_number(&app->profile.settings, SETTING_SHAKE, 30);
    game_frames(1);
    assert_contains(app->notices.lines[0], "The settings are not saved.");
    app->notices.lines[0][0] = '\0';
    settings_set_number(&app->profile.settings, SETTING_MUSIC, 20);
    game_frames(1);
    assert_string_equal(app->notices.lines[0], "");
    assert_int_equal(remove(path.text), 0);
    game_quit();
    game_open("");
    assert_true(app_setting(app, SETTING_SHAKE) == 30 && app_setting(app, SETTING_MUSIC) == 20);
}

TEST(a_replay_that_is_damaged_past_its_label_is_listed_as_such)
{
    FileData file;
    assert_true(file_read(SOURCE_DIR "/tests/samples/replay-3.replay", REPLAY_MAX_BYTES, &file, &(Error){""}));
    const FilePath folder = file_path_join(game_user_folder(), "replays");
    game_open("");
    assert_true(folder_create(folder.text, &app->error) &&
                file_write(file_path_join(folder.text, "a.replay").text, file.bytes, file.size, &app->error) &&
                file_write(file_path_join(folder.text, "b.replay").text, file.bytes, file.size - 1, &app->error));
    file_data_free(&file);
    game_choose("Replays");
    assert_contains(game_menu()->items[1].detail.text, "Stage 2");
    game_frames(FILES_A_PAGE);
    assert_contains(game_menu()->items[0].detail.text, "Stage 2");
    assert_contains(game_menu()->items[1].detail.text, "cannot be read");
    notices_post(&app->notices, "an earlier trouble");
    game_select(1);
    game_press("Return");
    assert_int_equal(game_screen(), SCREEN_REPLAYS);
    assert_contains(notices_advance(&app->notices, 0), "b.replay: this replay is cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_score_is_on_the_disk_before_it_has_a_name_and_leads_to_its_replay),
        GAME_TEST(a_moment_at_a_lower_speed_marks_the_score),
        GAME_TEST(a_campaign_is_resumed_at_the_tick_where_it_was_left),
        GAME_TEST(every_run_is_saved_and_the_demonstration_is_not),
        GAME_TEST(a_ranked_run_is_restarted_only_after_a_question_whose_first_answer_is_no),
        GAME_TEST(game_over_offers_a_retry_after_the_first_stage),
        GAME_TEST(a_name_that_is_blank_or_cannot_be_drawn_is_objected_to_and_half_of_one_is_kept),
        GAME_TEST(replays_lists_the_score_that_was_entered_though_the_game_was_continued),
        GAME_TEST(a_save_that_fails_is_told_and_made_good_later),
        GAME_TEST(no_frame_waits_for_a_save),
        GAME_TEST(settings_that_cannot_be_saved_are_told_of_once_and_saved_later),
        GAME_TEST(a_replay_that_is_damaged_past_its_label_is_listed_as_such),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
