// A TrueType or OpenType file, which draws characters for engine/text/font.h. Needs no window.
#pragma once

#include "ionwake/engine/text/font.h"

typedef struct Typeface Typeface;

// Null on failure.
Typeface *typeface_open(const char *path, Error *error);
void typeface_close(Typeface *typeface);

bool typeface_has(const Typeface *typeface, uint32_t code_point);

// Good until the typeface is closed.
Rasteriser typeface_rasteriser(Typeface *typeface);
