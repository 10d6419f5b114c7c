// Racing a replay's ghost, with no window.
#include "session.h"

#include "ionwake/storage/replays.h"
#include "storage/scratch.h"
#include "support/whole_file.h"

// Each fight lasts until the ship fires. In the last checkpoint a point is paid in each tick.
#define GAMES                                                                                                          \
    "enemy chief { sprite m  circle 40  boss;  fight;  form only { hull 10  score 500;  loop { wait 1 } } }\n"         \
    "routine duel { spawn chief, at 240, 400; wait until not bosses }\n"                                               \
    "routine pay { repeat 240 { award 1; wait 1 } }\n"                                                                 \
    "stage one { number 1  checkpoint a { duel }  checkpoint b { pay } }\n"                                            \
    "mode rush { least time  rest 10  plays first  plays second }\n"                                                   \
    "stage first { checkpoint c { duel } }\n"                                                                          \
    "stage second { checkpoint d { duel; wait 100 } }\n"                                                               \
    "mode timed { clock 200  rest 10 }\n"                                                                              \
    "stage timed { checkpoint e { duel }  checkpoint f { pay } }\n"

static const Phrasebook ENGLISH = {0};

static Assets assets;
static Notices notices;
static Profile profile;
static Session session;

static Content *compile(const char *games)
{
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Source sources[] = {{"arena.wake", (const char *)common.bytes, .size = common.size},
                              {"games.wake", games, .size = strlen(games)}};
    Content *content = content_compile(sources, COUNT_OF(sources), &failure);
    free(common.bytes);
    if (!content) {
        fail_msg("%s", failure.text);
    }
    return content;
}

static int set_up(void **state)
{
    const int status = scratch_set_up(state);
    notices = (Notices){0};
    assets.content = assets.own = compile(GAMES);
    profile_open(&profile, scratch.text, &notices, &ENGLISH);
    profile.settings.numbers[SETTING_CAMPAIGN_GHOST] = 1;
    session_open(&session, &profile, NULL);
    session.launch = (Launch){.ships = {0, NOT_FOUND}, .fixed_seed = true};
    launch_choose_campaign(&session.launch);
    return status;
}

static int tear_down(void **state)
{
    session_close(&session);
    profile_close(&profile);
    content_free(assets.own);
    return scratch_tear_down(state);
}

#define GHOST_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static const Progress *progress(void)
{
    return &session.run->world->progress;
}

// So many frames are enough to trace any of these games.
static void let_ghost_load(void)
{
    for (int32_t frame = 0; frame < 500 && (frame < 3 || (session.ghost.job && !session.ghost.trail.whole)); frame++) {
        (void)session_work(&session);
        profile_wait(&profile);
    }
}

static void launch(void)
{
    assert_true(session_launch(&session, &assets, &failure));
    let_ghost_load();
}

static void choose_mode(const char *name)
{
    launch_choose_mode(&session.launch, &assets.content->modes[content_mode(assets.content, name)], 0);
}

static void step(PlayerInput input)
{
    assert_true(run_status(session.run) == RUN_GOING && progress()->tick < 60 * TICKS_PER_SECOND);
    recorder_follow(&session.recorder, session.run, run_step(session.run, (TickInput){{input}}).final);
}

static void wait_for(int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++) {
        step((PlayerInput){0});
    }
}

// Waits, and then fires until the game has gone on to another checkpoint or phase, or the boss is gone.
static void win_fight_after(int32_t ticks)
{
    wait_for(ticks);
    while (pool_count(session.run->world->enemies.pool) > 0) {
        step((PlayerInput){.buttons = BUTTON_FIRE});
    }
}

static void reach_last_checkpoint_after(int32_t ticks)
{
    win_fight_after(ticks);
    while (progress()->checkpoint == assets.content->stages[progress()->stage].first_checkpoint) {
        wait_for(1);
    }
}

static void drift_left_to_the_end(void)
{
    while (run_status(session.run) == RUN_GOING) {
        step((PlayerInput){.move_x = -MOVE_FULL});
    }
    session_save(&session);
}

static void fly_best(int32_t delay)
{
    launch();
    reach_last_checkpoint_after(delay);
    drift_left_to_the_end();
}

static FilePath saved_as(const char *name)
{
    replay_finish(&session.run->replay, session.run->world, session.run->content);
    assert_true(replay_save(scratch_path(name).text, &session.run->replay, session.run->content, &failure));
    return scratch_path(name);
}

static void race(const char *path)
{
    Replay replay;
    Content *content = replay_load(path, &replay, &failure);
    assert_non_null(content);
    session_choose_rival(&session, &assets, path, &replay, content);
    replay_free(&replay);
    content_free(content);
    launch();
}

// A ship flies 5 pixels a tick.
static void assert_ghost_has_drifted_for(int32_t ticks)
{
    const Race now = session_race(&session);
    assert_true(now.state == RACE_ON && now.ships[0].present && !now.ships[1].present);
    assert_int_equal(fixed_floor(now.ships[0].position.x), 240 - 5 * ticks);
}

TEST(a_ghost_changes_no_hash_and_a_run_that_is_flown_alike_is_level_with_it)
{
    fly_best(40);
    Replay alone = session.run->replay;
    session.run->replay = (Replay){.start = alone.start};
    session.run->mode = MODE_DEMONSTRATION; // so that it is not saved again without its input
    launch();
    for (int32_t tick = 0; tick < alone.inputs.count; tick++) {
        step(alone.inputs.items[tick].players[0]);
        (void)session_work(&session);
        assert_true(session_race(&session).state == RACE_ON && session_race(&session).lead == 0);
    }
    assert_int_equal(session.run->replay.hashes.count, alone.hashes.count);
    assert_memory_equal(session.run->replay.hashes.items, alone.hashes.items,
                        (size_t)alone.hashes.count * sizeof(uint64_t));
    assert_int_equal(world_hash(session.run->world), alone.final_hash);
    replay_free(&alone);
}

TEST(whether_a_boss_falls_sooner_or_later_the_ghost_leaves_the_next_checkpoint_with_the_player)
{
    fly_best(100);
    const int32_t delays[] = {10, 300};
    for (int32_t i = 0; i < COUNT_OF(delays); i++) {
        launch();
        reach_last_checkpoint_after(delays[i]);
        wait_for(20);
        assert_ghost_has_drifted_for(20);
        assert_int_equal(session_race(&session).lead, 0);
    }
}

TEST(against_a_clock_the_lead_is_that_of_the_same_moment)
{
    choose_mode("timed");
    fly_best(50);
    launch();
    reach_last_checkpoint_after(20);
    wait_for(60);
    assert_int_equal(session_race(&session).lead, 30);
}

TEST(in_a_race_time_is_gained_at_a_boss_and_lost_while_the_ghost_waits)
{
    choose_mode("rush");
    launch();
    win_fight_after(100);
    wait_for(20);
    win_fight_after(100);
    drift_left_to_the_end();
    const int64_t best = world_figure(session.run->world, assets.content);
    launch();
    win_fight_after(40);
    wait_for(30);
    assert_int_equal(session_race(&session).lead, 60);
    wait_for(400);
    const int64_t behind = session_race(&session).lead;
    wait_for(7);
    assert_true(behind < 0 && session_race(&session).lead == behind - 7 && session_race(&session).settled < 0);
    win_fight_after(0);
    drift_left_to_the_end();
    assert_int_equal(session_race(&session).lead, best - world_figure(session.run->world, assets.content));
}

TEST(a_ghost_that_gave_up_a_race_is_outlasted_and_not_ahead)
{
    choose_mode("rush");
    launch();
    wait_for(50);
    race(saved_as("quitter.replay").text);
    wait_for(50);
    assert_int_equal(session_race(&session).state, RACE_ON);
    wait_for(1);
    assert_int_equal(session_race(&session).state, RACE_OUTLASTED);
}

TEST(a_ghost_is_rewound_with_the_player)
{
    fly_best(100);
    launch();
    session_make_practice(&session);
    reach_last_checkpoint_after(10);
    const int32_t there = progress()->tick;
    wait_for(30);
    run_seek(session.run, there + 12);
    run_settle(session.run);
    assert_ghost_has_drifted_for(12);
    run_seek(session.run, 5);
    run_settle(session.run);
    reach_last_checkpoint_after(200);
    wait_for(3);
    assert_ghost_has_drifted_for(3);
}

TEST(a_friends_ghost_is_still_there_when_the_campaign_is_resumed)
{
    session.launch.mode = MODE_AUTOPILOT; // which leaves no best run to race
    session.launch.pilot = PILOT_IDLE;
    launch();
    pilot_free(session.run->pilot);
    session.run->pilot = NULL;
    reach_last_checkpoint_after(100);
    drift_left_to_the_end();
    profile.settings.numbers[SETTING_CAMPAIGN_GHOST] = 0;
    race(saved_as("friend.replay").text);
    assert_int_equal(session.run->mode, MODE_RANKED);
    reach_last_checkpoint_after(10);
    wait_for(9);
    assert_true(session_demonstrate(&session, assets.content, &failure));
    let_ghost_load();
    assert_int_equal(session_race(&session).state, RACE_NONE);
    profile_wait(&profile);
    assert_true(session_begin_resuming(&session, &profile.campaign.entry, &failure));
    while (!session_has_resumed(&session)) {
        (void)session_work(&session);
    }
    assert_true(session_finish_resuming(&session, assets.content, &failure));
    let_ghost_load();
    assert_ghost_has_drifted_for(9);
}

TEST(the_setting_takes_ones_own_ghost_away_and_brings_it_back_in_the_middle_of_a_game)
{
    choose_mode("timed");
    fly_best(50);
    launch();
    profile.settings.numbers[SETTING_GHOST] = 0;
    assert_int_equal(session_race(&session).state, RACE_NONE);
    let_ghost_load();
    profile.settings.numbers[SETTING_GHOST] = 1;
    let_ghost_load();
    assert_int_equal(session_race(&session).state, RACE_ON);
}

TEST(a_replay_of_version_0_2_is_raced_on_its_own_content_as_practice)
{
    race(SOURCE_DIR "/tests/samples/replay-2.replay");
    assert_true(session.launch.rival.foreign && session.run->mode == MODE_PRACTICE);
    assert_true(session.run->content != assets.content && session.ghost.trail.whole);
    wait_for(30);
    assert_true(session_race(&session).ships[0].present);
    assert_true(session_restart(&session, &assets, &failure));
    assert_true(session_race(&session).state == RACE_ON && notices.count == 0);
}

TEST(a_ghost_that_stops_matching_its_recording_ends_there_and_says_so)
{
    fly_best(100);
    session.run->replay.inputs.items[70].players[0].move_y = -MOVE_FULL;
    race(saved_as("altered.replay").text);
    assert_int_equal(session.ghost.trail.tick_count, 2 * TICKS_PER_SECOND);
    assert_true(notices.count > 0);
    assert_contains(notices.lines[0], "altered.replay");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GHOST_TEST(a_ghost_changes_no_hash_and_a_run_that_is_flown_alike_is_level_with_it),
        GHOST_TEST(whether_a_boss_falls_sooner_or_later_the_ghost_leaves_the_next_checkpoint_with_the_player),
        GHOST_TEST(against_a_clock_the_lead_is_that_of_the_same_moment),
        GHOST_TEST(in_a_race_time_is_gained_at_a_boss_and_lost_while_the_ghost_waits),
        GHOST_TEST(a_ghost_that_gave_up_a_race_is_outlasted_and_not_ahead),
        GHOST_TEST(a_ghost_is_rewound_with_the_player),
        GHOST_TEST(a_friends_ghost_is_still_there_when_the_campaign_is_resumed),
        GHOST_TEST(the_setting_takes_ones_own_ghost_away_and_brings_it_back_in_the_middle_of_a_game),
        GHOST_TEST(a_replay_of_version_0_2_is_raced_on_its_own_content_as_practice),
        GHOST_TEST(a_ghost_that_stops_matching_its_recording_ends_there_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
