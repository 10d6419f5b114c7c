// Packs in the game: choosing one, and editing it while it runs.
#include "game_fixture.h"

#include <string.h>

// Its second checkpoint holds one enemy, with this in it.
static void write_pack(const char *enemy)
{
    char text[512];
    (void)snprintf(text, sizeof text,
                   "stage s { number 1\n checkpoint a { wait 5 }\n checkpoint b { spawn e, at 240, 100; wait until not "
                   "enemies } }\nenemy e { score 7  %s }",
                   enemy);
    assert_true(folder_create(file_path_join(game_user_folder(), "packs/Mine").text, &(Error){""}));
    game_write("packs/Mine/a.wake", text);
}

static void play_pack(const char *enemy)
{
    write_pack(enemy);
    game_open("");
    game_choose("Packs");
    game_choose("Mine");
    game_choose("Start");
    game_choose("Launch");
    game_frames(10);
}

// Every change of these tests changes the file's size, so none depends on the clock of the disk.
static void save_and_wait(const char *enemy)
{
    write_pack(enemy);
    game_frames(TICKS_PER_SECOND / 2);
}

static int32_t hull(void)
{
    assert_int_equal(pool_count(app->session.run->world->enemies.pool), 1);
    return app->session.run->world->enemies.items[0].hull.full;
}

TEST(a_save_restarts_the_checkpoint_with_the_change_even_without_the_focus)
{
    play_pack("hull 5");
    assert_int_equal(hull(), 5);
    game_focus(false);
    save_and_wait("hull 66");
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_int_equal(hull(), 66);
    assert_string_equal(app->session.run->replay.start.checkpoint.text, "b");
    assert_true(app->session.run->mode == MODE_PRACTICE);
}

TEST(editing_keeps_the_shield_and_leaves_one_replay_beside_the_ranked_game)
{
    play_pack("hull 5");
    game_idle(SHORTEST_REPLAY);
    save_and_wait("hull 55");
    game_command("shield");
    game_idle(SHORTEST_REPLAY);
    save_and_wait("hull 555");
    game_idle(SHORTEST_REPLAY);
    save_and_wait("hull 5555");
    game_idle(SHORTEST_REPLAY);
    assert_true(game_ship()->safe_ticks > 60 * TICKS_PER_SECOND);
    game_save();
    FolderList list;
    assert_true(folder_list(file_path_join(game_user_folder(), "replays").text, &list, &(Error){""}));
    assert_int_equal(list.count, 2);
    folder_list_free(&list);
}

TEST(a_mistake_is_shown_over_the_paused_game_and_the_last_good_version_stays)
{
    play_pack("hull 5");
    save_and_wait("hull five");
    assert_int_equal(game_screen(), SCREEN_FAULTS);
    assert_string_equal(game_menu()->transcript->lines[0].text, "a.wake:4:25: no constant named \"five\"");
    game_choose("Back");
    game_choose("Go on");
    assert_int_equal(hull(), 5);
    save_and_wait("hull 55");
    assert_int_equal(hull(), 55);
}

TEST(a_script_that_goes_wrong_waits_to_be_mended)
{
    play_pack("wait 1 / 0");
    assert_int_equal(game_screen(), SCREEN_FAULTS);
    assert_non_null(strstr(game_menu()->transcript->lines[0].text, "a.wake:4:27: division by zero"));
    save_and_wait("hull 5");
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_int_equal(hull(), 5);
}

TEST(its_own_sounds_come_and_go_with_a_save)
{
    play_pack("hull 5");
    FileData wav;
    assert_true(file_read(SOURCE_DIR "/assets/sounds/alert.wav", 1 << 20, &wav, &app->error));
    assert_true(
        file_write(file_path_join(game_user_folder(), "packs/Mine/z.wav").text, wav.bytes, wav.size, &app->error));
    file_data_free(&wav);
    save_and_wait("hull 6  play z }\nsound z { file \"Z.wav\" ");
    assert_int_equal(hull(), 6);
    save_and_wait("hull 7");
    assert_int_equal(hull(), 7);
    assert_int_equal(app->notices.count, 0);
}

TEST(it_has_its_own_scores_and_its_replay_takes_it_up_again)
{
    play_pack("hull 5");
    game_fly(PILOT_BOT, NULL);
    game_quit();
    game_open("");
    assert_int_equal(
        scores_table(&app->profile.scores, &(League){{"Mine"}, {"normal"}, {"kestrel"}, .edition = 1}).count, 1);
    game_choose("Records");
    game_choose("Campaign");
    assert_int_equal(game_item("Back"), 2);
    game_choose("Back");
    game_choose("Back");
    game_choose("Replays");
    game_press("Return");
    game_choose("Watch");
    assert_string_equal(app->resources.assets.pack.name.text, "Mine");
}

// Version 0.2 stored its name as "short".
TEST(a_campaign_of_version_0_2_finds_its_pack_and_scores_in_that_packs_table)
{
    FileData file;
    Error error;
    assert_true(folder_create(file_path_join(game_user_folder(), "packs/Short").text, &error));
    assert_true(folder_create(file_path_join(game_user_folder(), "campaigns").text, &error));
    game_write("packs/Short/a.wake", "stage s { number 1  checkpoint a { wait 5 } }");
    assert_true(file_read(SOURCE_DIR "/tests/samples/lost-campaign/campaign-2027-01-02_051441_9fb8d0.replay", 1 << 20,
                          &file, &error));
    assert_true(
        file_write(file_path_join(game_user_folder(), "campaigns/old.replay").text, file.bytes, file.size, &error));
    file_data_free(&file);
    game_open("");
    game_choose("Resume");
    game_press("Return");
    game_choose("Resume");
    AWAIT(game_screen() == SCREEN_PLAY);
    game_fly(PILOT_IDLE, NULL);
    assert_int_equal(
        scores_table(&app->profile.scores, &(League){{"Short"}, {"normal"}, {"kestrel"}, .edition = 0}).count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_save_restarts_the_checkpoint_with_the_change_even_without_the_focus),
        GAME_TEST(editing_keeps_the_shield_and_leaves_one_replay_beside_the_ranked_game),
        GAME_TEST(a_mistake_is_shown_over_the_paused_game_and_the_last_good_version_stays),
        GAME_TEST(a_script_that_goes_wrong_waits_to_be_mended),
        GAME_TEST(its_own_sounds_come_and_go_with_a_save),
        GAME_TEST(it_has_its_own_scores_and_its_replay_takes_it_up_again),
        GAME_TEST(a_campaign_of_version_0_2_finds_its_pack_and_scores_in_that_packs_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
