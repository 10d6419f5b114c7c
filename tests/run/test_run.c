// The run layer, with no window, sound or file.
#include "support/short_campaign.h"

static Content *content;
static Run *run;
static uint64_t hashes[LONGEST_CAMPAIGN + 1]; // of the final ticks

// What the run has handed out.
typedef struct Handed {
    int32_t shown, final, audible, jumps, failed_hints;
    int32_t slices; // of long work
} Handed;

static Handed handed;

// A clock that moves on each time that it is read.
static int64_t readings;

static int64_t count_reading(void)
{
    return ++readings;
}

static int set_up(void **state)
{
    (void)state;
    content = short_campaign();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    run_free(run);
    content_free(content);
    return 0;
}

static void take_up(Run *next)
{
    assert_non_null(next);
    run_free(run);
    run = next;
    handed = (Handed){0};
}

static void begin(RunMode mode)
{
    Error error;
    const bool piloted = mode == MODE_AUTOPILOT || mode == MODE_DEMONSTRATION;
    take_up(run_begin(mode, content, &WHOLE_CAMPAIGN, piloted ? pilot_create(PILOT_IDLE) : NULL, &error));
}

static int32_t now(void)
{
    return run->world->progress.tick;
}

static void take(RunTick tick)
{
    handed.shown += tick.shown != NULL;
    handed.final += tick.final != NULL;
    handed.audible += tick.audible;
    handed.jumps += tick.jumped;
    handed.failed_hints += tick.hint_failed;
    if (tick.final) {
        hashes[tick.final->progress.tick] = world_hash(tick.final);
    }
}

static void fly(int32_t ticks, Flight flight)
{
    for (int32_t i = 0; i < ticks && run_status(run) == RUN_GOING; i++) {
        take(run_step(run, flight_input(run->world, flight)));
    }
}

static void fly_to(Phase phase, Flight flight)
{
    while (run->world->progress.phase != phase) {
        assert_int_equal(run_status(run), RUN_GOING);
        fly(1, flight);
    }
}

static void work_a_slice(int64_t length)
{
    const Deadline deadline = {count_reading, readings + length};
    for (RunTick tick; run_work(run, deadline, &tick);) {
        take(tick);
    }
    handed.slices++;
}

static void finish_work(int64_t slice)
{
    do {
        work_a_slice(slice);
    } while (run->scout || run_status(run) == RUN_SEEKING || run_status(run) == RUN_THINKING);
}

// As an owner does. Returns how far the game moved.
static int32_t pass_time(int32_t sixtieths)
{
    const int32_t before = now();
    for (int32_t i = 0; i < sixtieths; i++) {
        if (run_pass_time(run)) {
            take(run_step(run, flight_input(run->world, TO_LOSE)));
        }
        work_a_slice(INT32_MAX);
    }
    return now() - before;
}

static void watch_a_won_game(void)
{
    begin(MODE_RANKED);
    fly_to(PHASE_WON, TO_WIN);
    take_up(reopened(run));
    run_index(run);
}

static void practise_until_hit(void)
{
    begin(MODE_PRACTICE);
    while (run->world->ships[0].tally.hits == 0) {
        assert_int_equal(run_status(run), RUN_GOING);
        fly(1, TO_LOSE);
    }
    handed = (Handed){0};
}

TEST(a_flown_tick_is_shown_and_final_and_a_replays_is_only_shown)
{
    begin(MODE_RANKED);
    fly(100, TO_LOSE);
    assert_true(handed.shown == 100 && handed.final == 100 && handed.audible == 100);
    take_up(reopened(run));
    fly(200, TO_LOSE);
    assert_true(handed.shown == 100 && handed.final == 0 && handed.audible == 100);
    assert_int_equal(run_status(run), RUN_OVER);
}

TEST(the_demonstration_is_silent_and_an_owner_may_be_shown_nothing)
{
    begin(MODE_DEMONSTRATION);
    fly(10, TO_LOSE);
    assert_true(handed.shown == 10 && handed.audible == 0);
    begin(MODE_AUTOPILOT);
    run_show_nothing(run);
    fly(10, TO_LOSE);
    assert_true(handed.shown == 0 && handed.final == 10);
}

TEST(the_pace_slows_players_but_no_autopilot_and_the_label_keeps_the_slowest)
{
    begin(MODE_PRACTICE);
    run->pace.percent = 70;
    assert_int_equal(pass_time(100), 70);
    run->pace = (Pace){.percent = 100, .doublings = -2};
    assert_int_equal(pass_time(100), 25);
    run->pace.doublings = 0;
    assert_int_equal(pass_time(100), 100);
    assert_int_equal(run->replay.label.slowdown, 75);
    begin(MODE_AUTOPILOT);
    run->pace.percent = 50;
    assert_int_equal(pass_time(100), 100);
}

TEST(a_hold_lasts_its_ticks_and_is_no_slowdown)
{
    begin(MODE_RANKED);
    run_hold(run, 30);
    fly(1, TO_LOSE); // as a program with no clock would
    assert_int_equal(pass_time(30), 0);
    assert_int_equal(pass_time(5), 5);
    assert_int_equal(run->replay.label.slowdown, 0);
}

TEST(a_replay_can_be_hurried_waits_for_its_index_and_stops_at_its_end)
{
    watch_a_won_game();
    assert_false(run_pass_time(run));
    finish_work(INT32_MAX);
    run->pace.doublings = 3;
    assert_int_equal(pass_time(10), 80);
    assert_int_equal(handed.audible, 0);
    pass_time(LONGEST_CAMPAIGN / 8);
    assert_true(run->pace.stopped);
    assert_int_equal(run->world->progress.phase, PHASE_WON);
}

TEST(seeking_reaches_the_tick_as_it_was_flown_wherever_the_deadlines_fall)
{
    static const int64_t SLICES[] = {1, 7, 1000, INT32_MAX};
    Random random = {1};
    for (int32_t i = 0; i < COUNT_OF(SLICES); i++) {
        watch_a_won_game();
        finish_work(SLICES[i]);
        assert_true(handed.slices >= run->replay.inputs.count / (SLICES[i] + 1));
        for (int32_t seek = 0; seek < 20; seek++) {
            const int32_t goal = random_between(&random, 1, run->replay.inputs.count);
            run_seek(run, goal);
            assert_int_equal(run_tick(run), goal);
            finish_work(SLICES[i]);
            assert_int_equal(world_hash(run->world), hashes[goal]);
        }
        assert_true(handed.final == 0 && handed.audible == 0 && handed.jumps > 0);
    }
}

TEST(a_rewind_shows_ticks_again_but_makes_none_final_and_forgets_what_came_after)
{
    begin(MODE_PRACTICE);
    fly(400, TO_LOSE);
    handed = (Handed){0};
    run_seek(run, 250);
    finish_work(5);
    assert_true(handed.jumps == 1 && handed.shown == 2 * TICKS_PER_SECOND && handed.final == 0);
    assert_int_equal(world_hash(run->world), hashes[250]);
    assert_int_equal(run->replay.inputs.count, 250);
    fly(100, TO_WIN);
    run_seek(run, 100);
    run_settle(run);
    assert_int_equal(now(), 100);
    assert_replay_leads_to_world(run);
}

TEST(what_was_flown_for_a_score_cannot_be_wound_back_into)
{
    begin(MODE_RANKED);
    fly(100, TO_LOSE);
    assert_true(run_request(run, REQUEST_SHIELD_ON));
    fly(100, TO_LOSE);
    assert_int_equal(run->mode, MODE_PRACTICE);
    run_seek(run, 0);
    finish_work(INT32_MAX);
    assert_int_equal(now(), 100);
}

TEST(a_label_is_ranked_only_if_the_start_and_the_input_bear_that_out)
{
    Error error;
    begin(MODE_RANKED);
    fly(10, TO_LOSE);
    take_up(reopened(run));
    assert_int_equal(run->replay.label.kind, REPLAY_RANKED);

    begin(MODE_RANKED);
    take(run_step(run, (TickInput){{{.request = REQUEST_SHIELD_ON}}}));
    take_up(reopened(run));
    assert_int_equal(run->replay.label.kind, REPLAY_PRACTICE);

    Start strong = WHOLE_CAMPAIGN;
    strong.power = 8;
    take_up(run_begin(MODE_RANKED, content, &strong, NULL, &error));
    fly(10, TO_LOSE);
    take_up(reopened(run));
    assert_int_equal(run->replay.label.kind, REPLAY_PRACTICE);
}

TEST(a_lesson_is_shown_but_never_final_and_hands_back_where_it_began)
{
    practise_until_hit();
    const int32_t from = now() - 3 * TICKS_PER_SECOND;
    run_ask_for_hint(run);
    finish_work(INT32_MAX);
    assert_int_equal(run->hint.state, HINT_SHOWING);
    assert_int_equal(pass_time(LESSON_TICKS - 1), LESSON_TICKS - 1);
    assert_int_equal(run->world->ships[0].tally.hits, 0);
    pass_time(1);
    assert_true(run->hint.state == HINT_NONE && handed.final == 0 && handed.audible == LESSON_TICKS);
    assert_int_equal(world_hash(run->world), hashes[from]);
    assert_int_equal(pass_time(READY_TICKS), 0);
    assert_replay_leads_to_world(run);
}

TEST(the_hint_is_the_same_wherever_the_deadlines_fall)
{
    practise_until_hit();
    run_ask_for_hint(run);
    finish_work(INT32_MAX);
    const Hint whole = run->hint;
    for (int64_t slice = 1; slice < 100; slice *= 6) {
        practise_until_hit();
        run_ask_for_hint(run);
        finish_work(slice);
        assert_true(run->hint.state == HINT_SHOWING && handed.slices > LESSON_TICKS / (slice + 1));
        assert_memory_equal(run->hint.way, whole.way, sizeof whole.way);
    }
}

TEST(a_search_that_takes_too_long_is_given_up_and_told_once)
{
    practise_until_hit();
    run_ask_for_hint(run);
    for (int32_t i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        assert_false(run_pass_time(run));
    }
    finish_work(INT32_MAX);
    assert_int_equal(handed.failed_hints, 1);
    assert_int_equal(run_status(run), RUN_GOING);
}

TEST(a_campaign_resumes_at_its_tick_in_every_phase_after_a_count_down)
{
    static const Phase PHASES[] = {PHASE_PLAYING, PHASE_RESULTS, PHASE_CHOOSING, PHASE_WON, PHASE_LOST};
    for (int32_t i = 0; i < COUNT_OF(PHASES); i++) {
        begin(MODE_RANKED);
        fly_to(PHASES[i], PHASES[i] == PHASE_WON ? TO_WIN : TO_LOSE);
        fly(17, TO_LOSE);
        const int32_t left = now();
        take_up(reopened(run));
        run_resume(run);
        assert_int_equal(run_status(run), RUN_SEEKING);
        assert_false(run_pass_time(run));
        finish_work(1 + 3 * i);
        assert_true(run->mode == MODE_RANKED && run->pace.counted && handed.slices > 1 && handed.final == 0);
        assert_int_equal(run->world->progress.phase, PHASES[i]);
        assert_int_equal(world_hash(run->world), hashes[left]);
        assert_int_equal(pass_time(COUNTDOWN_TICKS), 0);
        run_continue(run);
        assert_int_equal(pass_time(70), PHASES[i] == PHASE_WON ? 0 : 70);
        assert_replay_leads_to_world(run);
    }
}

TEST(practice_resumes_as_practice_and_a_replay_that_strays_does_not_resume)
{
    begin(MODE_PRACTICE);
    fly(200, TO_LOSE);
    take_up(reopened(run));
    run_resume(run);
    finish_work(INT32_MAX);
    assert_true(run->mode == MODE_PRACTICE && now() == 200);

    run->replay.hashes.items[1]++;
    take_up(reopened(run));
    run_resume(run);
    finish_work(INT32_MAX);
    assert_int_equal(run_status(run), RUN_BROKEN);
    assert_contains(run->fault.text, "second 2");
}

TEST(a_retry_goes_back_to_the_start_of_the_stage_even_after_resuming)
{
    begin(MODE_RANKED);
    fly_to(PHASE_CHOOSING, TO_LOSE);
    assert_null(run->stage_start);
    fly_to(PHASE_PLAYING, TO_LOSE);
    const uint64_t start = world_hash(run->world);
    for (int32_t retries = 1; retries <= 2; retries++) {
        fly_to(PHASE_LOST, TO_LOSE);
        run_retry_stage(run);
        assert_int_equal(world_hash(run->world), start);
        take_up(reopened(run));
        run_resume(run);
        finish_work(INT32_MAX);
        assert_int_equal(run->replay.label.retries, retries);
    }
    fly_to(PHASE_WON, TO_WIN);
    assert_replay_leads_to_world(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flown_tick_is_shown_and_final_and_a_replays_is_only_shown),
        cmocka_unit_test(the_demonstration_is_silent_and_an_owner_may_be_shown_nothing),
        cmocka_unit_test(the_pace_slows_players_but_no_autopilot_and_the_label_keeps_the_slowest),
        cmocka_unit_test(a_hold_lasts_its_ticks_and_is_no_slowdown),
        cmocka_unit_test(a_replay_can_be_hurried_waits_for_its_index_and_stops_at_its_end),
        cmocka_unit_test(seeking_reaches_the_tick_as_it_was_flown_wherever_the_deadlines_fall),
        cmocka_unit_test(a_rewind_shows_ticks_again_but_makes_none_final_and_forgets_what_came_after),
        cmocka_unit_test(what_was_flown_for_a_score_cannot_be_wound_back_into),
        cmocka_unit_test(a_label_is_ranked_only_if_the_start_and_the_input_bear_that_out),
        cmocka_unit_test(a_lesson_is_shown_but_never_final_and_hands_back_where_it_began),
        cmocka_unit_test(the_hint_is_the_same_wherever_the_deadlines_fall),
        cmocka_unit_test(a_search_that_takes_too_long_is_given_up_and_told_once),
        cmocka_unit_test(a_campaign_resumes_at_its_tick_in_every_phase_after_a_count_down),
        cmocka_unit_test(practice_resumes_as_practice_and_a_replay_that_strays_does_not_resume),
        cmocka_unit_test(a_retry_goes_back_to_the_start_of_the_stage_even_after_resuming),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
