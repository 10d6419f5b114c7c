// The voice mixer: plain functions over plain data, which know nothing of devices, threads or allocation.
//
// A voice plays a sample through a route. The mixer only points at both; whoever starts a voice keeps them alive
// until it has stopped. A voice that is stopped or stolen is free at once: its last 5 ms are rendered there and then,
// fading, and wait for the next block.
#pragma once

#include "limiter.h"
#include "reverb.h"
#include "spatial.h"

enum { VOICE_COUNT = 32, FADE_FRAMES = AUDIO_RATE / 200 };

typedef struct Sample {
    PcmFrame *frames;
    uint32_t length; // at least 1
    int32_t rate;    // Hz
} Sample;

typedef enum RouteKind { ROUTE_DRY, ROUTE_REVERB, ROUTE_3D } RouteKind;

typedef struct Route {
    RouteKind kind;
    float gain;
    SoundSource source; // for ROUTE_3D
} Route;

typedef struct Sound {
    const Sample *sample;
    const Route *route;
    uint32_t repeats; // UINT32_MAX is for ever
    int64_t priority;
} Sound;

typedef struct Voice {
    bool playing;
    bool heard; // whether any of it has been mixed yet
    Sound sound;
    uint64_t serial;   // lower is older
    uint64_t position; // frames of the sample, in 32.32 fixed point
    Stereo gain;       // as at the end of the last block
} Voice;

// The music arrives already in the block; the mixer gives it its volume and smooths its cuts.
typedef struct MusicInput {
    float gain;
    bool cut; // the next block does not continue the last
    float last_gain;
    Stereo last_frame;
} MusicInput;

typedef struct Mixer {
    Voice voices[VOICE_COUNT];
    uint64_t sounds_started;
    Listener listener;
    MusicInput music;
    Stereo dry[BLOCK_FRAMES], room[BLOCK_FRAMES]; // the sums for the next block, without and with reverb
    Reverb reverb;
    Limiter limiter;
} Mixer;

void mixer_init(Mixer *mixer);

// Returns the voice's index, or -1 if all of them play sounds of a higher priority.
int32_t mixer_start(Mixer *mixer, Sound sound);
void mixer_stop(Mixer *mixer, int32_t index);

// Turns a block of music into the finished block.
void mixer_render(Mixer *mixer, PcmFrame block[BLOCK_FRAMES]);

// The gain for a volume in 1/100 dB. From -9600 down, where 16 bits end, it is 0.
float mixer_gain(int32_t volume);
