#include "mixer.h"

#include <math.h>
#include <string.h>

#define ONE_FRAME 4294967296.0 // in 32.32 fixed point

void mixer_init(Mixer *mixer)
{
    memset(mixer, 0, sizeof *mixer);
    mixer->listener = spatial_default_listener;
}

float mixer_gain(int32_t volume)
{
    return volume <= -9600 ? 0 : powf(10, (float)volume / 2000);
}

static Heard route_heard(const Mixer *mixer, const Route *route)
{
    Heard heard = route->kind == ROUTE_3D ? spatial_hear(&mixer->listener, &route->source) : (Heard){1, 1, 1};
    heard.left *= route->gain;
    heard.right *= route->gain;
    return heard;
}

// Linear interpolation, at a position between two frames.
static Stereo blend(PcmFrame a, PcmFrame b, uint64_t position)
{
    const float share = (float)(uint32_t)position * (float)(1 / ONE_FRAME);
    return (Stereo){(float)a.left + share * (float)(b.left - a.left),
                    (float)a.right + share * (float)(b.right - a.right)};
}

// Moves a voice that has run off the end of its sample to its next repeat, or ends it.
static void voice_wrap(Voice *voice)
{
    const uint64_t end = (uint64_t)voice->sound.sample->length << 32;
    while (voice->position >= end && voice->playing) {
        voice->position -= end;
        if (voice->sound.repeats == 0) {
            voice->playing = false;
        } else if (voice->sound.repeats != UINT32_MAX) {
            voice->sound.repeats--;
        }
    }
}

// Resamples up to `wanted` frames, and returns how many there were.
static int32_t voice_read(Voice *voice, uint64_t step, Stereo *out, int32_t wanted)
{
    const PcmFrame *frames = voice->sound.sample->frames;
    const uint64_t last = voice->sound.sample->length - 1;
    int32_t count = 0;
    while (count < wanted && voice->playing) {
        uint64_t position = voice->position;
        for (; count < wanted && position >> 32 < last; position += step) {
            out[count++] = blend(frames[position >> 32], frames[(position >> 32) + 1], position);
        }
        const PcmFrame after_last = voice->sound.repeats > 0 ? frames[0] : (PcmFrame){0, 0};
        for (; count < wanted && position >> 32 == last; position += step) {
            out[count++] = blend(frames[last], after_last, position);
        }
        voice->position = position;
        voice_wrap(voice);
    }
    return count;
}

// Adds the voice's next frames to its bus, while its gains slide to those in `heard`.
static void voice_render(Mixer *mixer, Voice *voice, Heard heard, int32_t frames)
{
    Stereo sound[BLOCK_FRAMES];
    const uint64_t step = (uint64_t)(heard.pitch * voice->sound.sample->rate / AUDIO_RATE * ONE_FRAME);
    const int32_t count = voice_read(voice, step, sound, frames);
    const RouteKind kind = voice->sound.route->kind;
    for (int32_t i = 0; kind == ROUTE_3D && i < count; i++) {
        sound[i].left = sound[i].right = (sound[i].left + sound[i].right) / 2;
    }
    const Stereo to = {heard.left, heard.right};
    const Stereo from = voice->heard ? voice->gain : to; // a new sound keeps its attack
    const Stereo slope = {(to.left - from.left) / (float)frames, (to.right - from.right) / (float)frames};
    Stereo *bus = kind == ROUTE_REVERB ? mixer->room : mixer->dry;
    for (int32_t i = 0; i < count; i++) {
        bus[i].left += sound[i].left * (from.left + slope.left * (float)(i + 1));
        bus[i].right += sound[i].right * (from.right + slope.right * (float)(i + 1));
    }
    voice->gain = to;
    voice->heard = true;
}

void mixer_stop(Mixer *mixer, int32_t index)
{
    Voice *voice = &mixer->voices[index];
    if (voice->playing && voice->heard) {
        const Heard silence = {0, 0, route_heard(mixer, voice->sound.route).pitch};
        voice_render(mixer, voice, silence, FADE_FRAMES);
    }
    voice->playing = false;
}

// A free voice, or else the oldest of the lowest priority.
static int32_t weakest_voice(const Mixer *mixer)
{
    int32_t weakest = 0;
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        const Voice *voice = &mixer->voices[i], *other = &mixer->voices[weakest];
        if (!voice->playing) {
            return i;
        }
        if (voice->sound.priority < other->sound.priority ||
            (voice->sound.priority == other->sound.priority && voice->serial < other->serial)) {
            weakest = i;
        }
    }
    return weakest;
}

int32_t mixer_start(Mixer *mixer, Sound sound)
{
    const int32_t index = weakest_voice(mixer);
    Voice *voice = &mixer->voices[index];
    if (voice->playing && voice->sound.priority > sound.priority) {
        return -1;
    }
    mixer_stop(mixer, index);
    *voice = (Voice){.playing = true, .sound = sound, .serial = mixer->sounds_started++};
    return index;
}

// SDL_mixer's own volume moves in steps, and it stops and starts a track in mid-wave; all three would click. So the
// gain slides here, and at a cut the step between the two waves is spread over 5 ms.
static void music_render(MusicInput *music, const PcmFrame block[BLOCK_FRAMES], Stereo bus[BLOCK_FRAMES])
{
    const float first_gain = music->cut ? music->gain : music->last_gain;
    Stereo step = {0, 0};
    if (music->cut) {
        step = music->last_frame;
        stereo_add(&step, (Stereo){block[0].left, block[0].right}, -first_gain);
    }
    bool silent = true;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = first_gain + (music->gain - first_gain) * (float)(i + 1) / BLOCK_FRAMES;
        Stereo frame = {(float)block[i].left * gain, (float)block[i].right * gain};
        stereo_add(&frame, step, (float)int_max(FADE_FRAMES - i, 0) / FADE_FRAMES);
        stereo_add(&bus[i], frame, 1);
        music->last_frame = frame;
        silent &= block[i].left == 0 && block[i].right == 0;
    }
    music->last_gain = music->gain;
    music->cut = silent; // whatever follows silence is a start
}

void mixer_render(Mixer *mixer, PcmFrame block[BLOCK_FRAMES])
{
    music_render(&mixer->music, block, mixer->dry);
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        Voice *voice = &mixer->voices[i];
        if (voice->playing) {
            voice_render(mixer, voice, route_heard(mixer, voice->sound.route), BLOCK_FRAMES);
        }
    }
    reverb_apply(&mixer->reverb, mixer->room);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        stereo_add(&mixer->dry[i], mixer->room[i], 1);
    }
    limiter_apply(&mixer->limiter, mixer->dry, block);
    memset(mixer->dry, 0, sizeof mixer->dry);
    memset(mixer->room, 0, sizeof mixer->room);
}
