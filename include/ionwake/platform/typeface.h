// A TrueType file as a rasteriser for engine/font.h. Needs no window.
#pragma once

#include "ionwake/engine/font.h"

typedef struct Typeface Typeface;

// NULL on failure.
Typeface *typeface_open(const char *path, Error *error);
void typeface_close(Typeface *typeface);

// Good until the typeface is closed.
Rasteriser typeface_rasteriser(Typeface *typeface);
