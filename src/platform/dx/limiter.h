// Keeps the sum of all sound under -1 dBFS, and leaves anything quieter untouched.
//
// It holds the sound back by 64 frames (1.5 ms), so that it has turned the gain down by the time a peak comes out.
#pragma once

#include "audio_block.h"

enum { LIMITER_DELAY = 64 };

// Starts zeroed.
typedef struct Limiter {
    Stereo held[LIMITER_DELAY];
    float cut; // 1 - gain
} Limiter;

void limiter_apply(Limiter *limiter, const Stereo in[BLOCK_FRAMES], PcmFrame out[BLOCK_FRAMES]);
