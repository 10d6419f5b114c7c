#include "ionwake/engine/text/phrasebook.h"

#include "ionwake/engine/text/ini.h"

#include <stdlib.h>
#include <string.h>

static int compare_phrases(const void *a, const void *b)
{
    return text_compare_folded(((const Phrase *)a)->english, ((const Phrase *)b)->english);
}

static int compare_with_phrase(const void *english, const void *phrase)
{
    return text_compare_folded(english, ((const Phrase *)phrase)->english);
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
            ARRAY_PUSH(book->phrases, (Phrase){text_copy(line.key.text), text_copy(line.value.text)});
        }
    }
    if (book->phrases.count > 0) {
        qsort(book->phrases.items, (size_t)book->phrases.count, sizeof(Phrase), compare_phrases);
    }
    return true;
}

void phrasebook_free(Phrasebook *book)
{
    for (int32_t i = 0; i < book->phrases.count; i++) {
        free(book->phrases.items[i].english);
        free(book->phrases.items[i].translation);
    }
    free(book->phrases.items);
    *book = (Phrasebook){0};
}

const char *phrasebook_find(const Phrasebook *book, const char *english)
{
    const size_t count = (size_t)book->phrases.count;
    const Phrase *phrase =
        count ? bsearch(english, book->phrases.items, count, sizeof(Phrase), compare_with_phrase) : NULL;
    return phrase ? phrase->translation : english;
}
