// Decor: the part of the scene that content dresses the field with, and the marks that a fight leaves on it.
#pragma once

#include "ionwake/game/world.h"

enum { MAX_SHOWINGS = 192, MAX_CRATERS = 48 };

// An `effect` that is being shown.
typedef struct Showing {
    int32_t def;
    int32_t age;
    float x, y, travel_x, travel_y; // without its drift. The travel is that of the last tick
    float heading;                  // radians, clockwise
    Handle enemy;                   // that showed it, or 0
    int32_t player;                 // whose weapon showed it, or NOT_FOUND
} Showing;

typedef struct Crater {
    Handle deck; // the structure that it is on, or 0 for the ground
    float x, size;
    int32_t row; // on the map. On a deck, x and this count right and up from the structure's own place
} Crater;

// Starts zeroed. When a list is full, the newest takes the oldest's place.
typedef struct Decor {
    int32_t showing_count;
    Showing showings[MAX_SHOWINGS]; // oldest first
    int32_t craters_made;
    Crater craters[MAX_CRATERS];
} Decor;
