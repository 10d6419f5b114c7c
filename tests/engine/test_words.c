#include "ionwake/engine/text/phrasebook.h"
#include "support/test.h"

#include <locale.h>
#include <wctype.h>

static Error error;

TEST(every_character_is_read_back_as_it_was_written)
{
    assert_string_equal(words_character(0x738B).text, "王");
    for (uint32_t code = 1; code <= 0x10FFFF; code += code == 0xD7FF ? 0x801 : 1) { // past the surrogates
        const Words words = words_character(code);
        const char *rest = words.text;
        assert_true(utf8_next(&rest) == code && !*rest);
    }
}

TEST(capitals_are_written_as_each_language_writes_them)
{
    static const char *const CASES[][2] = {
        {"La forêt, l'œuf, ÿ", "LA FORÊT, L'ŒUF, Ÿ"},     {"Größe", "GRÖSSE"},
        {"zażółć gęślą jaźń", "ZAŻÓŁĆ GĘŚLĄ JAŹŃ"},       {"tiếng Việt, ș", "TIẾNG VIỆT, Ș"},
        {"ёж, їжак, ґанок", "ЁЖ, ЇЖАК, ҐАНОК"},           {"Έξοδος", "ΕΞΟΔΟΣ"},
        {"τσάι ή καφές, ευφυΐα", "ΤΣΑΪ Ή ΚΑΦΕΣ, ΕΥΦΥΪΑ"}, {"ήχος, αρχή", "ΗΧΟΣ, ΑΡΧΗ"},
        {"语言 ÷ 5 µs {1}", "语言 ÷ 5 µS {1}"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(words_capitals(CASES[i][0]).text, CASES[i][1]);
        assert_string_equal(words_capitals(CASES[i][1]).text, CASES[i][1]);
    }
}

TEST(only_a_turkish_book_dots_its_capital_i)
{
    assert_string_equal(phrasebook_capitals(&(Phrasebook){.dots_capital_i = true}, "çıkış için").text, "ÇIKIŞ İÇİN");
    assert_string_equal(phrasebook_capitals(&(Phrasebook){0}, "ı i").text, "I I");
    assert_string_equal(phrasebook_capitals(NULL, "exit").text, "EXIT");
}

// Greek's stressed vowels and the micro sign differ on purpose, and the C library has no capitals of two letters.
TEST(capitals_agree_with_glibc)
{
#ifdef __GLIBC__
    if (setlocale(LC_CTYPE, "C.UTF-8")) {
        for (uint32_t code = 1; code < 0x1F00; code = code == 0x52F ? 0x1E00 : code + 1) {
            const Words letter = words_character(code);
            if (!strstr("µßŉǰΆΈΉΊΌΎΏάέήίόύώΐΰ\xCD\x85", letter.text)) {
                assert_string_equal(words_capitals(letter.text).text, words_character(towupper(code)).text);
            }
        }
        return;
    }
#endif
    skip();
}

TEST(capitals_that_take_more_room_are_cut_between_characters)
{
    Words text = {""};
    for (int32_t i = 0; i < WORDS_SIZE / 2 - 1; i++) {
        text = words_format("%sŉ", text.text);
    }
    const Words capitals = words_capitals(text.text);
    assert_int_equal(strlen(capitals.text), WORDS_SIZE - 1);
    assert_true(utf8_is_plain(capitals.text));
}

TEST(a_number_is_the_whole_text_and_within_its_range)
{
    int32_t number = 0;
    assert_true(text_to_number("x", "-2147483648", INT32_MIN, INT32_MAX, &number, &error) && number == INT32_MIN);
    assert_true(text_to_number("x", " +09 ", -1, 9, &number, &error) && number == 9);
    static const char *const BAD[] = {"",    " ",   "-",   "10",         "-2",
                                      "1.0", "1 1", "0x1", "4294967297", "18446744073709551617"};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(text_to_number("hull", BAD[i], -1, 9, &number, &error));
        assert_string_equal(error.text,
                            words_format("hull takes a whole number from -1 to 9, not \"%s\"", BAD[i]).text);
        assert_int_equal(number, 9);
    }
}

TEST(a_pattern_and_its_pieces_are_never_formats)
{
    assert_string_equal(WORDS_FILL("%n{2} %s {1}{3}{", "%d{2}", "b").text, "%nb %s %d{2}{3}{");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_is_read_back_as_it_was_written),
        cmocka_unit_test(capitals_are_written_as_each_language_writes_them),
        cmocka_unit_test(only_a_turkish_book_dots_its_capital_i),
        cmocka_unit_test(capitals_agree_with_glibc),
        cmocka_unit_test(capitals_that_take_more_room_are_cut_between_characters),
        cmocka_unit_test(a_number_is_the_whole_text_and_within_its_range),
        cmocka_unit_test(a_pattern_and_its_pieces_are_never_formats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
