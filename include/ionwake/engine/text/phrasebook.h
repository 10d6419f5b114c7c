// Translations, read from lines of "English = translation". The English is the key, in any letter case.
//
// Where one word has two meanings, the second begins with a note, as in "{the key}Left". A note is in braces and has a
// space in it, and is never shown.
//
// A translation is only ever shown, or given to words_fill. It comes from a file, so it must never be a printf format.
#pragma once

#include "ionwake/engine/core/array.h"
#include "ionwake/engine/text/words.h"

// Marks English that is translated somewhere else, for the test that looks for missing translations.
#define PHRASE(english) english

typedef struct Phrase {
    char *english, *translation;
    char *capitals; // the translation in those, if it is short enough to be a label; or null
    int32_t line;   // in its file
} Phrase;

// A zeroed one is English.
typedef struct Phrasebook {
    ARRAY(Phrase) phrases; // sorted by their English
    bool dots_capital_i;   // as in Turkish, where the capital of i is İ
} Phrasebook;

// Fills an empty book from the text of a file, whose `name` begins any error. It passes over phrases whose translation
// is empty, and keys that begin with @, which are the caller's. Free the book whether or not this succeeds.
bool phrasebook_read(Phrasebook *book, const char *name, const char *text, size_t size, Error *error);
void phrasebook_free(Phrasebook *book);

// If the English is all in capitals, so is the translation. If the book lacks it, or is null, this gives back `english`
// itself, less any note.
const char *phrasebook_find(const Phrasebook *book, const char *english);
// As words_capitals, for text that is in the book's language. The book may be null, for English.
Words phrasebook_capitals(const Phrasebook *book, const char *text);
