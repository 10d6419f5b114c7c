#include "ionwake/engine/core/bytes.h"
#include "support/test.h"

#include <stdlib.h>

static const uint8_t SAMPLE[] = {0x34, 0x12, 8, 7, 6, 5, 4, 3, 2, 0xF1, 2, 0, 0, 0, 'h', 'i', 0, 0, 0, 0};

TEST(numbers_are_written_lowest_byte_first_and_blocks_after_their_length)
{
    ByteWriter writer = {0};
    write_number(&writer, 0xFF1234, 2);
    write_number(&writer, UINT64_C(0xF102030405060708), 8);
    write_block(&writer, "hi", 2);
    write_block(&writer, NULL, 0);
    assert_int_equal(writer.size, sizeof SAMPLE);
    assert_memory_equal(writer.bytes, SAMPLE, sizeof SAMPLE);
    free(writer.bytes);
}

TEST(a_reader_gives_back_each_field_and_fails_only_if_the_bytes_are_cut)
{
    for (size_t kept = 0; kept <= sizeof SAMPLE; kept++) {
        ByteReader reader = {SAMPLE, kept, false};
        size_t size = 99;
        assert_int_equal(read_number(&reader, 2), kept >= 2 ? 0x1234 : 0);
        assert_int_equal(read_number(&reader, 8), kept >= 10 ? UINT64_C(0xF102030405060708) : 0);
        assert_int_equal(read_block(&reader, 2, &size)[0], kept >= 16 ? 'h' : '\0');
        assert_int_equal(size, kept >= 16 ? 2 : 0);
        assert_int_equal(read_count(&reader, 0), 0);
        assert_int_equal(reader.failed, kept < sizeof SAMPLE);
    }
}

TEST(a_count_over_its_limit_fails_the_reader_for_good)
{
    ByteReader reader = {SAMPLE + 10, 10, false};
    assert_int_equal(read_count(&reader, 1), 0);
    assert_true(reader.failed);
    assert_null(read_bytes(&reader, 1));

    reader = (ByteReader){(const uint8_t *)"\xFF\xFF\xFF\xFF", 4, false};
    assert_int_equal(read_count(&reader, INT32_MAX), 0);
    assert_true(reader.failed);
}

TEST(a_writer_keeps_everything_as_it_grows)
{
    ByteWriter writer = {0};
    for (uint64_t i = 0; i < 30000; i++) {
        write_number(&writer, i, 3);
    }
    ByteReader reader = {writer.bytes, writer.size, false};
    for (uint64_t i = 0; i < 30000; i++) {
        assert_int_equal(read_number(&reader, 3), i);
    }
    assert_int_equal(reader.size, 0);
    free(writer.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_written_lowest_byte_first_and_blocks_after_their_length),
        cmocka_unit_test(a_reader_gives_back_each_field_and_fails_only_if_the_bytes_are_cut),
        cmocka_unit_test(a_count_over_its_limit_fails_the_reader_for_good),
        cmocka_unit_test(a_writer_keeps_everything_as_it_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
