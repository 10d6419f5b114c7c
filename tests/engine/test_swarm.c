#include "ionwake/engine/core/random.h"
#include "ionwake/engine/geometry/swarm.h"
#include "support/test.h"

enum { MOST = 12 * SWARM_STRIDE, VERSIONS = 3 };

typedef struct Points {
    Fixed x[MOST], y[MOST], vx[MOST], vy[MOST];
} Points;

// So few values that many fall exactly on an edge.
static Points any_points(Random *random)
{
    Points points;
    for (int32_t i = 0; i < MOST; i++) {
        points.x[i] = random_between(random, -9, 30);
        points.y[i] = random_between(random, -9, 30);
        points.vx[i] = random_between(random, -2, 2);
        points.vy[i] = random_between(random, -2, 2);
    }
    return points;
}

TEST(every_version_moves_the_points_and_lists_those_outside)
{
    SwarmMove *const versions[VERSIONS] = {swarm_move_plain, SWARM_BASELINE(swarm_move), swarm_move};
    Random random = {1};
    for (int32_t round = 0; round < 3000; round++) {
        Points points = any_points(&random);
        Points moved = points;
        const Swarm swarm = {points.x, points.y, points.vx, points.vy, round / VERSIONS % (MOST + 1)};
        uint16_t outside[MOST];
        const int32_t count = versions[round % VERSIONS](&swarm, (Vec2){-8, -7}, (Vec2){36, 37}, outside);
        int32_t expected = 0;
        for (int32_t i = 0; i < swarm.count; i++) {
            moved.x[i] += moved.vx[i];
            moved.y[i] += moved.vy[i];
            assert_int_equal(points.x[i], moved.x[i]);
            assert_int_equal(points.y[i], moved.y[i]);
            if (moved.x[i] < -8 || moved.x[i] >= 28 || moved.y[i] < -7 || moved.y[i] >= 30) {
                assert_true(expected < count);
                assert_int_equal(outside[expected++], i);
            }
        }
        assert_int_equal(count, expected);
    }
}

TEST(every_version_finds_the_first_point_that_is_near)
{
    SwarmFind *const versions[VERSIONS] = {swarm_find_plain, SWARM_BASELINE(swarm_find), swarm_find};
    Random random = {2};
    for (int32_t round = 0; round < 6000; round++) {
        Points p = any_points(&random);
        const Swarm swarm = {p.x, p.y, p.vx, p.vy, round / VERSIONS % (MOST + 1)};
        const int32_t first = random_between(&random, 0, swarm.count);
        int32_t i = first;
        while (i < swarm.count &&
               (fixed_abs(p.x[i] - 9) > 2 + fixed_abs(p.vx[i]) || fixed_abs(p.y[i] - 5) > 2 + fixed_abs(p.vy[i]))) {
            i++;
        }
        assert_int_equal(versions[round % VERSIONS](&swarm, first, (Vec2){9, 5}, 2), i);
    }
}

// A third of the angles are on or beside a step of the table, and lengths are of every size and either sign.
TEST(every_version_gives_the_polar_vectors_that_vec2_polar_does)
{
    SwarmPolar *const versions[VERSIONS] = {swarm_polar_plain, SWARM_BASELINE(swarm_polar), swarm_polar};
    Random random = {3};
    for (int32_t round = 0; round < 3000; round++) {
        Angle angles[MOST];
        Fixed lengths[MOST], x[MOST], y[MOST];
        for (int32_t i = 0; i < MOST; i++) {
            const Angle any = random_next(&random);
            angles[i] = i % 3 ? any : (any & 0xFFC00000) + any % 3 - 1;
            lengths[i] = random_between(&random, -INT32_MAX, INT32_MAX) >> (i % 32);
        }
        const int32_t count = round / VERSIONS % (MOST + 1);
        versions[round % VERSIONS](angles, lengths, count, x, y);
        for (int32_t i = 0; i < count; i++) {
            assert_int_equal(x[i], vec2_polar(angles[i], lengths[i]).x);
            assert_int_equal(y[i], vec2_polar(angles[i], lengths[i]).y);
        }
    }
}

TEST(the_game_uses_this_processors_vectors)
{
#if defined(__aarch64__) || defined(_M_ARM64)
    assert_true(swarm_move == swarm_move_neon && swarm_find == swarm_find_neon && swarm_polar == swarm_polar_neon);
#elif defined(__x86_64__) || defined(_M_X64)
    assert_true(swarm_move != swarm_move_plain && swarm_find != swarm_find_plain && swarm_polar != swarm_polar_plain);
#else
    skip();
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_version_moves_the_points_and_lists_those_outside),
        cmocka_unit_test(every_version_finds_the_first_point_that_is_near),
        cmocka_unit_test(every_version_gives_the_polar_vectors_that_vec2_polar_does),
        cmocka_unit_test(the_game_uses_this_processors_vectors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
