#include "ionwake/engine/core/random.h"
#include "support/test.h"

TEST(the_stream_is_the_high_half_of_splitmix64)
{
    // The reference generator's first outputs from this seed.
    const uint64_t expected[] = {UINT64_C(6457827717110365317), UINT64_C(3203168211198807973),
                                 UINT64_C(9817491932198370423), UINT64_C(4593380528125082431)};
    Random random = {1234567};
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(random_next(&random), expected[i] >> 32);
    }
}

TEST(a_range_includes_both_ends_and_favours_nothing)
{
    int32_t counts[7] = {0};
    Random random = {0};
    for (int32_t i = 0; i < 70000; i++) {
        const int32_t value = random_between(&random, -3, 3);
        assert_between(value, -3, 3);
        counts[value + 3]++;
    }
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        assert_near(counts[i], 10000, 370); // four standard deviations
    }
}

TEST(a_range_may_be_one_number_or_all_of_them)
{
    Random random = {3};
    int32_t negative = 0;
    for (int32_t i = 0; i < 1000; i++) {
        assert_int_equal(random_between(&random, INT32_MAX, INT32_MAX), INT32_MAX);
        negative += random_between(&random, INT32_MIN, INT32_MAX) < 0;
    }
    assert_near(negative, 500, 64);
}

TEST(floats_fill_their_range)
{
    Random random = {4};
    int32_t low_quarter = 0;
    for (int32_t i = 0; i < 4000; i++) {
        const float value = random_float(&random, -2, 6);
        assert_true(value >= -2 && value <= 6);
        low_quarter += value < 0;
    }
    assert_near(low_quarter, 1000, 110);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_the_high_half_of_splitmix64),
        cmocka_unit_test(a_range_includes_both_ends_and_favours_nothing),
        cmocka_unit_test(a_range_may_be_one_number_or_all_of_them),
        cmocka_unit_test(floats_fill_their_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
