// A run: one game from its start to its end, flown by the player or an autopilot, or played from a replay.
#pragma once

#include "ionwake/game/pilot.h"
#include "ionwake/game/replay.h"
#include "ionwake/view/scene.h"

typedef struct Run {
    World *world;
    Scene *scene;
    EventList *events;
    const Content *content;
    Replay replay;           // being recorded, or being watched
    Content *replay_content; // not null while watching
    Pilot *pilot;            // null if the player flies
} Run;

void run_init(Run *run);
void run_free(Run *run);

// `pilot` may be null; the run takes it.
bool run_start(Run *run, const Content *content, const Start *start, Pilot *pilot, Error *error);
bool run_watch(Run *run, const char *path, Error *error);

static inline bool run_is_flown_by_player(const Run *run)
{
    return !run->pilot && !run->replay_content;
}

// Whether it has stopped. A lost game still takes a step whose input asks to continue.
bool run_is_over(const Run *run);
// Fails if a replay stops matching or a script goes wrong.
bool run_step(Run *run, TickInput players, Error *error);
