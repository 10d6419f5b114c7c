#include "limiter.h"

#include <math.h>
#include <string.h>

#define CEILING 29200.0f // -1 dBFS is 29204.5
#define RELEASE 0.004f   // the gain won back in 64 frames: from half to full takes 0.18 s

_Static_assert(BLOCK_FRAMES % LIMITER_DELAY == 0, "a block is a whole number of the limiter's steps");

static float highest_safe_gain(const Stereo frames[LIMITER_DELAY])
{
    float peak = CEILING;
    for (int32_t i = 0; i < LIMITER_DELAY; i++) {
        const float left = fabsf(frames[i].left), right = fabsf(frames[i].right);
        const float level = left > right ? left : right; // fmaxf would be a call into the library
        peak = level > peak ? level : peak;
    }
    return CEILING / peak;
}

// The gain slides between two values that are both safe for the held frames, and the second is safe for the next too.
static void step(Limiter *limiter, const Stereo next[LIMITER_DELAY], PcmFrame out[LIMITER_DELAY])
{
    const float from = 1 - limiter->cut;
    const float to = fminf(from + RELEASE, fminf(highest_safe_gain(limiter->held), highest_safe_gain(next)));
    for (int32_t i = 0; i < LIMITER_DELAY; i++) {
        const float gain = from + (to - from) * (float)(i + 1) / LIMITER_DELAY;
        out[i].left = (int16_t)lrintf(limiter->held[i].left * gain);
        out[i].right = (int16_t)lrintf(limiter->held[i].right * gain);
    }
    limiter->cut = 1 - to;
    memcpy(limiter->held, next, sizeof limiter->held);
}

void limiter_apply(Limiter *limiter, const Stereo in[BLOCK_FRAMES], PcmFrame out[BLOCK_FRAMES])
{
    for (int32_t at = 0; at < BLOCK_FRAMES; at += LIMITER_DELAY) {
        step(limiter, in + at, out + at);
    }
}
