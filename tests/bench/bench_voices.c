// What 32 moving 3D voices cost, with music, reverb and the limiter at work. Fails above 2% of a core.
#include "ionwake/platform/clock.h"
#include "mixer.h"

#include <math.h>
#include <stdio.h>

enum { SECONDS = 20, ROUNDS = 5, BLOCKS = SECONDS * AUDIO_RATE / BLOCK_FRAMES, SAMPLE_RATE = 22050 };

#define BUDGET_PERCENT 2.0

static Mixer mixer;
static Audience audience;
static const Route music_route = {.gain = 1};
static Route routes[VOICE_COUNT];
static PcmFrame frames[VOICE_COUNT][SAMPLE_RATE]; // a second for each voice, so that they do not share a cache line
static Sample samples[VOICE_COUNT];

static void start_voices(void)
{
    mixer_init(&mixer);
    audience = (Audience){spatial_default_listener, 1};
    mixer.music = (MusicInput){.route = &music_route, .stop = NEVER};
    for (int32_t voice = 0; voice < VOICE_COUNT; voice++) {
        for (int32_t i = 0; i < SAMPLE_RATE; i++) {
            const int16_t value = (int16_t)(20000 * sin(i * (0.05 + 0.01 * voice)));
            frames[voice][i] = (PcmFrame){value, value};
        }
        samples[voice] = (Sample){.frames = frames[voice], .length = SAMPLE_RATE, .rate = SAMPLE_RATE};
        routes[voice] = (Route){.kind = ROUTE_3D, .gain = 1, .source = spatial_default_source, .audience = &audience};
        routes[voice].source.cone = (Cone){60, 200};
        routes[voice].source.outside_volume = -1200;
        mixer_start(&mixer, (Sound){.sample = &samples[voice], .route = &routes[voice], .repeats = REPEAT_FOR_EVER});
    }
}

static void move_voices(int32_t block)
{
    for (int32_t voice = 0; voice < VOICE_COUNT; voice++) {
        const float angle = 0.02f * (float)block + (float)voice;
        routes[voice].source.position = (DX_D3DVECTOR){3 * cosf(angle), 0, 1 + 2 * sinf(angle)};
        routes[voice].source.velocity = (DX_D3DVECTOR){-60 * sinf(angle), 0, 40 * cosf(angle)};
    }
}

static double percent_of_a_core(void)
{
    const int64_t start = clock_thread_time();
    for (int32_t block = 0; block < BLOCKS; block++) {
        PcmFrame music[BLOCK_FRAMES];
        for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
            music[i] = frames[0][i];
        }
        move_voices(block);
        mixer_render(&mixer, music);
    }
    return 100.0 * (double)(clock_thread_time() - start) / NANOSECONDS_PER_SECOND / SECONDS;
}

int main(void)
{
    start_voices();
    double best = INFINITY;
    for (int32_t round = 0; round < ROUNDS; round++) {
        best = fmin(best, percent_of_a_core());
    }
    printf("%d moving 3D voices: %.2f%% of a core (budget %.0f%%)\n", VOICE_COUNT, best, BUDGET_PERCENT);
    return best < BUDGET_PERCENT ? 0 : 1;
}
