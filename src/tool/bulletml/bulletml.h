// BulletML 0.21 to content source. Where its specification is silent, the result does what libbulletml does.
//
// tree.c reads the XML, formula.c the arithmetic in it, and translate.c writes the source.
#pragma once

#include "ionwake/engine/core/bytes.h"

enum {
    BULLETML_MAX_BYTES = 4 << 20,
    BULLETML_MAX_DEPTH = 64,    // of elements
    BULLETML_MAX_FORMULA = 512, // characters
};

// Writes a pack's one file, and a 0 after it. An error begins with `name`. Free the bytes either way.
bool bulletml_translate(const char *name, const char *xml, size_t size, ByteWriter *source, Error *error);
