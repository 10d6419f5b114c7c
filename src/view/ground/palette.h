// The colours that a scenery lends to the shared painters and the chart. The rest it keeps to itself.
#pragma once

#include "shading.h"

enum { PALETTE_CROPS = 6, PALETTE_ROOFS = 4 };

typedef struct Palette {
    Rgb sun, sky, haze; // sun and sky add up to about white on level ground
    Rgb shallows, deep, shore, lowland, upland, crag, summit;
    Rgb dark_leaves, light_leaves;
    Rgb concrete, asphalt, gravel, white_paint, yellow_paint, lamp;
    Rgb crops[PALETTE_CROPS];
    Rgb roofs[PALETTE_ROOFS];
} Palette;

// The seam on the edge of what is solid, in every scenery. Nothing else may come near this colour.
static const Rgb warning_orange = HEX(0xf89838);
