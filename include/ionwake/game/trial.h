// Trials: quick games that make content show all that it does, to find what goes wrong only when it runs.
//
// The ships are shielded and sweep the field blindly, and enemies wear away by themselves, so that every form comes
// whatever its hull. A trial's length is counted in ticks and Work, so it finds the same on every machine.
#pragma once

#include "ionwake/game/world.h"

typedef enum TrialKind {
    TRIAL_PATIENT, // no shooting: enemies live long, and clocks run out
    TRIAL_EAGER,   // every button is used, and enemies soon die
    TRIAL_WEAPONS, // every button is used, at each level of power in turn
} TrialKind;

typedef struct Trial {
    TrialKind kind;
    Start start;       // if it names a checkpoint, the trial is of that one alone
    uint32_t upgrades; // a bit for each whose weapon the ships have
} Trial;

// Who is told what a trial finds.
typedef struct TrialWatcher {
    Reporter problems; // a script's fault, or something that was left out for want of room; each begins with its place
    Reporter notes;    // what may be meant: a "say" that the next one cuts short, or a "fire" from off the field
    bool *forms_met;   // one for each of the content's forms; it is set for those that begin
    Reporter prints;   // each line that scripts print; it may be left zeroed
} TrialWatcher;

// The World is only room to work in.
void trial_play(World *world, const Content *content, const Trial *trial, const TrialWatcher *watcher);
