// A run: one game from its start to its end, flown by the player or an autopilot, or played from a replay.
//
// A replay can be sought through, and practice wound back. Since a stranger's content may be slow without limit, all
// such work is done a little in each frame. Deadlines are times of platform/clock.h.
#pragma once

#include "ionwake/game/pilot.h"
#include "ionwake/game/replay.h"
#include "ionwake/game/timeline.h"
#include "ionwake/view/scene.h"

enum { LESSON_TICKS = 5 * TICKS_PER_SECOND };

// The bot's way through a stretch of practice.
typedef struct Lesson {
    int32_t from, until; // ticks; there is none while `until` is 0
    TickInput way[LESSON_TICKS];
} Lesson;

typedef struct Run {
    World *world;
    Scene *scene;
    EventList *events;
    const Content *content;
    Content *own_content; // if it began as a replay
    Replay replay;        // being recorded, or being watched
    Pilot *pilot;         // null if the player flies

    bool watching;
    World *scout; // runs ahead through a replay, checking it and filling the timeline; null once it is through
    Error flaw;   // why the replay stops early, if it does

    Timeline timeline; // empty unless it is watched or practice
    int32_t goal;      // the tick that is being sought, or NOT_FOUND
    int32_t earliest;  // to which practice can be wound back
    int32_t home;      // where a restart goes back to, or NOT_FOUND for a new game
    Lesson lesson;
} Run;

void run_init(Run *run);
void run_free(Run *run);

// `pilot` may be null; the run takes it.
bool run_start(Run *run, const Content *content, const Start *start, RunKind kind, Pilot *pilot, Error *error);
// Takes the replay, its content, and a World at its start.
void run_watch(Run *run, const Replay *replay, Content *content, World *world);
// The same, for a World at its end, from where the player flies on.
void run_resume(Run *run, const Replay *replay, Content *content, World *world);
// From here on the player flies, and it is practice.
void run_make_practice(Run *run);

static inline bool run_is_flown_by_player(const Run *run)
{
    return !run->pilot && !run->watching;
}

static inline bool run_is_practice(const Run *run)
{
    return !run->watching && run->replay.label.kind == RUN_PRACTICE;
}

static inline bool run_is_seeking(const Run *run)
{
    return run->goal != NOT_FOUND;
}

// Where it is, or will be once it has finished seeking.
static inline int32_t run_tick(const Run *run)
{
    return run_is_seeking(run) ? run->goal : run->world->progress.tick;
}

// Whether it has stopped. A lost game still takes a step whose input asks to continue.
bool run_is_over(const Run *run);
// Of a run that is neither watched nor seeking. Fails if a script goes wrong.
bool run_step(Run *run, TickInput players, Error *error);

// As near to the tick as the timeline reaches. Practice forgets what came after it, on arriving.
void run_seek(Run *run, int32_t tick);
// Each takes at least one step, if it has any left.
void run_approach(Run *run, int64_t deadline);
void run_scout(Run *run, int64_t deadline);
// Ends any seeking where it has got to.
void run_settle(Run *run);

// coach.c: what the bot does for a player who practises

// Flies a new run up to the first tick of a boss's form, and hands it over with this power.
bool run_lead_in(Run *run, int32_t form, int32_t power, Error *error);
// Goes back to a little before the last hit, if there just was one. Returns whether a lesson then begins, after which
// the run comes back to the same tick.
bool run_teach(Run *run);
