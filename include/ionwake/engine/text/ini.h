// Reads "key = value" lines, and says where each value stands, so that it can be changed and all else left as it is.
//
// A byte-order mark and any line ending are accepted. Blank lines, comments and [headings] are passed over. A comment
// begins with # or ; at the start of a line or after a space; a value in double quotes may hold either.
#pragma once

#include "ionwake/engine/text/words.h"

typedef struct IniReader {
    const char *text;
    size_t size, at;
    int32_t line;
} IniReader;

typedef struct IniLine {
    int32_t number;    // from 1
    const char *fault; // null if the line is well-formed
    Words key, value;
    size_t value_start, value_end; // in the text, with any quotes
} IniLine;

// Fails on what is no UTF-8 text at all.
bool ini_start(IniReader *reader, const char *text, size_t size, Error *error);
// Returns false at the end.
bool ini_next(IniReader *reader, IniLine *line);
// The value as it must be written to be read back.
Words ini_quoted(const char *value);
