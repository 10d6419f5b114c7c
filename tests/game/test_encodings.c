// Content that was saved as something other than UTF-8.
#include "ionwake/game/content.h"
#include "support/test.h"
#include "support/whole_file.h"

#include <stdlib.h>

#define STAGE_SAYING(title, saying) "stage s { number 1\n title \"" title "\"\n checkpoint c { say \"" saying "\" } }\n"

typedef struct Verdict {
    int32_t faults;   // as a pack
    Error first;      // of those
    bool from_replay; // whether it compiles there
} Verdict;

static Verdict verdict_on_bytes(const char *text, size_t size)
{
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/support/everything.wake");
    const Source sources[] = {{"game.wake", (const char *)common.bytes, .size = common.size},
                              {"pack.wake", text, .size = size, .overlay = true}};
    Content *draft = content_draft(sources, COUNT_OF(sources));
    Verdict verdict = {.faults = draft->program.faults.count};
    (void)program_is_sound(&draft->program, &verdict.first);
    Error unread;
    Content *stored = content_compile(sources, COUNT_OF(sources), &unread);
    verdict.from_replay = stored != NULL;
    content_free(stored);
    content_free(draft);
    free(common.bytes);
    return verdict;
}

static Verdict verdict_on(const char *text)
{
    return verdict_on_bytes(text, strlen(text));
}

TEST(text_in_another_encoding_is_refused_at_its_line_but_a_replay_may_hold_it)
{
    const char *const packs[] = {
        STAGE_SAYING("Caf\xE9", "\x93Go\x94"),                // Windows-1252
        STAGE_SAYING("\x93\x8C\x8B\x9E", "\x82\xA0"),         // Shift JIS
        STAGE_SAYING("\xB1\xB1\xBE\xA9", "\xD6\xD0\xCE\xC4"), // GBK
        STAGE_SAYING("\xED\xA0\xBD\xED\xB8\x80", "\xE2\x82"), // surrogates, and a character cut short
    };
    for (int32_t i = 0; i < COUNT_OF(packs); i++) {
        const Verdict verdict = verdict_on(packs[i]);
        assert_int_equal(verdict.faults, 2);
        assert_string_equal(verdict.first.text, "pack.wake:2:8: this text is not UTF-8; save the file as UTF-8");
        assert_true(verdict.from_replay);
    }
}

TEST(any_utf8_text_passes_and_a_comment_may_be_in_any_encoding)
{
    assert_int_equal(verdict_on(STAGE_SAYING("Caf\xC3\xA9 \xE6\x9D\xB1", "\xF0\x9F\x98\x80\xEF\xBF\xBD")).faults, 0);
    assert_int_equal(verdict_on("# Caf\xE9 \x93\n" STAGE_SAYING("Cafe", "Go")).faults, 0);
}

TEST(a_utf16_file_is_one_fault_with_or_without_its_mark)
{
    const char text[] = "# A pack\r\n" STAGE_SAYING("Cafe", "Go");
    for (size_t low_byte = 0; low_byte < 2; low_byte++) {
        uint8_t wide[2 * sizeof text] = {0xFE, 0xFE};
        wide[low_byte] = 0xFF;
        for (size_t i = 0; text[i]; i++) {
            wide[2 + 2 * i + low_byte] = (uint8_t)text[i];
        }
        for (size_t skipped = 0; skipped <= 2; skipped += 2) {
            const Verdict verdict = verdict_on_bytes((const char *)wide + skipped, sizeof wide - skipped);
            assert_int_equal(verdict.faults, 1);
            assert_contains(verdict.first.text, "save the file as UTF-8");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_in_another_encoding_is_refused_at_its_line_but_a_replay_may_hold_it),
        cmocka_unit_test(any_utf8_text_passes_and_a_comment_may_be_in_any_encoding),
        cmocka_unit_test(a_utf16_file_is_one_fault_with_or_without_its_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
