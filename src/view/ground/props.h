// Trees, hedges and houses: things too small for the survey's grid, painted one by one with their own shadows.
#pragma once

#include "scanline.h"

// Map pixels from a prop's site.
enum {
    PROP_RADIUS = 11, // to its own edge
    PROP_REACH = 16,  // to the end of its shadow
};

typedef struct Prop {
    enum { PROP_TREE, PROP_HOUSE } kind;
    Spot at;   // map x, and y from its survey row
    Spot half; // a tree's radius is x; a house's ridge runs along x
    Spot axis;
    float height;
    uint32_t bits;
} Prop;

// A square of the map that may hold one prop.
typedef struct PropPlace {
    int32_t x, y, size;
    float steepness;
    const Site *site;
} PropPlace;

// Returns whether anything stands there.
bool prop_choose(const Terrain *near, const PropPlace *place, Prop *prop);

// `row_y` is the map y of the props' survey row. Cast all shadows before painting any prop.
void props_cast_shadows(const Scanline *line, const Prop *props, int32_t count, int32_t row_y);
void props_paint(const Scanline *line, const Prop *props, int32_t count, int32_t row_y);
