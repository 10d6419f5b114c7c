// The unit in which all sound is made: 512 stereo frames at 44100 Hz, which last 11.6 ms.
#pragma once

#include "ionwake/engine/core/base.h"

enum { AUDIO_RATE = 44100, BLOCK_FRAMES = 512 };

typedef struct PcmFrame {
    int16_t left, right;
} PcmFrame;

// On the same scale as PcmFrame, but with room for sums.
typedef struct Stereo {
    float left, right;
} Stereo;

static inline void stereo_add(Stereo *sum, Stereo value, float gain)
{
    sum->left += value.left * gain;
    sum->right += value.right * gain;
}
