// Score, chain, and the way from one stage to the next.
#include "arena.h"

#define COLUMN STAGE("", "repeat 8 as i { spawn drone, at 240, 400 - 30 * i }")

#define TWO_STAGES                                                                                                     \
    "upgrade a { improves hull, amount 50 }\nupgrade b { improves hull, amount 50 }\n"                                 \
    "upgrade c { improves hull, amount 50 }\n"                                                                         \
    "stage one { number 1 checkpoint c { wait 5 } }\nstage two { number 2 checkpoint d { wait 5 } }\n"

TEST(quick_kills_raise_the_multiplier_to_its_cap)
{
    arena_open(COLUMN);
    rest(SETTLING_TICKS);
    for (int32_t i = 0; i < 8; i++) {
        shoot_once();
    }
    assert_int_equal(ship->score, 100 * (1 + 2 + 2 + 3 + 3 + 3 + 3 + 3));
}

TEST(a_pause_or_a_hit_ends_the_chain)
{
    arena_open(COLUMN);
    rest(SETTLING_TICKS);
    shoot_once();
    assert_int_equal(ship->chain, 1);
    rest(TICKS_PER_SECOND);
    assert_int_equal(ship->chain, 0);

    arena_open(STAGE("", "spawn gunner, at 100, 400"));
    ship->chain = 5;
    hold_until(EVENT_SHIP_HIT, 0);
    assert_int_equal(ship_multiplier(ship, content), 1);
}

TEST(each_score_gives_its_extra_ship_once)
{
    arena_open(COLUMN);
    rest(SETTLING_TICKS);
    ship->score = 4950;
    shoot_once();
    shoot_once();
    assert_int_equal(ship->reserve, 2);
    ship->score = 100000;
    shoot_once();
    shoot_once();
    assert_int_equal(ship->reserve, 3);
}

TEST(one_stage_alone_is_won_with_a_bonus_for_hull_bombs_and_no_hit)
{
    arena_open(TWO_STAGES);
    ship->hull.points = 50;
    rest(10 + RESULTS_TICKS);
    assert_int_equal(world.progress.phase, PHASE_WON);
    assert_int_equal(ship->score, 500 + 2 * 10 + 1);
}

TEST(a_campaign_waits_for_a_fresh_press_to_choose_an_upgrade_which_then_lasts)
{
    arena_open_with(TWO_STAGES, (Start){.campaign = true});
    hold(RESULTS_TICKS + 5 * TICKS_PER_SECOND, BUTTON_FIRE);
    assert_int_equal(world.progress.phase, PHASE_CHOOSING);
    play(60, (PlayerInput){.move_x = MOVE_FULL});
    const int32_t rightmost = ship->offers[UPGRADE_CHOICES - 1];
    hold(1, BUTTON_FIRE);
    assert_int_equal(ship->upgrades, BIT(rightmost));
    assert_int_equal(content->stages[world.progress.stage].number, 2);
    rest(10 + RESULTS_TICKS);
    assert_int_equal(world.progress.phase, PHASE_WON);
    assert_int_equal(ship->hull.points, 150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_kills_raise_the_multiplier_to_its_cap),
        cmocka_unit_test(a_pause_or_a_hit_ends_the_chain),
        cmocka_unit_test(each_score_gives_its_extra_ship_once),
        cmocka_unit_test(one_stage_alone_is_won_with_a_bonus_for_hull_bombs_and_no_hit),
        cmocka_unit_test(a_campaign_waits_for_a_fresh_press_to_choose_an_upgrade_which_then_lasts),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
