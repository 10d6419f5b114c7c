// How deep within the solid things a point lies, in map pixels. Near 0 these are the terrain's own answers, so what is
// painted solid is what a ship can hit.
#pragma once

#include "shapes.h"

#define PEAK_FOOT 56.0F    // how far outside solid rock its slopes begin; no depth is below minus this
#define FLIGHT_LEVEL 42.0F // the height of solid rock's edge above the land around it
#define WALL_HEIGHT 50.0F

// A peak's outline as the terrain gives it, at bearings about half a pixel apart. To look it up here is many times
// quicker than to ask the terrain for each pixel.
typedef struct PeakOutline {
    int32_t quarter; // bearings in a quarter of a turn
    float *nearness; // at each, the radius over the distance from the summit to the outline; null until it is traced
} PeakOutline;

// What is solid on or near one map row.
typedef struct Solids {
    const Terrain *terrain;
    const PeakOutline *outlines; // one for each feature
    double y;
    float gorge_room;  // rows to the nearer end of the gorges; below 0 beyond it
    Course way;        // the gorge's sides without their crags
    float left, right; // and with them
    int32_t peak_count, wall_count;
    const TerrainFeature *peaks[TERRAIN_MAX_FEATURES], *walls[TERRAIN_MAX_FEATURES];
} Solids;

// Traces the outlines, of those that are not yet, which solids_find needs for any row from `south` to `north`.
void solids_trace(const Terrain *terrain, int32_t south, int32_t north, PeakOutline *outlines);
void solids_find(const Terrain *terrain, const PeakOutline *outlines, double y, Solids *solids);

// Each of these takes LANES points, at `x` along the row.
// The greatest of a gorge's depth, which levels off below 100, and any peak's. Each is asked about a point that lies
// `east` and `north` of the true one.
void solids_rock_depth(const Solids *solids, const float *x, const float *east, const float *north, float *depth);
void solids_wall_depth(const Solids *solids, const float *x, float *depth);

#define WALL_REACH 16.0F // how far outside a wall anything depends on its depth

typedef struct Wall {
    Spot half;
    float chamfer;
} Wall;

static inline Wall wall_of(const TerrainFeature *feature)
{
    return (Wall){pad_half(feature), (float)terrain_wall_chamfer(feature)};
}

// At `from` its centre.
static inline float wall_depth(Wall wall, Spot from)
{
    const float depth = -outside_octagon(from, wall.half, wall.chamfer);
    return outside_box(from, wall.half) > WALL_REACH ? -PEAK_FOOT : depth;
}
