// The part of proof_search that is for missions.
#pragma once

#include "ionwake/game/proof.h"

enum { LONGEST_MISSION = 5 * 60 * TICKS_PER_SECOND }; // of those that can be proved

// Fills the proof's input with a way from the mission's start to gold. On failure it is the way to the best clear that
// was found, if any.
bool gold_search(Replay *proof, const World *start, const Content *content, Deadline deadline, Error *error);
