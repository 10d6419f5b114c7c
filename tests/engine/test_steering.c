#include "ionwake/engine/geometry/steering.h"
#include "support/test.h"

enum { SIDE = 300, RADIUS = 10, PILLAR = 40 };

// A walled square with a round pillar in its middle.
static bool yard_is_blocked(const void *context, Vec2 point)
{
    (void)context;
    return point.x < 0 || point.y < 0 || point.x > fixed_from_int(SIDE) || point.y > fixed_from_int(SIDE) ||
           vec2_within(point, vec2_from_ints(SIDE / 2, SIDE / 2), fixed_from_int(PILLAR));
}

static Roamer roamer_at(int32_t x, int32_t y, Angle heading)
{
    return (Roamer){vec2_from_ints(x, y), heading, 0, 2 * FIXED_ONE, fixed_from_int(RADIUS)};
}

// Returns whether it moved.
static bool roam(Roamer *roamer, const Neighbour *neighbours, int32_t count, Random *random)
{
    const Angle heading = roamer->heading;
    const Vec2 step =
        steering_roam(roamer, &(Surroundings){yard_is_blocked, NULL, neighbours, count, &(Work){0}}, random);
    assert_true(vec2_length(step) <= roamer->speed + 1);
    assert_near(angle_difference(heading, roamer->heading), 0, ANGLE_QUARTER / 9);
    roamer->position = vec2_add(roamer->position, step);
    return step.x != 0 || step.y != 0;
}

TEST(a_roamer_wanders_all_round_the_yard_and_never_enters_an_obstacle)
{
    for (Angle seed = 0; seed < 12; seed++) {
        Random random = {seed};
        Roamer roamer = roamer_at(50, 50, seed * (ANGLE_QUARTER / 3));
        int32_t moves = 0;
        int32_t quarters = 0;
        for (int32_t tick = 0; tick < 4000; tick++) {
            moves += roam(&roamer, NULL, 0, &random);
            assert_false(yard_is_blocked(NULL, roamer.position));
            quarters |= 1 << (fixed_floor(roamer.position.x) > SIDE / 2)
                          << 2 * (fixed_floor(roamer.position.y) > SIDE / 2);
        }
        assert_between(moves, 3600, 4000);
        assert_int_equal(quarters, 15);
    }
}

TEST(a_crowd_keeps_moving_and_none_overlap)
{
    enum { CROWD = 8, TICKS = 2000 };
    Roamer crowd[CROWD];
    int32_t moves[CROWD] = {0};
    for (int32_t i = 0; i < CROWD; i++) {
        crowd[i] = roamer_at(30 + 30 * i, 40, i % 2 ? 0 - ANGLE_QUARTER : ANGLE_QUARTER); // in pairs, nose to nose
    }
    Random random = {1};
    for (int32_t turn = 0; turn < TICKS * CROWD; turn++) {
        Roamer *roamer = &crowd[turn % CROWD];
        Neighbour others[CROWD - 1];
        for (int32_t i = 0; i < CROWD - 1; i++) {
            others[i] = (Neighbour){crowd[(turn + 1 + i) % CROWD].position, fixed_from_int(RADIUS)};
        }
        moves[turn % CROWD] += roam(roamer, others, CROWD - 1, &random);
        for (int32_t i = 0; i < CROWD - 1; i++) {
            assert_false(vec2_within(roamer->position, others[i].position, fixed_from_int(2 * RADIUS)));
        }
    }
    for (int32_t i = 0; i < CROWD; i++) {
        assert_between(moves[i], TICKS * 3 / 4, TICKS);
    }
}

TEST(one_that_starts_in_a_corner_an_obstacle_or_a_neighbour_gets_out)
{
    const Neighbour other = {vec2_from_ints(60, 240), fixed_from_int(RADIUS)};
    const Roamer starts[] = {roamer_at(2, 2, 0 - ANGLE_QUARTER / 2), roamer_at(150, 150, 0), roamer_at(60, 245, 0)};
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        Random random = {1};
        Roamer roamer = starts[i];
        for (int32_t tick = 0; tick < 60; tick++) {
            roam(&roamer, &other, 1, &random);
        }
        assert_false(yard_is_blocked(NULL, roamer.position));
        assert_false(vec2_within(roamer.position, starts[i].position, fixed_from_int(30)));
    }
}

TEST(the_way_follows_from_the_seed)
{
    Vec2 ends[3];
    for (uint64_t i = 0; i < 3; i++) {
        Random random = {i / 2};
        Roamer roamer = roamer_at(50, 50, 0);
        for (int32_t tick = 0; tick < 600; tick++) {
            roam(&roamer, NULL, 0, &random);
        }
        ends[i] = roamer.position;
    }
    assert_memory_equal(&ends[0], &ends[1], sizeof(Vec2));
    assert_memory_not_equal(&ends[0], &ends[2], sizeof(Vec2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_roamer_wanders_all_round_the_yard_and_never_enters_an_obstacle),
        cmocka_unit_test(a_crowd_keeps_moving_and_none_overlap),
        cmocka_unit_test(one_that_starts_in_a_corner_an_obstacle_or_a_neighbour_gets_out),
        cmocka_unit_test(the_way_follows_from_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
