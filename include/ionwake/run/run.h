// A run: one game from its start to its end, flown by players or an autopilot, or played from a replay.
//
// A run takes time and input, and hands out ticks. It knows nothing of screens, sound or files; its owner does this:
//
//     if (run_pass_time(run)) {                  // sixty times a second
//         take(run_step(run, input));
//     }
//     while (run_work(run, deadline, &tick)) {   // once a frame
//         take(tick);
//     }
//
// A program with no clock only calls run_step. Whatever may take long (seeking, indexing a replay, searching for a
// hint) is done in run_work, a slice at a time, because a stranger's content can be slow without limit.
#pragma once

#include "ionwake/game/ghost.h"
#include "ionwake/game/pilot.h"
#include "ionwake/game/proof.h"

enum {
    READY_TICKS = TICKS_PER_SECOND, // for which a game stands still, so that the player can find the ship
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND,
    LESSON_TICKS = 5 * TICKS_PER_SECOND,
    SLOWEST_DOUBLINGS = -2,
};

typedef enum RunMode {
    MODE_RANKED,        // players fly, and the score counts
    MODE_PRACTICE,      // players fly, and may rewind
    MODE_AUTOPILOT,     // a program flies
    MODE_DEMONSTRATION, // the same, only to be looked at
    MODE_PLAYBACK,      // of a replay
} RunMode;

typedef enum RunStatus {
    RUN_GOING,
    RUN_SEEKING,  // on its way to another tick
    RUN_THINKING, // the bot is searching for a hint
    RUN_OVER,     // won, lost, or at the end of its replay
    RUN_BROKEN,   // a script went wrong, or the replay stopped matching its hashes; `fault` says which
} RunStatus;

// What a call hands out, good until the next call.
//
// A tick can be shown many times, as when a player rewinds through it, but is final at most once: when it becomes part
// of the game that is recorded. The bot's lessons and replays are shown and never final.
typedef struct RunTick {
    bool jumped;             // what was shown before no longer leads here, so effects must start afresh
    const World *shown;      // null if there is nothing to show
    const EventList *events; // of the shown tick
    bool audible;            // it passes at about its real speed
    const World *final;      // null if the recording has not moved on
    bool hint_failed;        // the bot has given up its search
} RunTick;

// How fast the game goes, against the owner's sixty ticks a second. The owner may set the first three.
typedef struct Pace {
    int32_t percent;   // of full speed; only players are slowed by it
    int32_t doublings; // on top of that; negative for slow motion
    bool stopped;
    int32_t hold;   // ticks for which the game stands still
    bool counted;   // the hold is a count-down, and should be shown as one
    int32_t credit; // hundredths of a tick that are due; never above 0 between calls
} Pace;

typedef enum HintState { HINT_NONE, HINT_SEARCHING, HINT_SHOWING } HintState;

// The bot's way through a stretch of practice: it is searched for, and then flown as a lesson.
typedef struct Hint {
    HintState state;
    int32_t from;      // the tick at which the lesson begins
    int32_t patience;  // ticks of the owner's time that the search has left
    WaySearch *search; // null until the run has gone back to `from`
    TickInput way[LESSON_TICKS];
} Hint;

// How a ranked run stood as it came to a checkpoint.
typedef struct Passage {
    int32_t tick, stage, checkpoint;
    int64_t scores[MAX_PLAYERS];
    int32_t continues[MAX_PLAYERS];
} Passage;

// Others read it, and change it only through the functions below, `pace` and the replay's label.
typedef struct Run {
    RunMode mode;
    World *world;
    EventList *events; // null if nothing is shown
    const Content *content;
    Content *own_content; // the replay's, if the run began as one
    Replay replay;        // being recorded, or being played
    Pilot *pilot;         // null if the input comes from the owner
    Error fault;          // empty, unless it is broken or will be at the end of its timeline

    Pace pace;
    bool continuing;     // ships that are out will continue in the next tick
    uint8_t requests[8]; // practice requests, to be made one a tick
    int32_t request_count;

    Timeline timeline;       // empty unless it is practice, or a replay that is indexed
    World *scout;            // runs ahead through a replay to fill the timeline; null once it is through
    bool resuming;           // players will fly on from where the scout ends
    int32_t goal;            // the tick that is being sought, or NOT_FOUND
    bool jumped;             // since the last tick that was handed out
    int32_t earliest;        // the first tick to which it can be wound back
    int32_t home;            // where a player took a replay over, or NOT_FOUND
    void *stage_start;       // a packed World, from which a ranked run can retry; null in its first stage
    ARRAY(Passage) passages; // in order, with those from before it was resumed
    Hint hint;
    Itinerary itinerary; // by which a ghost keeps step with it
} Run;

// run.c

// Takes the pilot, which may be null. Returns null if the content has no such start.
Run *run_begin(RunMode mode, const Content *content, const Start *start, Pilot *pilot, Error *error);
// Takes the replay and its content, even if it fails; its errors begin with `name`. With no content, as from a load
// that failed, it returns null and leaves the error as it is.
Run *run_play(const Replay *replay, Content *content, const char *name, Error *error);
void run_free(Run *run);
// For an owner that looks at no events, which saves making them.
void run_show_nothing(Run *run);

RunStatus run_status(const Run *run);

static inline bool run_is_flown_by_players(const Run *run)
{
    return run->mode == MODE_RANKED || run->mode == MODE_PRACTICE;
}

// Whether that ship is flown at this computer. In a game that began online, the partner's never is.
static inline bool run_is_own_ship(const Run *run, int32_t player)
{
    return !run->replay.label.online || player == run->replay.label.seat;
}

// Where it is, or will be once it has finished seeking.
static inline int32_t run_tick(const Run *run)
{
    return run->goal != NOT_FOUND ? run->goal : run->world->progress.tick;
}

// Plays one tick of a run that is going. The input is used only if nothing else flies.
RunTick run_step(Run *run, TickInput input);
// Does long work until it has something to hand out, and returns whether it has. Call it until it returns false.
bool run_work(Run *run, Deadline deadline, RunTick *tick);

// Lets a lost game go on.
void run_continue(Run *run);
// Queues a practice request, and makes the run practice. Returns false if too many are waiting.
bool run_request(Run *run, Request request);

// pace.c

// Percent, as it has been chosen; and the same, but 0 while the game stands still.
int32_t run_chosen_speed(const Run *run);
int32_t run_speed(const Run *run);
// A sixtieth of a second has passed. Returns whether run_step is due.
bool run_pass_time(Run *run);
// Holds the game still for so many ticks.
void run_hold(Run *run, int32_t ticks);
// The same, for a count-down.
void run_count_down(Run *run);

// seeking.c

// Makes a replay that has not begun to play seekable, as far as run_work has indexed it.
void run_index(Run *run);
// Goes as near to the tick as the timeline reaches. On arriving, practice forgets what came after.
void run_seek(Run *run, int32_t tick);
// Finishes any seeking at once and unseen, so that the recording ends at the World and can be saved.
void run_settle(Run *run);

// From here on players fly, and it is practice.
void run_make_practice(Run *run);
// In place of run_index: run_work plays the replay through unseen, and is seeking until then. Players then fly on from
// its end, after a count-down, and it stays ranked if it was. One that goes wrong on the way is broken instead.
void run_resume(Run *run);
// Takes a ranked run back to its `stage_start`, and counts the retry.
void run_retry_stage(Run *run);

// hint.c

// Goes back to a little before the last hit, if there just was one. If the bot then finds a way, it flies it, and the
// run comes back to the same tick.
void run_ask_for_hint(Run *run);
