// Output of the mixer, and ways to measure it.
#pragma once

#include "audio_block.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

typedef struct Recording {
    const PcmFrame *frames;
    int32_t length;
} Recording;

static inline Recording slice(Recording recording, double from_seconds, double to_seconds)
{
    const int32_t from = (int32_t)lrint(from_seconds * AUDIO_RATE), to = (int32_t)lrint(to_seconds * AUDIO_RATE);
    assert_true(to <= recording.length);
    return (Recording){recording.frames + from, to - from};
}

// From the first frame that is clearly not silence.
static inline Recording from_onset(Recording recording)
{
    while (recording.length > 0 && abs(recording.frames->left) < 500) {
        recording.frames++;
        recording.length--;
    }
    return recording;
}

static inline Stereo rms(Recording recording)
{
    double left = 0, right = 0;
    for (int32_t i = 0; i < recording.length; i++) {
        left += recording.frames[i].left * recording.frames[i].left;
        right += recording.frames[i].right * recording.frames[i].right;
    }
    return (Stereo){(float)sqrt(left / recording.length), (float)sqrt(right / recording.length)};
}

static inline int32_t peak(Recording recording)
{
    int32_t most = 0;
    for (int32_t i = 0; i < recording.length; i++) {
        most = int_max(most, int_max(abs(recording.frames[i].left), abs(recording.frames[i].right)));
    }
    return most;
}

// The largest difference between neighbouring frames: a click makes it large.
static inline int32_t largest_step(Recording recording)
{
    int32_t most = 0;
    for (int32_t i = 1; i < recording.length; i++) {
        most = int_max(most, abs(recording.frames[i].left - recording.frames[i - 1].left));
    }
    return most;
}

// From the left channel's zero crossings.
static inline double frequency(Recording recording)
{
    int32_t first = -1, last = -1, cycles = -1;
    for (int32_t i = 1; i < recording.length; i++) {
        if (recording.frames[i - 1].left < 0 && recording.frames[i].left >= 0) {
            first = first < 0 ? i : first;
            last = i;
            cycles++;
        }
    }
    return cycles > 0 ? (double)cycles * AUDIO_RATE / (last - first) : 0;
}

// The amplitude of one frequency, in both channels together.
static inline double strength(Recording recording, double hertz)
{
    double sine = 0;
    double cosine = 0;
    for (int32_t i = 0; i < recording.length; i++) {
        const double angle = 2 * acos(-1) * hertz * i / AUDIO_RATE;
        const int32_t both = recording.frames[i].left + recording.frames[i].right;
        sine += both * sin(angle);
        cosine += both * cos(angle);
    }
    return hypot(sine, cosine) / recording.length;
}

// How often the level rises from below a tenth of the peak to above half of it.
static inline int32_t count_onsets(Recording recording)
{
    const int32_t highest = peak(recording);
    int32_t onsets = 0;
    bool sounding = false;
    for (int32_t at = 0; at + BLOCK_FRAMES <= recording.length; at += BLOCK_FRAMES) {
        const int32_t level = peak((Recording){recording.frames + at, BLOCK_FRAMES});
        onsets += !sounding && level > highest / 2;
        sounding = level > (sounding ? highest / 10 : highest / 2);
    }
    return onsets;
}
