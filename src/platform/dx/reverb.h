// A small room, after Schroeder: for each ear, four damped echoes side by side, then two all-pass filters that blur
// them.
#pragma once

#include "audio_block.h"

enum { REVERB_COMBS = 4, REVERB_ALL_PASSES = 2, REVERB_LONGEST_DELAY = 1600 };

typedef struct Delay {
    float samples[REVERB_LONGEST_DELAY];
    int32_t at;
    float damped;
} Delay;

typedef struct ReverbSide {
    Delay combs[REVERB_COMBS], all_passes[REVERB_ALL_PASSES];
} ReverbSide;

// Starts zeroed.
typedef struct Reverb {
    ReverbSide left, right;
    int32_t ringing; // blocks until the last sound has died away
} Reverb;

// Adds the room's answer to a block, in place.
void reverb_apply(Reverb *reverb, Stereo block[BLOCK_FRAMES]);
