// The shapes of a Terrain's features, in floating point. A map row is a double, since a float cannot hold a fraction of
// a pixel a million rows up; everything measured from a feature is a float.
#pragma once

#include "ionwake/engine/terrain/terrain.h"
#include "shading.h"

typedef struct Road {
    Spot axis;
    float length, half_width;
} Road;

// Of the channels or of the gorges, the two in turn that a row lies between, or else the nearest two.
typedef struct Stretch {
    const TerrainFeature *south, *north; // NULL if there is none, and the same if there is one
    int32_t first_y, last_y;             // of them all
} Stretch;

// Where a row cuts the sides of a stretch.
typedef struct Course {
    float left, right;
    float left_squeeze, right_squeeze; // the distance from a side, per pixel along the row
} Course;

// Copies the features that can have any effect on map row y.
void shapes_near(const Terrain *terrain, int32_t y, Terrain *near);

static inline Spot shape_offset(const TerrainFeature *feature, float x, double y)
{
    return (Spot){x - (float)feature->x, (float)(y - feature->y)};
}

Stretch shapes_stretch(const Terrain *near, TerrainFeatureKind kind, double y);
Course stretch_course(const Stretch *stretch, double y);

static inline float course_outside(const Course *course, float x)
{
    return greater((course->left - x) * course->left_squeeze, (x - course->right) * course->right_squeeze);
}

// As terrain_inland, in pixels, for shores that an engineer drew: smooth banks and eight-sided islands.
float shapes_built_inland(const Terrain *near, float x, double y);
// How far outside a feature's shape a point lies; below 0 within it. Not for channels or gorges.
float shape_outside(const TerrainFeature *feature, float x, double y);

Road road_of(const TerrainFeature *feature);

// `local` is along and across the road, from its start.
static inline float road_outside(const Road *road, Spot local)
{
    const float beyond = greater(greater(-local.x, local.x - road->length), 0);
    return (beyond > 0 ? spot_length((Spot){beyond, local.y}) : fabsf(local.y)) - road->half_width;
}

static inline Spot pad_half(const TerrainFeature *feature)
{
    return (Spot){(float)feature->width / 2, (float)feature->length / 2};
}
