// MIDI as the feed of a voice: we keep the time and send the notes, and FluidSynth makes the sound.
//
// Through SDL_mixer, one MIDI file at most can play, and no other music beside it. So this calls SDL_mixer's own
// FluidSynth library directly. It is looked for when the first file is loaded, and nothing is linked against it.
#pragma once

#include "midi.h"
#include "mixer.h"

// The synthesisers that share one sound font. One that has played is kept for the next file, as making it is slow.
typedef struct SynthPool SynthPool;
typedef struct Sequencer Sequencer;

// With the sound font that is chosen now (synthesiser.h). Null if there is no library or no font, or if the note
// comes out silent.
SynthPool *synth_pool_retain(MidiNote trial);
// Does nothing with null.
void synth_pool_release(SynthPool *pool);
// Makes sure that a synthesiser is free. False if there is no memory or font for it.
bool synth_pool_prepare(SynthPool *pool);

// Plays `notes`, a file in its plain form that lasts `length` frames, from frame `from` on. The pool must be
// prepared. The sound goes on past the file's end until its last notes have died away.
Sequencer *sequencer_start(SynthPool *pool, const FileData *notes, int64_t length, uint32_t repeats, int64_t from);
// Makes the sequencer the sound's sample and feed.
void sequencer_connect(Sequencer *sequencer, Sound *sound);
// Once no voice plays it. Does nothing with null.
void sequencer_finish(Sequencer *sequencer);
