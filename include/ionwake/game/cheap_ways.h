// The search for cheap ways through a boss's form: places where a ship that only holds fire is never hit.
//
// It tries a grid of places on the field, and a grid of places relative to the boss, which the ship then follows as
// fast as it can. The ship is put at its place as the form begins, with no shield.
#pragma once

#include "ionwake/game/world.h"

typedef struct CheapWay {
    bool follows;  // the place is from the boss, and not from the field's corner
    int32_t x, y;  // pixels
    int32_t ticks; // for which the form lasted
} CheapWay;

// Free its items.
typedef ARRAY(CheapWay) CheapWays;

// `start` names a form, as for world_start_for_trial. Fails if the game cannot start there, or a script goes wrong.
bool cheap_ways_find(const Content *content, const Start *start, CheapWays *ways, Error *error);
