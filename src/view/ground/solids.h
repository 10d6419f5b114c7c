// How deep within the solid things a point lies, in map pixels. Near 0 these are the terrain's own answers, so what is
// painted solid is what a ship can hit.
#pragma once

#include "shapes.h"

#define PEAK_FOOT 56.0F    // how far outside solid rock its slopes begin; no depth is below minus this
#define FLIGHT_LEVEL 42.0F // the height of solid rock's edge above the land around it
#define WALL_HEIGHT 50.0F

// What is solid on or near one map row.
typedef struct Solids {
    uint32_t seed;
    double y;
    float gorge_room;  // rows to the nearer end of the gorges; below 0 beyond it
    Course way;        // the gorge's sides without their crags
    float left, right; // and with them
    int32_t peak_count, wall_count;
    const TerrainFeature *peaks[TERRAIN_MAX_FEATURES], *walls[TERRAIN_MAX_FEATURES];
} Solids;

// Points into `near`.
void solids_find(const Terrain *near, double y, Solids *solids);

// Levels off below 100.
float solids_gorge_depth(const Solids *solids, float x);
// The greater of that and any peak's depth. The peaks are asked about a point `bend` away.
float solids_rock_depth(const Solids *solids, float x, Spot bend);
float solids_wall_depth(const Solids *solids, float x);

// Of one wall, at `from` its centre.
float wall_depth(const TerrainFeature *wall, Spot from);
