// Two players on one keyboard.
#include "game_fixture.h"

static Ship *second_ship(void)
{
    return &app->session.run->world->ships[1];
}

static const char *name_of(const Ship *ship)
{
    return content_name(app->session.run->content, KIND_SHIP, ship->def);
}

TEST(wasd_steers_the_first_ship_until_a_second_player_joins)
{
    game_open("--stage 1");
    game_press("a");
    const int32_t x = ship_x();
    assert_true(x < 240);
    assert_int_equal(second_ship()->state, SHIP_ABSENT);

    game_press("f");
    assert_int_equal(second_ship()->state, SHIP_FLYING);
    game_frames(TICKS_PER_SECOND);
    const Fixed second_x = second_ship()->position.x;
    game_press("d");
    assert_true(second_ship()->position.x > second_x);
    assert_int_equal(ship_x(), x);
}

TEST(each_player_has_their_own_bomb)
{
    game_open("--stage 1 --players 2");
    game_press("g");
    assert_int_equal(second_ship()->tally.bombs, 1);
    assert_int_equal(game_ship()->tally.bombs, 0);
    game_press("period");
    assert_int_equal(game_ship()->tally.bombs, 1);
}

TEST(the_hangar_chooses_both_ships)
{
    game_open("");
    game_choose("Start");
    assert_int_equal(game_screen(), SCREEN_HANGAR);
    game_press("Right");
    game_press("Right");
    game_choose("Player 2");
    game_press("Right");
    game_choose("Launch");
    assert_string_equal(name_of(game_ship()), "osprey");
    assert_string_equal(name_of(second_ship()), "merlin");
    assert_int_equal(second_ship()->state, SHIP_FLYING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(wasd_steers_the_first_ship_until_a_second_player_joins),
        GAME_TEST(each_player_has_their_own_bomb),
        GAME_TEST(the_hangar_chooses_both_ships),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
