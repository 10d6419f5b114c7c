// Words: a short line of UTF-8 that is passed by value, so that text can be put together with nothing to free.
#pragma once

#include "ionwake/engine/text/utf8.h"

enum { WORDS_SIZE = 256 };

// What would not fit is cut off, between two characters.
typedef struct Words {
    char text[WORDS_SIZE];
} Words;

// As printf.
Words words_format(const char *format, ...) PRINTF_LIKE(1, 2);
// Puts the pieces in place of {1} to {9}. Unlike a format, the pattern may safely come from a file.
#define WORDS_FILL(pattern, ...) words_fill(pattern, (const char *const[]){__VA_ARGS__, NULL})
// The pieces end with a null one.
Words words_fill(const char *pattern, const char *const *pieces);
// The UTF-8 of one code point.
Words words_character(uint32_t code_point);
// As 1 234 567.
Words words_number(int64_t number);
// As 12:05.
Words words_duration(int32_t seconds);
// Adds the item at `index` to a list that will have `count` of them, which then reads "a, b or c".
Words words_list(const char *list, const char *item, int32_t index, int32_t count);

// In capitals, as a heading is written in the Latin, Cyrillic or modern Greek alphabet: "Straße" is "STRASSE", and
// Greek loses its stress marks. Other scripts stay as they are. For translated text, use phrasebook_capitals.
Words words_capitals(const char *text);

// Whether a line may end between the character `before` and the rest of its text. Spaces that would then begin the
// next line are for the caller to drop.
bool line_may_break(uint32_t before, const char *rest);

// As strcmp, but blind to the case of A to Z.
int text_compare_folded(const char *a, const char *b);
// Reads text that is one whole number in decimal, from `low` to `high`. Otherwise it leaves *number as it is, and the
// error says 'WHAT takes a whole number from LOW to HIGH, not "TEXT"'.
bool text_to_number(const char *what, const char *text, int32_t low, int32_t high, int32_t *number, Error *error);
