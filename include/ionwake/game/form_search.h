// Finds the bosses' forms at which a game of a stage can start, and the checkpoints in which they come.
//
// Only the stage's scripts know that, so it is played unseen on each difficulty. That takes longer than a frame, and so
// can be done a little at a time. stage_list_forms does it all at once.
#pragma once

#include "ionwake/engine/core/deadline.h"
#include "ionwake/game/world.h"

// Set the first four, and leave the rest zeroed.
typedef struct FormSearch {
    Start start;                  // of a stage or a leg, as for world_start_for_trial
    int32_t *forms, *checkpoints; // the second may be null
    int32_t capacity;
    int32_t count;      // found so far, in the order in which they come
    int32_t difficulty; // that is being played
    World *world;       // null unless one is
    int64_t work;
} FormSearch;

// Returns whether it has finished. What it finds does not depend on where it stopped.
bool form_search_go_on(FormSearch *search, const Content *content, Deadline deadline);
// Only one that has not finished needs this.
void form_search_free(FormSearch *search);

// As world_start, but a mode too may begin at a form, as no game that is recorded may. In a mode, the start's
// `stage` must be the number of one of its legs, from 1.
bool world_start_for_trial(World *world, const Content *content, const Start *start, Error *error);
