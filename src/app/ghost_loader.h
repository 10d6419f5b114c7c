// Reads and traces the ghost that a game races. All of that is done on the profile's worker, a few milliseconds at a
// time, so no frame waits for it, and a replay that has only just been flown is read after it has been written.
#pragma once

#include "ionwake/game/ghost.h"
#include "profile.h"

typedef struct GhostJob GhostJob;

// Starts zeroed.
typedef struct GhostLoader {
    FilePath path; // of the replay; empty for none
    GhostJob *job;
    GhostTrail trail; // as far as it has been traced
} GhostLoader;

// Call once a frame with the replay that is wanted, or "" for none. Fails, once, if that cannot be read or stops
// matching its recording.
bool ghost_loader_follow(GhostLoader *loader, Worker *worker, const char *path, Error *error);
// Leaves no ghost, so that the next replay is read afresh even if it has the same path.
void ghost_loader_clear(GhostLoader *loader, Worker *worker);
