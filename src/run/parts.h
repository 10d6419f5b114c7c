// What run.c needs of the other parts of a run.
#pragma once

#include "ionwake/run/run.h"

// seeking.c

// Notes the scores at each checkpoint, and keeps the World if it has just begun a stage after the run's first.
void seeking_note_place(Run *run, const World *world);
// Plays on towards the goal until a tick is near enough to be shown. Returns false if the deadline came first.
bool seeking_approach(Run *run, Deadline deadline, RunTick *tick);
void seeking_index(Run *run, Deadline deadline);

// hint.c

// Returns false if the search has failed.
bool hint_search(Run *run, Deadline deadline);
// Call after each tick of a lesson.
void hint_follow_lesson(Run *run);

static inline void hint_cancel(Hint *hint)
{
    way_search_free(hint->search);
    hint->search = NULL;
    hint->state = HINT_NONE;
}
