// The replay viewer.
#include "game_fixture.h"
#include "ionwake/storage/replays.h"

#include <stdlib.h>
#include <string.h>

enum { LENGTH = 30 * TICKS_PER_SECOND };

static uint64_t hashes[LENGTH + 1];

static int32_t tick(void)
{
    return app->session.run->world->progress.tick;
}

static bool note_hash(void)
{
    hashes[tick()] = world_hash(app->session.run->world);
    return tick() == LENGTH;
}

static void drop(const char *path)
{
    game_frame_with("", "", path);
}

static void settle(void)
{
    AWAIT(!app->session.run->scout && run_status(app->session.run) != RUN_SEEKING);
}

static FilePath record(void)
{
    game_open("--stage 1 --checkpoint morrigan --difficulty easy");
    game_fly(PILOT_IDLE, note_hash);
    assert_int_equal(tick(), LENGTH);
    game_press("Escape");
    game_save();
    return library_path(game_user_folder(), &app->session.recorder.replay);
}

static void watch(void)
{
    drop(record().text);
    game_choose("Watch");
    assert_int_equal(game_screen(), SCREEN_VIEWER);
    game_press("Return");
    settle();
}

TEST(a_dropped_replay_plays_pauses_steps_and_runs_at_sixteen_times)
{
    watch();
    const int32_t stopped = tick();
    game_frames(5);
    game_press("Right");
    assert_int_equal(tick(), stopped + 1);
    game_press("Left");
    settle();
    assert_int_equal(tick(), stopped);
    game_select(game_item("1\xC3\x97"));
    for (int32_t i = 0; i < 4; i++) {
        game_press("Return");
    }
    game_choose("Play");
    game_frames(9);
    assert_int_equal(run_tick(app->session.run), stopped + 160);
}

TEST(a_click_on_the_timeline_seeks_to_exactly_how_the_game_was)
{
    watch();
    static const float SHARES[] = {0.9f, 0.2f, 0.55f};
    for (int32_t i = 0; i < COUNT_OF(SHARES); i++) {
        game_point_at(0, SHARES[i]);
        game_send("click 1");
        game_frames(1);
        settle();
        assert_near(tick(), (int32_t)(SHARES[i] * LENGTH), 10);
        assert_int_equal(world_hash(app->session.run->world), hashes[tick()]);
    }
}

TEST(the_timeline_marks_the_boss_and_every_hit)
{
    watch();
    int32_t marks[3] = {0};
    for (int32_t i = 0; i < app->session.run->timeline.marks.count; i++) {
        marks[app->session.run->timeline.marks.items[i].kind]++;
    }
    game_press("Next");
    settle();
    assert_int_equal(tick(), app->session.run->timeline.marks.items[1].tick - 2 * TICKS_PER_SECOND);
    run_seek(app->session.run, LENGTH);
    settle();
    assert_int_equal(marks[MARK_BOSS], 1);
    assert_true(marks[MARK_HIT] > 0);
    assert_int_equal(marks[MARK_HIT], game_ship()->tally.hits);
}

TEST(taking_over_is_practice_in_a_file_of_its_own)
{
    watch();
    const LibraryEntry watched = app->session.recorder.replay;
    run_seek(app->session.run, 400);
    settle();
    game_choose("Take over");
    game_send("keydown Left");
    game_frames(READY_TICKS + SHORTEST_REPLAY);
    game_send("keyup Left");
    assert_true(app->session.run->mode == MODE_PRACTICE);
    assert_true(ship_x() < 240);
    game_press("Escape");
    game_save();
    ReplaySummary old;
    assert_true(replay_load_summary(library_path(game_user_folder(), &watched).text, &old, &app->error));
    assert_int_equal(old.ticks, LENGTH);
    assert_true(
        replay_load_summary(library_path(game_user_folder(), &app->session.recorder.replay).text, &old, &app->error));
    assert_int_equal(old.ticks, tick());
}

TEST(a_dropped_file_that_is_no_replay_is_named_and_the_game_goes_on)
{
    game_open("--stage 1");
    game_write("notes.txt", "%s%n");
    drop(file_path_join(game_user_folder(), "notes.txt").text);
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_non_null(strstr(app->notices.lines[0], "notes.txt: this is not an Ionwake replay"));
}

TEST(an_altered_replay_plays_up_to_the_named_second)
{
    const FilePath path = record();
    app->session.run->replay.inputs.items[250].players[0].move_x = MOVE_FULL;
    game_save();
    drop(path.text);
    game_choose("Watch");
    settle();
    run_seek(app->session.run, LENGTH);
    AWAIT(app->session.run->pace.stopped);
    assert_int_equal(tick(), 5 * TICKS_PER_SECOND - 1);
    assert_non_null(strstr(app->session.run->fault.text, "in second 5"));
    assert_true(app->notices.count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_dropped_replay_plays_pauses_steps_and_runs_at_sixteen_times),
        GAME_TEST(a_click_on_the_timeline_seeks_to_exactly_how_the_game_was),
        GAME_TEST(the_timeline_marks_the_boss_and_every_hit),
        GAME_TEST(taking_over_is_practice_in_a_file_of_its_own),
        GAME_TEST(a_dropped_file_that_is_no_replay_is_named_and_the_game_goes_on),
        GAME_TEST(an_altered_replay_plays_up_to_the_named_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
