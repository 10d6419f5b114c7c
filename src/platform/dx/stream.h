// Music that is decoded as it plays, and the one slot that SDL_mixer has for it.
//
// The latest stream to start owns the slot, even after it has played to its end, until it is stopped or another takes
// over. SDL_mixer does not tell when one track replaces another, so the owner is tracked here.
#pragma once

#include "sound_file.h"

typedef struct Stream Stream;

// Takes over the file's bytes, whether or not it succeeds. Null if SDL_mixer cannot play them.
Stream *stream_create(SoundFile *file);
void stream_free(Stream *stream);

// Takes the slot. UINT32_MAX repeats is for ever. MIDI always starts from its beginning.
bool stream_play(Stream *stream, uint32_t repeats, double seconds);
// Gives up the slot, if it has it, and keeps its position.
void stream_stop(Stream *stream);
bool stream_owns_slot(const Stream *stream);
bool stream_is_playing(const Stream *stream);
void stream_set_gain(Stream *stream, float gain);

// In seconds; both are 0 for MIDI. The position of a stream that has ended is exactly its duration.
double stream_duration(const Stream *stream);
double stream_position(const Stream *stream);
// Only for a stream that does not own the slot; seek in one that does with stream_play.
void stream_set_position(Stream *stream, double seconds);

// Before and after a change of device. Suspending closes every decoder, since none outlives its driver on sdl2-compat;
// each is opened again when it next plays. In between, the slot only remembers what was asked of it.
void stream_suspend(void);
void stream_resume(void);
