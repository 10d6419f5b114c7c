// What a stage's script can change about the game: its odds, the ships' upgrades, and what follows a kill.
#include "arena.h"

#define COUNTER "enemy counter { sprite m hull 9 circle 9; fire orb, ring, count 1 + difficulty, speed 1 }\n"

static int32_t bullets_after(const char *text)
{
    arena_open(text);
    rest(5);
    return pool_count(world.bullets.pool);
}

TEST(escalating_changes_the_difficulty_that_scripts_see_as_far_as_there_are_any)
{
    assert_int_equal(bullets_after(COUNTER STAGE("", "spawn counter, at 240, 100")), 1);
    assert_int_equal(bullets_after(COUNTER STAGE("", "escalate 1; spawn counter, at 240, 100")), 2);
    assert_int_equal(bullets_after(COUNTER STAGE("", "escalate 9; spawn counter, at 240, 100")), 2);
    assert_int_equal(bullets_after(COUNTER STAGE("", "escalate -9; spawn counter, at 240, 100")), 1);
}

TEST(bullets_can_be_made_faster_and_more_harmful)
{
    arena_open(STAGE("", "hasten 150%; sharpen 200%; wait 4s; spawn gunner, at 240, 100"));
    hold_until(EVENT_BULLET_FIRED, 0);
    assert_int_equal(world.bullets.speed[0], fixed_from_int(15));
    hold_until(EVENT_SHIP_HIT, 0);
    assert_int_equal(ship->hull.points, 40);
}

TEST(toughening_scales_later_enemies_and_forms_and_leaves_each_some_hull)
{
    arena_open("enemy boss { sprite m form one { hull 50 }\nfight }\nenemy ghost { sprite m }\n" STAGE(
        "", "spawn drone; toughen 0; spawn drone; spawn ghost; toughen 3; spawn drone; spawn boss"));
    rest(2);
    const int32_t hulls[] = {10, 1, 0, 30, 150};
    for (int32_t i = 0; i < COUNT_OF(hulls); i++) {
        assert_int_equal(enemy_at(i)->hull.points, hulls[i]);
    }
}

TEST(a_crosswind_carries_bullets_sideways)
{
    arena_open(COUNTER STAGE("", "crosswind -60; spawn counter, at 240, 100"));
    rest(5);
    const Fixed before = world.bullets.x[0];
    rest(20);
    assert_int_equal(world.bullets.x[0], before + 20 * (world.bullets.vx[0] - FIXED_ONE));
}

TEST(the_next_stage_begins_with_plain_odds)
{
    arena_open_with("stage a { number 1 checkpoint c { toughen 3 } }\n"
                    "stage b { number 2 checkpoint c { spawn drone, at 9, 9; wait 99s } }\n",
                    (Start){.campaign = true});
    rest(20 * TICKS_PER_SECOND);
    assert_int_equal(enemy_at(0)->hull.points, 10);
}

TEST(an_upgrade_is_granted_once_to_each_ship)
{
    arena_open_with(
        "upgrade plating { sprite m improves hull, amount 50 }\n" STAGE("", "wait 2s; grant plating; grant plating"),
        (Start){.players = 2});
    rest(3 * TICKS_PER_SECOND);
    assert_int_equal(world.ships[0].hull.points, 150);
    assert_int_equal(world.ships[1].hull.points, 150);
}

TEST(a_stage_answers_each_kill_that_a_player_makes)
{
    arena_open("enemy pair { sprite m hull 10 circle 10 part block at 90, 0 }\n" STAGE(
        "on kill { fire orb, angle 0, speed 1 }", "spawn pair, at 240, 100"));
    rest(SETTLING_TICKS);
    shoot_once();
    assert_int_equal(event_count[EVENT_ENEMY_DESTROYED], 2);
    assert_int_equal(pool_count(world.bullets.pool), 1);
    assert_int_equal(world.bullets.x[0], fixed_from_int(240));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escalating_changes_the_difficulty_that_scripts_see_as_far_as_there_are_any),
        cmocka_unit_test(bullets_can_be_made_faster_and_more_harmful),
        cmocka_unit_test(toughening_scales_later_enemies_and_forms_and_leaves_each_some_hull),
        cmocka_unit_test(a_crosswind_carries_bullets_sideways),
        cmocka_unit_test(the_next_stage_begins_with_plain_odds),
        cmocka_unit_test(an_upgrade_is_granted_once_to_each_ship),
        cmocka_unit_test(a_stage_answers_each_kill_that_a_player_makes),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
