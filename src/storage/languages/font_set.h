// Several font files that draw as one: each character comes from the first font that has it.
//
// A file is read only when a character is first looked for in it, so a game in English reads just one.
#pragma once

#include "ionwake/platform/files.h"
#include "ionwake/storage/languages.h"

// Opens the font that has index 0. Null on failure.
FontSet *font_set_create(const char *path, Error *error);
void font_set_free(FontSet *set);

// Returns the font's index. The file is not read yet.
int32_t font_set_add(FontSet *set, const FilePath *path);
// In a browser a font may still be on its way, and until then has no characters.
bool font_set_has_arrived(FontSet *set, int32_t index);
// Whether one has been missed, and is still on its way.
bool font_set_awaits_any(const FontSet *set);
// Whether one that was missed has arrived since the last call.
bool font_set_take_arrivals(FontSet *set);
// Opens this font, and from now on tries it before the others, which follow in the order of their indices.
bool font_set_prefer(FontSet *set, int32_t index, Error *error);

// A pack's fonts come after the preferred one and the one at index 0.
void font_set_borrow(FontSet *set, int32_t slot, const char *place);

// Borrowed fonts do not count.
bool font_set_has(FontSet *set, uint32_t code_point);
Rasteriser font_set_rasteriser(FontSet *set);
