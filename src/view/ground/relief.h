// The lie of the land: slowly changing fields, which are worked out on a coarse grid, and the height that they give a
// pixel once fine noise is added.
#pragma once

#include "shapes.h"

typedef enum Field {
    FIELD_INLAND,  // pixels from the shore; below 0 in water
    FIELD_SEABED,  // the water's depth, 0 to about 1
    FIELD_BEACH,   // the beach's width; the narrower, the higher the cliff behind it
    FIELD_UPLAND,  // about the pixels from the foot of the first escarpment
    FIELD_HILLS,   // height
    FIELD_WILD,    // 0 where people have levelled the ground, up to 1
    FIELD_PEAK,    // shapes_peak_depth
    FIELD_LUSH,    // broad noise
    FIELD_WOOD,    // 0 to 1
    FIELD_SWAY_X,  // two noises of middling size, for whatever needs bending or mottling
    FIELD_SWAY_Y,  //
    FIELD_CEILING, // the height below which the sun is hidden
    FIELD_COUNT,
} Field;

typedef struct Site {
    float field[FIELD_COUNT];
} Site;

// Everything but the ceiling, which depends on the sites to the north-west.
Site relief_site(const Terrain *near, int32_t x, int32_t y);
// Of the land, with `rock` the fine noise that breaks up its cliffs.
float relief_height(const Site *site, float rock);
