#include "ionwake/engine/text/phrasebook.h"

#include "ionwake/engine/text/ini.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_LABEL = 32 }; // bytes of its English

static int compare_phrases(const void *a, const void *b)
{
    const Phrase *first = a;
    const Phrase *second = b;
    const int order = text_compare_folded(first->english, second->english);
    return order ? order : first->line - second->line;
}

static int compare_with_phrase(const void *english, const void *phrase)
{
    return text_compare_folded(english, ((const Phrase *)phrase)->english);
}

// The same translation twice does no harm, but of two different ones either could be meant.
static bool check_repeats(const Phrasebook *book, const char *name, Error *error)
{
    for (int32_t i = 1; i < book->phrases.count; i++) {
        const Phrase *earlier = &book->phrases.items[i - 1];
        const Phrase *later = &book->phrases.items[i];
        if (text_compare_folded(earlier->english, later->english) == 0 &&
            strcmp(earlier->translation, later->translation) != 0) {
            return error_set(error, "%s:%d: \"%s\" has another translation on line %d", name, later->line,
                             later->english, earlier->line);
        }
    }
    return true;
}

bool phrasebook_read(Phrasebook *book, const char *name, const char *text, size_t size, Error *error)
{
    IniReader reader;
    Error cause;
    if (!ini_start(&reader, text, size, &cause)) {
        return error_set(error, "%s: %s", name, cause.text);
    }
    for (IniLine line; ini_next(&reader, &line);) {
        if (line.fault) {
            return error_set(error, "%s:%d: %s", name, line.number, line.fault);
        }
        if (line.key.text[0] != '@' && line.value.text[0]) {
            const bool is_label = strlen(line.key.text) <= LONGEST_LABEL;
            ARRAY_PUSH(book->phrases,
                       (Phrase){text_copy(line.key.text), text_copy(line.value.text),
                                is_label ? text_copy(phrasebook_capitals(book, line.value.text).text) : NULL,
                                line.number});
        }
    }
    if (book->phrases.count > 0) {
        qsort(book->phrases.items, (size_t)book->phrases.count, sizeof(Phrase), compare_phrases);
    }
    return check_repeats(book, name, error);
}

void phrasebook_free(Phrasebook *book)
{
    for (int32_t i = 0; i < book->phrases.count; i++) {
        free(book->phrases.items[i].english);
        free(book->phrases.items[i].translation);
        free(book->phrases.items[i].capitals);
    }
    free(book->phrases.items);
    *book = (Phrasebook){0};
}

static const Phrase *find_phrase(const Phrasebook *book, const char *english)
{
    const size_t count = book ? (size_t)book->phrases.count : 0;
    return count ? bsearch(english, book->phrases.items, count, sizeof(Phrase), compare_with_phrase) : NULL;
}

static const char *without_note(const char *english)
{
    const char *end = *english == '{' ? strchr(english, '}') : NULL;
    return end && memchr(english, ' ', (size_t)(end - english)) ? end + 1 : english;
}

// A book that does not tell two meanings apart has one translation for both.
const char *phrasebook_find(const Phrasebook *book, const char *english)
{
    const char *bare = without_note(english);
    const Phrase *phrase = find_phrase(book, english);
    phrase = phrase || bare == english ? phrase : find_phrase(book, bare);
    if (!phrase) {
        return bare;
    }
    return phrase->capitals && !strpbrk(bare, "abcdefghijklmnopqrstuvwxyz") ? phrase->capitals : phrase->translation;
}

Words phrasebook_capitals(const Phrasebook *book, const char *text)
{
    if (!book || !book->dots_capital_i) {
        return words_capitals(text);
    }
    Words dotted = {""};
    while (*text) {
        const uint32_t code = utf8_next(&text);
        utf8_append(dotted.text, WORDS_SIZE, WORDS_SIZE, code == 'i' ? "İ" : words_character(code).text);
    }
    return words_capitals(dotted.text);
}
