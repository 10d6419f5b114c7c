// The World's pools taken together. pools.c lists them, and also copies and packs Worlds by that list.
#pragma once

#include "ionwake/game/world.h"

// For a new game: makes all of the World zero or empty, whatever it held.
void world_reset(World *world);
// For a new stage: destroys every entity and script. Handles of them stay safe to look up.
void world_clear_pools(World *world);
