// Every colour of the ground.
#pragma once

#include "shading.h"

enum { PALETTE_CROPS = 6, PALETTE_ROOFS = 4 };

typedef struct Palette {
    Rgb sun, sky, haze; // sun and sky add up to about white on level ground
    Rgb shallows, lagoon, sea, deep, reef, foam;
    Rgb sand, dry_grass, grass, heath, undergrowth, rock;
    Rgb dark_leaves, light_leaves;
    Rgb crag, snow, seam, warning;
    Rgb concrete, asphalt, gravel, white_paint, yellow_paint;
    Rgb crops[PALETTE_CROPS];
    Rgb roofs[PALETTE_ROOFS];
} Palette;

extern const Palette coast_palette;
