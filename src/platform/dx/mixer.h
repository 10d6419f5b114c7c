// The voice mixer: plain functions over plain data, which know nothing of devices, threads or allocation.
//
// A voice plays a sample through a route. The mixer only points at both; whoever starts a voice keeps them alive
// until it has stopped. A voice that is stopped or stolen is free at once: its last 5 ms are rendered there and then,
// fading, and wait for the next block.
//
// A time is a count of frames on the mixer's clock, which moves only as blocks are rendered.
#pragma once

#include "limiter.h"
#include "reverb.h"
#include "spatial.h"

enum { VOICE_COUNT = 32, FADE_FRAMES = AUDIO_RATE / 200 };

#define NEVER INT64_MAX
#define REPEAT_FOR_EVER UINT32_MAX
#define TOP_PRIORITY INT64_MAX // such a voice is never stolen

typedef struct Sample {
    PcmFrame *frames;
    uint32_t length;       // at least 1
    int32_t rate;          // Hz
    uint32_t intro, outro; // the frames before and after the part that repeats, which has at least 1
    bool is_mono;          // then `frames` is really one int16_t for each, which takes half the memory
} Sample;

// What all the routes of one performance share.
typedef struct Audience {
    Listener listener;
    float gain;
} Audience;

typedef enum RouteKind { ROUTE_DRY, ROUTE_REVERB, ROUTE_MONO, ROUTE_3D } RouteKind;

typedef struct Fade {
    float from; // the gain at its start
    int64_t start, end;
} Fade;

typedef struct Route {
    RouteKind kind;
    float gain; // once any fade has ended
    Fade fade;
    int32_t balance;          // 1/100 dB off the left if it is positive, off the right if it is negative
    SoundSource source;       // for ROUTE_3D
    const Audience *audience; // may be null unless it is ROUTE_3D
} Route;

// For sound that is made as it plays. Each time the voice has used up its sample, `refill` writes the next frames into
// it, or returns false to end the voice. The sample has one frame more than its length: the first of the next filling.
typedef struct Feed {
    bool (*refill)(void *context);
    void *context;
} Feed;

typedef struct Sound {
    const Sample *sample;
    const Route *route;
    uint32_t repeats;
    int64_t priority;
    int64_t start; // a time that has passed means now
    uint32_t skip; // frames of the sample that are left out of its first play
    bool dry;      // has no reverb, whatever its route
    Feed feed;
} Sound;

typedef struct Voice {
    bool playing; // or waiting for its start
    bool heard;   // whether any of it has been mixed yet
    Sound sound;
    int64_t stop;      // when it is cut short
    uint64_t serial;   // lower is older
    uint64_t position; // frames of the sample, in 32.32 fixed point
    Stereo gain;       // as at the end of the last block
} Voice;

// The music arrives already in the block; the mixer gives it its volume and smooths its cuts.
typedef struct MusicInput {
    const Route *route; // any kind but ROUTE_3D; null while there is no music
    int64_t stop;       // it is silent from then on
    bool cut;           // the next block does not continue the last
    Stereo last_gain, last_frame;
} MusicInput;

typedef struct Mixer {
    int64_t clock; // the time of the next block
    Voice voices[VOICE_COUNT];
    uint64_t sounds_started;
    MusicInput music;
    // The sums for the next block, without and with reverb, and for a fade that runs past its end.
    Stereo dry[BLOCK_FRAMES + FADE_FRAMES], room[BLOCK_FRAMES + FADE_FRAMES];
    Reverb reverb;
    Limiter limiter;
} Mixer;

void mixer_init(Mixer *mixer);

// Returns the voice's index, or -1 if there is none that this sound may take.
int32_t mixer_start(Mixer *mixer, Sound sound);
void mixer_stop(Mixer *mixer, int32_t index);

// Turns a block of music into the finished block.
void mixer_render(Mixer *mixer, PcmFrame block[BLOCK_FRAMES]);

// The gain for a volume in 1/100 dB. From -9600 down, where 16 bits end, it is 0.
float mixer_gain(int32_t volume);

// With its audience's gain, but without its balance or its place.
float route_gain(const Route *route, int64_t time);
// From whatever gain it has at `now`.
void route_fade(Route *route, float gain, int64_t now, int64_t frames);
