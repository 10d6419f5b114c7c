#include "notices.h"

#include "ionwake/engine/text/utf8.h"
#include "support/test.h"

#include <string.h>

enum { FIVE_SECONDS = 300 };

TEST(notices_take_turns_of_five_seconds)
{
    Notices notices = {0};
    assert_null(notices_advance(&notices, 1000));
    notices_post(&notices, "first");
    notices_post(&notices, "second");
    assert_string_equal(notices_advance(&notices, FIVE_SECONDS - 1), "first");
    assert_string_equal(notices_advance(&notices, 1), "second");
    assert_null(notices_advance(&notices, FIVE_SECONDS));
}

TEST(a_long_notice_is_shown_whole_and_for_longer)
{
    const char *text = "music/coast.mid: MIDI needs a synthesiser and a sound font, and one of them is missing";
    Notices notices = {0};
    notices_post(&notices, "%s", text);
    assert_string_equal(notices_advance(&notices, FIVE_SECONDS), text);
    assert_null(notices_advance(&notices, FIVE_SECONDS));
}

TEST(the_longest_file_name_is_cut_between_characters_and_keeps_its_reason)
{
    char name[255] = "x";
    for (size_t at = 1; at + 3 < sizeof name; at += 3) {
        memcpy(name + at, "\xE9\x9F\xB3", 4);
    }
    Notices notices = {0};
    notices_post(&notices, "%s: the reason", name);
    assert_true(notices.count == 1 && utf8_is_plain(notices.lines[0]));
    assert_non_null(strstr(notices.lines[0], "\xB3...\xE9"));
    assert_non_null(strstr(notices.lines[0], ": the reason"));
}

TEST(notices_past_the_limit_leave_the_first_ones_in_place)
{
    Notices notices = {0};
    for (int32_t i = 0; i <= MAX_NOTICES; i++) {
        notices_post(&notices, "notice %d", i);
    }
    assert_int_equal(notices.count, MAX_NOTICES);
    assert_string_equal(notices_advance(&notices, 0), "notice 0");
    notices_answer(&notices, "an answer");
    assert_int_equal(notices.count, MAX_NOTICES);
    assert_string_equal(notices_advance(&notices, 0), "an answer");
    assert_string_equal(notices_advance(&notices, FIVE_SECONDS), "notice 0");
}

TEST(an_answer_is_shown_at_once_and_replaces_only_an_earlier_answer)
{
    Notices notices = {0};
    notices_post(&notices, "trouble");
    assert_string_equal(notices_advance(&notices, FIVE_SECONDS - 1), "trouble");
    notices_answer(&notices, "one answer");
    assert_string_equal(notices_advance(&notices, FIVE_SECONDS - 1), "one answer");
    notices_answer(&notices, "another");
    assert_string_equal(notices_advance(&notices, FIVE_SECONDS - 1), "another");
    assert_string_equal(notices_advance(&notices, 1), "trouble");
    notices_answer(&notices, "a third");
    assert_string_equal(notices_advance(&notices, FIVE_SECONDS), "trouble");
    assert_null(notices_advance(&notices, FIVE_SECONDS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notices_take_turns_of_five_seconds),
        cmocka_unit_test(a_long_notice_is_shown_whole_and_for_longer),
        cmocka_unit_test(the_longest_file_name_is_cut_between_characters_and_keeps_its_reason),
        cmocka_unit_test(notices_past_the_limit_leave_the_first_ones_in_place),
        cmocka_unit_test(an_answer_is_shown_at_once_and_replaces_only_an_earlier_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
