#include "reverb.h"

// In frames. Primes, so that the echoes do not line up; the right ear's are a little longer, which gives width.
static const int32_t comb_lengths[REVERB_COMBS] = {1117, 1277, 1423, 1559};
static const int32_t all_pass_lengths[REVERB_ALL_PASSES] = {557, 337};
enum { RIGHT_EAR_EXTRA = 24, RINGING_BLOCKS = 2 * AUDIO_RATE / BLOCK_FRAMES };

#define SEND 0.03f
#define FEEDBACK 0.72f // dies by 60 dB in about 0.65 s
#define DAMPING 0.3f
#define BLUR 0.5f
#define FLOOR 1e-9f // far below hearing; it keeps a dying echo out of the denormal numbers, which are slow

static void delay_push(Delay *delay, int32_t length, float sample)
{
    delay->samples[delay->at] = sample;
    delay->at = delay->at + 1 < length ? delay->at + 1 : 0;
}

static float answer(ReverbSide *side, int32_t extra, float input)
{
    float sum = 0;
    for (int32_t i = 0; i < REVERB_COMBS; i++) {
        Delay *comb = &side->combs[i];
        const float echo = comb->samples[comb->at];
        comb->damped = echo + DAMPING * (comb->damped - echo);
        delay_push(comb, comb_lengths[i] + extra, input + FEEDBACK * comb->damped);
        sum += echo;
    }
    for (int32_t i = 0; i < REVERB_ALL_PASSES; i++) {
        Delay *all_pass = &side->all_passes[i];
        const float delayed = all_pass->samples[all_pass->at];
        const float fed = sum + BLUR * delayed;
        delay_push(all_pass, all_pass_lengths[i] + extra, fed);
        sum = delayed - BLUR * fed;
    }
    return sum;
}

void reverb_apply(Reverb *reverb, Stereo block[BLOCK_FRAMES])
{
    int32_t heard = 0;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        heard |= block[i].left + block[i].right != 0;
    }
    reverb->ringing = heard ? RINGING_BLOCKS : int_max(reverb->ringing - 1, 0);
    for (int32_t i = 0; reverb->ringing > 0 && i < BLOCK_FRAMES; i++) {
        const float input = SEND * (block[i].left + block[i].right) + FLOOR;
        block[i].left += answer(&reverb->left, 0, input);
        block[i].right += answer(&reverb->right, RIGHT_EAR_EXTRA, input);
    }
}
