// Every phrase of the source and the content has a translation, and every translation has its glyphs.
#include "ionwake/storage/assets.h"
#include "ionwake/storage/studio.h"
#include "support/test.h"
#include "support/whole_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ASSETS SOURCE_DIR "/assets"

static const struct {
    const char *book, *typeface;
} LANGUAGES[] = {
    {ASSETS "/languages/chinese_simplified.ini", ASSETS "/fonts/Hans-Bold.otf"},
    {ASSETS "/languages/chinese_traditional.ini", ASSETS "/fonts/Hant-Bold.otf"},
};

static ARRAY(Words) english;

// Whether the literal at `quote` is the first argument of PHRASE, or the second of tr, app_tr or a ui_ function.
static bool is_marked(const char *source, const char *quote)
{
    const char *open = quote;
    int32_t commas = 0;
    while (--open > source && (isalnum((uint8_t)*open) || strchr(" \n,->", *open))) {
        commas += *open == ',';
    }
    const char *name = open;
    while (name > source && (isalpha((uint8_t)name[-1]) || name[-1] == '_')) {
        name--;
    }
    const bool translates =
        strncmp(name, "tr(", 3) == 0 || strncmp(name, "app_tr(", 7) == 0 || strncmp(name, "ui_", 3) == 0;
    return *open == '(' && (commas == 0 ? strncmp(name, "PHRASE(", 7) == 0 : commas == 1 && translates);
}

static void scan_source(const char *path)
{
    FileData file;
    Error error;
    assert_true(file_read(path, 1 << 20, &file, &error));
    const char *source = (const char *)file.bytes;
    for (const char *at = source; *at; at++) {
        if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\n");
        } else if (*at == '"' && at[-1] != '\'' && at[-1] != '\\') {
            const size_t length = strcspn(at + 1, "\"\n");
            if (length > 0 && is_marked(source, at)) {
                ARRAY_PUSH(english, words_format("%.*s", (int)length, at + 1));
            }
            at += length + 1;
        }
    }
    file_data_free(&file);
}

static void scan_folder(const char *path)
{
    FolderList list;
    Error error;
    assert_true(folder_list(path, &list, &error));
    for (int32_t i = 0; i < list.count; i++) {
        const FilePath inner = file_path_join(path, list.names[i]);
        (folder_exists(inner.text) ? scan_folder : scan_source)(inner.text);
    }
    folder_list_free(&list);
}

// The content's only other texts are the names of files and the rows of mazes.
static int collect_english(void **state)
{
    (void)state;
    Error error;
    Content *content = assets_load_content(ASSETS, &error);
    assert_non_null(content);
    scan_folder(SOURCE_DIR "/src");
    for (int32_t i = 0; i < content->program.strings.count; i++) {
        const char *text = content->program.strings.items[i];
        if (!strchr(text, '/') && text[strspn(text, "01")]) {
            ARRAY_PUSH(english, words_format("%s", text));
        }
    }
    content_free(content);
    return 0;
}

static int forget_english(void **state)
{
    (void)state;
    free(english.items);
    return 0;
}

static Phrasebook read_book(int32_t language)
{
    const ByteWriter file = whole_file(LANGUAGES[language].book);
    Phrasebook book = {0};
    Error error = {""};
    (void)phrasebook_read(&book, LANGUAGES[language].book, (const char *)file.bytes, file.size, &error);
    free(file.bytes);
    assert_string_equal(error.text, "");
    return book;
}

static bool has_same_gaps(const char *a, const char *b)
{
    for (int32_t gap = 1; gap <= 9; gap++) {
        if (!strstr(a, words_format("{%d}", gap).text) != !strstr(b, words_format("{%d}", gap).text)) {
            return false;
        }
    }
    return true;
}

TEST(every_phrase_is_translated_with_the_same_gaps)
{
    assert_true(english.count > 400);
    int32_t faults = 0;
    for (int32_t language = 0; language < COUNT_OF(LANGUAGES); language++) {
        Phrasebook book = read_book(language);
        for (int32_t i = 0; i < english.count; i++) {
            const char *phrase = english.items[i].text;
            const char *translation = phrasebook_find(&book, phrase);
            if (translation == phrase || !*translation || !has_same_gaps(phrase, translation)) {
                print_error("%s lacks: %s\n", LANGUAGES[language].book, phrase);
                faults++;
            }
        }
        phrasebook_free(&book);
    }
    assert_int_equal(faults, 0);
}

TEST(no_translation_is_unused_or_given_twice)
{
    int32_t faults = 0;
    for (int32_t language = 0; language < COUNT_OF(LANGUAGES); language++) {
        Phrasebook book = read_book(language);
        for (int32_t i = 0; i < book.phrases.count; i++) {
            const char *key = book.phrases.items[i].english;
            bool used = false;
            for (int32_t k = 0; k < english.count; k++) {
                used |= text_compare_folded(key, english.items[k].text) == 0;
            }
            if (!used || (i > 0 && text_compare_folded(key, book.phrases.items[i - 1].english) == 0)) {
                print_error("%s has no use for: %s\n", LANGUAGES[language].book, key);
                faults++;
            }
        }
        phrasebook_free(&book);
    }
    assert_int_equal(faults, 0);
}

static void assert_glyphs(const Typeface *latin, const Typeface *chinese, const char *phrase)
{
    for (const char *rest = phrase; *rest;) {
        const uint32_t code = utf8_next(&rest);
        if (!typeface_has(latin, code) && !typeface_has(chinese, code)) {
            fail_msg("no glyph for U+%04X of \"%s\"; run assets/source/fonts/bake.py", (unsigned)code, phrase);
        }
    }
}

TEST(every_character_has_a_glyph_in_its_own_languages_font)
{
    Error error;
    Typeface *latin = typeface_open(ASSETS "/fonts/Play-Bold.ttf", &error);
    assert_false(typeface_has(latin, 0x4E2D));
    for (int32_t i = 0; i < english.count; i++) {
        assert_glyphs(latin, latin, english.items[i].text);
    }
    for (int32_t language = 0; language < COUNT_OF(LANGUAGES); language++) {
        Typeface *chinese = typeface_open(LANGUAGES[language].typeface, &error);
        Phrasebook book = read_book(language);
        for (int32_t i = 0; i < book.phrases.count; i++) {
            assert_glyphs(latin, chinese, book.phrases.items[i].translation);
        }
        assert_glyphs(latin, chinese, setting_info(SETTING_LANGUAGE)->choices[LANGUAGE_SIMPLIFIED + language].label);
        phrasebook_free(&book);
        typeface_close(chinese);
    }
    typeface_close(latin);
}

TEST(the_systems_locale_chooses_the_script)
{
    assert_int_equal(language_of_locale("zh_cn"), LANGUAGE_SIMPLIFIED);
    assert_int_equal(language_of_locale("zh_sg"), LANGUAGE_SIMPLIFIED);
    assert_int_equal(language_of_locale("zh"), LANGUAGE_SIMPLIFIED);
    assert_int_equal(language_of_locale("zh_hans_hk"), LANGUAGE_SIMPLIFIED);
    assert_int_equal(language_of_locale("zh_tw"), LANGUAGE_TRADITIONAL);
    assert_int_equal(language_of_locale("zh_hk"), LANGUAGE_TRADITIONAL);
    assert_int_equal(language_of_locale("zh_hant"), LANGUAGE_TRADITIONAL);
    assert_int_equal(language_of_locale("en_hk"), LANGUAGE_ENGLISH);
    assert_int_equal(language_of_locale(""), LANGUAGE_ENGLISH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_phrase_is_translated_with_the_same_gaps),
        cmocka_unit_test(no_translation_is_unused_or_given_twice),
        cmocka_unit_test(every_character_has_a_glyph_in_its_own_languages_font),
        cmocka_unit_test(the_systems_locale_chooses_the_script),
    };
    return cmocka_run_group_tests(tests, collect_english, forget_english);
}
