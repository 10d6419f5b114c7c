#include "ionwake/engine/script/lexer.h"
#include "support/test.h"

#include <stdio.h>

// Each token as "line:column spelling|", or else the error. A break is spelt "$".
static const char *tokens_of_bytes(const char *text, size_t size)
{
    static Error result;
    const Source source = {"a.wake", text, .size = size};
    Lexer lexer = lexer_start(&source);
    Token token;
    result.text[0] = '\0';
    while (lexer_next(&lexer, &token, &result) && token.kind != TOKEN_END) {
        const char *spelling = token.kind == TOKEN_BREAK  ? "$"
                               : token.kind == TOKEN_TEXT ? token.text
                                                          : token.word.text;
        const size_t length = token.kind == TOKEN_TEXT ? token.length : strlen(spelling);
        const size_t used = strlen(result.text);
        (void)snprintf(result.text + used, sizeof result.text - used, "%d:%d %.*s|", token.line, token.column,
                       (int)length, spelling);
    }
    return result.text;
}

static const char *tokens_of(const char *text)
{
    return tokens_of_bytes(text, strlen(text));
}

static Value number_of(const char *text)
{
    const Source source = {"a.wake", text, .size = strlen(text)};
    Lexer lexer = lexer_start(&source);
    Token token;
    Error error;
    assert_true(lexer_next(&lexer, &token, &error));
    assert_int_equal(token.kind, TOKEN_NUMBER);
    assert_int_equal(lexer.at, source.size);
    return token.number;
}

TEST(tokens_carry_their_line_and_column_and_only_text_keeps_its_case)
{
    assert_string_equal(tokens_of("Fire\tORB_2; x<=-3 # note\n say \"Hi # there\""),
                        "1:1 fire|1:6 orb_2|1:11 $|1:13 x|1:14 <=|1:16 -|1:17 3|1:25 $|2:2 say|2:6 Hi # there|");
}

TEST(a_byte_order_mark_and_any_line_ending_change_nothing)
{
    const char *const texts[] = {"a\n\nb #\nc", "a\r\n\r\nb #\r\nc", "a\r\rb #\rc", "\357\273\277a\n\r\nb #\rc"};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(tokens_of(texts[i]), "1:1 a|1:2 $|2:1 $|3:1 b|3:4 $|4:1 c|");
    }
    assert_string_equal(tokens_of("\xEF\xBB\xBF"), "");
}

TEST(lines_run_on_within_brackets)
{
    assert_string_equal(tokens_of("(a # why\r\nb)\nc"), "1:1 (|1:2 a|2:1 b|2:2 )|2:3 $|3:1 c|");
}

TEST(columns_count_characters_not_bytes)
{
    assert_string_equal(tokens_of("\"\xC3\xA9\xE2\x82\xAC\" x"), "1:1 \xC3\xA9\xE2\x82\xAC|1:6 x|");
}

TEST(numbers_take_units_and_round_to_the_nearest)
{
    assert_int_equal(number_of("007"), 7 << 16);
    assert_int_equal(number_of(".25"), 0x4000);
    assert_int_equal(number_of("0.1"), 6554);
    assert_int_equal(number_of("0.1S"), 6 << 16); // exactly, or `wait 0.1s` would be a tick short
    assert_int_equal(number_of("90Deg"), 90 << 16);
    assert_int_equal(number_of("150%"), 0x18000);
    assert_int_equal(number_of("0.500000000000000000000000001"), 0x8000);
    assert_int_equal(number_of("1000000000"), INT64_C(1000000000) << 16);
}

TEST(a_fault_gives_its_file_line_column_and_cause)
{
    const char *const cases[][2] = {
        {"\n  5px", "a.wake:2:3: unknown unit"},
        {"1000000001", "a.wake:1:1: this number is too large"},
        {"20000000s", "a.wake:1:1: this number is too large"},
        {"99999999999999999999999999%", "a.wake:1:1: this number is too large"},
        {"say \"open\r\n\"", "a.wake:1:5: this text has no closing quote"},
        {"say \"open", "a.wake:1:5: this text has no closing quote"},
        {"\"a\tb\"", "a.wake:1:1: this text holds a tab"},
        {"a @ b", "a.wake:1:3: this character has no meaning"},
        {"say \xE2\x80\x9Chi", "a.wake:1:5: this text has no closing quote"},
        {"\xFF\xFE", "a.wake:1:1: this is not UTF-8"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(tokens_of(cases[i][0]), cases[i][1]);
    }
    assert_contains(tokens_of_bytes("a\0b\0", 4), "a.wake:1:2: this is not UTF-8");
}

TEST(a_name_has_up_to_47_characters_and_a_text_255_bytes)
{
    char text[260];
    memset(text, 'a', sizeof text);
    assert_contains(tokens_of_bytes(text, 47), "1:1 aaa");
    assert_contains(tokens_of_bytes(text, 48), "the limit is 47");
    text[0] = text[257] = '"';
    assert_contains(tokens_of_bytes(text, 258), "the limit is 255");
    text[256] = '"';
    assert_contains(tokens_of_bytes(text, 257), "1:1 aaa");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tokens_carry_their_line_and_column_and_only_text_keeps_its_case),
        cmocka_unit_test(a_byte_order_mark_and_any_line_ending_change_nothing),
        cmocka_unit_test(lines_run_on_within_brackets),
        cmocka_unit_test(columns_count_characters_not_bytes),
        cmocka_unit_test(numbers_take_units_and_round_to_the_nearest),
        cmocka_unit_test(a_fault_gives_its_file_line_column_and_cause),
        cmocka_unit_test(a_name_has_up_to_47_characters_and_a_text_255_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
