// Whether a pack's sound file will play on every system. The check needs no sound device, and opens none.
//
// A sound may be WAV, Ogg Vorbis, Opus, MP3 or FLAC, and music also MIDI. Call these from the main thread. `name`
// begins an error.
#pragma once

#include "ionwake/platform/files.h"

typedef struct SoundFacts {
    int64_t memory; // bytes that it takes once it is loaded
    bool is_midi;
    bool is_hearsay; // sound_check has more to do
    bool is_silent;  // known only of what has been decoded
} SoundFacts;

// The quick check, which takes a compressed effect's header at its word.
bool sound_measure(const FileData *file, const char *name, bool is_music, SoundFacts *facts, Error *error);
// The whole check, which decodes all that the game would decode to load it.
bool sound_check(const FileData *file, const char *name, bool is_music, SoundFacts *facts, Error *error);
