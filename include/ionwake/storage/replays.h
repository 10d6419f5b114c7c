// Replays in files. Errors name the file.
#pragma once

#include "ionwake/game/replay.h"

// Also starts the World from it. Returns the replay's own content, or null on failure.
Content *replay_load(const char *path, Replay *replay, World *world, Error *error);
// As replay_peek.
bool replay_load_label(const char *path, Replay *replay, Error *error);
// `world` is where the recording has got to.
bool replay_save(const char *path, Replay *replay, const World *world, const Content *content, Error *error);
