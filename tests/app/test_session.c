// What games leave in the user folder, and how they are taken up again. No window is needed for that.
#include "session.h"

#include "ionwake/storage/replays.h"
#include "storage/scratch.h"
#include "support/short_campaign.h"

// One running copy of the game.
typedef struct Copy {
    Notices notices;
    Profile profile;
    Session session;
} Copy;

static const Phrasebook ENGLISH = {0};

static Assets assets;
static Copy copies[2];
static Copy *game;

static Run *run(void)
{
    return game->session.run;
}

static void open_copy(int32_t index)
{
    game = &copies[index];
    *game = (Copy){0};
    profile_open(&game->profile, scratch.text, &game->notices, &ENGLISH);
    session_open(&game->session, &game->profile, NULL);
    game->session.launch.ships[1] = NOT_FOUND;
    launch_choose_campaign(&game->session.launch);
    assert_true(session_demonstrate(&game->session, assets.content, &failure));
}

// With no last save, as when the process is killed.
static void kill_copy(void)
{
    session_close(&game->session);
    profile_close(&game->profile);
}

static void save(void)
{
    session_save(&game->session);
    profile_wait(&game->profile);
}

static void quit_and_open_again(void)
{
    save();
    kill_copy();
    open_copy(0);
}

static int set_up(void **state)
{
    const int status = scratch_set_up(state);
    assets.content = assets.own = short_campaign();
    open_copy(0);
    return status;
}

static int tear_down(void **state)
{
    kill_copy();
    content_free(assets.own);
    return scratch_tear_down(state);
}

#define SESSION_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static void launch(void)
{
    assert_true(session_launch(&game->session, &assets, &failure));
}

static void fly(int32_t ticks, Flight flight)
{
    for (int32_t i = 0; i < ticks && run_status(run()) == RUN_GOING; i++) {
        const RunTick tick = run_step(run(), flight_input(run()->world, flight));
        recorder_follow(&game->session.recorder, run(), tick.final);
    }
}

static void fly_to(Phase phase, Flight flight)
{
    while (run()->world->progress.phase != phase) {
        assert_int_equal(run_status(run()), RUN_GOING);
        fly(1, flight);
    }
}

static void fly_to_stage_two(void)
{
    launch();
    fly_to(PHASE_CHOOSING, TO_LOSE);
    fly_to(PHASE_PLAYING, TO_LOSE);
}

static LibraryList list_files(bool campaigns)
{
    LibraryList list;
    profile_wait(&game->profile);
    assert_true(library_list(scratch.text, campaigns, &list, &failure));
    return list;
}

static int32_t count_campaigns(void)
{
    const LibraryList list = list_files(true);
    free(list.items);
    return list.count;
}

static ReplaySummary summary_of(const LibraryEntry *entry)
{
    ReplaySummary summary;
    assert_true(replay_load_summary(library_path(scratch.text, entry).text, &summary, &failure));
    return summary;
}

static int32_t count_replays(ReplayKind kind)
{
    const LibraryList list = list_files(false);
    int32_t count = 0;
    for (int32_t i = 0; i < list.count; i++) {
        count += summary_of(&list.items[i]).label.kind == kind;
    }
    free(list.items);
    return count;
}

static LibraryEntry campaign(int32_t index)
{
    const LibraryList list = list_files(true);
    assert_true(index < list.count);
    const LibraryEntry entry = list.items[index];
    free(list.items);
    return entry;
}

static void resume(LibraryEntry entry)
{
    assert_true(session_begin_resuming(&game->session, &entry, &failure));
    while (!session_has_resumed(&game->session)) {
        (void)session_work(&game->session);
    }
    assert_true(session_finish_resuming(&game->session, assets.content, &failure));
}

static void copy_file(const char *from, const char *to)
{
    const ByteWriter file = whole_file(from);
    assert_true(file.size > 0 && file_write(to, file.bytes, file.size, &failure));
    free(file.bytes);
}

static Score only_saved_score(void)
{
    profile_wait(&game->profile);
    Scores scores = {0};
    assert_true(scores_load(&scores, scratch.text, &failure));
    assert_true(scores.count > 0);
    League league = scores.items[0].league;
    league.pack = run()->replay.label.pack;
    const ScoreTable table = scores_table(&scores, &league);
    free(scores.items);
    assert_int_equal(table.count, 1);
    return table.rows[0];
}

TEST(a_campaign_that_is_left_in_any_phase_resumes_at_that_tick)
{
    static const Phase PHASES[] = {PHASE_PLAYING, PHASE_RESULTS, PHASE_CHOOSING, PHASE_PLAYING, PHASE_LOST};
    launch();
    for (int32_t i = 0; i < COUNT_OF(PHASES); i++) {
        fly_to(PHASES[i], TO_LOSE);
        fly(11, TO_LOSE);
        const uint64_t hash = world_hash(run()->world);
        quit_and_open_again();
        assert_int_equal(count_campaigns(), 1);
        resume(campaign(0));
        assert_int_equal(world_hash(run()->world), hash);
        assert_int_equal(run()->mode, MODE_RANKED);
        assert_int_equal(run()->replay.label.retries, 0);
    }
}

TEST(a_game_that_is_killed_loses_no_more_than_its_checkpoint)
{
    launch();
    while (run()->world->progress.checkpoint == 0) {
        fly(1, TO_LOSE);
    }
    const int32_t checkpoint = run_tick(run());
    fly(100, TO_LOSE);
    kill_copy();
    open_copy(0);
    resume(campaign(0));
    assert_int_equal(run_tick(run()), checkpoint);
}

TEST(a_win_has_its_score_from_the_start_of_the_last_tally_and_stays_until_it_is_dismissed)
{
    fly_to_stage_two();
    fly_to(PHASE_RESULTS, TO_WIN);
    const int64_t points = run()->world->ships[0].score;
    kill_copy();
    open_copy(0);
    assert_true(only_saved_score().won && only_saved_score().points == points);

    resume(campaign(0));
    fly_to(PHASE_WON, TO_WIN);
    quit_and_open_again();
    resume(campaign(0));
    assert_int_equal(run_status(run()), RUN_OVER);
    assert_non_null(recorder_unnamed_score(&game->session.recorder, run()));
    assert_true(recorder_name_score(&game->session.recorder, run(), 0, "Ada", &failure));
    recorder_dismiss(&game->session.recorder, run());
    quit_and_open_again();
    assert_int_equal(count_campaigns(), 0);
    assert_string_equal(only_saved_score().name.text, "Ada");
    assert_int_equal(only_saved_score().retries, 0);
}

TEST(a_dismissed_loss_stays_to_be_retried_unless_it_was_in_the_first_stage)
{
    game->session.launch.difficulty = 1;
    launch();
    fly_to(PHASE_LOST, TO_LOSE);
    assert_int_equal(count_campaigns(), 1);
    recorder_dismiss(&game->session.recorder, run());
    quit_and_open_again();
    assert_int_equal(count_campaigns(), 0);

    fly_to_stage_two();
    fly_to(PHASE_LOST, TO_LOSE);
    recorder_dismiss(&game->session.recorder, run());
    assert_int_equal(count_campaigns(), 1);
}

TEST(a_retry_is_marked_and_its_campaign_keeps_one_row)
{
    fly_to_stage_two();
    const int32_t start = run_tick(run());
    for (int32_t i = 0; i < 3; i++) {
        fly_to(PHASE_LOST, TO_LOSE);
        assert_false(only_saved_score().won);
        session_retry_stage(&game->session);
    }
    kill_copy();
    open_copy(0);
    resume(campaign(0));
    assert_int_equal(run_tick(run()), start);
    fly_to(PHASE_WON, TO_WIN);
    assert_true(only_saved_score().won && only_saved_score().retries == 3);
    assert_int_equal(count_campaigns(), 1);
}

TEST(going_on_after_a_continue_is_no_retry)
{
    fly_to_stage_two();
    fly_to(PHASE_LOST, TO_LOSE);
    run_continue(run());
    fly(30, TO_WIN);
    quit_and_open_again();
    resume(campaign(0));
    assert_int_equal(run()->replay.label.retries, 0);
}

TEST(a_campaigns_file_that_is_copied_back_under_any_name_is_a_retry)
{
    fly_to_stage_two();
    const LibraryEntry entry = campaign(0);
    copy_file(library_path(scratch.text, &entry).text, scratch_path("spare").text);
    fly_to(PHASE_LOST, TO_LOSE);
    quit_and_open_again();
    copy_file(scratch_path("spare").text, scratch_path("campaigns/mine.replay").text);
    resume(campaign(0));
    fly_to(PHASE_WON, TO_WIN);
    assert_true(only_saved_score().won && only_saved_score().retries == 1);
}

// Version 0.2 played a pack whose second stage cannot be survived, and wrote both files.
TEST(a_lost_campaign_of_version_0_2_resumes_as_a_retry_and_keeps_one_row)
{
    assert_true(folder_create(scratch_path("campaigns").text, &failure));
    copy_file(SOURCE_DIR "/tests/samples/lost-campaign/scores.dat", scratch_path("scores.dat").text);
    copy_file(SOURCE_DIR "/tests/samples/lost-campaign/campaign-2027-01-02_051441_9fb8d0.replay",
              scratch_path("campaigns/campaign-2027-01-02_051441_9fb8d0.replay").text);
    assets.own->rules.edition = 1;
    quit_and_open_again();
    resume(campaign(0));
    assert_true(run()->mode == MODE_RANKED && run_tick(run()) == 559);
    assert_int_equal(run()->content->stages[run()->world->progress.stage].number, 2);
    assert_replay_leads_to_world(run());
    const int64_t before = only_saved_score().points;
    run()->world->ships[0].score += 1000000; // as if it went better this time
    fly_to(PHASE_LOST, TO_LOSE);
    assert_true(only_saved_score().points > before && only_saved_score().retries == 1);
    assert_int_equal(scores_editions(&game->profile.scores, &game->profile.scores.items[0].league), BIT(0));
}

TEST(two_copies_that_resume_one_campaign_both_survive)
{
    fly_to_stage_two();
    const int32_t start = run_tick(run());
    quit_and_open_again();
    resume(campaign(0));
    open_copy(1);
    resume(campaign(0));
    fly(200, TO_WIN);
    save();
    kill_copy();
    game = &copies[0];
    fly(50, TO_WIN);
    save();
    fly(50, TO_WIN);
    save();
    assert_int_equal(count_campaigns(), 2);
    const LibraryEntry entries[] = {campaign(0), campaign(1)};
    const int32_t ticks[] = {summary_of(&entries[0]).ticks, summary_of(&entries[1]).ticks};
    assert_int_equal(int_min(ticks[0], ticks[1]), start + 100);
    assert_int_equal(int_max(ticks[0], ticks[1]), start + 200);
}

TEST(resuming_can_be_cancelled_and_changes_nothing)
{
    fly_to_stage_two();
    quit_and_open_again();
    const LibraryEntry entry = campaign(0);
    const ByteWriter before = whole_file(library_path(scratch.text, &entry).text);
    assert_true(session_begin_resuming(&game->session, &entry, &failure));
    session_cancel_resuming(&game->session);
    save();
    assert_true(session_is_demonstrating(&game->session));
    assert_true(before.bytes &&
                scratch_holds(file_path_join("campaigns", entry.name.text).text, before.bytes, before.size));
    free(before.bytes);
}

TEST(a_run_leaves_a_replay_once_it_has_been_flown_for_eight_seconds)
{
    game->session.launch.mode = MODE_PRACTICE;
    launch();
    fly(8 * TICKS_PER_SECOND - 1, TO_LOSE);
    launch();
    assert_int_equal(count_replays(REPLAY_PRACTICE), 0);
    fly(8 * TICKS_PER_SECOND, TO_LOSE);
    launch();
    assert_int_equal(count_replays(REPLAY_PRACTICE), 1);
    assert_int_equal(count_campaigns(), 0);
}

TEST(practice_never_displaces_a_ranked_replay)
{
    for (int32_t i = 0; i < 3 + LIBRARY_AUTOMATIC_KEPT + 2; i++) {
        game->session.launch.mode = i < 3 ? MODE_RANKED : MODE_PRACTICE;
        launch();
        fly(SHORTEST_REPLAY, TO_LOSE);
    }
    save();
    assert_int_equal(count_replays(REPLAY_RANKED), 3);
    assert_int_equal(count_replays(REPLAY_PRACTICE), LIBRARY_AUTOMATIC_KEPT);
}

TEST(a_chosen_seed_marks_the_score_even_after_resuming)
{
    game->session.launch.fixed_seed = true;
    fly_to_stage_two();
    quit_and_open_again();
    resume(campaign(0));
    fly_to(PHASE_LOST, TO_LOSE);
    assert_true(only_saved_score().chosen_seed);
    launch();
    assert_false(run()->replay.label.chosen_seed);
}

TEST(a_recording_that_fails_is_told_and_remembered_until_one_succeeds)
{
    const FilePath path = scratch_path("gone/a.replay");
    game->session.recorder.record_path = path.text;
    launch();
    fly(10, TO_LOSE);
    save();
    assert_true(game->notices.count > 0 && count_campaigns() == 1);
    assert_true(session_demonstrate(&game->session, assets.content, &failure));
    save();
    assert_true(game->session.recorder.record_failed);
    assert_true(folder_create(scratch_path("gone").text, &failure));
    launch();
    save();
    assert_false(game->session.recorder.record_failed);
}

static Standing standing(void)
{
    return recorder_standing(&game->session.recorder, run(), 0);
}

TEST(each_edition_of_the_rules_has_its_own_table)
{
    fly_to_stage_two();
    fly_to(PHASE_WON, TO_WIN);
    const Score earlier = only_saved_score();
    assets.own->rules.edition = 1;
    fly_to_stage_two();
    assert_int_equal(standing().best, 0);
    fly_to(PHASE_LOST, TO_LOSE);
    assert_int_equal(scores_editions(&game->profile.scores, &earlier.league), BIT(0) | BIT(1));
    assert_true(score_is_same(&earlier, &game->profile.scores.items[0]) && only_saved_score().won);
}

TEST(a_run_is_compared_with_the_best_at_each_checkpoint_even_if_that_was_resumed)
{
    fly_to_stage_two();
    assert_true(standing().best == 0 && !standing().compared);
    fly(30, TO_WIN);
    quit_and_open_again();
    resume(campaign(0));
    fly_to(PHASE_WON, TO_WIN);
    const int64_t best = run()->world->ships[0].score;
    quit_and_open_again();

    launch();
    fly(10, TO_LOSE);
    assert_true(standing().best == best && !standing().compared);
    run()->world->ships[0].score += 7;
    fly_to(PHASE_RESULTS, TO_LOSE);
    assert_true(standing().compared && standing().lead == 7);
    run()->world->ships[0].score -= 10;
    fly_to(PHASE_CHOOSING, TO_LOSE);
    fly_to(PHASE_PLAYING, TO_LOSE);
    assert_true(standing().compared && standing().lead == -3);
    fly_to(PHASE_LOST, TO_LOSE);

    fly_to_stage_two(); // the worse run has not taken the best one's place
    assert_true(standing().best == best && standing().compared && standing().lead == 0);
    session_make_practice(&game->session);
    assert_true(standing().best == 0 && !standing().compared);
}

TEST(an_aid_marks_the_score_even_if_it_is_off_after_resuming)
{
    fly_to_stage_two();
    game->profile.settings.numbers[SETTING_AUTO_BOMB] = 1;
    session_pass_time(&game->session, NULL);
    quit_and_open_again();
    assert_int_equal(game->profile.settings.numbers[SETTING_AUTO_BOMB], 0);
    resume(campaign(0));
    fly_to(PHASE_LOST, TO_LOSE);
    assert_true(only_saved_score().aids == BIT(AID_AUTO_BOMB) && !only_saved_score().chosen_seed);
}

TEST(a_ship_is_earned_by_a_campaign_and_not_by_practice)
{
    assets.own->ships[0].unlocks_at = 2;
    game->session.launch.mode = MODE_PRACTICE;
    fly_to_stage_two();
    assert_false(session_may_fly(&game->session, &assets, 0));
    game->session.launch.mode = MODE_RANKED;
    fly_to_stage_two();
    quit_and_open_again();
    assert_true(session_may_fly(&game->session, &assets, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(a_campaign_that_is_left_in_any_phase_resumes_at_that_tick),
        SESSION_TEST(a_game_that_is_killed_loses_no_more_than_its_checkpoint),
        SESSION_TEST(a_win_has_its_score_from_the_start_of_the_last_tally_and_stays_until_it_is_dismissed),
        SESSION_TEST(a_dismissed_loss_stays_to_be_retried_unless_it_was_in_the_first_stage),
        SESSION_TEST(a_retry_is_marked_and_its_campaign_keeps_one_row),
        SESSION_TEST(going_on_after_a_continue_is_no_retry),
        SESSION_TEST(a_campaigns_file_that_is_copied_back_under_any_name_is_a_retry),
        SESSION_TEST(a_lost_campaign_of_version_0_2_resumes_as_a_retry_and_keeps_one_row),
        SESSION_TEST(two_copies_that_resume_one_campaign_both_survive),
        SESSION_TEST(resuming_can_be_cancelled_and_changes_nothing),
        SESSION_TEST(a_run_leaves_a_replay_once_it_has_been_flown_for_eight_seconds),
        SESSION_TEST(practice_never_displaces_a_ranked_replay),
        SESSION_TEST(a_chosen_seed_marks_the_score_even_after_resuming),
        SESSION_TEST(a_recording_that_fails_is_told_and_remembered_until_one_succeeds),
        SESSION_TEST(each_edition_of_the_rules_has_its_own_table),
        SESSION_TEST(a_run_is_compared_with_the_best_at_each_checkpoint_even_if_that_was_resumed),
        SESSION_TEST(an_aid_marks_the_score_even_if_it_is_off_after_resuming),
        SESSION_TEST(a_ship_is_earned_by_a_campaign_and_not_by_practice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
