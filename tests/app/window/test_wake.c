// What surrounds the Wake: its buttons, the earned ship and stage, and what a player of version 0.2 keeps.
#include "game_fixture.h"
#include "support/whole_file.h"

#include <stdlib.h>
#include <string.h>

static const League USUAL = {{""}, {"normal"}, {"kestrel"}, .edition = 0};

static void install_sample(const char *sample, const char *name)
{
    Error error;
    const ByteWriter file = whole_file(file_path_join(SOURCE_DIR "/tests/samples", sample).text);
    assert_true(file_write(file_path_join(game_user_folder(), name).text, file.bytes, file.size, &error));
    free(file.bytes);
}

static const char *value_of(const char *label)
{
    return game_menu()->items[game_item(label)].value.text;
}

static int32_t discharges(void)
{
    game_frames(2);
    const int32_t count = game_ship()->wake.arc.number;
    game_ship()->wake = (Wake){.gauge = 10};
    return count;
}

TEST(a_key_the_middle_button_and_the_wheel_each_discharge_within_a_frame_while_fire_is_held)
{
    static const char *const TAPS[] = {"key c", "click 2", "click 4", "click 5"};
    game_open("--stage 1");
    game_point(240, 560);
    game_send("mousedown 1");
    assert_int_equal(discharges(), 0);
    for (int32_t i = 0; i < COUNT_OF(TAPS); i++) {
        game_send(TAPS[i]);
        assert_int_equal(discharges(), 1);
    }
    assert_string_equal(key_cap(&app->caps, 0, ACTION_CHARGE), "Middle click");
    game_send("mousedown 2");
    game_frames(20);
    game_send("click 4");
    assert_int_equal(discharges(), 0);
    game_send("mouseup 2 mouseup 1");
    assert_int_equal(discharges(), 1);
}

TEST(the_right_trigger_discharges_once_however_it_trembles)
{
    pad_plug_in();
    game_open("--stage 1");
    assert_int_equal(discharges(), 0);
    for (int32_t i = 0; i < 6; i++) {
        pad_pull_right_trigger(i % 2 ? -2000 : 8000);
        assert_int_equal(discharges(), 0);
    }
    pad_pull_right_trigger(INT16_MIN);
    assert_int_equal(discharges(), 1);
    assert_string_equal(key_cap(&app->caps, 0, ACTION_CHARGE), "RT");
}

TEST(the_scores_of_version_0_2_are_a_page_of_their_own)
{
    install_sample("scores-1.dat", "scores.dat");
    game_open("");
    game_choose("Records");
    game_choose("Campaign");
    const int32_t empty = game_menu()->count;
    game_choose("Scoring");
    assert_string_equal(value_of("Scoring"), "Before the Wake");
    assert_int_equal(game_menu()->count, empty + 1);
    assert_string_equal(game_menu()->items[empty - 1].detail.text, "Won");
}

static void try_to_launch_the_last_ship(Screen expected)
{
    game_choose("Start");
    for (int32_t i = 0; i < 4 && strcmp(value_of("Ship"), "Harrier") != 0; i++) {
        game_press("Left");
    }
    assert_string_equal(value_of("Ship"), "Harrier");
    assert_int_equal(game_menu()->warns, expected != SCREEN_PLAY);
    game_press("Return");
    assert_int_equal(game_screen(), expected);
}

TEST(the_fourth_ship_is_locked_until_a_campaign_of_any_version_has_earned_it)
{
    game_open("");
    try_to_launch_the_last_ship(SCREEN_HANGAR);
    game_quit();
    game_open("--ship harrier");
    game_choose("Start");
    game_choose("Launch");
    assert_string_equal(content_name(app->session.run->content, KIND_SHIP, game_ship()->def), "harrier");
    game_quit();
    game_open(""); // it was only lent
    assert_int_equal(app->session.launch.ships[0], 0);
    try_to_launch_the_last_ship(SCREEN_HANGAR);
    game_quit();
    install_sample("progress-1.dat", "progress.dat");
    game_open("");
    try_to_launch_the_last_ship(SCREEN_PLAY);
}

// Goes round to the last of a choice's values.
static const char *last_of(const char *label)
{
    game_select(game_item(label));
    game_press("Left");
    return value_of(label);
}

TEST(a_win_in_version_0_2_opens_every_place_of_six_stages_and_not_the_seventh)
{
    install_sample("progress-1.dat", "progress.dat");
    game_open("");
    game_choose("Practice");
    assert_int_equal(last_of("Stage")[0], '6');
    (void)last_of("Start at");
    game_choose("Launch");
    const Content *content = app->session.run->content;
    int32_t forms[MOST_PLACES];
    const int32_t count = stage_list_forms(content, 6, forms, MOST_PLACES);
    assert_int_equal(world_milestone(app->session.run->world, content).form, forms[count - 1]);
}

TEST(a_place_opens_those_that_have_been_added_before_it_and_none_after)
{
    game_open("");
    progress_add_reach(&app->profile.progress, &(Reach){{""}, 1, .checkpoint = {"delta"}});
    game_choose("Practice");
    const Content *content = app->session.run->content;
    const Places *places = &app->screens.practice.places;
    assert_int_equal(last_of("Stage")[0], '1');
    assert_string_equal(content_name(content, KIND_CHECKPOINT, places->items[places->count - 1].checkpoint), "delta");
    int32_t next = content->stages[content_stage(content, 1)].first_checkpoint;
    for (const Milestone *place = places->items; place < places->items + places->count; place++) {
        next += place->form == NOT_FOUND;
        assert_int_equal(place->checkpoint, next - 1);
    }
}

static void win_a_campaign_in(const char *arguments, const char *music)
{
    game_open(arguments);
    Progress *progress = &app->session.run->world->progress;
    progress->campaign = true;
    progress->phase = PHASE_WON;
    game_frames(1);
    assert_int_equal(game_screen(), SCREEN_ENDING);
    scene_step(app->session.scene, app->session.run->world, app->session.run->content, app->session.run->events);
    assert_string_equal(app->session.scene->sounds.music, music);
    app->screens.stack[app->screens.depth - 1].ticks += ENDING_TICKS + 1;
    game_frames(1);
    assert_int_equal(game_screen(), SCREEN_WON);
}

TEST(only_a_win_short_of_the_earned_stage_is_told_of_more_and_only_one_in_it_is_a_true_clear)
{
    win_a_campaign_in("--stage 6 --difficulty easy", "ending");
    assert_non_null(strstr(game_menu()->hint.text, "on Normal or above"));
    game_quit();
    win_a_campaign_in("--stage 7", "homecoming");
    assert_string_equal(game_menu()->hint.text, "");

    Score score = {USUAL, stamp_now(), .points = 2, .stage = 7, .won = true, .aids = BIT(AID_AUTO_DISCHARGE)};
    score.league.edition = app->session.run->content->rules.edition;
    scores_add(&app->profile.scores, &score);
    game_frames(TICKS_PER_SECOND);
    game_choose("Title");
    game_choose("Records");
    game_choose("Campaign");
    assert_string_equal(game_menu()->items[game_menu()->count - 2].detail.text, "True clear \xC2\xB7 auto-discharge");
}

TEST(the_titles_demonstration_soon_shows_a_long_arc_and_the_guide_opens_on_the_wake)
{
    game_open("");
    game_idle(20 * TICKS_PER_SECOND);
    assert_true(session_is_demonstrating(&app->session) && game_ship()->tally.longest_arc >= 20);
    game_press("Down");
    game_choose("How to play");
    assert_int_equal(game_menu()->page, GUIDE_WAKE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_key_the_middle_button_and_the_wheel_each_discharge_within_a_frame_while_fire_is_held),
        PAD_TEST(the_right_trigger_discharges_once_however_it_trembles),
        GAME_TEST(the_scores_of_version_0_2_are_a_page_of_their_own),
        GAME_TEST(the_fourth_ship_is_locked_until_a_campaign_of_any_version_has_earned_it),
        GAME_TEST(a_win_in_version_0_2_opens_every_place_of_six_stages_and_not_the_seventh),
        GAME_TEST(a_place_opens_those_that_have_been_added_before_it_and_none_after),
        GAME_TEST(only_a_win_short_of_the_earned_stage_is_told_of_more_and_only_one_in_it_is_a_true_clear),
        GAME_TEST(the_titles_demonstration_soon_shows_a_long_arc_and_the_guide_opens_on_the_wake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
