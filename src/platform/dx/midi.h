// Standard MIDI files, rewritten into a plain form that every synthesiser takes.
//
// FluidSynth reads a file only once it plays, on the audio thread, and gives up at anything unusual: the file loads
// without complaint and then plays silence. So each file is read from end to end here first. What comes out has only
// notes, controls, system messages and tempo changes, each with its status byte, in tracks that end properly.
#pragma once

#include "ionwake/platform/files.h"

typedef struct MidiNote {
    uint8_t channel, bank, program, key;
} MidiNote;

// Makes *plain, in which each note sounds at `gain`, from 0 to 1. Fails for a file that is damaged or has no notes.
bool midi_rewrite(const uint8_t *bytes, size_t size, float gain, FileData *plain, MidiNote *first_note);
