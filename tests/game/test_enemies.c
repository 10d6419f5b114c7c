// Enemies: the rules of fairness, bosses, mazes and the board.
#include "arena.h"

static bool fires(const char *text)
{
    arena_open(text);
    rest(30);
    return event_count[EVENT_BULLET_FIRED] > 0;
}

#define TURRET "enemy turret { sprite m hull 9 circle 9 layer ground; fire orb, speed 99 }\n"

TEST(nothing_fires_from_off_the_field_from_beside_a_ship_or_from_the_ground_at_the_bottom)
{
    assert_true(fires(STAGE("", "spawn gunner, at 240, 480")));
    assert_false(fires(STAGE("", "spawn gunner, at 240, 495")));
    assert_false(fires(STAGE("", "spawn gunner, at 240, -5")));
    assert_true(fires(TURRET STAGE("", "spawn turret, at 40, 500")));
    assert_false(fires(TURRET STAGE("", "spawn turret, at 40, 520")));
}

TEST(nothing_is_hurt_off_the_field)
{
    arena_open(STAGE("", "spawn drone, at 240, -5"));
    hold(2 * TICKS_PER_SECOND, BUTTON_FIRE);
    assert_int_equal(enemy_at(0)->hull.points, 10);
}

TEST(a_beam_is_harmless_while_it_warns)
{
    arena_open("enemy lamp { sprite m hull 9 circle 9; beam width 20, strength 40, angle 180, over 9 }\n" STAGE(
        "", "spawn lamp, at 240, 100"));
    hold_until(EVENT_WARNING, 0);
    const int32_t warned = world.progress.tick;
    hold_until(EVENT_SHIP_HIT, 0);
    assert_between(world.progress.tick - warned, 30, 45);
}

TEST(a_boss_loses_parts_then_forms_and_each_break_clears_the_bullets)
{
    arena_open("enemy pod { sprite m hull 10 circle 8 wounds 15 }\n"
               "enemy boss { sprite m boss circle 40 part pod at 0, -10\n"
               "  form one { hull 25; fire orb, ring, count 9, speed 1 }\n"
               "  form two { hull 50 }\n"
               "  wait 2s; fight }\n" STAGE("", "spawn boss, at 240, 150"));
    rest(SETTLING_TICKS);
    shoot_once();
    assert_int_equal(event_count[EVENT_ENEMY_DEFLECTED], 1);
    rest(TICKS_PER_SECOND);
    shoot_once();
    assert_int_equal(pool_count(world.enemies.pool), 1);
    assert_int_equal(enemy_at(0)->hull.points, 10);
    assert_int_equal(pool_count(world.bullets.pool), 9);
    shoot_once();
    assert_int_equal(enemy_at(0)->form, 2);
    assert_int_equal(enemy_at(0)->hull.points, 50);
    assert_int_equal(pool_count(world.bullets.pool), 0);
}

TEST(a_bullet_runs_a_script_of_its_own)
{
    arena_open(
        "bullet flak(n) { sprite m radius 4 strength 1; wait 10; fire orb, ring, count n, speed 9; vanish }\n"
        "enemy mortar { sprite m hull 9 circle 9; fire flak(7), speed 60 }\n" STAGE("", "spawn mortar, at 240, 100"));
    rest(8);
    assert_int_equal(pool_count(world.bullets.pool), 1);
    rest(8);
    assert_int_equal(pool_count(world.bullets.pool), 7);
}

TEST(a_full_pool_refuses_and_counts)
{
    arena_open(STAGE("", "repeat 300 { spawn block, at 100, 100 }"));
    rest(1);
    assert_int_equal(pool_count(world.enemies.pool), MAX_ENEMIES);
    assert_int_equal(world_refused_spawns(&world), 300 - MAX_ENEMIES);
}

TEST(a_script_that_goes_wrong_stops_the_game_with_its_place)
{
    arena_open(STAGE("", "wait 1 / enemies"));
    rest(2);
    assert_int_equal(world.progress.phase, PHASE_FAULT);
    assert_contains(world.fault.text, "test:3:");
}

TEST(a_hunter_waits_at_a_gate_and_comes_through_once_it_is_shot)
{
    arena_open("model walls { image \"w.png\" frames 16 }\n"
               "enemy hunter { sprite m layer ground hull 900 circle 5; loop { hunt speed 240 } }\n"
               "enemy door { sprite m layer ground hull 10 box 30, 30 gate }\n" STAGE(
                   "maze z { corner 180, 500 cell 40 sprite walls row \"000\" row \"101\" row \"000\"\n"
                   "post hunter at 0, 0  post door at 1, 1 }",
                   ""));
    rest(2 * TICKS_PER_SECOND);
    const Enemy *hunter = enemy_at(0)->hull.full == 900 ? enemy_at(0) : enemy_at(1);
    assert_near(fixed_floor(hunter->position.y), 160, 1);
    shoot_once();
    rest(TICKS_PER_SECOND);
    assert_near(fixed_floor(enemy_at(0)->position.x), 240, 1);
    assert_near(fixed_floor(enemy_at(0)->position.y), 240, 1);
}

#define WARDEN(challenge)                                                                                              \
    "enemy warden { sprite m hull 9 circle 9; " challenge " }\n" STAGE("", "spawn warden, at 240, 80")

TEST(a_second_of_focus_claims_a_cell_and_the_warden_answers)
{
    arena_open(
        WARDEN("challenge player; wait until noughts == 1 and crosses == 16; drop gem") "pickup gem { sprite m }");
    ship->position = board_cell_centre(0);
    rest(2 * CLAIM_TICKS);
    hold(CLAIM_TICKS - 1, BUTTON_FOCUS);
    assert_int_equal(world.progress.board.position.own, 0);
    hold(1, BUTTON_FOCUS);
    assert_int_equal(world.progress.board.position.own, BIT(0));
    hold_until(EVENT_CELL_CLAIMED, 0);
    assert_int_equal(world.progress.board.position.other, BIT(4));
    rest(1);
    assert_int_equal(pool_count(world.pickups.pool), 1); // its script has seen both marks
}

TEST(taking_cells_in_order_loses_to_a_warden_that_searches_to_the_end)
{
    arena_open(WARDEN("challenge warden, depth 9"));
    while (event_count[EVENT_VERDICT] == 0 && world.progress.tick < 30 * TICKS_PER_SECOND) {
        PlayerInput input = claiming_input(&world, ship);
        input.buttons = BUTTON_FOCUS;
        play(1, input);
    }
    assert_int_equal(world.progress.board.verdict, VERDICT_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_fires_from_off_the_field_from_beside_a_ship_or_from_the_ground_at_the_bottom),
        cmocka_unit_test(nothing_is_hurt_off_the_field),
        cmocka_unit_test(a_beam_is_harmless_while_it_warns),
        cmocka_unit_test(a_boss_loses_parts_then_forms_and_each_break_clears_the_bullets),
        cmocka_unit_test(a_bullet_runs_a_script_of_its_own),
        cmocka_unit_test(a_full_pool_refuses_and_counts),
        cmocka_unit_test(a_script_that_goes_wrong_stops_the_game_with_its_place),
        cmocka_unit_test(a_hunter_waits_at_a_gate_and_comes_through_once_it_is_shot),
        cmocka_unit_test(a_second_of_focus_claims_a_cell_and_the_warden_answers),
        cmocka_unit_test(taking_cells_in_order_loses_to_a_warden_that_searches_to_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
