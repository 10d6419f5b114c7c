// Whether a pack's sound file will play on every system. The check needs no sound device, and opens none.
#pragma once

#include "ionwake/engine/core/base.h"

// A sound may be WAV, Ogg Vorbis, Opus, MP3 or FLAC, and music also MIDI. Call it from the main thread.
bool sound_check(const char *path, bool is_music, Error *error);
