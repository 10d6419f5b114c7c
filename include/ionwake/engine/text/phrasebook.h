// Translations, as lines of "English = translation". The English is the key, in any letter case.
#pragma once

#include "ionwake/engine/core/array.h"

// Marks English that is translated later, for the test that looks for missing translations.
#define PHRASE(english) english

typedef struct Phrase {
    char *english, *translation;
} Phrase;

typedef struct Phrasebook {
    ARRAY(Phrase) phrases; // sorted
} Phrasebook;

// Adds to a book that starts zeroed. An error begins with `name`. Free the book either way.
bool phrasebook_read(Phrasebook *book, const char *name, const char *text, size_t size, Error *error);
void phrasebook_free(Phrasebook *book);
// Gives back `english` itself if the book lacks it.
const char *phrasebook_find(const Phrasebook *book, const char *english);
