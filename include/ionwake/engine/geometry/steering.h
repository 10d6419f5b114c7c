// Roaming: wandering in random curves while steering round obstacles and neighbours.
//
// A roamer feels ahead, and if the way is shut it turns towards the nearest one that is open. Whatever it decides, it
// waits rather than step into something, so it never enters an obstacle or closes on a neighbour that it touches.
#pragma once

#include "ionwake/engine/core/random.h"
#include "ionwake/engine/core/work.h"
#include "ionwake/engine/geometry/fixed.h"

typedef struct Roamer {
    Vec2 position;
    Angle heading;
    int32_t curl;        // how it is turning of its own accord, a tick; 0 will do to start with
    Fixed speed, radius; // speed: a tick
} Roamer;

typedef struct Neighbour {
    Vec2 position;
    Fixed radius;
} Neighbour;

typedef struct Surroundings {
    bool (*is_blocked)(const void *context, Vec2 point);
    const void *context;
    const Neighbour *neighbours; // not the roamer itself
    int32_t neighbour_count;
    Work *work; // the cost of looking at the neighbours is added to this
} Surroundings;

// Turns the roamer for one tick, and returns the step that it should take. One that starts inside an obstacle goes
// straight on until it is out.
Vec2 steering_roam(Roamer *roamer, const Surroundings *surroundings, Random *random);
