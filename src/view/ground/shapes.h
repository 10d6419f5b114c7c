// The shapes of a Terrain's features, in floating point. A map row is a double, since a float cannot hold a fraction of
// a pixel a million rows up; everything measured from a feature is a float.
#pragma once

#include "ionwake/view/ground.h"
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

// The radius of the land that an island or a peak stands on; 0 for other kinds.
static inline int32_t land_radius(const TerrainFeature *feature)
{
    if (feature->kind == TERRAIN_PEAK && feature->radius > 0) {
        return feature->radius + feature->radius / 4 + SHORE_PLAY + 2;
    }
    return feature->kind == TERRAIN_ISLAND ? feature->radius : 0;
}

Road road_of(const TerrainFeature *feature);

// `local` is along and across the road, from its start.
static inline float road_outside(const Road *road, Spot local)
{
    const float beyond = greater(greater(-local.x, local.x - road->length), 0);
    return spot_length((Spot){beyond, local.y}) - road->half_width;
}

static inline Spot pad_half(const TerrainFeature *feature)
{
    return (Spot){(float)feature->width / 2, (float)feature->length / 2};
}

// How far outside a road, a pad, a wall or a settlement each of these points of a row lies; below 0 within it.
static inline void shape_outside(const TerrainFeature *feature, const float *x, double y, float *outside, int32_t count)
{
    const Spot origin = shape_offset(feature, 0, y);
    const bool round = feature->kind == TERRAIN_TOWN || feature->kind == TERRAIN_FARM;
    if (feature->kind == TERRAIN_ROAD || round) {
        const Road road = round ? (Road){{1, 0}, 0, (float)feature->radius} : road_of(feature);
        INDEPENDENT
        for (int32_t i = 0; i < count; i++) {
            outside[i] = road_outside(&road, spot_into((Spot){origin.x + x[i], origin.y}, road.axis));
        }
    } else {
        const Spot half = pad_half(feature);
        INDEPENDENT
        for (int32_t i = 0; i < count; i++) {
            outside[i] = outside_box((Spot){origin.x + x[i], origin.y}, half);
        }
    }
}
