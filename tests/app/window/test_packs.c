// Packs in the game: choosing one, and editing it while it runs.
#include "game_fixture.h"

#include "ionwake/storage/pack_library.h"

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

static void write_boss(int32_t hull)
{
    assert_true(folder_create(file_path_join(game_user_folder(), "packs/Mine").text, &(Error){""}));
    game_write("packs/Mine/a.wake",
               words_format("stage s { number 1  checkpoint a { spawn e, at 240, 100; wait 5 }\n"
                            "checkpoint b { wait until not bosses } }\n"
                            "enemy e { boss  circle 20  fight; form one { hull 9 }  form two { hull %d } }",
                            hull)
                   .text);
}

// The boss comes in an earlier checkpoint than the one in which it is fought.
TEST(the_console_starts_at_a_form_and_a_save_stays_in_the_one_that_is_on)
{
    write_boss(5);
    game_open(words_format("--pack %s/packs/Mine", game_user_folder()).text);
    game_command("stage 1 e.one");
    assert_int_equal(hull(), 9);
    app->session.run->world->enemies.items[0].clock = 1;
    game_frames(TICKS_PER_SECOND / 2);
    assert_int_equal(hull(), 5);
    write_boss(66);
    game_frames(TICKS_PER_SECOND / 10);
    assert_int_equal(hull(), 66);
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

static FilePath zip_pack(const char *enemy, const char *name)
{
    const FilePath folder = file_path_join(game_user_folder(), "packs/Mine");
    const FilePath zip = file_path_join(game_user_folder(), name);
    write_pack(enemy);
    game_write("packs/Mine/pack.ini", "title = My own\nauthor = Me");
    Error error;
    assert_true(pack_write_zip(folder.text, zip.text, &error) &&
                file_rename(folder.text, words_format("%s.folder", zip.text).text, &error));
    return zip;
}

static void launch_and_expect(int32_t expected)
{
    assert_int_equal(game_screen(), SCREEN_HANGAR);
    game_choose("Launch");
    game_frames(10);
    assert_int_equal(hull(), expected);
    assert_string_equal(app->resources.assets.pack.name.text, "Mine");
}

TEST(a_dropped_zip_is_installed_and_played_with_its_sounds_and_never_replaced_unasked)
{
    static const char SOUNDS[] = "hull 5  play z }\nsound z { file \"z\" }  music y { file \"z\"";
    FileData sound;
    Error error;
    write_pack("");
    assert_true(file_read(SOURCE_DIR "/tests/platform/dx/sounds/steps.mp3", 1 << 20, &sound, &error) &&
                file_write(file_path_join(game_user_folder(), "packs/Mine/z").text, sound.bytes, sound.size, &error));
    file_data_free(&sound);
    const FilePath first = zip_pack(SOUNDS, "first.zip");
    const FilePath second = zip_pack("hull 6", "second.zip");
    game_open("");
    game_frame_with("", "", first.text);
    assert_string_equal(game_menu()->showcase->byline.text, "by Me");
    game_choose("Play it");
    launch_and_expect(5);

    game_frame_with("", "", second.text);
    game_press("Return");
    game_choose("Go on");
    game_frames(10);
    assert_int_equal(hull(), 5);
    assert_false(file_exists(file_path_join(game_user_folder(), "packs/second.zip").text));
    game_frame_with("", "", second.text);
    game_choose("Replace it");
    launch_and_expect(6);
    assert_int_equal(app->notices.count, 0);
}

static const char *chosen_ship(void)
{
    return content_name(app->resources.assets.content, KIND_SHIP, app->session.launch.ships[0]);
}

#define OWN_SHIP "}  ship mine { default  sprite drone  hull 9  bombs 1  speed 99  focus_speed 99  radius 2  body 6"

TEST(its_default_ship_is_offered_first_and_a_save_keeps_another_choice)
{
    write_pack(OWN_SHIP);
    game_open(words_format("--pack %s/packs/Mine", game_user_folder()).text);
    assert_string_equal(chosen_ship(), "mine");
    game_quit();
    play_pack(OWN_SHIP);
    assert_string_equal(chosen_ship(), "mine");
    game_quit();
    game_open(words_format("--pack %s/packs/Mine --stage 1 --ship merlin", game_user_folder()).text);
    save_and_wait("hull 5" OWN_SHIP);
    assert_int_equal(hull(), 5);
    assert_string_equal(chosen_ship(), "merlin");
}

TEST(a_dropped_folder_is_installed_unless_it_is_faulty_or_installed_already)
{
    const FilePath zip = zip_pack("hull five", "a.zip");
    write_pack("hull 5");
    game_open("");
    game_frame_with("", "", zip.text);
    assert_int_equal(game_screen(), SCREEN_FAULTS);
    game_choose("Back");
    game_frame_with("", "", file_path_join(game_user_folder(), "packs/Mine").text);
    assert_int_equal(game_item("Play it"), 0);
    game_write("a.zip.folder/a.wake", "");
    game_frame_with("", "", words_format("%s.folder", zip.text).text);
    game_choose("Back");
    game_choose("Packs");
    assert_int_equal(game_item("Back"), 3);
    assert_string_equal(game_menu()->items[game_item("My own")].detail.text, "by Me \xC2\xB7 a.zip.folder.zip");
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

TEST(frames_go_on_while_a_pack_is_copied_and_a_second_drop_waits_its_turn)
{
    const FilePath first = zip_pack("hull 5", "first.zip");
    const FilePath second = zip_pack("hull 6", "second.zip");
    game_open("");
    game_never_waits = true;
    assert_true(app_carry_out(app, &(AppRequest){ASK_OPEN, .path = first}, &app->error));
    assert_int_equal(game_item("Loading…"), 0);
    assert_true(app_carry_out(app, &(AppRequest){ASK_OPEN, .path = second}, &app->error));
    game_choose("Replace it");
    AWAIT(app->screens.packs.is_installed);
    game_choose("Play it");
    launch_and_expect(6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(frames_go_on_while_a_pack_is_copied_and_a_second_drop_waits_its_turn),
        GAME_TEST(a_save_restarts_the_checkpoint_with_the_change_even_without_the_focus),
        GAME_TEST(editing_keeps_the_shield_and_leaves_one_replay_beside_the_ranked_game),
        GAME_TEST(the_console_starts_at_a_form_and_a_save_stays_in_the_one_that_is_on),
        GAME_TEST(a_dropped_zip_is_installed_and_played_with_its_sounds_and_never_replaced_unasked),
        GAME_TEST(its_default_ship_is_offered_first_and_a_save_keeps_another_choice),
        GAME_TEST(a_dropped_folder_is_installed_unless_it_is_faulty_or_installed_already),
        GAME_TEST(a_mistake_is_shown_over_the_paused_game_and_the_last_good_version_stays),
        GAME_TEST(a_script_that_goes_wrong_waits_to_be_mended),
        GAME_TEST(its_own_sounds_come_and_go_with_a_save),
        GAME_TEST(it_has_its_own_scores_and_its_replay_takes_it_up_again),
        GAME_TEST(a_campaign_of_version_0_2_finds_its_pack_and_scores_in_that_packs_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
