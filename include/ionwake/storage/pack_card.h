// What a pack says of itself, in its pack.ini, and the fonts that it carries. Neither takes compiling the pack, and
// neither can keep it from being played.
#pragma once

#include "ionwake/engine/graphics/image.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/platform/typeface.h"
#include "ionwake/storage/inventory.h"

enum { PACK_MAX_FONTS = 4 };

typedef struct PackCard {
    Words title; // never empty: without one, it is the pack's name
    Words author, version, about;
    Words picture; // its path in the pack, or empty
} PackCard;

// Each function that takes a reporter leaves out what is faulty, and tells the reporter unless that is null.

PackCard pack_card_read(const Inventory *inventory, const Reporter *reporter);
// Empty if it has none. Free it with image_free.
Image pack_card_picture(const Inventory *inventory, const PackCard *card, const Reporter *reporter);

typedef struct PackFonts {
    int32_t count;
    Typeface *items[PACK_MAX_FONTS];
} PackFonts;

// Every .ttf, .otf and .ttc file of the pack.
PackFonts pack_fonts_open(const Inventory *inventory, const Reporter *reporter);
void pack_fonts_close(PackFonts *fonts);
// The first that has the character, or null.
Typeface *pack_fonts_find(const PackFonts *fonts, uint32_t code_point);
