// Scores and progress. Both only ever grow, so saving merges what is in memory with what is on the disk by then: a
// save that failed can be tried again, and copies of the game that run at once lose nothing of each other's.
//
// A damaged file is renamed before a new one is written, and one from a newer version is left alone. docs/formats.md
// gives the layouts.
#pragma once

#include "ionwake/engine/core/array.h"
#include "ionwake/storage/settings.h"
#include "ionwake/storage/stamp.h"

enum { TABLE_ROWS = 10, RECORDS_MAX_COUNT = 16384, RECORDS_MAX_BYTES = 8 << 20 };

// Each of these has a table of scores, and progress of its own.
typedef struct League {
    Name pack, difficulty, ship;
} League;

typedef struct Score {
    League league;
    Stamp run;                 // which also names its replay
    int32_t player, continues; // with the run, these tell it from all others
    int64_t points;
    int32_t stage;
    bool won, with_partner;
    int32_t slowdown; // percent
    bool named;       // by the player; until then it has the last name that was used
    PlayerName name;
} Score;

// By league, and the best first. Starts zeroed; free its items.
typedef ARRAY(Score) Scores;

typedef struct ScoreTable {
    const Score *rows;
    int32_t count;
} ScoreTable;

// Returns whether it made its table. The same score, now named, replaces itself.
bool scores_add(Scores *scores, const Score *score);
ScoreTable scores_table(const Scores *scores, const League *league);
bool score_is_same(const Score *a, const Score *b);

// A place that has been reached, and so is open for practice.
typedef struct Reach {
    Name pack;
    int32_t stage;
    Name checkpoint, boss, form; // the last two are empty for the checkpoint's start
} Reach;

// How far a campaign has come.
typedef struct Best {
    League league;
    int32_t stage;
    bool won;
} Best;

// The player's progress. Starts zeroed.
typedef struct PlayerProgress {
    ARRAY(Reach) reached; // both sorted
    ARRAY(Best) bests;
} PlayerProgress;

// Each returns whether that is news.
bool progress_add_reach(PlayerProgress *progress, const Reach *reach);
bool progress_add_best(PlayerProgress *progress, const Best *best);
bool progress_has_reached(const PlayerProgress *progress, const Reach *reach);
// Its stage is 0 if the league has not been played.
Best progress_best(const PlayerProgress *progress, const League *league);
void progress_free(PlayerProgress *progress);

// Decoding and loading add to what is there.
ByteWriter scores_encode(const Scores *scores);
bool scores_decode(Scores *scores, const uint8_t *bytes, size_t size, Error *error);
bool scores_load(Scores *scores, const char *folder, Error *error);
bool scores_save(Scores *scores, const char *folder, Error *error);

ByteWriter progress_encode(const PlayerProgress *progress);
bool progress_decode(PlayerProgress *progress, const uint8_t *bytes, size_t size, Error *error);
bool progress_load(PlayerProgress *progress, const char *folder, Error *error);
bool progress_save(PlayerProgress *progress, const char *folder, Error *error);
