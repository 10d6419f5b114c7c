// The keeper of the user folder. It follows each run, and saves its replay, its scores and how far it came.
//
// What cannot be saved is posted as a notice, stays in memory, and is tried again at the next save.
#pragma once

#include "ionwake/engine/text/phrasebook.h"
#include "ionwake/storage/records.h"
#include "ionwake/storage/replay_library.h"
#include "notices.h"
#include "run.h"

typedef struct Keeper {
    FilePath folder; // empty if there is none; then nothing is saved
    Notices *notices;
    const Phrasebook *phrases;
    Settings settings;
    Scores scores;
    PlayerProgress progress;
    bool scores_unsaved, progress_unsaved;

    // Of the run in hand.
    Shelved replay, campaign;
    Milestone milestone;
    bool finished[MAX_PLAYERS];
} Keeper;

void keeper_open(Keeper *keeper, const char *folder, Notices *notices, const Phrasebook *phrases);
void keeper_close(Keeper *keeper);
// Settings, scores and progress.
void keeper_flush(Keeper *keeper);

// Call as a run begins that is not only watched. `campaign` is the file that it was resumed from, or null.
void keeper_begin(Keeper *keeper, Run *run, const Shelved *campaign);
// Call after each of its ticks.
void keeper_follow(Keeper *keeper, Run *run);
// Its replay, and then all else.
void keeper_save_run(Keeper *keeper, Run *run);

// The best of the run's scores that made a table and still wait for a name; null if there is none.
const Score *keeper_unnamed(const Keeper *keeper);
// Names all of that player's, and becomes their usual name.
bool keeper_name(Keeper *keeper, int32_t player, const char *name, Error *error);

Reach reach_of(const Content *content, Name pack, Milestone milestone);
