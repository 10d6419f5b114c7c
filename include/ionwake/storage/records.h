// The player's high scores, and how far they have come.
//
// Both only ever improve, so two sets of them can always be merged. Saving first merges in what is on the disk, so a
// save that failed can be tried again, and copies of the game that run at once lose nothing of each other's. A damaged
// file is kept under another name, and one from a newer version is left alone. docs/formats.md gives the layouts.
//
// To save on another thread, save a copy there.
#pragma once

#include "ionwake/engine/core/array.h"
#include "ionwake/engine/core/bytes.h"
#include "ionwake/game/mode.h"
#include "ionwake/storage/pack_names.h"
#include "ionwake/storage/settings.h"
#include "ionwake/storage/stamp.h"

enum {
    TABLE_ROWS = 10,
    EDITION_COUNT = 64,
    // A file holds this many scores, or this many of each kind of progress. Saving more fails, and drops none.
    RECORDS_MAX_COUNT = 131072,
};

// Games that can fairly be compared. Each league has its own table of scores, and its own furthest stage.
typedef struct League {
    Name pack, difficulty, ship; // the pack is as pack_name gives it, or empty for the game's own campaign
    int32_t edition;             // of the rules of scoring, from 0
    Name mode;                   // or mission; empty for the campaign, and then the next two are 0
    int32_t date;                // of a dated mode
    bool pair;                   // two players, who share one row, under the first one's ship and name
} League;

// The difficulty and the ship are indices. Like the date, each counts only if the mode leaves it open.
League league_of_mode(Name pack, const Content *content, const ModeDef *mode, int32_t difficulty, int32_t ship,
                      int32_t date, bool pair);
// In a mode it is the same for both players.
League league_of_world(Name pack, const World *world, const Content *content, int32_t player);

// Scores

typedef struct Score {
    League league;
    Stamp run;         // names the replay's file
    int32_t player;    // from 0
    int32_t continues; // used before this score was made
    int64_t points;    // in a mode, its figure
    int32_t stage;     // where it ended; in a mode, how many legs it cleared
    bool won, with_partner;
    int32_t slowdown; // 100 less the run's lowest speed in percent
    bool named;       // whether the player has entered a name; until then, `name` is the last that was used
    PlayerName name;
    Stamp campaign;   // the same however often the campaign is resumed; empty in the scores of version 0.2
    int32_t retries;  // how often the campaign had been lost and then taken up again from an earlier point
    bool chosen_seed; // whether the player picked the seed
    uint32_t aids;    // BIT(Aid) for each that was on
    bool least;       // fewer points are better, among games that came as far
} Score;

// Every table, sorted by league and then with the best first. Starts zeroed; free its items.
typedef ARRAY(Score) Scores;

typedef struct ScoreTable {
    Score rows[TABLE_ROWS]; // the best first
    int32_t count;
} ScoreTable;

// Returns whether the score is now in its table. A campaign has one row for each player, so the score has to beat its
// campaign's earlier one, and then takes over its name. To name a score, add it again with `named` set.
bool scores_add(Scores *scores, const Score *score);
void scores_merge(Scores *scores, const Scores *more);
Scores scores_copy(const Scores *scores);
ScoreTable scores_table(const Scores *scores, const League *league);
// BIT(edition) is set for each edition in which the league's pack, difficulty and ship have a score.
uint64_t scores_editions(const Scores *scores, const League *league);
// The dates for which the league's mode has a table like it, the latest first. Returns how many it wrote.
int32_t scores_dates(const Scores *scores, const League *league, int32_t *dates, int32_t capacity);
// The best in all the tables that have the pack, edition and mode of `like`, and its date unless that is 0. Null if
// they are empty.
const Score *scores_best(const Scores *scores, const League *like);
// What ranks it in its table, as one number: more is better.
int64_t score_merit(const Score *score);
// Whether they record the same result, whatever their names.
bool score_is_same(const Score *a, const Score *b);

// Progress

// A place that has been reached, and so is open for practice.
typedef struct Reach {
    Name pack;
    int32_t stage;
    Name checkpoint, boss, form; // the last two are empty for the checkpoint's start
} Reach;

// The furthest that any game in a league has come, and the best that any has done. Its league has no date.
typedef struct Best {
    League league;
    int32_t stage; // in a mode, how many legs were cleared
    bool won;
    Medal medal;
    int32_t longest_arc;
} Best;

// What the best game in a league had scored as it came to a checkpoint. In a mode, it is the figure as a leg was
// cleared: `stage` is that leg, from 1, and there is no checkpoint.
typedef struct Split { // NOLINT(clang-analyzer-optin.performance.Padding): in the order in which they sort
    League league;
    int64_t total; // the merit with which that game ended
    int32_t stage;
    Name checkpoint;
    int64_t points;
} Split;

// Starts zeroed. The arrays are kept sorted.
typedef struct PlayerProgress {
    ARRAY(Reach) reached;
    ARRAY(Best) bests;
    ARRAY(Split) splits;
} PlayerProgress;

// Each returns whether the progress has changed, and so needs saving.
bool progress_add_reach(PlayerProgress *progress, const Reach *reach);
bool progress_add_best(PlayerProgress *progress, const Best *best);
// Takes one game's splits, which are of one league. A league keeps only those with its highest total.
void progress_add_splits(PlayerProgress *progress, const Split *splits, int32_t count);
PlayerProgress progress_copy(const PlayerProgress *progress);
bool progress_has_reached(const PlayerProgress *progress, const Reach *reach);
// Its stage is 0 if the league has not been played.
Best progress_best(const PlayerProgress *progress, const League *league);
// The furthest that any campaign of a pack has come, in any of its leagues.
Best progress_furthest(const PlayerProgress *progress, Name pack);
// The best of each kind over all the leagues of a pack's mode or mission, or with an empty name of its campaign.
Best progress_summary(const PlayerProgress *progress, Name pack, Name mode);
// The one that is like `wanted` in all but its points; null if there is none.
const Split *progress_find_split(const PlayerProgress *progress, const Split *wanted);
void progress_free(PlayerProgress *progress);

// Files, in the user folder. Loading and saving both merge what they read into what is in memory.

bool scores_load(Scores *scores, const char *folder, Error *error);
bool scores_save(Scores *scores, const char *folder, Error *error);

bool progress_load(PlayerProgress *progress, const char *folder, Error *error);
bool progress_save(PlayerProgress *progress, const char *folder, Error *error);
