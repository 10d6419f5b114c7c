#include "ionwake/engine/geometry/blast.h"
#include "support/test.h"

static const Blast BLAST = {{50 * FIXED_ONE, 50 * FIXED_ONE}, 100 * FIXED_ONE, 200, 10 * FIXED_ONE};

// A damage of -1 if it is out of reach.
static Blow blow_on(Shape shape)
{
    Blow blow;
    return blast_reach(&BLAST, &shape, &blow) ? blow : (Blow){.damage = -1};
}

static Shape ball(int32_t dx, int32_t dy, int32_t radius)
{
    return shape_circle(vec2_from_ints(50 + dx, 50 + dy), fixed_from_int(radius));
}

TEST(damage_and_push_fall_in_a_straight_line_to_nothing_at_the_rim)
{
    for (int32_t gap = 0; gap < 100; gap++) {
        const Blow blow = blow_on(ball(gap + 5, 0, 5));
        assert_int_equal(blow.damage, 200 - 2 * gap);
        assert_near(blow.push.x, (100 - gap) * FIXED_ONE / 10, 1);
        assert_int_equal(blow.push.y, 0);
    }
    assert_int_equal(blow_on(ball(105, 0, 5)).damage, -1);
    assert_int_equal(blow_on(ball(80, 80, 5)).damage, -1); // within its bounds, but not its circle
}

TEST(the_push_points_away_from_the_centre)
{
    const Blow blow = blow_on(ball(-36, 48, 10)); // its rim is half way out
    assert_near(blow.push.x, -3 * FIXED_ONE, 4);
    assert_near(blow.push.y, 4 * FIXED_ONE, 4);
}

TEST(a_target_over_the_centre_takes_all_of_it_and_no_more)
{
    assert_int_equal(blow_on(ball(3, 0, 40)).damage, 200);
    assert_int_equal(vec2_length(blow_on(ball(0, 0, 1)).push), 10 * FIXED_ONE);
}

TEST(a_box_or_a_mask_is_measured_from_its_nearest_point)
{
    assert_int_equal(blow_on(shape_box(vec2_from_ints(280, 110), vec2_from_ints(200, 20))).damage, 100); // 30, 40 away
    Mask mask = mask_create(20, 20);
    assert_int_equal(blow_on(shape_mask(vec2_from_ints(45, 125), &mask)).damage, 50);
    mask_free(&mask);
}

TEST(a_blast_with_no_radius_reaches_nothing)
{
    const Shape target = ball(0, 0, 10);
    Blow blow;
    assert_false(blast_reach(&(Blast){BLAST.centre, 0, 200, 0}, &target, &blow));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_and_push_fall_in_a_straight_line_to_nothing_at_the_rim),
        cmocka_unit_test(the_push_points_away_from_the_centre),
        cmocka_unit_test(a_target_over_the_centre_takes_all_of_it_and_no_more),
        cmocka_unit_test(a_box_or_a_mask_is_measured_from_its_nearest_point),
        cmocka_unit_test(a_blast_with_no_radius_reaches_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
