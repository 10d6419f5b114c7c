// BulletML 0.21 to content source. Where its specification is silent, the result does what libbulletml does.
//
// tree.c reads the XML, formula.c the arithmetic in it, and translate.c writes the source.
#pragma once

#include "ionwake/engine/core/bytes.h"
#include "ionwake/game/content.h"

enum {
    BULLETML_MAX_BYTES = 4 << 20,
    BULLETML_MAX_DEPTH = 64,    // of elements
    BULLETML_MAX_FORMULA = 512, // characters
};

// Writes a source file with one stage, and a 0 after it. Unless `pack` is null, the file is fit to join that content:
// it takes the next stage number, and no name that is in use. An error begins with `name`. Free the bytes either way.
bool bulletml_translate(const char *name, const char *xml, size_t size, const Content *pack, ByteWriter *source,
                        Error *error);
// The number that the stage then has.
int32_t bulletml_stage_number(const Content *pack);
