// The shapes of a Terrain's features, in floating point. A map row is a double, since a float cannot hold a fraction of
// a pixel a million rows up; everything measured from a feature is a float.
#pragma once

#include "ionwake/engine/terrain.h"
#include "shading.h"

// How far outside its outline a peak's slopes begin.
#define PEAK_FOOT 56.0F

typedef struct Road {
    Spot axis;
    float length, half_width;
} Road;

// Copies the features that can have any effect on map row y.
void shapes_near(const Terrain *terrain, int32_t y, Terrain *near);

static inline Spot shape_offset(const TerrainFeature *feature, float x, double y)
{
    return (Spot){x - (float)feature->x, (float)(y - feature->y)};
}

// The greatest terrain_peak_depth, in pixels; never below -PEAK_FOOT.
float shapes_peak_depth(const Terrain *near, float x, double y);
// How far outside a feature's shape a point lies; below 0 within it. Not for channels.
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
