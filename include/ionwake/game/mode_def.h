// What content says of a mode or a mission: which stages it plays, what it allows, and how it is judged.
//
// A mission is a mode that has medals, and that fixes the ship, the difficulty and the seed. Times are ticks.
// docs/modes.md says what each property means.
#pragma once

#include "ionwake/engine/text/names.h"

enum { MAX_LEGS = 32, MAX_DECKS = 16, MAX_CARDS = 256 };

// What a game's *figure* counts. In the order of vocabulary.c's words, and stored in replays: add to the end.
typedef enum Measure {
    MEASURE_SCORE,
    MEASURE_TIME,
    MEASURE_KILLS,
    MEASURE_HITS,
    MEASURE_LONGEST_ARC,
    MEASURE_IONISED,
    MEASURE_STRUCK,
    MEASURE_ARCS,
    MEASURE_PICKUPS,
    MEASURE_TALLY, // whatever scripts add up with "tally"
    MEASURE_COUNT,
} Measure;

// Stored in replays and progress.
typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

typedef enum Restriction { WITHOUT_SHOTS, WITHOUT_BOMBS, WITHOUT_LIGHTNING, WITHOUT_FOCUS } Restriction;

// One of the stages that a mode plays.
typedef struct Leg {
    int32_t stage;
    int32_t beyond; // an endless game comes to it only after this many others
} Leg;

typedef struct ModeDef {
    Name name;
    const char *title, *briefing;
    const char *chapter; // the heading under which a mission is listed; may be empty
    const char *counts;  // what to call its figure; empty for the measure's usual name
    bool mission;
    bool of_pack;

    int32_t leg_count;
    Leg legs[MAX_LEGS];
    bool endless;  // the legs come shuffled, for ever
    bool dated;    // the date stands for the seed
    bool upgrades; // are chosen between legs

    Measure measure;
    bool least;                     // a lower figure is better
    int64_t medals[MEDAL_GOLD + 1]; // the figure that each needs

    int32_t clock;   // the time at which it ends; 0 for none
    int32_t opening; // of each leg, before time counts
    int32_t rest;    // after each leg
    int32_t penalty; // added to the time for each form whose clock runs out

    // Each of these is NOT_FOUND where the mode leaves it to the player, the ship or the rules.
    int32_t ship, difficulty, seed, reserve, bombs;

    int32_t weapon_count, weapons[4]; // each in place of the ship's own of its role
    int32_t gauge;
    bool respawns;    // ships never run out
    uint32_t without; // BIT(Restriction) for each
} ModeDef;
