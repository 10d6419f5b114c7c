#include "ionwake/engine/core/random.h"
#include "ionwake/engine/geometry/broad_phase.h"
#include "support/test.h"

static Bounds random_bounds(Random *random, int32_t low, int32_t high)
{
    Bounds bounds;
    bounds.low.x = random_between(random, fixed_from_int(low), fixed_from_int(high));
    bounds.low.y = random_between(random, fixed_from_int(low), fixed_from_int(high));
    bounds.high.x = bounds.low.x + random_between(random, 0, fixed_from_int(90));
    bounds.high.y = bounds.low.y + random_between(random, 0, fixed_from_int(90));
    return bounds;
}

// Asks a full grid at random, and checks each answer against every item. On the grid, nothing may come back from more
// than a cell away.
static void compare_with_brute_force(int32_t low, int32_t high, bool on_grid)
{
    Random random = {1};
    BroadPhase grid = {0};
    Bounds all[BROAD_PHASE_MAX_ITEMS];
    for (int32_t item = BROAD_PHASE_MAX_ITEMS - 1; item >= 0; item--) {
        all[item] = random_bounds(&random, low, high);
        broad_phase_add(&grid, item, all[item]);
    }
    const Vec2 cell = vec2_from_ints(BROAD_PHASE_CELL, BROAD_PHASE_CELL);
    for (int32_t i = 0; i < 500; i++) {
        const Bounds asked = random_bounds(&random, low, high);
        const Bounds near = {vec2_sub(asked.low, cell), vec2_add(asked.high, cell)};
        int32_t found[BROAD_PHASE_MAX_ITEMS];
        const int32_t count = broad_phase_query(&grid, asked, found);
        int32_t next = 0;
        for (int32_t item = 0; item < BROAD_PHASE_MAX_ITEMS; item++) {
            const bool listed = next < count && found[next] == item;
            next += listed;
            assert_true(listed ? !on_grid || bounds_overlap(near, all[item]) : !bounds_overlap(asked, all[item]));
        }
        assert_int_equal(next, count); // so they were in rising order
    }
}

TEST(a_query_finds_every_overlap_in_order_and_nothing_far_away)
{
    compare_with_brute_force(0, 540, true);
}

TEST(what_lies_outside_the_grid_is_still_found)
{
    compare_with_brute_force(-400, 1000, false);
}

TEST(bounds_that_are_out_of_reach_would_find_nothing)
{
    Random random = {2};
    int32_t ruled_out = 0;
    for (int32_t round = 0; round < 5000; round++) {
        BroadPhase grid = {0};
        for (int32_t item = 0; item < round % 4; item++) {
            broad_phase_add(&grid, item, random_bounds(&random, -200, 800));
        }
        const Bounds asked = random_bounds(&random, -200, 800);
        int32_t found[BROAD_PHASE_MAX_ITEMS];
        if (!broad_phase_reaches(&grid, asked)) {
            assert_int_equal(broad_phase_query(&grid, asked, found), 0);
            ruled_out++;
        }
    }
    assert_true(ruled_out > 2500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_query_finds_every_overlap_in_order_and_nothing_far_away),
        cmocka_unit_test(what_lies_outside_the_grid_is_still_found),
        cmocka_unit_test(bounds_that_are_out_of_reach_would_find_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
