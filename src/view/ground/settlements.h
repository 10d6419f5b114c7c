// How farms are divided into fields and towns into lots.
#pragma once

#include "site.h"

#define STREET_WIDTH 5.0F

typedef struct TownPlan {
    float lot;   // the side of one, in map pixels; at most 22
    bool square; // streets and fields run with the screen
} TownPlan;

// The piece of a farm or town that a point lies in.
typedef struct Parcel {
    bool used;     // not so beyond the ragged edge
    uint32_t bits; // its own random number
    Spot axis;     // of the settlement's grid; the next two are in that frame
    Spot from_centre, half;
    float remoteness; // 0 in the middle of the settlement, 1 at its radius
} Parcel;

// `offset` is from the middle of the farm or town. A point in a street is outside its parcel's box.
Parcel parcel_at(const TownPlan *plan, uint32_t seed, const TerrainFeature *settlement, Spot offset);

// Above 0, by about that many pixels, where the land is fit to settle.
static inline float settlement_room(const float *field)
{
    return lesser(field[FIELD_INLAND] - 12, -34 - field[FIELD_PEAK]);
}
