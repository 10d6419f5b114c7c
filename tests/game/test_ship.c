// How a ship flies, is hurt and is lost.
#include "arena.h"

#define UNDER_FIRE STAGE("", "spawn gunner, at 240, 300")

static int32_t distance_flown(PlayerInput input)
{
    arena_open(STAGE("", ""));
    const Vec2 start = ship->position;
    play(20, input);
    rest(5);
    return fixed_floor(vec2_length(vec2_sub(ship->position, start)) + FIXED_ONE / 2);
}

TEST(it_flies_at_one_speed_in_every_direction_and_stops_dead)
{
    assert_int_equal(distance_flown((PlayerInput){.move_x = MOVE_FULL}), 100);
    assert_int_equal(distance_flown((PlayerInput){.move_x = -MOVE_FULL, .move_y = -MOVE_FULL}), 100);
    assert_int_equal(distance_flown((PlayerInput){.move_x = INT8_MAX, .move_y = INT8_MIN}), 100);
    assert_int_equal(distance_flown((PlayerInput){.move_y = -MOVE_FULL / 2}), 50);
    assert_int_equal(distance_flown((PlayerInput){.move_x = MOVE_FULL, .buttons = BUTTON_FOCUS}), 60);
}

TEST(it_cannot_leave_the_field)
{
    arena_open(STAGE("", ""));
    play(300, (PlayerInput){.move_x = -MOVE_FULL, .move_y = MOVE_FULL});
    assert_between(fixed_floor(ship->position.x), 1, 30);
    assert_between(fixed_floor(ship->position.y), FIELD_HEIGHT - 30, FIELD_HEIGHT - 1);
}

TEST(a_hit_takes_its_strength_times_the_difficulty_and_both_are_reported)
{
    arena_open_with(UNDER_FIRE, (Start){.difficulty = {"hard"}});
    hold_until(EVENT_SHIP_HIT, 0);
    assert_int_equal(ship->hull.points, 40);
    assert_int_equal(last_event[EVENT_SHIP_HIT].strength, 30);
    assert_int_equal(last_event[EVENT_SHIP_HIT].damage, 60);
    assert_int_equal(ship->tally.damage, 60);
}

TEST(one_volley_costs_one_hit)
{
    arena_open(UNDER_FIRE);
    hold_until(EVENT_SHIP_HIT, 0);
    rest(29);
    assert_int_equal(ship->tally.hits, 1);
    rest(5);
    assert_int_equal(ship->tally.hits, 2);
}

TEST(death_clears_the_bullets_keeps_most_power_and_the_next_ship_is_safe_for_a_while)
{
    arena_open_with(UNDER_FIRE, (Start){.power = 7});
    hold_until(EVENT_SHIP_DESTROYED, 0);
    assert_in_range(pool_count(world.bullets.pool), 0, 1);
    assert_int_equal(ship->power, 5);
    while (ship->state != SHIP_FLYING) {
        rest(1);
    }
    assert_int_equal(ship->reserve, 0);
    rest(3 * TICKS_PER_SECOND - 1);
    assert_int_equal(ship->hull.points, 100);
    rest(10);
    assert_int_equal(ship->hull.points, 70);
}

static void bomb_after_a_fatal_hit(int32_t delay)
{
    arena_open(UNDER_FIRE);
    ship->hull.points = 1;
    hold_until(EVENT_SHIP_HIT, 0);
    rest(delay - 1);
    hold(40, BUTTON_BOMB);
}

TEST(a_bomb_just_after_a_fatal_hit_saves_the_ship_and_a_held_key_drops_only_one)
{
    bomb_after_a_fatal_hit(10);
    assert_int_equal(ship->state, SHIP_FLYING);
    assert_int_equal(ship->bombs, 1);
    bomb_after_a_fatal_hit(11);
    assert_int_equal(ship->state, SHIP_WRECKED);
    assert_int_equal(ship->bombs, 2);
}

TEST(a_peak_a_wall_or_a_large_enemy_destroys_a_whole_hull)
{
    const char *const obstacles[] = {
        STAGE("peak 240, 300 radius 60", ""),
        STAGE("wall 240, 300 width 200 length 20", ""),
        "enemy hulk { sprite m hull 9999 box 80, 20 large }\n" STAGE("", "spawn hulk, at 240, 300"),
    };
    for (int32_t i = 0; i < COUNT_OF(obstacles); i++) {
        arena_open(obstacles[i]);
        play(80, (PlayerInput){.move_y = -MOVE_FULL});
        assert_int_equal(ship->tally.deaths, 1);
        assert_int_equal(last_event[EVENT_SHIP_CRASHED].damage, 100);
        assert_true(last_event[EVENT_SHIP_CRASHED].normal.y > 0);
    }
}

TEST(a_small_craft_rams_and_dies_and_a_ground_unit_is_flown_over)
{
    arena_open("enemy dart { sprite m hull 10 circle 10 ram 25 }\n"
               "enemy tank { sprite m hull 10 circle 10 ram 25 layer ground }\n" STAGE(
                   "", "spawn dart, at 240, 400; spawn tank, at 240, 100"));
    play(120, (PlayerInput){.move_y = -MOVE_FULL});
    assert_int_equal(ship->hull.points, 75);
    assert_int_equal(ship->tally.kills, 1);
}

TEST(the_last_ship_loses_the_game_and_a_continue_resets_the_score)
{
    arena_open(UNDER_FIRE);
    ship->score = 123;
    rest(20 * TICKS_PER_SECOND);
    assert_int_equal(world.progress.phase, PHASE_LOST);
    assert_int_equal(ship->tally.deaths, 2);
    play(1, (PlayerInput){.request = REQUEST_CONTINUE});
    assert_int_equal(world.progress.phase, PHASE_PLAYING);
    assert_int_equal(ship->score, 0);
    assert_int_equal(ship->reserve, 1);
    assert_int_equal(ship->tally.continues, 1);
}

TEST(a_second_player_joins_at_the_stages_power_and_carries_the_game_alone)
{
    arena_open(STAGE("power 4, 2", ""));
    rest(100);
    play_both(1, (TickInput){{{0}, {.request = REQUEST_JOIN}}});
    assert_int_equal(world.ships[1].state, SHIP_FLYING);
    assert_int_equal(world.ships[1].power, 4);
    ship->state = SHIP_OUT;
    rest(10);
    assert_int_equal(world.progress.phase, PHASE_PLAYING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_flies_at_one_speed_in_every_direction_and_stops_dead),
        cmocka_unit_test(it_cannot_leave_the_field),
        cmocka_unit_test(a_hit_takes_its_strength_times_the_difficulty_and_both_are_reported),
        cmocka_unit_test(one_volley_costs_one_hit),
        cmocka_unit_test(death_clears_the_bullets_keeps_most_power_and_the_next_ship_is_safe_for_a_while),
        cmocka_unit_test(a_bomb_just_after_a_fatal_hit_saves_the_ship_and_a_held_key_drops_only_one),
        cmocka_unit_test(a_peak_a_wall_or_a_large_enemy_destroys_a_whole_hull),
        cmocka_unit_test(a_small_craft_rams_and_dies_and_a_ground_unit_is_flown_over),
        cmocka_unit_test(the_last_ship_loses_the_game_and_a_continue_resets_the_score),
        cmocka_unit_test(a_second_player_joins_at_the_stages_power_and_carries_the_game_alone),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
