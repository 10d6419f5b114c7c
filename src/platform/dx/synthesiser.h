// Playing MIDI: the sound font, and which of SDL_mixer's synthesisers turns the notes into sound.
#pragma once

#include "sound_file.h"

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

// Has the note played, unheard, and gives NONE if it comes out silent, as it does with a damaged sound font or with
// TiMidity's instruments missing. Call it only while a MIDI decoder is open.
Synthesiser synthesiser_try(MidiNote note);
