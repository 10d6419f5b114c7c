// A landscape: the colours and painters of one kind of ground. Each file in landscapes/ defines one.
#pragma once

#include "props.h"
#include "settlements.h"
#include "tile.h"

// The ground before anything is built on it.
typedef struct BareGround {
    // Works out the landscape's own fields, those from FIELD_OWN on, at a point of the coarse grid.
    void (*measure)(const Place *place, float *field);
    float (*height)(const GroundSample *at);
    Texel (*texel)(const Scanline *line, const GroundSample *at);
    // Returns whether a tree or a rock stands there, given a random number, and if so fills it in. May be null.
    bool (*scatter)(const PropPlace *place, uint32_t bits, GroundProp *prop);
} BareGround;

struct Landscape {
    Palette palette;
    TileRecipe broad, fine; // the two noises that it chooses for itself; see GroundSample
    bool built_shores;      // they run as the map lays them down, with no bays or coves
    float ridge_sway;       // map pixels that the ridges of solid rock wander
    BareGround bare;

    // The painters of the map's features.
    PartPainter *summit; // over the square around each peak; may be null
    PartPainter *wall, *base, *runway, *road;
    PartPainter *field, *yard; // one parcel of a farm, and the ground of one lot of a town
    bool kerbs;                // along roads on land
    bool hedges;               // round fields
    TownPlan plan;
    // Makes the building on a town's lot. The prop comes as a tree, with its place and random number.
    void (*build)(const Parcel *lot, GroundProp *prop);
};

extern const Landscape coast_landscape, canyon_landscape, foundry_landscape, belt_landscape, station_landscape,
    core_landscape, ossuary_landscape;
