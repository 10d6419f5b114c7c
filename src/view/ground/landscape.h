// All that makes one scenery unlike another. Each file in scenery/ defines one Landscape.
#pragma once

#include "props.h"
#include "settlements.h"
#include "tile.h"

struct Landscape {
    Palette palette;
    TileRecipe broad, fine;
    bool built_shores; // they run as the map lays them down, with no bays or coves
    float ridge_sway;  // map pixels that the ridges of solid rock wander

    // The bare ground.
    void (*survey)(const Place *place, float *field); // fills the fields from FIELD_OWN on
    float (*height)(const GroundSample *at);
    Texel (*texel)(const Scanline *line, const GroundSample *at);
    bool (*scatter)(const PropPlace *place, uint32_t bits,
                    GroundProp *prop); // whether a prop stands there; may be NULL

    // What is built on it.
    PartPainter *summit; // over the square around each peak; may be NULL
    PartPainter *wall, *base, *runway, *road, *field, *yard;
    bool kerbs; // along roads on land
    bool hedges;
    TownPlan plan;
    void (*build)(const Parcel *lot, GroundProp *prop); // the prop comes with its place and bits
};

extern const Landscape coast_landscape, canyon_landscape, foundry_landscape, belt_landscape, station_landscape,
    core_landscape;

const Landscape *landscape_of(Scenery scenery);
