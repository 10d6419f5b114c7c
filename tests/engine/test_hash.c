#include "ionwake/engine/core/hash.h"
#include "support/test.h"

TEST(bytes_hash_to_the_published_values_of_fnv_1a)
{
    assert_int_equal(hash_bytes("", 0), UINT64_C(0xCBF29CE484222325));
    assert_int_equal(hash_bytes("a", 1), UINT64_C(0xAF63DC4C8601EC8C));
    assert_int_equal(hash_bytes("foobar", 6), UINT64_C(0x85944171F73967E8));
}

TEST(adding_to_nothing_gives_splitmix64s_first_output)
{
    assert_int_equal(hash_add(0, 0), UINT64_C(0xE220A8397B1DCDAF));
    assert_int_equal(hash_add(0, 1234567), UINT64_C(6457827717110365317));
}

TEST(the_order_of_numbers_and_a_trailing_zero_both_matter)
{
    assert_int_not_equal(hash_add(hash_add(0, 1), 2), hash_add(hash_add(0, 2), 1));
    assert_int_not_equal(hash_add(hash_add(0, 1), 0), hash_add(0, 1));
}

TEST(any_one_bit_of_a_number_changes_about_half_the_hash)
{
    enum { SAMPLES = 200 };
    for (int32_t bit = 0; bit < 63; bit++) {
        int32_t changed = 0;
        for (int64_t value = 0; value < SAMPLES; value++) {
            for (uint64_t bits = hash_add(7, value) ^ hash_add(7, value ^ ((int64_t)1 << bit)); bits;
                 bits &= bits - 1) {
                changed++;
            }
        }
        assert_near(changed, SAMPLES * 32, SAMPLES * 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_hash_to_the_published_values_of_fnv_1a),
        cmocka_unit_test(adding_to_nothing_gives_splitmix64s_first_output),
        cmocka_unit_test(the_order_of_numbers_and_a_trailing_zero_both_matter),
        cmocka_unit_test(any_one_bit_of_a_number_changes_about_half_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
