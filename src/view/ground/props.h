// Trees, rocks and buildings: things too small for the coarse grid, painted one by one with their own shadows.
#pragma once

#include "scanline.h"

// Map pixels from a prop's site.
enum {
    PROP_RADIUS = 13, // to its own edge
    PROP_REACH = 18,  // to the end of its shadow
};

typedef struct GroundProp {
    enum { PROP_TREE, PROP_BOX, PROP_ROUND } shape;
    PartPainter *painter; // a tree needs none
    Spot at;              // map x, and y from its grid row
    Spot half;            // of its size, along and across the axis
    Spot axis;
    float height; // 0 for what casts no shadow
    uint32_t bits;
} GroundProp;

// A square of the map that may hold one prop.
typedef struct PropPlace {
    int32_t x, y, size;
    float steepness;
    const Site *site;
} PropPlace;

static inline void prop_grow_tree(GroundProp *prop, float radius)
{
    prop->half = (Spot){radius, radius};
    prop->height = radius;
}

// Returns whether anything stands there.
bool prop_choose(const Landscape *landscape, const Terrain *near, const PropPlace *place, GroundProp *prop);
// How far from its grid row, at most, it or its shadow lies.
float prop_extent(const GroundProp *prop);

// `y` is the scanline's, from the props' grid row. Cast all shadows before painting any prop.
void props_cast_shadows(const Scanline *line, const GroundProp *props, int32_t count, float y);
void props_paint(const Scanline *line, const GroundProp *props, int32_t count, float y);
