// Every binary file that the game stores is wrapped in the same envelope: it begins with eight letters that say what it
// is and the version of its format, and ends with a checksum.
#pragma once

#include "ionwake/engine/core/bytes.h"

typedef struct FileFormat {
    const char *magic; // the eight letters
    int32_t version;   // the one that is written; all earlier ones are read too
    const char *noun;  // for errors, such as "replay"
} FileFormat;

typedef enum EnvelopeState { ENVELOPE_GOOD, ENVELOPE_DAMAGED, ENVELOPE_NEWER } EnvelopeState;

// To make a file, begin an envelope, write the body, and seal it.
ByteWriter envelope_begin(const FileFormat *format);
void envelope_seal(ByteWriter *writer);
// Reads only the letters and the version, so it may be given the mere start of a file.
EnvelopeState envelope_read_header(ByteReader *reader, const FileFormat *format, int32_t *version, Error *error);
// Checks a whole file. If it is good, the reader is left with only its body; otherwise the error is set.
EnvelopeState envelope_open(ByteReader *reader, const FileFormat *format, int32_t *version, Error *error);
