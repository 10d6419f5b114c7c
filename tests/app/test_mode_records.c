// What games of modes and missions leave in the user folder.
#include "recorder.h"

#include "ionwake/storage/replays.h"
#include "storage/scratch.h"
#include "support/whole_file.h"

// In each, the players decide the figure by how long they wait before they press Bomb.
static const char MODES[] = "stage one { number 1  checkpoint c { } }\n"
                            "stage lap { checkpoint c { spawn drone, at 9, 9; wait until not enemies; award elapsed\n"
                            "    if player_x < 200 { fail \"Astray\" } } }\n"
                            "replace weapon nova { role bomb  reload 30;  blast radius 2000, damage 99 }\n"
                            "mode race { least time  rest 40  plays lap  plays lap }\n"
                            "mode day { dated  endless  rest 40  plays lap }\n"
                            "mission drill { plays lap  rest 1  bronze 500  silver 600  gold 700 }\n";

static const Phrasebook ENGLISH = {0};

static Content *content;
static Notices notices;
static Profile profile;
static Recorder recorder;
static Run *run;

static int set_up(void **state)
{
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Source sources[] = {{"arena.wake", (const char *)common.bytes, .size = common.size},
                              {"modes.wake", MODES, sizeof MODES - 1, .overlay = true}};
    const int status = scratch_set_up(state);
    content = content_compile(sources, COUNT_OF(sources), &failure);
    free(common.bytes);
    assert_non_null(content);
    profile_open(&profile, scratch.text, &notices, &ENGLISH);
    recorder = (Recorder){.profile = &profile};
    run = NULL;
    return status;
}

static int tear_down(void **state)
{
    profile_close(&profile);
    run_free(run);
    content_free(content);
    return scratch_tear_down(state);
}

#define RECORD_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static void begin(const char *mode, int32_t date, int32_t players)
{
    Start start = {.players = players};
    start_choose_mode(&start, &content->modes[content_mode(content, mode)], date);
    run_free(run);
    run = run_begin(MODE_RANKED, content, &start, NULL, &failure);
    recorder_begin(&recorder, run, NULL);
}

static void step(PlayerInput input)
{
    recorder_follow(&recorder, run, run_step(run, (TickInput){{input}}).final);
}

// Ends the leg after about so many ticks: cleared, or else failed.
static void fly_leg(int32_t ticks, bool cleared)
{
    const Progress *progress = &run->world->progress;
    while (progress->phase == PHASE_PLAYING) {
        step((PlayerInput){(int8_t)(cleared ? MOVE_FULL : -MOVE_FULL),
                           .buttons = progress->stage_ticks >= ticks ? BUTTON_BOMB : 0});
    }
    while (progress->phase == PHASE_RESULTS) {
        step((PlayerInput){0});
    }
}

// Leaves the run, and reads the files afresh.
static void leave(void)
{
    recorder_save(&recorder, run);
    profile_close(&profile);
    profile_open(&profile, scratch.text, &notices, &ENGLISH);
}

static ScoreTable table_of_run(void)
{
    const League league = league_of_world((Name){""}, run->world, content, 0);
    return scores_table(&profile.scores, &league);
}

static int32_t count_files(LibrarySection section)
{
    LibraryList list;
    assert_true(library_list(scratch.text, section == SECTION_CAMPAIGNS, &list, &failure));
    int32_t count = 0;
    for (int32_t i = 0; i < list.count; i++) {
        count += list.items[i].section == section;
    }
    free(list.items);
    return count;
}

static void race(int32_t first, int32_t second, bool finishes)
{
    begin("race", 0, 1);
    fly_leg(first, true);
    fly_leg(second, finishes);
    leave();
}

TEST(a_race_ranks_the_quickest_first_and_the_unfinished_last)
{
    race(300, 300, true);
    race(50, 50, false);
    race(400, 100, true);
    assert_true(recorder.new_best && recorder.previous_best.points == 602);
    race(100, 700, true);
    assert_false(recorder.new_best);
    const ScoreTable table = table_of_run();
    assert_int_equal(table.count, 4);
    assert_true(table.rows[0].points == 502 && table.rows[1].points == 602 && table.rows[2].points == 802);
    assert_true(!table.rows[3].won && table.rows[3].stage == 1 && table.rows[3].points == 51); // its last split
    assert_true(count_files(SECTION_SCORED) == 1 && count_files(SECTION_CAMPAIGNS) == 0);
    assert_true(progress_summary(&profile.progress, (Name){""}, (Name){"race"}).won);
    assert_true(progress_furthest(&profile.progress, (Name){""}).stage == 0 && profile.progress.reached.count == 0);
}

TEST(the_best_runs_splits_and_replay_are_there_to_race_against)
{
    race(400, 100, true);
    race(100, 700, true);
    begin("race", 0, 1);
    fly_leg(350, true);
    const Standing standing = recorder_standing(&recorder, run, 0);
    assert_true(standing.best == 502 && standing.compared && standing.lead == 50);
    FilePath path;
    ReplaySummary ghost = {0};
    assert_true(recorder_best_replay(&recorder, run, &path) && replay_load_summary(path.text, &ghost, &failure));
    assert_true(ghost.label.kind == REPLAY_RANKED && ghost.label.score == 502 && ghost.label.measure == MEASURE_TIME);
    assert_string_equal(ghost.start.mode.text, "race");
}

TEST(each_day_and_each_number_of_players_has_a_table_and_leaving_an_endless_game_enters_it)
{
    const int32_t games[][2] = {{20270102, 1}, {20261231, 1}, {20270105, 2}, {20270102, 2}};
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        begin("day", games[i][0], games[i][1]);
        fly_leg(100, true);
        recorder_save(&recorder, run);
        fly_leg(100, true);
        leave();
        assert_int_equal(table_of_run().count, 1);
        assert_int_equal(table_of_run().rows[0].points, run->world->ships[0].score + run->world->ships[1].score);
    }
    int32_t dates[4];
    const League alone = league_of_mode((Name){""}, content, &content->modes[1], 0, 0, 0, false);
    assert_int_equal(scores_dates(&profile.scores, &alone, dates, COUNT_OF(dates)), 2);
    assert_true(dates[0] == 20270102 && dates[1] == 20261231);
}

TEST(a_mission_keeps_its_best_medal_and_its_tries_push_out_no_other_replay)
{
    race(300, 300, true);
    race(400, 400, true);
    begin("drill", 0, 1);
    fly_leg(800, false);
    leave();
    assert_true(table_of_run().count == 0 &&
                progress_summary(&profile.progress, (Name){""}, (Name){"drill"}).medal == MEDAL_NONE);
    for (int32_t i = 0; i < 2 * LIBRARY_MISSIONS_KEPT + 2; i++) {
        begin("drill", 0, 1);
        fly_leg(i % 2 ? 490 : 540 + i, true);
        leave();
    }
    assert_int_equal(progress_summary(&profile.progress, (Name){""}, (Name){"drill"}).medal, MEDAL_SILVER);
    assert_null(recorder_unnamed_score(&recorder, run));
    assert_true(count_files(SECTION_SCORED) == 2 && count_files(SECTION_AUTOMATIC) == 1 + LIBRARY_MISSIONS_KEPT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RECORD_TEST(a_race_ranks_the_quickest_first_and_the_unfinished_last),
        RECORD_TEST(the_best_runs_splits_and_replay_are_there_to_race_against),
        RECORD_TEST(each_day_and_each_number_of_players_has_a_table_and_leaving_an_endless_game_enters_it),
        RECORD_TEST(a_mission_keeps_its_best_medal_and_its_tries_push_out_no_other_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
