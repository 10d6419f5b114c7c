// Every phrase of the source, the content and the web page has a translation, every translation has its glyphs, and
// every error that a player can meet has a phrase.
#include "../../src/storage/languages/language_file.h"
#include "ionwake/platform/typeface.h"
#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "ionwake/view/messages.h"
#include "no_faults.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ASSETS SOURCE_DIR "/assets"

static Languages languages; // English is the first
static ARRAY(Words) english;
static ARRAY(Words) reworded; // the English that has another wording for touch
static ARRAY(Words) errors;   // each text that is given to error_set or notices_post, in a file that players depend on
static ARRAY(Words) literals; // every text of the source

// Files and folders whose errors are for an author, a translator, a programmer or the command line, and stay English.
static const char *const ENGLISH_FILES[] = {
    "src/tool/",
    "src/engine/script/",
    "src/engine/graphics/",
    "src/engine/text/phrasebook.c",
    "src/game/content/",
    "src/game/pilots/",
    "src/game/rules/",
    "src/game/date.c",
    "src/platform/sdk/",
    "src/storage/options.c",
    "src/storage/outlines.c",
    "src/storage/packs/card.c",
    "src/storage/languages/language_file.c",
    "src/app/main.c",
    "src/view/art.c",
};

// The same, of single errors in other files. Each is a part of its text.
static const char *const ENGLISH_ERRORS[] = {
    // Of --record
    "cannot be written (", "and is left alone; choose another name", "was not recorded",
    // For an author or a translator
    "pixels; the limit", "lasts %.1f s", "can be music but not", "because of its ending", "rename it to",
    "save it as plain text", "and the rest is unread", "is a %s; a pack may", "its font, %s, is neither",
    "is only one file of a pack",
    // For a programmer, or with nowhere to be shown
    "window already", "handle is null", "a window cannot be", "cannot save an image", "no display to open",
    // Pieces of errors that have phrases
    "%s: is %s", "MP3 or FLAC", "FLAC or MIDI"};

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
    size_t length = 0;
    for (const char *next = *quote; *next == '"'; next = *quote + 1 + strspn(*quote + 1, " \n")) {
        for (next++; *next != '"' && *next != '\n'; next++) {
            next += *next == '\\';
            if (length < WORDS_SIZE - 1) {
                text.text[length++] = *next;
            }
        }
        *quote = next;
    }
    return text;
}

static bool has_any(const char *text, const char *const *parts, int32_t count)
{
    bool found = false;
    for (int32_t i = 0; i < count; i++) {
        found |= strstr(text, parts[i]) != NULL;
    }
    return found;
}

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void scan_source(const char *path, const char *source)
{
    const bool for_players = !has_any(path + strlen(SOURCE_DIR), ENGLISH_FILES, COUNT_OF(ENGLISH_FILES));
    bool in_error = false;
    for (const char *at = source; *at; at++) {
        in_error = *at != ';' && (in_error || begins(at, "error_set(") || begins(at, "notices_post(") ||
                                  begins(at, "(Error){") || begins(at, "Error error = {"));
        if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\n");
        } else if (*at == '"' && at[-1] != '\'' && at[-1] != '\\') {
            const bool marked = is_marked(source, at);
            const bool is_reworded = at[-1] == '{' && strstr(path, "touch/wording.c");
            const Words text = read_literal(&at);
            if (marked && text.text[0]) {
                ARRAY_PUSH(english, text);
            } else if (is_reworded) {
                ARRAY_PUSH(reworded, text);
            } else if (in_error && for_players) {
                ARRAY_PUSH(errors, text);
            }
            if (!strstr(path, "view/messages.c")) {
                ARRAY_PUSH(literals, text);
            }
        }
    }
}

static void scan_script(const char *source)
{
    for (const char *at = source; (at = strstr(at, "tr('")) != NULL;) {
        at += strlen("tr('");
        ARRAY_PUSH(english, words_format("%.*s", (int)strcspn(at, "'"), at));
    }
}

static void scan_file(const char *path)
{
    FileData file;
    Error error;
    assert_true(file_read(path, 1 << 20, &file, &error));
    if (strcmp(strrchr(path, '.'), ".js") == 0) {
        scan_script((const char *)file.bytes);
    } else {
        scan_source(path, (const char *)file.bytes);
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
        (folder_exists(inner.text) ? scan_folder : scan_file)(inner.text);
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
    scan_folder(SOURCE_DIR "/web/page");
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
    free(reworded.items);
    free(errors.items);
    free(literals.items);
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
    static const char *const GAPS[] = {"{1}", "{2}", "{3}", "{4}", "{5}", "{fire}", "{bomb}", "{charge}", "{focus}"};
    for (int32_t i = 0; i < COUNT_OF(GAPS); i++) {
        if (!strstr(a, GAPS[i]) != !strstr(b, GAPS[i])) {
            return false;
        }
    }
    return true;
}

// Null if the book has no line for just this phrase, note and all.
static const char *translation_of(const Phrasebook *book, const char *phrase)
{
    for (int32_t i = 0; i < book->phrases.count; i++) {
        if (text_compare_folded(book->phrases.items[i].english, phrase) == 0) {
            return book->phrases.items[i].translation;
        }
    }
    return NULL;
}

// Text is cut off at the size of a Words, so each gap must be left room for a key's name or an address.
static bool has_room_for_gaps(const char *translation)
{
    enum { ROOM = 24 };
    size_t length = strlen(translation);
    for (const char *at = translation; (at = strchr(at, '{')) != NULL; at++) {
        length += ROOM - strcspn(at, "}") - 1;
    }
    return length < WORDS_SIZE;
}

TEST(every_phrase_is_translated_with_the_same_gaps)
{
    assert_true(english.count > 400 && languages_count(&languages) >= 3);
    int32_t faults = 0;
    for (int32_t language = 1; language < languages_count(&languages); language++) {
        const Phrasebook *book = speak(language);
        for (int32_t i = 0; i < english.count; i++) {
            const char *phrase = english.items[i].text;
            const char *translation = translation_of(book, phrase);
            const char *fault = !translation                          ? "lacks"
                                : !has_same_gaps(phrase, translation) ? "has other gaps in"
                                : !has_room_for_gaps(translation)     ? "has too many bytes for"
                                                                      : NULL;
            if (fault) {
                print_error("%s.ini %s: %s\n", languages_name(&languages, language), fault, phrase);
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

TEST(each_wording_for_touch_stands_for_a_phrase_to_the_letter)
{
    assert_true(reworded.count > 10);
    for (int32_t i = 0; i < reworded.count; i++) {
        bool found = false;
        for (int32_t k = 0; k < english.count; k++) {
            found |= strcmp(reworded.items[i].text, english.items[k].text) == 0;
        }
        if (!found) {
            fail_msg("view/touch/wording.c rewords what nothing says: %s", reworded.items[i].text);
        }
    }
}

// What a format says after its place, as in "%s:%d: ", with each of its conversions as a *.
static Words cause_in(const char *format)
{
    Words cause = {""};
    for (const char *at = format; *at; at++) {
        const bool converts = *at == '%';
        at += converts ? 1 + strspn(at + 1, "0123456789.*lz") : 0;
        cause = words_format("%s%c", cause.text, converts ? '*' : *at);
    }
    const char *start = cause.text + (begins(cause.text, "ionwake: ") ? strlen("ionwake: ") : 0);
    start += begins(start, "music/*") ? strlen("music/") : 0;
    const size_t place = strspn(start, "*:");
    return words_format("%s", place > 1 && start[place] == ' ' ? start + place + 1 : start);
}

// Whether some message could be both what a format writes, in which * is anything, and a cause with gaps.
static bool could_be(const char *format, const char *cause)
{
    if (!*format) {
        return !*cause || (*cause == '{' && !cause[3]);
    }
    if (*format == '*' || *cause == '{') {
        const char *past = *cause == '{' ? cause + 3 : *cause ? cause + 1 : NULL;
        return (*format == '*' && (could_be(format + 1, cause) || (past && could_be(format, past)))) ||
               (*cause == '{' && (could_be(format, past) || could_be(format + 1, cause)));
    }
    return *format == *cause && could_be(format + 1, cause + 1);
}

// Whether some words of a text, between its gaps or conversions, are in the other.
static bool shares_words(const char *text, const char *other)
{
    enum { FEWEST_LETTERS = 7 };
    for (const char *at = text; *at; at += *at == '{' ? 3 : *at == '*') {
        const size_t length = strcspn(at, "*{");
        if (length >= FEWEST_LETTERS && strstr(other, words_format("%.*s", (int)length, at).text)) {
            return true;
        }
        at += length;
    }
    return false;
}

// Gaps could match anything at all, so the two must also have words in common.
static bool is_written_by(const char *cause, const char *format)
{
    if (!strchr(format, '*') && strstr(cause, format)) {
        return true; // it is one of the pieces that the message is put together from
    }
    return (shares_words(format, cause) || shares_words(cause, format)) && could_be(format, cause);
}

TEST(every_error_that_a_player_can_meet_has_a_phrase)
{
    assert_true(errors.count > 100);
    int32_t faults = 0;
    for (int32_t i = 0; i < errors.count; i++) {
        const char *format = errors.items[i].text;
        const Words written = cause_in(format);
        bool known = !strchr(written.text, ' ') || !strpbrk(written.text, "aeiou") ||
                     has_any(format, ENGLISH_ERRORS, COUNT_OF(ENGLISH_ERRORS));
        for (int32_t k = 0; !known && message_cause(k); k++) {
            known = is_written_by(message_cause(k), written.text);
        }
        if (!known) {
            print_error("src/view/messages.c lacks: %s\n", format);
            faults++;
        }
    }
    assert_int_equal(faults, 0);
}

TEST(every_cause_that_has_a_phrase_is_written_somewhere)
{
    enum { FEWEST_LETTERS = 12 };
    for (int32_t i = 0; i < literals.count; i++) {
        literals.items[i] = cause_in(literals.items[i].text);
    }
    int32_t faults = 0;
    for (int32_t k = 0; message_cause(k); k++) {
        bool written = false;
        for (int32_t i = 0; !written && i < literals.count; i++) {
            const char *format = literals.items[i].text;
            written =
                strlen(format) >= FEWEST_LETTERS && (is_written_by(message_cause(k), format) ||
                                                     is_written_by(message_cause(k), words_format("*%s", format).text));
        }
        if (!written) {
            print_error("src/view/messages.c has no use for: %s\n", message_cause(k));
            faults++;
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
        cmocka_unit_test(each_wording_for_touch_stands_for_a_phrase_to_the_letter),
        cmocka_unit_test(every_error_that_a_player_can_meet_has_a_phrase),
        cmocka_unit_test(every_cause_that_has_a_phrase_is_written_somewhere),
        cmocka_unit_test(every_character_has_a_glyph_in_its_own_languages_font),
    };
    return cmocka_run_group_tests(tests, collect_english, forget_english);
}
