// Every phrase of the source and the content has a translation, and every translation has its glyphs.
#include "../../src/storage/languages/language_file.h"
#include "ionwake/platform/typeface.h"
#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "no_faults.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ASSETS SOURCE_DIR "/assets"

static Languages languages; // English is the first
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

// Joins the literal at *quote to those that follow it, as the compiler does, and moves *quote to the last one's end.
static Words read_literal(const char **quote)
{
    Words text = {""};
    for (const char *next = *quote; *next == '"'; next = *quote + 1 + strspn(*quote + 1, " \n")) {
        const size_t length = strcspn(next + 1, "\"\n");
        text = words_format("%s%.*s", text.text, (int)length, next + 1);
        *quote = next + length + 1;
    }
    return text;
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
            const bool marked = is_marked(source, at);
            const Words text = read_literal(&at);
            if (marked && text.text[0]) {
                ARRAY_PUSH(english, text);
            }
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

// The content's only other texts are the names of files, colours, and the rows of mazes.
static int collect_english(void **state)
{
    (void)state;
    Error error;
    Content *content = assets_load_content(ASSETS, &error);
    assert_non_null(content);
    scan_folder(SOURCE_DIR "/src");
    for (int32_t i = 0; i < content->program.strings.count; i++) {
        const char *text = content->program.strings.items[i];
        if (!strchr(text, '/') && text[strspn(text, "0123456789abcdef")]) {
            ARRAY_PUSH(english, words_format("%s", text));
        }
    }
    content_free(content);
    return !languages_open(&languages, ASSETS, "", NO_FAULTS, &error);
}

static int forget_english(void **state)
{
    (void)state;
    free(english.items);
    languages_close(&languages);
    return 0;
}

static const Phrasebook *speak(int32_t language)
{
    Error error;
    if (!languages_choose(&languages, languages_name(&languages, language), &error)) {
        fail_msg("%s", error.text);
    }
    return &languages.phrases;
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
    assert_true(english.count > 400 && languages_count(&languages) >= 3);
    int32_t faults = 0;
    for (int32_t language = 1; language < languages_count(&languages); language++) {
        const Phrasebook *book = speak(language);
        for (int32_t i = 0; i < english.count; i++) {
            const char *phrase = english.items[i].text;
            const char *translation = phrasebook_find(book, phrase);
            if (translation == phrase || !*translation || !has_same_gaps(phrase, translation)) {
                print_error("%s.ini lacks: %s\n", languages_name(&languages, language), phrase);
                faults++;
            }
        }
    }
    assert_int_equal(faults, 0);
}

TEST(no_translation_is_unused_or_given_twice)
{
    int32_t faults = 0;
    for (int32_t language = 1; language < languages_count(&languages); language++) {
        const Phrasebook *book = speak(language);
        for (int32_t i = 0; i < book->phrases.count; i++) {
            const char *key = book->phrases.items[i].english;
            bool used = false;
            for (int32_t k = 0; k < english.count; k++) {
                used |= text_compare_folded(key, english.items[k].text) == 0;
            }
            if (!used || (i > 0 && text_compare_folded(key, book->phrases.items[i - 1].english) == 0)) {
                print_error("%s.ini has no use for: %s\n", languages_name(&languages, language), key);
                faults++;
            }
        }
    }
    assert_int_equal(faults, 0);
}

static void assert_glyphs(const Typeface *latin, const Typeface *own, const char *phrase)
{
    for (const char *rest = phrase; *rest;) {
        const uint32_t code = utf8_next(&rest);
        if (!typeface_has(latin, code) && !typeface_has(own, code)) {
            fail_msg("no glyph for U+%04X of \"%s\"; run assets/source/fonts/bake.py", (unsigned)code, phrase);
        }
    }
}

static Typeface *open_font(const char *name)
{
    Error error;
    const FilePath beside = file_path_join(ASSETS "/languages", name);
    Typeface *typeface =
        typeface_open(file_exists(beside.text) ? beside.text : file_path_join(ASSETS "/fonts", name).text, &error);
    assert_non_null(typeface);
    return typeface;
}

// The game would take a missing glyph from another language's font, but it would not match its neighbours.
TEST(every_character_has_a_glyph_in_its_own_languages_font)
{
    Typeface *latin = open_font("Play-Bold.ttf");
    assert_false(typeface_has(latin, 0x4E2D));
    for (int32_t i = 0; i < english.count; i++) {
        assert_glyphs(latin, latin, english.items[i].text);
    }
    for (int32_t language = 1; language < languages_count(&languages); language++) {
        const char *font = languages.files.items[language].font.text;
        Typeface *own = open_font(*font ? font : "Play-Bold.ttf");
        const Phrasebook *book = speak(language);
        for (int32_t i = 0; i < book->phrases.count; i++) {
            assert_glyphs(latin, own, book->phrases.items[i].translation);
            assert_glyphs(latin, own, phrasebook_capitals(book, book->phrases.items[i].translation).text);
        }
        assert_glyphs(latin, own, languages_title(&languages, language));
        typeface_close(own);
    }
    typeface_close(latin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_phrase_is_translated_with_the_same_gaps),
        cmocka_unit_test(no_translation_is_unused_or_given_twice),
        cmocka_unit_test(every_character_has_a_glyph_in_its_own_languages_font),
    };
    return cmocka_run_group_tests(tests, collect_english, forget_english);
}
