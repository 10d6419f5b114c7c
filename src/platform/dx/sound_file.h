// Sound files: reading them, telling their formats apart by content, and decoding them. No file is trusted.
//
// WAV is decoded by SDL, MIDI by a synthesiser (synthesiser.h), and all else by SDL_mixer, whose output must be open
// for that (audio_core.h).
#pragma once

#include "midi.h"
#include "mixer.h"

#include <SDL_mixer.h>

// Seconds. A few kilobytes can stand for hours of silence, which would not fit in memory once decoded.
enum { LONGEST_COMPRESSED_EFFECT = 30 };
enum { LARGEST_SOUND_FILE = 256 << 20 }; // bytes

typedef enum SoundFormat {
    SOUND_OTHER, // perhaps no sound at all, perhaps a format that some builds of SDL_mixer play, such as a tracker's
    SOUND_WAV,
    SOUND_OGG, // Vorbis or Opus
    SOUND_MP3,
    SOUND_FLAC,
    SOUND_MIDI,
    SOUND_BAD_MIDI, // damaged, or with no notes
} SoundFormat;

typedef struct SoundFile {
    FileData data; // without any tags or padding in front; MIDI as midi_rewrite leaves it
    SoundFormat format;
    MidiNote first_note;
} SoundFile;

// The whole file goes into memory, so that the audio thread never waits for a disk. Free it with file_data_free.
bool sound_file_read(const char *path, SoundFile *file, Error *error);
// The same for a file that is in memory already; it takes over the data.
void sound_file_adopt(FileData data, const char *name, SoundFile *file);

// The decoder reads from the file's data. Null for WAV, for MIDI, and for what SDL_mixer cannot play.
Mix_Music *sound_file_open_decoder(const SoundFile *file);
// In seconds; 0 if there can be no such decoder.
double sound_file_duration(const SoundFile *file);

// Both of these decode all of a file into 16-bit stereo, unless it is far longer than its header says. Free the frames
// with SDL_free.
// For WAV, or an effect in any format but MIDI.
bool sound_file_decode(const SoundFile *file, Sample *sample);
// For any format but WAV, however long it lasts. SDL_mixer holds up its output until this is done.
bool sound_file_decode_music(const SoundFile *file, Sample *sample);
