// The pacer, on a clock and a screen that are only numbers.
#include "pacer.h"

#include "ionwake/platform/clock.h"
#include "support/test.h"

#define MILLISECOND (NANOSECONDS_PER_SECOND / 1000)

enum { SECONDS = 100 };

typedef struct Monitor {
    int32_t rate;
    bool promises_vsync, keeps_vsync;
} Monitor;

typedef struct Pace {
    int32_t frames, ticks, most_ticks;
    int32_t uneven_frames; // in which what is drawn did not move on by one frame's time
} Pace;

// Each frame works for 2 ms, and each sleep ends up to 0.9 ms late.
static Pace keep_pace(Monitor monitor)
{
    const int64_t period = NANOSECONDS_PER_SECOND / monitor.rate;
    Pacer pacer = pacer_start(0);
    Pace pace = {0};
    double last_drawn = 0;
    for (int64_t now = 0; now < SECONDS * NANOSECONDS_PER_SECOND; pace.frames++) {
        const Beat beat = pacer_beat(&pacer, now, monitor.rate, monitor.promises_vsync);
        pace.ticks += beat.ticks;
        pace.most_ticks = int_max(pace.most_ticks, beat.ticks);
        const double drawn = pace.ticks - (double)beat.lag;
        const double unevenness = drawn - last_drawn - 60.0 / monitor.rate;
        pace.uneven_frames += pace.frames > 0 && (unevenness > 0.01 || unevenness < -0.01);
        last_drawn = drawn;
        now += 2 * MILLISECOND;
        now += monitor.keeps_vsync ? period - now % period : 0;
        now = now < pacer.deadline ? pacer.deadline + pace.frames % 10 * MILLISECOND / 10 : now;
    }
    return pace;
}

TEST(any_display_gets_sixty_ticks_a_second_and_one_even_frame_a_refresh)
{
    static const int32_t rates[] = {30, 50, 59, 60, 75, 144, 240};
    for (int32_t i = 0; i < 2 * COUNT_OF(rates); i++) {
        const int32_t rate = rates[i / 2];
        const Pace pace = keep_pace((Monitor){rate, i % 2, i % 2});
        assert_near(pace.ticks, 60 * SECONDS, 2);
        assert_near(pace.frames, rate * SECONDS, 2);
        assert_int_equal(pace.most_ticks, (60 + rate - 1) / rate);
        assert_int_equal(pace.uneven_frames, 0);
    }
}

TEST(a_driver_that_forces_vsync_off_causes_no_busy_loop)
{
    static const int32_t rates[] = {50, 60, 144};
    for (int32_t i = 0; i < COUNT_OF(rates); i++) {
        const Pace pace = keep_pace((Monitor){rates[i], true, false});
        assert_near(pace.ticks, 60 * SECONDS, 2);
        assert_between(pace.frames, rates[i] * SECONDS, rates[i] * SECONDS * 3 / 2);
    }
}

TEST(a_frame_of_200_ms_is_followed_by_no_burst_of_unseen_ticks)
{
    for (int32_t vsync = 0; vsync <= 1; vsync++) {
        Pacer pacer = pacer_start(0);
        int64_t now = 0;
        for (int32_t frame = 0; frame < 60; frame++) {
            assert_int_equal(pacer_beat(&pacer, now, 60, vsync).ticks, 1);
            assert_true(pacer.deadline > now);
            now += frame == 20 ? 200 * MILLISECOND : NANOSECONDS_PER_SECOND / 60;
        }
    }
}

TEST(a_machine_that_draws_only_twenty_frames_a_second_still_plays_at_full_speed)
{
    Pacer pacer = pacer_start(0);
    int32_t ticks = 0;
    for (int64_t frame = 0; frame <= 200; frame++) {
        ticks += pacer_beat(&pacer, frame * 50 * MILLISECOND, 60, false).ticks;
    }
    assert_near(ticks, 600, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_display_gets_sixty_ticks_a_second_and_one_even_frame_a_refresh),
        cmocka_unit_test(a_driver_that_forces_vsync_off_causes_no_busy_loop),
        cmocka_unit_test(a_frame_of_200_ms_is_followed_by_no_burst_of_unseen_ticks),
        cmocka_unit_test(a_machine_that_draws_only_twenty_frames_a_second_still_plays_at_full_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
