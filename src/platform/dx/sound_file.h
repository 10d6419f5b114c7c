// Sound files as bytes: reading them, telling their formats apart, and decoding WAV. No file is trusted.
#pragma once

#include "ionwake/platform/files.h"
#include "mixer.h"

typedef enum SoundFormat { SOUND_UNKNOWN, SOUND_WAV, SOUND_MIDI, SOUND_OGG, SOUND_MP3 } SoundFormat;

// The whole file goes into memory, so that the audio thread never waits for a disk.
bool sound_file_read(const char *path, FileData *file);
// By content. A MIDI file that is not well formed throughout is SOUND_UNKNOWN.
SoundFormat sound_file_format(const FileData *file);
// Gives 16-bit stereo at the file's own rate; free the frames with SDL_free.
bool sound_file_decode_wav(const FileData *file, Sample *sample);
