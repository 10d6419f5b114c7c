// Checks a standard MIDI file from end to end.
//
// FluidSynth reads a file only once it plays, on the audio thread. A damaged one would load without complaint and
// then play silence, and nobody could tell the player why.
#pragma once

#include "ionwake/engine/core/base.h"

bool midi_is_well_formed(const uint8_t *bytes, size_t size);
