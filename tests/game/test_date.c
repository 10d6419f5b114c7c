#include "ionwake/game/date.h"

#include "support/test.h"

TEST(a_real_date_reads_and_writes_the_same)
{
    const char *const dates[] = {"1970-01-01", "2027-12-31", "2028-02-29", "2000-02-29", "9999-12-31"};
    for (int32_t i = 0; i < COUNT_OF(dates); i++) {
        int32_t date = 0;
        Error error;
        assert_true(date_parse(dates[i], &date, &error));
        assert_string_equal(date_words(date).text, dates[i]);
    }
}

TEST(any_other_text_is_refused_with_the_cause)
{
    const char *const cases[][2] = {
        {"2027-02-29", "01 to 28"},   {"2100-02-29", "01 to 28"},    {"2028-02-30", "01 to 29"},
        {"2027-04-31", "01 to 30"},   {"2027-01-00", "01 to 31"},    {"2027-13-01", "months"},
        {"2027-00-10", "months"},     {"1969-12-31", "years"},       {"2027-1-2", "YYYY-MM-DD"},
        {"20270102", "YYYY-MM-DD"},   {"2027-01-022", "YYYY-MM-DD"}, {"2027/01/02", "YYYY-MM-DD"},
        {"-027-01-02", "YYYY-MM-DD"}, {"2027-01-0", "YYYY-MM-DD"},   {"", "YYYY-MM-DD"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        int32_t date = 0;
        Error error;
        assert_false(date_parse(cases[i][0], &date, &error));
        assert_contains(error.text, cases[i][0]);
        assert_contains(error.text, cases[i][1]);
    }
}

// The times are from date -u +%s.
TEST(a_day_begins_at_midnight_in_utc)
{
    assert_int_equal(date_of_time(1798761599), 20261231);
    assert_int_equal(date_of_time(1798761600), 20270101);
    assert_int_equal(date_of_time(951782400), 20000229);
    assert_int_equal(date_of_time(-1), FIRST_DATE);
    assert_int_equal(date_of_time(INT64_MAX), LAST_DATE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_real_date_reads_and_writes_the_same),
        cmocka_unit_test(any_other_text_is_refused_with_the_cause),
        cmocka_unit_test(a_day_begins_at_midnight_in_utc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
