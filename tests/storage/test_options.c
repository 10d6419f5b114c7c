#include "ionwake/storage/options.h"

#include "support/test.h"

static Options options;
static Error error;

static bool parse(const char *line)
{
    static char text[256];
    char *words[16];
    int count = 0;
    (void)snprintf(text, sizeof text, "%s", line);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    return options_parse(&options, count, words, ~BIT(OPTION_STATS), &error);
}

TEST(a_value_may_follow_a_space_or_an_equals_sign_in_any_letter_case)
{
    assert_true(parse("--stage 3 --ship=Merlin run.replay --size 800X600 --pilot BOT --seed 18446744073709551615"));
    assert_int_equal(options.start.stage, 3);
    assert_string_equal(options.start.ships[0].text, "merlin");
    assert_string_equal(options.file, "run.replay");
    assert_true(options.width == 800 && options.height == 600);
    assert_int_equal(options.pilot, PILOT_BOT);
    assert_int_equal(options.start.seed, UINT64_MAX);
    assert_false(option_given(&options, OPTION_POWER));
}

TEST(a_bad_value_is_refused_with_its_option)
{
    const char *const lines[] = {"--stage 1x",        "--stage -1", "--power 9", "--players 3",
                                 "--size 800",        "--size 0x0", "--seed -1", "--seed 18446744073709551616",
                                 "--renderer vulkan", "--stats"};
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        const Name option = name_from_span(lines[i], strcspn(lines[i], " "));
        assert_false(parse(lines[i]));
        assert_contains(error.text, option.text + strlen("--"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_may_follow_a_space_or_an_equals_sign_in_any_letter_case),
        cmocka_unit_test(a_bad_value_is_refused_with_its_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
