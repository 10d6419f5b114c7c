// What wraps every stored file: eight letters that say what it is, a version, and at the end a checksum.
#pragma once

#include "ionwake/engine/core/bytes.h"

typedef struct FileFormat {
    const char *magic;
    int32_t version;  // that is written; all earlier ones are read too
    const char *noun; // for errors, such as "replay"
} FileFormat;

typedef enum EnvelopeState { ENVELOPE_GOOD, ENVELOPE_DAMAGED, ENVELOPE_NEWER } EnvelopeState;

ByteWriter envelope_begin(const FileFormat *format);
void envelope_seal(ByteWriter *writer);
// Leaves the reader over what lies between the version and the checksum.
EnvelopeState envelope_open(ByteReader *reader, const FileFormat *format, int32_t *version, Error *error);
