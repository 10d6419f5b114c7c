// Whether a file is a sound that the game can play, as far as that can be told without a sound device.
#pragma once

#include "ionwake/engine/core/base.h"

// An effect must be WAV; music may also be Ogg, MP3 or MIDI.
bool sound_check(const char *path, bool is_music, Error *error);
