// Replays in files. Errors name the file.
#pragma once

#include "ionwake/game/replay.h"

// Returns the replay's own content, or null on failure.
Content *replay_load(const char *path, Replay *replay, Error *error);
// The same, as replay_decode_beside does it.
Content *replay_load_beside(const char *path, Replay *replay, Content *known, Error *error);
bool replay_load_summary(const char *path, ReplaySummary *summary, Error *error);
// Reads only the file's start, as replay_glance does, and so is quick however long the game was.
bool replay_load_glance(const char *path, ReplaySummary *summary);

// Fails if something other than a replay is there, or nothing can be written there. It changes nothing.
bool replay_can_be_saved(const char *path, Error *error);
// Replaces only another replay. Call replay_finish first.
bool replay_save(const char *path, const Replay *replay, const Content *content, Error *error);
