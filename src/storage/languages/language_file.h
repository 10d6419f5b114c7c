// One language's file: what it says about itself, and its translations.
#pragma once

#include "ionwake/engine/text/names.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/platform/files.h"
#include "ionwake/storage/languages.h"

struct LanguageFile {
    FilePath path;
    Name name;          // the file's, without its ending
    Words title;        // @name
    Words locales;      // @locales, with spaces or commas between them
    Words font;         // @font: a file's name with no folder, or empty for the game's own font
    int32_t font_index; // of that font in the FontSet
};

// Whether an entry of a languages folder is meant as a language. Fonts and hidden files may lie there too.
bool is_language_file(const char *file_name);
// Learns what the file says about itself, but keeps no translation. Unless it is to `check` every line, it stops at the
// last that could say anything.
bool language_file_open(LanguageFile *language, const char *folder, const char *file_name, bool check, Error *error);
// Fills a zeroed book. Free it whether or not this succeeds.
bool language_file_load(const LanguageFile *language, Phrasebook *book, Error *error);
// How closely the language suits a locale such as "zh_hant_tw": 0 if not at all, and more for a more exact match.
int32_t language_file_fit(const LanguageFile *language, const char *locale);
