// A TrueType or OpenType file, which draws characters for engine/text/font.h. Needs no window.
#pragma once

#include "ionwake/engine/text/font.h"

typedef struct Typeface Typeface;

// NULL on failure.
Typeface *typeface_open(const char *path, Error *error);
void typeface_close(Typeface *typeface);

bool typeface_has(const Typeface *typeface, uint32_t code_point);
// What this one lacks is then drawn by `fallback`, or by that one's own. Null for none.
void typeface_set_fallback(Typeface *typeface, Typeface *fallback);

// Good until the typeface is closed.
Rasteriser typeface_rasteriser(Typeface *typeface);
