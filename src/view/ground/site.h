// A site: what is known about one point of the map before any fine detail is added. Each of its fields changes slowly
// from place to place, so site_grid.c works them out only every few pixels and draws smooth curves between.
#pragma once

#include "solids.h"

enum {
    FIELD_INLAND,  // pixels from the shore; below 0 in water
    FIELD_PEAK,    // how deep within solid rock, by solids_rock_depth; below 0 outside it
    FIELD_WILD,    // 0 where people have levelled the ground, up to 1
    FIELD_LUSH,    // broad noise
    FIELD_SWAY_X,  // two noises of middling size, for whatever needs bending or mottling
    FIELD_SWAY_Y,  //
    FIELD_CEILING, // the height below which the sun is hidden
    FIELD_OWN,     // the first of those that each landscape defines for itself
    FIELD_COUNT = FIELD_OWN + 5,
};

typedef struct Site {
    float field[FIELD_COUNT];
} Site;

// The point of the map that a site is being worked out for.
typedef struct Place {
    uint32_t seed; // the terrain's
    int32_t x, y;
} Place;

// Mostly within +-0.5. Each size is a noise of its own.
static inline float place_noise(const Place *place, int32_t size)
{
    return noise_smooth(place->seed + (uint32_t)size, place->x, place->y, size);
}

// One square of a chequerboard laid over the map, for scattering at most one thing to each.
typedef struct MapSquare {
    Spot cell;     // its column and row
    uint32_t bits; // its own random number
} MapSquare;

static inline MapSquare square_at(Spot place, float side)
{
    const Spot cell = {(float)floor_of(place.x / side), (float)floor_of(place.y / side)};
    return (MapSquare){cell, noise_hash((uint32_t)side, (int32_t)cell.x, (int32_t)cell.y)};
}

// Solid rock stands on land, even where the map has water.
static inline float inland_under_rock(float inland, float depth)
{
    return greater(inland, 6 + 3 * depth);
}
