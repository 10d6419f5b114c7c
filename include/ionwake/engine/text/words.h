// Short lines of UTF-8, passed by value.
#pragma once

#include "ionwake/engine/core/base.h"

enum { WORDS_SIZE = 256, REPLACEMENT_CHARACTER = 0xFFFD };

// What would not fit is cut off, between two characters.
typedef struct Words {
    char text[WORDS_SIZE];
} Words;

Words words_format(const char *format, ...) PRINTF_LIKE(1, 2);
// Puts the pieces in place of {1} to {9}. Unlike a format, the pattern may safely come from a file.
#define WORDS_FILL(pattern, ...) words_fill(pattern, (const char *const[]){__VA_ARGS__, NULL})
Words words_fill(const char *pattern, const char *const *pieces);
Words words_capitals(const char *text);
// The UTF-8 of one code point.
Words words_character(uint32_t code_point);
// In groups of three digits.
Words words_number(int64_t number);
// As 12:05.
Words words_duration(int32_t seconds);

// Reads a code point and steps past it. A malformed sequence is replaced, and never swallows the byte that broke it.
uint32_t utf8_next(const char **text);
int32_t utf8_length(const char *text);
// Adds whole characters, other than control codes, for as long as there is room and the text has fewer than `most`.
void utf8_append(char *text, size_t capacity, int32_t most, const char *more);
void utf8_erase_last(char *text);
// Whether it is well-formed and has no control codes, and so is fit for a screen or a terminal.
bool utf8_is_plain(const char *text);
// As strcmp, but blind to the case of A to Z.
int text_compare_folded(const char *a, const char *b);
