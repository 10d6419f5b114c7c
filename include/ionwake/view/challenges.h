// What the view is told of the player's results in modes and missions, which the menus call challenges; and the words
// for their figures, which the menus use too.
#pragma once

#include "ionwake/engine/text/phrasebook.h"
#include "ionwake/game/mode.h"

enum { SHEET_SIDE = 6, SHEET_MEDALS = 96 }; // a pack may have more than the sheet of records has room for

// The best that the player has done in a challenge.
typedef struct Attainment {
    bool any;
    int64_t figure;
    Medal medal;
} Attainment;

// How the game of a challenge compares with those before it. All zero unless it is ranked.
typedef struct Ranking {
    Attainment best; // before this game
    bool new_best;
    int32_t rank; // in its table, from 1, once it has ended; 0 if it has not made the table
    int32_t split_count;
    int64_t splits[MAX_LEGS]; // the best game's figure as each leg ended
} Ranking;

typedef enum Clear { CLEAR_NONE, CLEAR_WON, CLEAR_TRUE } Clear;

typedef struct CampaignRecord {
    int32_t stage; // the furthest; 0 if it has not been flown
    Clear clear;
} CampaignRecord;

// What the screen of records shows above its menu.
typedef struct RecordSheet {
    int32_t longest_arc;
    Words arc_set_in;                                 // the title of the game
    CampaignRecord campaigns[SHEET_SIDE][SHEET_SIDE]; // by difficulty and ship
    int32_t mission_count;
    Medal medals[SHEET_MEDALS];           // of each mission in turn
    int32_t medal_counts[MEDAL_GOLD + 1]; // of the missions whose best medal that is
} RecordSheet;

// Which picture and colour stand for a challenge. It follows from the rules, so a pack's modes have one too.
typedef enum Emblem { EMBLEM_SHIP, EMBLEM_CLOCK, EMBLEM_BOSS, EMBLEM_MEDALS, EMBLEM_CALENDAR } Emblem;

Emblem mode_emblem(const ModeDef *mode);

// A race has a table of splits, unless its legs are endless.
bool shows_splits(const ModeDef *mode);
// How many legs a mode that is not endless has on this game's difficulty.
int32_t legs_in_reach(const World *world, const Content *content);

// A time is written as 1:05.30, and anything else as 12 345.
Words words_of_figure(Measure measure, int64_t figure);
// The same with a + or a - before it.
Words words_of_difference(Measure measure, int64_t difference);
// As "3 gold, 1 silver and 0 bronze".
Words words_of_medals(const RecordSheet *sheet, const Phrasebook *phrases);
// These two are in English.
const char *figure_title(const ModeDef *mode);
const char *medal_title(Medal medal);
