// Reading and editing UTF-8 strings a character at a time. A character here is one code point.
#pragma once

#include "ionwake/engine/core/base.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// Reads a character and moves *text past it. Malformed bytes read as REPLACEMENT_CHARACTER, and never take a good byte,
// or the string's final 0, with them.
uint32_t utf8_next(const char **text);
// In characters.
int32_t utf8_length(const char *text);

// Whether it is well-formed and has no control codes, and so is fit for a screen or a terminal.
bool utf8_is_plain(const char *text);
// Whether it would leave no mark: it is empty, or has only spaces of any kind and characters of no width.
bool utf8_is_blank(const char *text);

// Adds the plain characters of `more`, until the text has `most` characters or its buffer of `capacity` bytes is full.
void utf8_append(char *text, size_t capacity, int32_t most, const char *more);
void utf8_erase_last(char *text);

// Whether a byte is a later one of its character, so that a string must not be cut before it.
static inline bool utf8_is_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}
