// Music that SDL_mixer decodes as it plays, and the one slot that it has for that.
//
// A stream owns the slot from stream_play to stream_stop, even after it has played to its end.
#pragma once

#include "synthesiser.h"

typedef struct Stream Stream;

// The file must outlive the stream. Null if SDL_mixer cannot play it.
Stream *stream_create(const SoundFile *file);
void stream_free(Stream *stream);

typedef struct StreamFacts {
    Synthesiser synthesiser;     // none unless it is MIDI
    double duration;             // seconds; 0 for MIDI
    double loop_start, loop_end; // seconds; the end is not above the start unless the file has loop tags
} StreamFacts;

StreamFacts stream_facts(const Stream *stream);
// Whether the system's own synthesiser plays it, so that its sound never passes through our mixer.
bool stream_is_system_midi(const Stream *stream);

// The slot must be free. MIDI always starts from its beginning.
bool stream_play(Stream *stream, const Route *route, uint32_t repeats, double seconds);
// Gives up the slot, if it has it.
void stream_stop(Stream *stream);
bool stream_is_playing(const Stream *stream);
// In seconds, for an owner of the slot that is not MIDI. Once it has ended, this is exactly its duration.
double stream_position(const Stream *stream);

// Passes the volume of the slot's route on to a system's synthesiser. All other music gets it from the mixer.
void stream_follow_route(void);

// Before and after a change of device. Suspending closes every decoder, since none outlives its driver on sdl2-compat;
// each is opened again when it next plays. In between, the slot only remembers what was asked of it.
void stream_suspend(void);
void stream_resume(void);
