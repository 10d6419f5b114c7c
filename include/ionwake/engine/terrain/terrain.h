// The ground under a stage: a seed and some features, and what they make solid, which is worked out in whole numbers
// and is the same on every machine. The view grows its shores and all its relief round them.
//
// Map coordinates are field pixels: x to the right from the field's left edge, y northwards (up the screen) from the
// bottom of the stage's first view. Noise only roughens what the features lay down, so a stage's author decides where
// there is water, level ground and danger. Only peaks, walls and the sides of a gorge reach flight level.
#pragma once

#include "ionwake/engine/core/base.h"

enum {
    TERRAIN_MAX_FEATURES = 512,
    TERRAIN_MAX_COORDINATE = 1000000, // either sign
    TERRAIN_MAX_SIZE = 4000,          // of a radius, width or length
    TERRAIN_UNIT = 256,               // depths count in this many parts of a pixel
    TERRAIN_GORGE_PLAY = 14, // pixels; no side of a gorge strays further along a row from where its features put it
};

typedef enum TerrainFeatureKind {
    TERRAIN_CHANNEL, // at row y the water is centred on x and `width` wide; the shores ease from one to the next
    TERRAIN_ISLAND,  // land of about `radius`
    TERRAIN_PEAK,    // a mountain that is solid out to `radius`, give or take a quarter; it brings its own land
    TERRAIN_BASE,    // a level concrete pad centred on (x, y), `width` by `length`; a pier where it stands in water
    TERRAIN_RUNWAY,  // the same, with an airfield's markings
    TERRAIN_ROAD,    // level, from (x, y) to (end_x, end_y), `width` wide; a bridge where it crosses water
    TERRAIN_TOWN,    // houses on the land within `radius`
    TERRAIN_FARM,    // fields on the land within `radius`
    TERRAIN_GORGE,   // at row y the way is centred on x and `width` wide, and all to either side of it is solid
    TERRAIN_WALL,    // a solid block centred on (x, y), `width` by `length`
} TerrainFeatureKind;

typedef struct TerrainFeature {
    TerrainFeatureKind kind;
    int32_t x, y;
    int32_t end_x, end_y;
    int32_t radius, width, length;
} TerrainFeature;

// With no channel it is all open water. Channels stand in order of y; the first and last go on for ever, and a width
// of 0 is all land. Gorges stand in order of y too, but hold only from the first one's row to just short of the last's.
typedef struct Terrain {
    uint32_t seed;
    int32_t feature_count;
    TerrainFeature features[TERRAIN_MAX_FEATURES];
} Terrain;

// Where the open way through a gorge begins and ends along one row: map x, in TERRAIN_UNITs.
typedef struct TerrainSides {
    int32_t left, right;
} TerrainSides;

// Whether features of this kind can be solid. A Terrain that keeps only those, in their order, is solid in the same
// places and answers sooner.
bool terrain_feature_is_solid(TerrainFeatureKind kind);
// Whether a ship at this map pixel crashes.
bool terrain_is_solid(const Terrain *terrain, int32_t x, int32_t y);

// What a look at one map pixel found, and how much it took.
typedef struct TerrainProbe {
    bool solid;
    int32_t visited;  // features that it went through
    int32_t measured; // those of them that were near enough for their outline to be worked out, which is far slower
} TerrainProbe;

// As terrain_is_solid, for a caller that keeps count of its work.
TerrainProbe terrain_probe(const Terrain *terrain, int32_t x, int32_t y);
// Whether anything within `reach` of this map pixel could be solid. Far cheaper than asking for each pixel.
bool terrain_may_be_solid(const Terrain *terrain, int32_t x, int32_t y, int32_t reach);

// How far inside a peak's outline the point (dx, dy) from its summit lies; all in TERRAIN_UNITs, the offsets within
// +-2^23. A ridged cone: the radius at the summit, 0 at the outline. A pixel is solid where it is above 0 for any peak.
int32_t terrain_peak_depth(uint32_t seed, const TerrainFeature *peak, int32_t dx, int32_t dy);
// The pixels that are cut off each side of a wall at its corners. The rest of its box is solid.
int32_t terrain_wall_chamfer(const TerrainFeature *wall);
// The way between two gorges in turn, at a y in TERRAIN_UNITs from the first's row to the second's, which must be
// further north. A pixel is solid if it is left of the left side or right of the right.
TerrainSides terrain_gorge_sides(uint32_t seed, const TerrainFeature *south, const TerrainFeature *north, int32_t y);
