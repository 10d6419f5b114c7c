// Follows the final ticks of the run in hand, and keeps what comes of it: its replay, the places that it reaches, and,
// if it is ranked, its scores and, but for a mode or mission, the campaign from which it can be resumed.
#pragma once

#include "ionwake/run/run.h"
#include "ionwake/view/view.h"
#include "profile.h"

// A run that was flown for less than this leaves no automatic replay.
enum { SHORTEST_REPLAY = 8 * TICKS_PER_SECOND };

typedef struct Recorder {
    Profile *profile;
    const char *record_path; // of --record, or null
    bool record_failed;      // the last try to write that
    LibraryEntry replay;     // its name is empty until the first run begins
    bool has_campaign;       // the run is a ranked campaign, and has not been given up
    int32_t flown;           // ticks, since the recorder took the run up
    // How things stood at the last tick.
    Milestone milestone;
    Phase phase;
    bool finished[MAX_PLAYERS];
    // Of a ranked mode or mission: the head of its table as the run began, whose `run` is empty if there was none; the
    // figures with which that game cleared its legs; and whether this run has taken its place.
    Score previous_best;
    int32_t best_split_count;
    int64_t best_splits[MAX_LEGS];
    bool new_best;
} Recorder;

// Call as a run begins that is not only watched. `resumed` is the file that it goes on from, or null for a new one.
void recorder_begin(Recorder *recorder, Run *run, const CampaignFile *resumed);
// Call in its place when the same campaign has been taken back to the start of its stage.
void recorder_retry(Recorder *recorder, Run *run);
void recorder_follow(Recorder *recorder, Run *run, const World *final);
// Begins to save everything. What cannot be saved is posted as a notice.
void recorder_save(Recorder *recorder, Run *run);
// From now on its replay is saved however short it is, and never pruned.
void recorder_keep_replay(Recorder *recorder);
// The player has chosen to be done with the run. Its campaign is removed if it was won or never left its first stage.
void recorder_dismiss(Recorder *recorder, const Run *run);

// Online, each computer enters only its own player's score, under the first of its two names.
//
// The best of the campaign's scores that made a table and still wait for a name; null if there is none.
const Score *recorder_unnamed_score(const Recorder *recorder, const Run *run);
// Names that player's score, and becomes their usual name.
bool recorder_name_score(Recorder *recorder, const Run *run, int32_t player, const char *name, Error *error);

// How a player's ranked run compares with the best in their table. All 0 for any other run.
Standing recorder_standing(const Recorder *recorder, const Run *run, int32_t player);

// The replay of the run that heads this one's table. Returns false if there is none. The file may still be
// waiting to be written.
bool recorder_best_replay(const Recorder *recorder, const Run *run, FilePath *path);

// What stands for a milestone in the player's progress.
Reach reach_of(const Content *content, Name pack, Milestone milestone);
