// From screen to screen.
#include "game_fixture.h"

#define RECORDING "screens.replay"

static void enter_play(void)
{
    for (int32_t i = 0; i < 4; i++) {
        game_press("Return");
    }
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_true(run_is_flown_by_players(app->session.run));
}

static void play_to_the_end(void)
{
    game_fly(PILOT_IDLE, NULL);
    game_frames(1);
}

TEST(four_presses_of_enter_lead_into_play_where_enter_does_nothing)
{
    game_open("");
    assert_int_equal(game_screen(), SCREEN_TITLE);
    enter_play();
    const int32_t tick = app->session.run->world->progress.tick;
    game_press("Return");
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_int_equal(app->session.run->world->progress.tick, tick + 1);
    assert_memory_equal(&app->session.run->replay.inputs.items[tick], &(TickInput){0}, sizeof(TickInput));
}

TEST(escape_stops_the_game_and_lets_it_go_on)
{
    game_open("--stage 1");
    const int32_t tick = app->session.run->world->progress.tick;
    game_press("Escape");
    game_frames(10);
    assert_int_equal(game_screen(), SCREEN_PAUSED);
    assert_int_equal(app->session.run->world->progress.tick, tick);
    game_press("Escape");
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_int_equal(app->session.run->world->progress.tick, tick + 1);
}

TEST(the_pause_menu_restarts_and_quits)
{
    game_open("--stage 1");
    game_frames(10);
    game_press("Escape");
    game_choose("Restart");
    assert_int_equal(app->session.run->world->progress.tick, 1);
    game_press("Escape");
    game_choose("Quit");
    assert_true(app->quitting);
}

TEST(a_lost_game_ignores_a_last_shot_then_continues_and_its_replay_ends_the_same)
{
    game_open("--stage 1 --checkpoint morrigan --difficulty insane --record " RECORDING);
    play_to_the_end();
    game_press("space");
    assert_int_equal(game_screen(), SCREEN_LOST);
    game_frames(TICKS_PER_SECOND);
    game_choose("Continue");
    game_press("Left");
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_int_equal(game_ship()->tally.continues, 1);
    game_press("Escape");
    const uint64_t hash = world_hash(app->session.run->world);
    game_quit();

    game_open("--replay " RECORDING);
    game_press("Right");
    assert_int_equal(ship_x(), 240); // the keys do not fly it
    AWAIT(!app->session.run->scout);
    run_seek(app->session.run, INT32_MAX);
    AWAIT(app->session.run->pace.stopped);
    assert_int_equal(game_screen(), SCREEN_VIEWER);
    assert_int_equal(world_hash(app->session.run->world), hash);
}

TEST(the_autopilots_win_leads_to_the_title_and_from_there_the_player_flies)
{
    game_open("--stage 1 --checkpoint morrigan --power 8 --difficulty easy --pilot bot");
    play_to_the_end();
    assert_int_equal(game_screen(), SCREEN_WON);
    game_frames(TICKS_PER_SECOND);
    game_choose("Title");
    assert_int_equal(game_screen(), SCREEN_TITLE);
    enter_play();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(four_presses_of_enter_lead_into_play_where_enter_does_nothing),
        GAME_TEST(escape_stops_the_game_and_lets_it_go_on),
        GAME_TEST(the_pause_menu_restarts_and_quits),
        GAME_TEST(a_lost_game_ignores_a_last_shot_then_continues_and_its_replay_ends_the_same),
        GAME_TEST(the_autopilots_win_leads_to_the_title_and_from_there_the_player_flies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
