// Rollback: a run in which the partner's input comes late, and is guessed until it does.
//
// Each side gives one move a *beat*, sixty times a second. A beat is a tick of the World, unless the game is paused,
// counting down or over. The run's own World takes a beat only when both moves are known, and so is the same on both
// computers: it is *confirmed*, and it alone is recorded. What is shown is a copy, played on from there in every beat
// on the guess that the partner still does what they last did.
//
// It knows nothing of packets. Its owner carries the moves across, and sixty times a second does this:
//
//     if (rollback_pass_time(rollback)) {
//         rollback_give(rollback, move);
//     }
//     while (rollback_work(rollback, &tick)) {
//         take(tick);
//     }
#pragma once

#include "ionwake/run/run.h"

enum {
    MIN_INPUT_DELAY = 2, // beats from giving a move to seeing it
    MAX_INPUT_DELAY = 12,
    MAX_GUESSED = 9,  // beats; past that, the game stalls
    MOVES_KEPT = 128, // of each player
    CHECK_BEATS = 10, // from one checksum of the confirmed World to the next
    CHECKS_KEPT = 16,
};

typedef struct PlayerMove {
    PlayerInput input; // its only request can be REQUEST_CONTINUE, for the player's own ship; others are dropped
    bool pausing;      // the game stands still while either player is, and then counts down
} PlayerMove;

// A player's moves for beats 0 to count - 1, of which the last MOVES_KEPT are at items[beat % MOVES_KEPT].
typedef struct MoveRing {
    int32_t count;
    PlayerMove items[MOVES_KEPT];
} MoveRing;

// How far one of the two Worlds has come.
typedef struct BeatCount {
    int32_t beat; // the next
    int32_t hold; // beats for which it has yet to stand still: READY_TICKS at the start, COUNTDOWN_TICKS in a pause
} BeatCount;

typedef struct RollbackStats {
    int32_t frames;  // calls of rollback_pass_time
    int32_t stalls;  // those in which the partner was too far behind to go on
    int32_t deepest; // the most beats that were guessed
} RollbackStats;

typedef struct EventLedger EventLedger;

// Others read it. The owner may set `wanted_delay` and `percent`, and changes the rest through the functions below.
typedef struct Rollback {
    Run *run;          // not its own
    int32_t player;    // who sits here
    int32_t last_tick; // at which the game is cut short
    MoveRing moves[MAX_PLAYERS];
    BeatCount confirmed, predicted;
    int32_t due;      // the beat to which rollback_work has to bring `predicted`
    int32_t decisive; // how many beats led up to the confirmed World's latest tick

    // The World to draw. It has no death, end of the game or hit on the partner that is not confirmed, and the
    // partner's ship glides to its place after a wrong guess. So it is only for looking at.
    World *shown;
    EventLedger *ledger;
    EventList *events;

    int32_t wanted_delay;         // MIN_INPUT_DELAY to MAX_INPUT_DELAY; the delay goes there a beat at a time
    int32_t percent, credit;      // of full speed, to let a partner catch up; and hundredths of a beat that are due
    int32_t stalled;              // for how many sixtieths of a second it has been
    uint32_t checks[CHECKS_KEPT]; // the checksum after n * CHECK_BEATS beats is at n % CHECKS_KEPT
    RollbackStats stats;
} Rollback;

// The run must have two ships and no pilot, and be at its start.
void rollback_begin(Rollback *rollback, Run *run, int32_t player, int32_t last_tick);
// Lets go of the run, which can then be flown on by run_step. The moves stay. It may be called again, or if zeroed.
void rollback_end(Rollback *rollback);

// A sixtieth of a second has passed. Returns whether rollback_give is due.
bool rollback_pass_time(Rollback *rollback);
void rollback_give(Rollback *rollback, PlayerMove move);
// Takes the partner's move for a beat, unless that is not the next one or is absurdly far ahead.
void rollback_receive(Rollback *rollback, int32_t beat, PlayerMove move);
// Hands out each tick that has become final, and then at most one to show. That one's events are all that have not
// been shown yet, whichever tick they belong to. Call it until it returns false.
bool rollback_work(Rollback *rollback, RunTick *tick);

// The best guess at the World in which the next move that is given will act, for an autopilot or an aid.
void rollback_foresee(const Rollback *rollback, World *world);
// Whether the player is, as far as is known here.
bool rollback_is_pausing(const Rollback *rollback, int32_t player);
// Whether the confirmed World is over or at `last_tick`. A lost game may still be continued.
bool rollback_is_over(const Rollback *rollback);

static inline int32_t rollback_delay(const Rollback *rollback)
{
    return rollback->moves[rollback->player].count - rollback->due;
}
