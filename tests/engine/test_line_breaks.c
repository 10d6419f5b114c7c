#include "ionwake/engine/text/words.h"

#include "support/test.h"

// The text with a | wherever a line may end.
static Words with_breaks(const char *text)
{
    Words marked = {""};
    for (uint32_t before = 0; *text;) {
        const bool may_break = before != 0 && line_may_break(before, text);
        before = utf8_next(&text);
        marked = words_format("%s%s%s", marked.text, may_break ? "|" : "", words_character(before).text);
    }
    return marked;
}

TEST(alphabets_and_korean_break_at_spaces_and_after_hyphens)
{
    assert_string_equal(with_breaks("Auto-Feuer an, -5").text, "Auto-|Feuer| an,| -5");
    assert_string_equal(with_breaks("폭탄을 사용하세요").text, "폭탄을| 사용하세요");
}

TEST(french_keeps_its_marks_with_their_words)
{
    assert_string_equal(with_breaks("Prêt ? « Oui » : 50 % net").text, "Prêt ?| « Oui » :| 50 %| net");
    assert_string_equal(with_breaks("50\xC2\xA0s").text, "50\xC2\xA0s");
}

TEST(japanese_breaks_between_characters_but_not_before_a_closing_mark_or_a_small_kana)
{
    assert_string_equal(with_breaks("弾を「チャージ」で、{fire}を").text, "弾|を|「チャー|ジ」|で、|{fire}|を");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alphabets_and_korean_break_at_spaces_and_after_hyphens),
        cmocka_unit_test(french_keeps_its_marks_with_their_words),
        cmocka_unit_test(japanese_breaks_between_characters_but_not_before_a_closing_mark_or_a_small_kana),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
