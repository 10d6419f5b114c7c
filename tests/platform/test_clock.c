#include "ionwake/platform/clock.h"
#include "support/test.h"

TEST(sleep_reaches_its_deadline_without_using_the_processor)
{
    const int64_t nap = NANOSECONDS_PER_SECOND / 10;
    const int64_t deadline = clock_now() + nap;
    const int64_t used_before = clock_thread_time();
    clock_sleep_until(deadline);
    assert_true(clock_now() >= deadline);
    assert_between(clock_thread_time() - used_before, 0, nap / 2);
}

TEST(work_moves_both_clocks_forward)
{
    const int64_t start = clock_now();
    const int64_t used_before = clock_thread_time();
    for (int64_t last = start; clock_thread_time() == used_before;) {
        const int64_t now = clock_now();
        assert_between(now, last, start + 60 * NANOSECONDS_PER_SECOND);
        last = now;
    }
    assert_true(clock_thread_time() > used_before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sleep_reaches_its_deadline_without_using_the_processor),
        cmocka_unit_test(work_moves_both_clocks_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
