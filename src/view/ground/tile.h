// Square patches of repeating noise, made at the window's resolution so that fine detail costs a pixel one load.
#pragma once

#include "ionwake/engine/core/base.h"

typedef enum TileKind {
    TILE_BUMPS,
    TILE_RIDGES, // sharp crests
    TILE_CELLS,  // 0 on the borders of crooked cells, and up to about 1 within them; the octaves bend them
} TileKind;

typedef struct TileRecipe {
    TileKind kind;
    int32_t span;        // map pixels, up to 256; tiles of unlike spans do not repeat together
    float length, width; // of the largest bumps, in map pixels
    int32_t octaves;
    float falloff; // each octave's strength, as a share of the one before
    bool diagonal; // the bumps lie from south-west to north-east
} TileRecipe;

typedef struct Tile {
    int32_t size;
    float *values; // around 0, and mostly within +-0.5
} Tile;

Tile tile_create(const TileRecipe *recipe, uint32_t seed, float scale);
void tile_free(Tile *tile);
// Repeats one row of the endless pattern across `out`.
void tile_read_row(const Tile *tile, int32_t row, float *out, int32_t count);
