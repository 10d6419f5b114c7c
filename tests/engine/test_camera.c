#include "ionwake/engine/graphics/camera.h"
#include "support/test.h"

#include <math.h>

static float widest_shake(Camera *camera, int32_t ticks)
{
    Random random = {1};
    float widest = 0;
    for (int32_t i = 0; i < ticks; i++) {
        camera_step(camera, 0, &random);
        widest = fmaxf(widest, fmaxf(fabsf(camera->x), fabsf(camera->y)));
    }
    return widest;
}

TEST(the_pan_eases_towards_the_lean_and_stops_at_its_limit)
{
    Camera camera = {0};
    Random random = {1};
    camera_step(&camera, -5, &random);
    assert_true(camera.x < 0 && camera.x > -2);
    for (int32_t i = 0; i < 120; i++) {
        camera_step(&camera, -5, &random);
    }
    assert_float_equal(camera.x, -CAMERA_MAX_PAN, 0.01);
    assert_float_equal(camera.y, 0, 1e-6);
}

TEST(a_shake_follows_its_strength_up_to_a_limit_and_is_over_in_a_second)
{
    Camera light = {0};
    camera_shake(&light, 0.3f);
    const float small = widest_shake(&light, 60);
    assert_true(small > 0 && small < 1);

    Camera heavy = {0};
    for (int32_t i = 0; i < 100; i++) {
        camera_shake(&heavy, 0.3f);
    }
    const float large = widest_shake(&heavy, 60);
    assert_true(large > 4 && large <= CAMERA_MAX_SHAKE);
    assert_float_equal(widest_shake(&heavy, 60), 0, 1e-6);
}

TEST(no_second_holds_more_than_three_flashes)
{
    Camera camera = {0};
    Random random = {1};
    int32_t flashed_at[600];
    int32_t count = 0;
    for (int32_t tick = 0; tick < 600; tick++) {
        const float before = camera.flash;
        camera_flash(&camera, 9);
        assert_true(camera.flash <= 1);
        if (camera.flash > before) {
            assert_true(count < 3 || tick - flashed_at[count - 3] > 60);
            flashed_at[count++] = tick;
        }
        camera_step(&camera, 0, &random);
    }
    assert_true(count > 20);
    widest_shake(&camera, 30);
    assert_float_equal(camera.flash, 0, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pan_eases_towards_the_lean_and_stops_at_its_limit),
        cmocka_unit_test(a_shake_follows_its_strength_up_to_a_limit_and_is_over_in_a_second),
        cmocka_unit_test(no_second_holds_more_than_three_flashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
