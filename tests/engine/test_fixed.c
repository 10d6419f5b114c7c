#include "ionwake/engine/core/random.h"
#include "ionwake/engine/geometry/fixed.h"
#include "support/test.h"

#include <math.h>

static const double RADIANS_A_UNIT = 6.283185307179586 / 4294967296.0;

static Angle degrees(int32_t whole)
{
    return angle_from_degrees((int64_t)whole * FIXED_ONE);
}

TEST(floor_rounds_down_on_both_sides_of_zero)
{
    assert_int_equal(fixed_floor(0x2FFFF), 2);
    assert_int_equal(fixed_floor(-1), -1);
    assert_int_equal(fixed_floor(fixed_from_int(-32768)), -32768);
}

TEST(products_round_towards_zero)
{
    assert_int_equal(fixed_mul(0x18000, 0x28000), 0x3C000); // 1.5 * 2.5
    assert_int_equal(fixed_mul(3, FIXED_ONE / 2), 1);
    assert_int_equal(fixed_mul(-3, FIXED_ONE / 2), -1);
    assert_int_equal(fixed_mul(fixed_from_int(181), fixed_from_int(181)), fixed_from_int(32761));
}

TEST(a_square_root_is_the_largest_number_whose_square_fits)
{
    assert_int_equal(square_root(0), 0);
    assert_int_equal(square_root(UINT64_MAX), UINT32_MAX);
    Random random = {1};
    for (int32_t i = 0; i < 10000; i++) {
        const uint64_t root = (random_next(&random) >> (i % 32)) | 1;
        assert_int_equal(square_root(root * root - 1), root - 1);
        assert_int_equal(square_root(root * root), root);
        assert_int_equal(square_root(root * root + 2 * root), root);
    }
}

TEST(degrees_wrap_round_a_turn)
{
    assert_int_equal(degrees(90), ANGLE_QUARTER);
    assert_int_equal(degrees(-180), ANGLE_HALF);
    assert_int_equal(degrees(360 * 2000000 + 90), ANGLE_QUARTER);
    for (int32_t whole = -720; whole <= 720; whole++) {
        assert_int_equal(angle_to_degrees(degrees(whole)), fixed_from_int((whole + 720) % 360));
    }
    assert_int_equal(angle_to_degrees(UINT32_MAX), 0);
}

TEST(turns_go_the_short_way_and_do_not_overshoot)
{
    assert_near(angle_difference(degrees(350), degrees(10)), degrees(20), 1);
    assert_near(angle_difference(degrees(10), degrees(350)), -(int64_t)degrees(20), 1);
    assert_int_equal(angle_difference(0, ANGLE_HALF), INT32_MIN);
    assert_int_equal(angle_towards(0, degrees(270), degrees(45)), degrees(315));
    assert_int_equal(angle_towards(0, degrees(90), degrees(45)), degrees(45));
    assert_int_equal(angle_towards(degrees(350), degrees(10), degrees(45)), degrees(10));
}

TEST(the_four_compass_points_are_exact)
{
    const Vec2 points[] = {{0, -700}, {700, 0}, {0, 700}, {-700, 0}};
    for (Angle i = 0; i < 4; i++) {
        const Vec2 found = vec2_polar(i * ANGLE_QUARTER, 700);
        assert_memory_equal(&found, &points[i], sizeof found);
        assert_int_equal(vec2_angle(points[i]), i * ANGLE_QUARTER);
    }
    assert_int_equal(vec2_angle((Vec2){0, 0}), 0);
    assert_int_equal(vec2_unit((Vec2){0, 0}).y, -FIXED_ONE);
}

TEST(sines_are_within_a_bit_of_the_c_librarys_and_mirror_exactly)
{
    for (Angle i = 0; i < 65536; i++) {
        const Angle angle = i * 65537;
        const Vec2 found = vec2_polar(angle, FIXED_ONE);
        assert_true(fabs(found.x - sin(angle * RADIANS_A_UNIT) * FIXED_ONE) < 1);
        assert_true(fabs(found.y + cos(angle * RADIANS_A_UNIT) * FIXED_ONE) < 1);
        const Vec2 mirrored = vec2_polar(0 - angle, FIXED_ONE);
        assert_true(mirrored.x == -found.x && mirrored.y == found.y);
    }
}

TEST(bearings_and_lengths_agree_with_the_c_library_at_every_scale)
{
    Random random = {2};
    for (int32_t i = 0; i < 20000; i++) {
        const int32_t reach = 1 << (i % 30 + 1);
        const Fixed x = random_between(&random, -reach, reach);
        const Fixed y = random_between(&random, -reach, reach) | 1;
        const Angle expected = (Angle)llround(atan2(x, -y) / RADIANS_A_UNIT);
        assert_near(angle_difference(expected, vec2_angle((Vec2){x, y})), 0, 64); // 5 millionths of a degree
        assert_near(vec2_length((Vec2){x, y}), (int64_t)hypot(x, y), 1);
    }
}

TEST(a_point_at_exactly_the_distance_is_not_within_it)
{
    assert_false(vec2_within(vec2_from_ints(1, 1), vec2_from_ints(4, 5), fixed_from_int(5)));
    assert_true(vec2_within(vec2_from_ints(1, 1), vec2_from_ints(4, 5), fixed_from_int(5) + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floor_rounds_down_on_both_sides_of_zero),
        cmocka_unit_test(products_round_towards_zero),
        cmocka_unit_test(a_square_root_is_the_largest_number_whose_square_fits),
        cmocka_unit_test(degrees_wrap_round_a_turn),
        cmocka_unit_test(turns_go_the_short_way_and_do_not_overshoot),
        cmocka_unit_test(the_four_compass_points_are_exact),
        cmocka_unit_test(sines_are_within_a_bit_of_the_c_librarys_and_mirror_exactly),
        cmocka_unit_test(bearings_and_lengths_agree_with_the_c_library_at_every_scale),
        cmocka_unit_test(a_point_at_exactly_the_distance_is_not_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
