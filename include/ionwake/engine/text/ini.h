// Reads "key = value" lines, and says where each value stands, so that it can be changed and all else left as it is.
//
// A byte-order mark and any line ending are accepted. Blank lines, comments and [headings] are passed over. A comment
// begins with # or ; at the start of a line or after a space; a value in double quotes may hold either.
#pragma once

#include "ionwake/engine/text/words.h"

typedef struct IniReader {
    const char *text;
    size_t size;
    size_t at;    // where the next line begins
    int32_t line; // the number of the last one read
} IniReader;

typedef struct IniLine {
    int32_t number;                // from 1
    const char *fault;             // what is wrong with the line, or null
    Words key, value;              // without the blanks or quotes round them
    size_t value_start, value_end; // the value's place in the text, with its quotes if it has any
} IniLine;

// The text must outlive the reader. Fails if it has a zero byte, as UTF-16 and files that are not text do.
bool ini_start(IniReader *reader, const char *text, size_t size, Error *error);
// Reads the next line that is not passed over. Returns false when there are no more.
bool ini_next(IniReader *reader, IniLine *line);
// The value, in quotes if it needs them to be read back as it is. It must have no double quote of its own.
Words ini_quoted(const char *value);
