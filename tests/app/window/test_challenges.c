// Modes, missions and ghosts, from the title to their results. They are a pack's, so that each is over in a moment.
#include "game_fixture.h"

#include "ionwake/game/date.h"
#include "ionwake/game/proof.h"
#include "ionwake/storage/replays.h"

#include <stdlib.h>
#include <time.h>

// Whatever they do, players win silver in the first mission, gold in the second, and nothing in the third.
static const char GAMES[] =
    "stage s { number 1  checkpoint a { wait 5 } }\n"
    "mode sprint { title \"Sprint\"  clock 20  rest 1 }\n"
    "stage sprint { checkpoint b { loop { award 10; wait 1 } } }\n"
    "mode today { title \"Today\"  dated  endless  rest 1  plays today }\n"
    "stage today { checkpoint c { award 70; wait 9; fail \"Enough\" } }\n"
    "mission one { title \"One\"  chapter \"A\"  most tally  counts \"T\"  bronze 1  silver 2  gold 5  rest 1 }\n"
    "stage one { checkpoint d { tally 2; wait 20 } }\n"
    "mission two { title \"Two\"  chapter \"A\"  most tally  counts \"T\"  bronze 1  silver 2  gold 3  rest 1 }\n"
    "stage two { checkpoint e { tally 3; wait 20 } }\n"
    "mission three { title \"Three\"  chapter \"B\"  most score  bronze 1  silver 2  gold 3 }\n"
    "stage three { checkpoint f { wait 20; fail \"No\" } }\n";

static void open_with_games(const char *arguments)
{
    const FilePath pack = file_path_join(game_user_folder(), "packs/Games");
    assert_true(folder_create(file_path_join(pack.text, "missions").text, &(Error){""}));
    game_write("packs/Games/games.wake", GAMES);
    game_open(words_format("--pack %s %s", pack.text, arguments).text);
}

static const Start *start(void)
{
    return &app->session.run->replay.start;
}

static int32_t tick(void)
{
    return app->session.run->world->progress.tick;
}

static const char *selected(void)
{
    return game_menu()->items[game_menu()->selected].label.text;
}

static void play_to_results(void)
{
    game_fly(PILOT_IDLE, NULL);
    game_frames(1);
    assert_int_equal(game_screen(), SCREEN_RESULTS);
    game_wait_on_screen(TICKS_PER_SECOND);
}

static void assert_flying(const char *mode)
{
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_string_equal(start()->mode.text, mode);
    assert_int_equal(app->session.run->mode, MODE_RANKED);
}

TEST(enter_alone_leads_through_the_missions_and_the_list_then_opens_at_the_first_without_a_medal)
{
    open_with_games("");
    game_choose("Challenges");
    for (int32_t i = 0; i < 3; i++) {
        game_press("Return");
    }
    assert_flying("one");
    play_to_results();
    assert_string_equal(selected(), "Next mission");
    game_press("Return");
    assert_int_equal(game_screen(), SCREEN_BRIEFING);
    game_press("Return");
    assert_flying("two");
    play_to_results();
    game_quit();

    open_with_games("");
    game_choose("Challenges");
    assert_string_equal(game_menu()->items[0].value.text, "1 gold, 1 silver and 0 bronze");
    game_press("Return");
    assert_string_equal(selected(), "Three");
    game_press("Left");
    assert_string_equal(selected(), "One");
    assert_true(game_menu()->best.medal == MEDAL_SILVER && game_menu()->best.figure == 2);
}

TEST(one_key_or_button_retries_a_mission_in_the_same_frame_whether_it_is_going_or_over)
{
    pad_plug_in();
    open_with_games("--mission three");
    game_frames(10);
    game_press("r");
    assert_true(game_screen() == SCREEN_PLAY && tick() == 1);
    game_frames(10);
    pad_hold(SDL_CONTROLLER_BUTTON_BACK, 1);
    assert_true(game_screen() == SCREEN_PLAY && tick() <= 2);
    AWAIT(game_screen() == SCREEN_RESULTS);
    assert_string_equal(selected(), "Retry");
    game_press("F2");
    assert_flying("three");
    assert_int_equal(tick(), 1);
}

TEST(show_me_plays_the_way_to_gold_wins_no_medal_and_comes_back_to_the_mission)
{
    open_with_games("--mission two");
    game_fly(PILOT_IDLE, NULL);
    const ByteWriter proof = proof_encode(&app->session.run->replay);
    game_close(NULL);
    open_with_games("");
    game_choose("Challenges");
    game_choose("Missions");
    game_choose("Two");
    game_choose("Show me");
    assert_int_equal(game_screen(), SCREEN_BRIEFING);
    assert_contains(app->notices.lines[0], "two.proof");
    assert_true(file_write(file_path_join(game_user_folder(), "packs/Games/missions/two.proof").text, proof.bytes,
                           proof.size, &app->error));
    free(proof.bytes);
    game_choose("Show me");
    assert_true(game_screen() == SCREEN_VIEWER && session_is_showing_gold(&app->session));
    AWAIT(game_screen() != SCREEN_VIEWER);
    assert_int_equal(game_menu()->best.medal, MEDAL_NONE);
    game_press("Return");
    assert_flying("two");
}

TEST(two_players_get_a_table_of_their_own_and_then_race_their_best)
{
    open_with_games("");
    game_choose("Challenges");
    game_choose("Sprint");
    game_choose("Player 2");
    game_choose("Launch");
    assert_flying("sprint");
    assert_int_equal(start()->players, 2);
    play_to_results();
    game_choose("Enter your name");
    game_choose("Done");
    assert_string_equal(game_menu()->heading.text, "Sprint");
    const int32_t items = game_menu()->count;
    game_choose("Players");
    assert_int_equal(game_menu()->count, items - 1);
    game_press("Escape");
    game_choose("Retry");
    game_press("Escape");
    AWAIT(session_race(&app->session).state == RACE_ON);
    assert_true(session_race(&app->session).ships[1].present);
    game_choose("Title");
    game_choose("Start");
    game_choose("Launch");
    assert_flying("");
}

TEST(a_dropped_replay_is_raced_on_its_date_and_difficulty_and_the_card_still_gives_today)
{
    open_with_games("--mode today --date 2001-02-03 --difficulty hard");
    play_to_results();
    game_save();
    const FilePath kept = library_path(game_user_folder(), &app->session.recorder.replay);
    game_quit();
    // A friend's file lies outside the library, which renames a replay when another run takes its place as the best.
    const FilePath path = file_path_join(game_user_folder(), "friend.replay");
    FileData file;
    assert_true(file_read(kept.text, 1 << 24, &file, &(Error){""}));
    assert_true(file_write(path.text, file.bytes, file.size, &(Error){""}));
    file_data_free(&file);
    open_with_games("--stage 1");
    game_frame_with("", "", path.text);
    assert_contains(game_menu()->note.text, "Today 2001-02-03");
    game_press("Escape");
    assert_int_equal(game_screen(), SCREEN_PAUSED);
    game_frame_with("", "", path.text);
    game_choose("Race");
    game_choose("Launch");
    assert_flying("today");
    assert_true(start()->date == 20010203 && app->session.has_rival);
    assert_string_equal(start()->difficulty.text, "hard");
    play_to_results();
    game_choose("Challenges");
    const int32_t before = date_of_time(time(NULL));
    game_choose("Today");
    game_choose("Launch");
    assert_between(start()->date, before, date_of_time(time(NULL)));
    assert_false(app->session.has_rival);
    assert_string_equal(start()->difficulty.text, "normal");
    game_quit();

    game_open(words_format("--ghost %s", path.text).text); // which finds its pack by itself
    assert_flying("today");
    assert_true(start()->date == 20010203 && app->session.has_rival);
}

TEST(a_dated_table_turns_to_each_day_that_was_flown)
{
    open_with_games("");
    const ModeDef *mode = &app->resources.assets.content->modes[1];
    static const int32_t DATES[] = {20200301, 20200229, 20191231};
    for (int32_t i = 0; i < COUNT_OF(DATES); i++) {
        const League league =
            league_of_mode((Name){"Games"}, app->resources.assets.content, mode, 1, 0, DATES[i], false);
        scores_add(&app->profile.scores, &(Score){league, stamp_now(), .points = 9 - i});
    }
    game_choose("Records");
    game_choose("Today");
    static const char *const STEPS[][2] = {
        {"Left", "2020-02-29"}, {"Left", "2019-12-31"}, {"Left", "2020-03-01"}, {"Right", "2019-12-31"}};
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        game_press(STEPS[i][0]);
        assert_string_equal(game_menu()->items[0].value.text, STEPS[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(enter_alone_leads_through_the_missions_and_the_list_then_opens_at_the_first_without_a_medal),
        PAD_TEST(one_key_or_button_retries_a_mission_in_the_same_frame_whether_it_is_going_or_over),
        GAME_TEST(show_me_plays_the_way_to_gold_wins_no_medal_and_comes_back_to_the_mission),
        GAME_TEST(two_players_get_a_table_of_their_own_and_then_race_their_best),
        GAME_TEST(a_dropped_replay_is_raced_on_its_date_and_difficulty_and_the_card_still_gives_today),
        GAME_TEST(a_dated_table_turns_to_each_day_that_was_flown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
