// A sound file that is ready to play (a clip), and one playing of it. Segments and graphs are both made of these.
//
// Any clips can sound together, though SDL_mixer streams only one file at a time:
//
//   WAV, effects   a voice plays the sample that was decoded on loading
//   MIDI           a voice plays what a sequencer makes, if FluidSynth can be had; if not, as below
//   all else       the music slot streams it. If it is placed in 3D, has to wait for its start, or is the shorter of
//                  two that want the slot, it is decoded whole, once, and a voice plays that
#pragma once

#include "ionwake/platform/dx/com.h"
#include "sequencer.h"
#include "stream.h"

enum { LONGEST_DECODED_MUSIC = 600 }; // seconds, which take 106 MB

// It may not be moved once it is open.
typedef struct Clip {
    SoundFile file; // has no data if the clip was sampled from the start
    Sample sample;  // has no frames until it is needed
    Stream *stream;
    SynthPool *synths;
    double duration; // seconds
} Clip;

// Takes over the file's data, whether or not it succeeds. An effect is sampled, as is any WAV file. Fails with
// DMUS_E_UNSUPPORTED_STREAM, or DMUS_E_LOADER_FORMATNOTSUPPORTED if MIDI lacks a synthesiser.
DX_HRESULT clip_open(Clip *clip, SoundFile *file, bool as_effect);
void clip_close(Clip *clip);
bool clip_is_midi(const Clip *clip);
// Does now whatever slow work it would take to start the clip on a voice. E_OUTOFMEMORY if it is too long to decode,
// E_NOTIMPL if it is MIDI that only a system's own synthesiser can play.
DX_HRESULT clip_prepare_voice(Clip *clip);

typedef struct PlaybackCue {
    const Route *route;
    uint32_t repeats;
    int64_t priority;
    int64_t start; // on the mixer's clock; 0 for at once
    double from;   // seconds into the clip
} PlaybackCue;

typedef enum PlaybackPlace { PLACE_NOWHERE, PLACE_VOICE, PLACE_SLOT } PlaybackPlace;

// Starts zeroed, and may not be moved until it is stopped. The clip and the route must last until then too.
typedef struct Playback {
    Clip *clip;
    PlaybackCue cue;   // with the time at which it really starts
    int64_t end, stop; // when it will have been played through, and when it is cut short
    PlaybackPlace place;
    int32_t voice;
    uint64_t serial; // tells whether the voice is still this one's
    Sequencer *sequencer;
} Playback;

typedef enum PlaybackPhase {
    PLAYBACK_WAITING,
    PLAYBACK_PLAYING,
    PLAYBACK_RINGING, // MIDI that has ended, whose last notes are dying away
    PLAYBACK_OVER,
} PlaybackPhase;

// S_FALSE: every voice has a higher priority. Fails as clip_prepare_voice does, or with DMUS_E_SEGMENT_INIT_FAILED.
DX_HRESULT playback_start(Playback *playback, Clip *clip, PlaybackCue cue);
// Every playback needs this, even one that is over. More than once does no harm.
void playback_stop(Playback *playback);
// Cuts it short at that time, unless it ends by then.
void playback_stop_at(Playback *playback, int64_t time);

// For the music slot, this waits for any block that SDL_mixer is decoding.
PlaybackPhase playback_phase(const Playback *playback);
// Seconds into the clip; exactly its duration once it has ended.
double playback_position(const Playback *playback);
// When it ends or is cut short, whichever comes first.
int64_t playback_finish(const Playback *playback);
// The first such boundary at or after a time at which it plays. Its end counts as one.
int64_t playback_next_boundary(const Playback *playback, int64_t time, Boundary boundary);
