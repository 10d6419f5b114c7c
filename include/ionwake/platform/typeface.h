// A TrueType or OpenType file, which draws characters for engine/text/font.h. Needs no window.
#pragma once

#include "ionwake/engine/text/font.h"
#include "ionwake/platform/files.h"

typedef struct Typeface Typeface;

// Null on failure.
Typeface *typeface_open(const char *path, Error *error);
// The same for a file that has been read. It takes the data either way, and `name` only begins the error.
Typeface *typeface_from_data(FileData file, const char *name, Error *error);
void typeface_close(Typeface *typeface);

bool typeface_has(const Typeface *typeface, uint32_t code_point);

// Good until the typeface is closed.
Rasteriser typeface_rasteriser(Typeface *typeface);
