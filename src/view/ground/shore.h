// Where the water is. Each function finds how far some points of one map row lie from the shore, in map pixels: below 0
// in water, and no further than SHORE_RANGE. `near` needs only the features that can matter on that row.
#pragma once

#include "shapes.h"

enum { SHORE_MOST_POINTS = 160 };

// Points of a map row, evenly spaced.
typedef struct PointRow {
    int32_t x, y;  // of the first
    int32_t step;  // map pixels
    int32_t count; // a multiple of LANES, up to SHORE_MOST_POINTS
} PointRow;

// The exact shapes that the features describe, seen through a rippled lens.
void shore_natural(const Terrain *near, PointRow row, float *inland);
// As an engineer would draw them: smooth banks and eight-sided islands.
void shore_built(const Terrain *near, PointRow row, float *inland);
