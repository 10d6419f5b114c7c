// Practice: where it starts, rewind, slow motion and the bot's lessons.
#include "game_fixture.h"
#include "support/short_campaign.h"

static int32_t tick(void)
{
    return app->session.run->world->progress.tick;
}

static bool was_hit(void)
{
    return game_ship()->tally.hits > 0;
}

static bool is_in_second_form(void)
{
    const int32_t form = world_milestone(app->session.run->world, app->session.run->content).form;
    return form != NOT_FOUND &&
           text_compare_folded(content_name(app->session.run->content, KIND_FORM, form), "open") == 0;
}

TEST(a_held_key_rewinds_to_exactly_how_it_was_and_the_replay_goes_on_from_there)
{
    uint64_t hashes[200] = {0};
    game_open("--stage 1 --checkpoint morrigan");
    game_send("keydown space");
    game_frames(1);
    while (tick() < COUNT_OF(hashes)) {
        hashes[tick()] = world_hash(app->session.run->world);
        game_idle(1);
    }
    game_send("keyup space keydown r");
    game_frames(10);
    game_send("keyup r keydown Left");
    assert_int_equal(tick(), 180);
    assert_int_equal(world_hash(app->session.run->world), hashes[180]);
    game_frames(40);
    game_send("keyup Left");
    assert_true(tick() > 180 && ship_x() < 240);
    assert_replay_leads_to_world(app->session.run);
}

TEST(rewind_undoes_even_the_end_of_the_game)
{
    game_open("--stage 1 --checkpoint morrigan --difficulty insane");
    game_fly(PILOT_IDLE, NULL);
    game_frames(1);
    assert_int_equal(game_screen(), SCREEN_LOST);
    game_press("r");
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_false(world_is_over(app->session.run->world));
}

TEST(slow_motion_halves_and_quarters_the_speed)
{
    game_open("--stage 1");
    for (int32_t ticks = 8; ticks >= 4; ticks /= 2) {
        game_press("e");
        const int32_t before = tick();
        game_frames(16);
        assert_int_equal(tick() - before, ticks);
    }
}

TEST(after_a_hit_the_bot_flies_through_unhit_and_hands_back_where_it_began)
{
    game_open("--stage 1 --checkpoint harbour --difficulty insane");
    game_fly(PILOT_IDLE, was_hit);
    const int32_t hit = tick();
    game_press("b");
    assert_int_equal(app->session.run->hint.from, hit - 3 * TICKS_PER_SECOND);
    while (run_status(app->session.run) != RUN_GOING) {
        (void)session_work(&app->session);
    }
    int32_t furthest = 0;
    while (app->session.run->hint.state == HINT_SHOWING) {
        furthest = tick();
        assert_false(was_hit());
        assert_int_equal(game_ship()->tally.bombs, 0);
        game_idle(1);
    }
    assert_true(furthest > hit + TICKS_PER_SECOND);
    AWAIT(run_status(app->session.run) != RUN_SEEKING);
    assert_int_equal(tick(), hit - 3 * TICKS_PER_SECOND);
    assert_replay_leads_to_world(app->session.run);
}

TEST(a_boss_form_opens_once_reached_and_starts_with_the_chosen_power)
{
    game_open("");
    game_choose("Practice");
    game_choose("Start at");
    assert_string_equal(game_menu()->items[game_item("Start at")].value.text, "Open sea");
    game_quit();
    game_open("--stage 1 --checkpoint morrigan --power 8");
    game_fly(PILOT_BOT, is_in_second_form);
    game_quit();

    game_open("");
    game_choose("Practice");
    game_select(game_item("Start at"));
    game_press("Left");
    assert_string_equal(game_menu()->items[game_item("Start at")].value.text, "Dreadwing Morrigan, form 2");
    game_choose("Power");
    game_press("Right");
    game_choose("Launch");
    assert_true(is_in_second_form());
    assert_int_equal(game_ship()->power, 2);
    assert_int_equal(game_ship()->safe_ticks, 0);
    const uint64_t start = world_hash(app->session.run->world);
    game_idle(3 * TICKS_PER_SECOND);
    assert_replay_leads_to_world(app->session.run);
    game_press("F2");
    assert_int_equal(world_hash(app->session.run->world), start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_held_key_rewinds_to_exactly_how_it_was_and_the_replay_goes_on_from_there),
        GAME_TEST(rewind_undoes_even_the_end_of_the_game),
        GAME_TEST(slow_motion_halves_and_quarters_the_speed),
        GAME_TEST(after_a_hit_the_bot_flies_through_unhit_and_hands_back_where_it_began),
        GAME_TEST(a_boss_form_opens_once_reached_and_starts_with_the_chosen_power),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
