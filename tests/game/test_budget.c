// The tick's budget: what would freeze the game stops it with its place, and what plays well is left alone.
#include "support/heavy_content.h"

#include "arena.h"

// No single thing that a tick does between two looks at the budget may cost more than this.
enum { MOST_OVERRUN = TICK_WORK_LIMIT / 2 };

#define FREEZE "too much happens in one tick, and the game would freeze"

static void use_large_masks(HeavyPattern pattern)
{
    mask_set_free(&content->models[0].masks);
    heavy_give_mask(&content->models[0], MASK_MAX_SIDE, pattern);
}

static void expect_fault(int32_t ticks, uint8_t buttons, const char *place, const char *cause)
{
    while (world.progress.tick < ticks && !world_is_over(&world)) {
        hold(1, buttons);
    }
    assert_int_equal(world.progress.phase, PHASE_FAULT);
    assert_contains(world.fault.text, place);
    assert_contains(world.fault.text, cause);
    assert_between(world_tick_work(&world), TICK_WORK_LIMIT, TICK_WORK_LIMIT + MOST_OVERRUN);
}

// Plays the game with and without events. Returns whether it ended in a fault.
static bool play_twice(int32_t first, int32_t second, uint64_t seed)
{
    static World unwatched;
    static EventList events;
    Error error = {""};
    arena_close(NULL);
    content = heavy_start(&world, first, second, seed, &error);
    assert_string_equal(error.text, "");
    world_copy(&unwatched, &world);
    while (world.progress.tick < HEAVY_FROM + 2 && !world_is_over(&world)) {
        world_step(&world, content, heavy_input(&world), &events);
        world_step(&unwatched, content, heavy_input(&unwatched), NULL);
        assert_int_equal(world_tick_work(&unwatched), world_tick_work(&world));
        assert_int_equal(world_hash(&unwatched), world_hash(&world));
        assert_true(world_tick_work(&world) <= TICK_WORK_LIMIT + (world_is_over(&world) ? MOST_OVERRUN : 0));
    }
    if (world_is_over(&world)) {
        assert_int_equal(world.progress.phase, PHASE_FAULT);
        assert_contains(world.fault.text, "heavy.wake:");
        assert_string_equal(unwatched.fault.text, world.fault.text);
    }
    return world_is_over(&world);
}

TEST(every_load_keeps_to_the_budget_or_faults_at_its_place_whether_it_is_watched_or_not)
{
    const int32_t loads = COUNT_OF(HEAVY_LOADS);
    int32_t faults = 0;
    for (int32_t load = 0; load < loads; load++) {
        faults += play_twice(load, (load + 7) % loads, 1);
    }
    assert_between(faults, 3, loads - 3);
}

TEST(large_masks_thrown_through_each_other_stop_the_game_at_the_thrown_enemy)
{
    arena_open("enemy post { sprite m mask hull 1000000 layer ground }\n"
               "enemy rock { sprite m mask hull 1000000 weight 1 impact 1 layer ground }\n"
               "enemy bomber { wait 30; loop { blast radius 200, damage 0, push 60; wait 1 } }\n" STAGE(
                   "", "repeat 125 { spawn rock, at 240, 200; spawn post, at 240, 200 }; spawn bomber, at 240, 210"));
    use_large_masks(PATTERN_SOLID);
    expect_fault(31, 0, "test:2:", FREEZE "; it had come to the enemy \"rock\", with 251 enemies");
}

TEST(shots_on_large_masks_stop_the_game_at_the_shot)
{
    arena_open_with("enemy post { sprite m mask hull 1000000 layer ground }\n"
                    "shot wide { sprite m damage 1 radius 64 speed 10 pierces }\n"
                    "weapon wall { role gun reload 9; wait 20; shoot wide, count 500 }\n" STAGE(
                        "", "repeat 250 { spawn post, at 240, 400 }"),
                    (Start){.weapon = {"wall"}});
    use_large_masks(PATTERN_SOLID);
    expect_fault(21, BUTTON_FIRE, "test:2:", "the shot \"wide\"");
}

TEST(a_script_that_does_too_much_stops_the_game_at_its_statement)
{
    arena_open("enemy bomber { wait 20; repeat 5000 {\n"
               "    blast radius 900, damage 0\n"
               "} }\n" STAGE("", "repeat 250 as i { spawn block, at i, 100 }; spawn bomber, at 300, 300"));
    expect_fault(21, 0, "test:2:", FREEZE);
    arena_open("enemy rover { hull 9 circle 1; repeat 64 { meanwhile {\n"
               "    roam speed 9, over 9s\n"
               "} } }\n"
               "routine ring { repeat 256 as i { spawn rover, at 200 + i mod 16, 200 + i / 16 } }\n" STAGE(
                   "peak 4300, 4300 radius 4000 peak 4301, 4300 radius 4000 peak 4302, 4300 radius 4000\n"
                   "peak 4303, 4300 radius 4000 peak 4304, 4300 radius 4000 peak 4305, 4300 radius 4000",
                   "ring"));
    expect_fault(2, 0, "test:2:", FREEZE);
}

TEST(every_pool_can_be_full_and_busy_at_once)
{
    arena_open_with("bullet b { sprite m radius 1 strength 0\n"
                    "    loop { var n = 0; repeat 3 { n = n + sin(x + y) }; wait 1 } }\n"
                    "enemy sower { repeat 128 { fire b, ring, count 128, speed 0, reach 60 } }\n"
                    "enemy rover { sprite m mask hull 1000000 layer ground; roam speed 60, over 9s }\n"
                    "pickup gem { sprite m }\n"
                    "weapon swarm { role gun reload 1; shoot seeker, count 30, spread 90 }\n" STAGE(
                        "peak 50, 300 radius 40", "spawn sower, at 240, 100; drop gem, at 240, 0, count 128\n"
                                                  "repeat 255 { spawn rover, at random(0, 480), random(50, 300) }"),
                    (Start){.weapon = {"swarm"}});
    for (int32_t tick = 0; tick < SETTLING_TICKS; tick++) {
        hold(1, BUTTON_FIRE);
        assert_int_equal(world.progress.phase, PHASE_PLAYING);
        assert_true(world_tick_work(&world) < TICK_WORK_LIMIT / 2);
    }
    assert_int_equal(pool_count(world.bullets.pool), MAX_BULLETS);
    assert_int_equal(pool_count(world.enemies.pool), MAX_ENEMIES);
    assert_int_equal(pool_count(world.pickups.pool), MAX_PICKUPS);
    assert_true(pool_refused(world.shots.pool) > 0);
}

TEST(work_is_no_part_of_the_hash_and_starts_again_in_each_tick)
{
    arena_open(STAGE("", "repeat 100 { spawn block, at 240, 100 }"));
    rest(2);
    const Work work = world_tick_work(&world);
    const uint64_t hash = world_hash(&world);
    assert_true(work > 0);
    world.work = TICK_WORK_LIMIT;
    assert_int_equal(world_hash(&world), hash);
    rest(1);
    assert_int_equal(world_tick_work(&world), work);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_load_keeps_to_the_budget_or_faults_at_its_place_whether_it_is_watched_or_not),
        cmocka_unit_test(large_masks_thrown_through_each_other_stop_the_game_at_the_thrown_enemy),
        cmocka_unit_test(shots_on_large_masks_stop_the_game_at_the_shot),
        cmocka_unit_test(a_script_that_does_too_much_stops_the_game_at_its_statement),
        cmocka_unit_test(every_pool_can_be_full_and_busy_at_once),
        cmocka_unit_test(work_is_no_part_of_the_hash_and_starts_again_in_each_tick),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
