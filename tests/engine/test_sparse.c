#include "ionwake/engine/core/sparse.h"

#include "ionwake/engine/core/hash.h"
#include "support/test.h"

#include <stdlib.h>

enum { LONGEST = 1200 };

TEST(any_bytes_come_back_and_a_stream_that_is_cut_short_fails_the_reader)
{
    for (uint64_t seed = 1; seed <= 300; seed++) {
        uint8_t bytes[LONGEST], back[LONGEST];
        const size_t size = 1 + hash_scramble(seed) % LONGEST, stretch = 1 + seed * seed % 400;
        for (size_t i = 0; i < size; i++) {
            bytes[i] = hash_add(seed, (int64_t)(i / stretch)) % 2 ? 0 : (uint8_t)(hash_add(~seed, (int64_t)i) % 5);
        }
        ByteWriter writer = {0};
        sparse_write(&writer, bytes, size);
        ByteReader whole = {writer.bytes, writer.size, false}, cut = {writer.bytes, writer.size - 1, false};
        sparse_read(&whole, back, size);
        assert_true(!whole.failed && whole.size == 0);
        assert_memory_equal(back, bytes, size);
        sparse_read(&cut, back, size);
        assert_true(cut.failed);
        free(writer.bytes);
    }
}

TEST(zeros_take_two_bytes_for_each_255)
{
    ByteWriter writer = {0};
    sparse_write(&writer, (uint8_t[4 * 255]){0}, (size_t)4 * 255);
    assert_int_equal(writer.size, 8);
    free(writer.bytes);
}

TEST(a_run_that_would_overflow_fails_the_reader)
{
    uint8_t back[4];
    ByteReader reader = {(const uint8_t[]){3, 2, 7, 7}, 4, false};
    sparse_read(&reader, back, sizeof back);
    assert_true(reader.failed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_come_back_and_a_stream_that_is_cut_short_fails_the_reader),
        cmocka_unit_test(zeros_take_two_bytes_for_each_255),
        cmocka_unit_test(a_run_that_would_overflow_fails_the_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
