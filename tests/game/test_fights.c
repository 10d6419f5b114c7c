// The words that fights are made of: clocks, limbs, structures, and bullets that change; and the search for cheap ways.
#include "arena.h"
#include "ionwake/game/cheap_ways.h"
#include "ionwake/game/form_search.h"

#define BOSS(more, forms) "enemy b { sprite m  boss  circle 20  score 7 " more "\nfight\n" forms "}\n"
#define BOSS_STAGE STAGE("", "spawn b, at 240, 300")

static RulesDef *rules(void)
{
    return &content->rules;
}

TEST(a_timed_form_pays_for_time_left_and_for_no_hit)
{
    for (int32_t hits = 0; hits <= 1; hits++) {
        arena_open(BOSS("", "form one { hull 10  score 500  clock 10s } form two { hull 999 }") BOSS_STAGE);
        rules()->time_bonus = 100;
        rules()->clean_bonus = 9000;
        rest(2 * TICKS_PER_SECOND - 15); // its shot takes a quarter of a second
        ship->tally.hits += hits;
        shoot_once();
        assert_near(ship->earned[EARNED_ATTACKS], 500 + 8 * 100 + (hits ? 0 : 9000), 10);
        assert_int_equal(enemy_at(0)->form, 2);
    }
}

TEST(at_zero_a_form_ends_and_pays_nothing_even_the_last)
{
    arena_open(BOSS("", "form one { hull 10  score 500  clock 1s } form two { hull 10  clock 1s }") BOSS_STAGE);
    rest(TICKS_PER_SECOND - 1);
    assert_int_equal(enemy_at(0)->form, 1);
    rest(1);
    assert_int_equal(enemy_at(0)->form, 2);
    rest(TICKS_PER_SECOND + 2);
    assert_true(pool_count(world.enemies.pool) == 0 && ship->score == 0 && event_count[EVENT_ATTACK_LAPSED] == 2);
}

TEST(a_chain_that_holds_waits_for_a_target_and_then_falls_a_step_at_a_time)
{
    arena_open(STAGE("", "repeat 4 as i { spawn drone, at 240, 400 - 30 * i }; wait 10s; spawn block, at 50, 50"));
    rules()->chain_holds = true;
    rest(SETTLING_TICKS);
    for (int32_t i = 0; i < 4; i++) {
        shoot_once();
    }
    rest(10 * TICKS_PER_SECOND - world.progress.tick);
    assert_int_equal(ship_multiplier(ship, content), 3);
    rest(TICKS_PER_SECOND + 30);
    assert_int_equal(ship_multiplier(ship, content), 2);
}

TEST(a_lost_ship_scatters_its_lost_power_and_a_continue_restores_the_stages)
{
    arena_open("pickup p { sprite m  gives power }\n" STAGE("power 8, 0", "spawn gunner, at 240, 300"));
    rules()->scattered_power = 0;
    rules()->continue_restores = true;
    ship->reserve = 0;
    hold_until(EVENT_SHIP_DESTROYED, 0);
    assert_true(ship->power == 6 && pool_count(world.pickups.pool) == 2);
    rest(2 * TICKS_PER_SECOND);
    play(1, (PlayerInput){.request = REQUEST_CONTINUE});
    assert_int_equal(ship->power, 8);
}

TEST(a_joined_part_hangs_on_the_tip_of_its_limb_and_dies_with_it)
{
    arena_open("enemy arm { sprite m  limb 50  hull 10  circle 10;  move angle 90deg }\n"
               "enemy hand { sprite m  hull 999  circle 5 }\n"
               "enemy body { part arm at 0, 0  part hand at 0, 0, joined }\n" STAGE("", "spawn body, at 215, 300"));
    rest(SETTLING_TICKS);
    assert_near(enemy_at(2)->position.x, fixed_from_int(265), FIXED_ONE / 100);
    assert_near(enemy_at(2)->position.y, fixed_from_int(300), FIXED_ONE / 100);
    shoot_once(); // up x = 240, the middle of the arm
    assert_int_equal(pool_count(world.enemies.pool), 1);
}

TEST(a_homing_shot_finds_the_middle_of_a_limb)
{
    arena_open_with(
        "enemy arm { sprite m  limb 160  hull 10  circle 6;  move angle 90deg }\n" STAGE("", "spawn arm, at 220, 200"),
        (Start){.weapon = {"tracker"}});
    rest(SETTLING_TICKS);
    shoot_once();
    assert_int_equal(pool_count(world.enemies.pool), 0);
}

TEST(the_chain_does_not_multiply_a_timed_boss)
{
    arena_open(BOSS("", "form one { hull 10  clock 9s }") BOSS_STAGE);
    rest(SETTLING_TICKS);
    ship->chain = 50;
    ship->chain_ticks = 999;
    shoot_once();
    assert_int_equal(ship->earned[EARNED_KILLS], 7);
}

TEST(a_structure_comes_early_stays_while_any_of_it_shows_and_is_no_enemy)
{
    arena_open("enemy deck { sprite m  layer sea  structure 1200 }\n"
               "stage s { number 1  place deck at 240, 1300  checkpoint c { pace 240\n"
               "wait 1; wait until enemies or distance > 2100 } }");
    rest(1);
    assert_int_equal(pool_count(world.enemies.pool), 1);
    rest(1900 / 4);
    assert_true(pool_count(world.enemies.pool) == 1 && world.progress.phase == PHASE_PLAYING);
    rest(200 / 4);
    assert_int_equal(pool_count(world.enemies.pool), 0);
}

TEST(a_bullet_can_become_another_and_hand_on_its_speed_unscaled)
{
    arena_open_with("difficulty wild { bullet_speed 150% }\n"
                    "bullet seed { sprite m  radius 1  strength 1;  fire orb, speed 0, inherit 100%; become orb }\n"
                    "enemy e { fire seed, speed 120 }\n" STAGE("", "spawn e, at 240, 100"),
                    (Start){.difficulty = {"wild"}});
    rest(5);
    assert_int_equal(pool_count(world.bullets.pool), 2);
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(world.bullets.speed[i], fixed_from_int(3));
        assert_string_equal(content_name(content, KIND_BULLET, world.bullets.def[i]), "orb");
    }
}

TEST(an_upgrade_can_add_a_weapon)
{
    arena_open(
        "weapon tail { role gun  reload 10;  shoot bolt, angle 180deg }\nupgrade u { adds tail }\n" STAGE("", ""));
    hold(40, BUTTON_FIRE);
    assert_int_equal(ship->tally.shots, 10);
    ship->upgrades = 1;
    hold(40, BUTTON_FIRE);
    assert_int_equal(ship->tally.shots, 10 + 10 + 4);
}

TEST(an_earned_stage_needs_its_difficulty_and_no_continue)
{
    static const char TEXT[] = "stage s { number 1 checkpoint c { wait 5 } }\n"
                               "stage t { number 2  earned hard  checkpoint d { wait 5 } }";
    arena_open_with(TEXT, (Start){.campaign = true});
    assert_int_equal(world_next_stage(&world, content), NOT_FOUND);
    arena_open_with(TEXT, (Start){.campaign = true, .difficulty = {"hard"}});
    assert_int_equal(world_next_stage(&world, content), 1);
    ship->tally.continues = 1;
    assert_int_equal(world_next_stage(&world, content), NOT_FOUND);
}

TEST(the_grade_goes_by_the_stages_par)
{
    const StageDef stage = {.par = 1000};
    assert_int_equal(ship_grade(&(Ship){.earned = {400, 0, 600}}, &stage), GRADE_S);
    assert_int_equal(ship_grade(&(Ship){.earned = {999}}, &stage), GRADE_A);
    assert_int_equal(ship_grade(&(Ship){.earned = {99}}, &stage), GRADE_D);
    assert_int_equal(ship_grade(&(Ship){.earned = {999}}, &(StageDef){0}), GRADE_NONE);
}

static int32_t count_cheap_ways(const char *text)
{
    arena_open(text);
    CheapWays ways;
    Error error;
    assert_true(
        cheap_ways_find(content, &(Start){.stage = 1, .players = 1, .boss = {"b"}, .form = {"f"}}, &ways, &error));
    free(ways.items);
    return ways.count;
}

#define AIMED "form f { hull 99999  clock 2s;  loop { fire orb, speed 600; wait 10 } }"

TEST(hiding_under_a_boss_is_a_cheap_way_unless_it_is_relentless)
{
    assert_true(count_cheap_ways(BOSS("", AIMED) BOSS_STAGE) > 0);
    assert_int_equal(count_cheap_ways(BOSS("relentless", AIMED) BOSS_STAGE), 0);
}

// Both legs' checkpoints have one name.
TEST(a_leg_of_a_mode_is_searched_by_its_number)
{
    arena_open(BOSS("", AIMED) BOSS_STAGE "mode rush { least time  plays calm  plays duel }\n"
                                          "stage calm { checkpoint c { wait 1 } }\n"
                                          "stage duel { checkpoint c { spawn b, at 240, 300; wait 99s } }\n");
    for (int32_t leg = 1; leg <= 2; leg++) {
        const Start start = {.stage = leg, .players = 1, .boss = {"b"}, .form = {"f"}, .mode = {"rush"}};
        CheapWays ways;
        Error error;
        assert_int_equal(cheap_ways_find(content, &start, &ways, &error), leg == 2);
        assert_int_equal(ways.count > 0, leg == 2);
        free(ways.items);
    }
}

static int64_t count_calls(void)
{
    static int64_t calls;
    return ++calls;
}

TEST(the_search_for_forms_finds_the_same_wherever_it_stops)
{
    arena_open(BOSS("", "form one { hull 10 } form two { hull 10 }") BOSS_STAGE);
    int32_t at_once[4];
    int32_t forms[4];
    FormSearch search = {{.stage = 1}, forms, .capacity = COUNT_OF(forms)};
    int32_t stops = 0;
    while (!form_search_go_on(&search, content, (Deadline){count_calls, count_calls() + 7})) {
        stops++;
    }
    assert_true(stops > 10 && search.count == 2 && stage_list_forms(content, 1, at_once, COUNT_OF(at_once)) == 2);
    assert_memory_equal(forms, at_once, 2 * sizeof *forms);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timed_form_pays_for_time_left_and_for_no_hit),
        cmocka_unit_test(at_zero_a_form_ends_and_pays_nothing_even_the_last),
        cmocka_unit_test(a_chain_that_holds_waits_for_a_target_and_then_falls_a_step_at_a_time),
        cmocka_unit_test(a_lost_ship_scatters_its_lost_power_and_a_continue_restores_the_stages),
        cmocka_unit_test(a_joined_part_hangs_on_the_tip_of_its_limb_and_dies_with_it),
        cmocka_unit_test(a_homing_shot_finds_the_middle_of_a_limb),
        cmocka_unit_test(the_chain_does_not_multiply_a_timed_boss),
        cmocka_unit_test(a_structure_comes_early_stays_while_any_of_it_shows_and_is_no_enemy),
        cmocka_unit_test(a_bullet_can_become_another_and_hand_on_its_speed_unscaled),
        cmocka_unit_test(an_upgrade_can_add_a_weapon),
        cmocka_unit_test(an_earned_stage_needs_its_difficulty_and_no_continue),
        cmocka_unit_test(the_grade_goes_by_the_stages_par),
        cmocka_unit_test(hiding_under_a_boss_is_a_cheap_way_unless_it_is_relentless),
        cmocka_unit_test(a_leg_of_a_mode_is_searched_by_its_number),
        cmocka_unit_test(the_search_for_forms_finds_the_same_wherever_it_stops),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
