// A World to work in for each thread that shares a parallel_for. Each is made when its hand first asks for it.
#pragma once

#include "ionwake/engine/core/parallel.h"
#include "ionwake/game/world.h"

#include <stdlib.h>

// Starts zeroed.
typedef struct HandWorlds {
    World *items[PARALLEL_HANDS];
} HandWorlds;

static inline World *hand_world(HandWorlds *worlds, int32_t hand)
{
    if (!worlds->items[hand]) {
        worlds->items[hand] = world_create();
    }
    return worlds->items[hand];
}

static inline void hand_worlds_free(HandWorlds *worlds)
{
    for (int32_t hand = 0; hand < PARALLEL_HANDS; hand++) {
        free(worlds->items[hand]);
    }
}
