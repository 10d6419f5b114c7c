// The lead-in: how a game comes to begin at a boss's form.
//
// Only a stage's scripts know how its boss arrives, and what each form leaves for the next. So the stage is played
// unseen, with the ships parked and shielded, while everything that can be destroyed wears away, until the form begins.
// A replay that starts at a form depends on every step of this.
#pragma once

#include "ionwake/engine/core/deadline.h"
#include "sim.h"

enum { LEAD_IN_MAX_WORK = 1000000000 }; // about a second

// Start with zeroes, and set a goal or a list.
typedef struct LeadIn {
    const Start *goal;    // names the form at which to stop; null to go on to the stage's end
    int32_t *forms;       // the bosses' forms that it meets are added here, each once
    int32_t *checkpoints; // and here, unless it is null, the checkpoint in which it met each
    int32_t count, capacity;
    Deadline deadline; // at which a list stops; it may then be played on
    bool stopped;
    Work work; // that it has done, in all the Worlds that it has played
} LeadIn;

// Takes a tick's share of a hull that is to last so many ticks, armoured or not, so that scripts see it fall as it does
// in a fight.
void lead_in_wear(const Sim *sim, Enemy *enemy, int32_t ticks);
// Plays on a World that has just been started. Returns true if the goal's form begins: the World is then at tick 0
// again, with its ships as they were.
bool lead_in_play(LeadIn *lead_in, World *world, const Content *content);
