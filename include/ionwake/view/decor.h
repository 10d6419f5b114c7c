// Decor: the part of the scene that content dresses the field with, and the marks that a fight leaves on it.
#pragma once

#include "ionwake/game/world.h"

enum {
    MAX_SHOWINGS = 192,
    MAX_CRATERS = 48,
    MAX_WRECKS = 24,
    MAX_GLINTS = 48,
    WRECK_FALL_TICKS = 96, // of its slowest piece
    WRECK_CRASH_TICKS = 36,
};

// An `effect` that is being shown.
typedef struct Showing {
    int32_t def;
    int32_t age;
    float x, y, travel_x, travel_y; // without its drift. The travel is that of the last tick
    float heading;                  // radians, clockwise
    Handle enemy;                   // that showed it, or 0
    int32_t player;                 // whose weapon showed it, or NOT_FOUND
} Showing;

// All that decides the picture of an enemy's body.
typedef struct Pose {
    int32_t def; // NOT_FOUND for nothing
    int32_t frame;
    Angle facing;
} Pose;

// An enemy that `shatters`, falling in pieces.
typedef struct Wreck {
    Pose pose;
    int32_t age;
    float x, y;
    float travel; // down the field in the last tick, as it falls behind and takes on the ground's speed
    uint32_t seed;
} Wreck;

// The warning at a muzzle before a fast shot. It is over when `left` is 0.
typedef struct Glint {
    Handle enemy;
    Vec2 offset;
    int32_t left, ticks;
} Glint;

typedef struct Crater {
    Handle deck; // the structure that it is on, or 0 for the ground
    float x, size;
    int32_t row;  // on the map. On a deck, x and this count right and up from the structure's own place
    int32_t tick; // at which it was made
    Pose hulk;    // that lies in it
} Crater;

// Starts zeroed. When a list is full, the newest takes the oldest's place.
typedef struct Decor {
    int32_t showing_count;
    Showing showings[MAX_SHOWINGS]; // oldest first
    int32_t craters_made;
    Crater craters[MAX_CRATERS];
    int32_t wrecks_made;
    Wreck wrecks[MAX_WRECKS];
    Glint glints[MAX_GLINTS];
} Decor;
