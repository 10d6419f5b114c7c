// The sound font, and MIDI through SDL_mixer's own synthesisers, which serve where sequencer.h cannot.
#pragma once

#include "sound_file.h"

// SDL_mixer takes a list of sound fonts, parted by these.
#ifdef _WIN32
#define SOUND_FONT_SEPARATORS ";"
#else
#define SOUND_FONT_SEPARATORS ":;"
#endif

// That list: the program's choice, else the environment's, else the system's. Null if there is none.
const char *synthesiser_sound_fonts(void);

typedef enum Synthesiser {
    SYNTHESISER_NONE,
    // FluidSynth or TiMidity. Its sound passes through our mixer, like any other music.
    SYNTHESISER_MIXED,
    // macOS's own, which only SDL_mixer's volume reaches.
    SYNTHESISER_SYSTEM,
    // Windows' own, for which SDL_mixer's volume is that of the whole process, effects included. So that stays at full,
    // and the gain is written into the notes.
    SYNTHESISER_WINDOWS,
} Synthesiser;

// With each note at `gain`, from 0 to 1. Null if SDL_mixer has no synthesiser.
Mix_Music *synthesiser_open_decoder(const SoundFile *file, float gain);

// Whether there is more in the frames than FluidSynth's silence, which is not all zeros.
bool synthesiser_is_audible(const PcmFrame *frames, size_t count);

// Has the note played, unheard, and gives NONE if it comes out silent, as it does with a damaged sound font or with
// TiMidity's instruments missing. Call it only while a MIDI decoder is open.
Synthesiser synthesiser_try(MidiNote note);
