#include "mixer.h"

#include <math.h>
#include <string.h>

#define ONE_FRAME 4294967296.0 // in 32.32 fixed point

void mixer_init(Mixer *mixer)
{
    memset(mixer, 0, sizeof *mixer);
}

float mixer_gain(int32_t volume)
{
    return volume <= -9600 ? 0 : powf(10, (float)volume / 2000);
}

// The square root of the gain moves evenly, as a MIDI volume does. Even steps of decibels would be inaudible for half
// of a fade from silence.
static float faded_gain(const Route *route, int64_t time)
{
    const Fade *fade = &route->fade;
    if (time >= fade->end) {
        return route->gain;
    }
    const float share = (float)(time - fade->start) / (float)(fade->end - fade->start);
    const float root = sqrtf(fade->from) * (1 - share) + sqrtf(route->gain) * share;
    return root * root;
}

float route_gain(const Route *route, int64_t time)
{
    return faded_gain(route, time) * (route->audience ? route->audience->gain : 1);
}

void route_fade(Route *route, float gain, int64_t now, int64_t frames)
{
    route->fade = (Fade){faded_gain(route, now), now, now + frames};
    route->gain = gain;
}

// As at the end of the next block.
static Heard route_heard(const Mixer *mixer, const Route *route)
{
    Heard heard = route->kind == ROUTE_3D ? spatial_hear(&route->audience->listener, &route->source) : (Heard){1, 1, 1};
    const float gain = route_gain(route, mixer->clock + BLOCK_FRAMES);
    heard.left *= route->balance > 0 ? gain * mixer_gain(-route->balance) : gain;
    heard.right *= route->balance < 0 ? gain * mixer_gain(route->balance) : gain;
    return heard;
}

static Stereo mono(Stereo frame)
{
    const float middle = (frame.left + frame.right) / 2;
    return (Stereo){middle, middle};
}

// Linear interpolation, at a position between two frames.
static Stereo blend(PcmFrame a, PcmFrame b, uint64_t position)
{
    const float share = (float)(uint32_t)position * (float)(1 / ONE_FRAME);
    return (Stereo){(float)a.left + share * (float)(b.left - a.left),
                    (float)a.right + share * (float)(b.right - a.right)};
}

// The frame at which the present play of the sample ends.
static uint64_t play_end(const Sound *sound)
{
    return sound->sample->length - (sound->repeats > 0 ? sound->sample->outro : 0);
}

static PcmFrame frame_at(const Sample *sample, uint64_t index)
{
    const int16_t *values = (const int16_t *)sample->frames;
    return sample->is_mono ? (PcmFrame){values[index], values[index]} : sample->frames[index];
}

static PcmFrame frame_after_play(const Sound *sound)
{
    if (sound->feed.refill) {
        return frame_at(sound->sample, sound->sample->length);
    }
    return sound->repeats > 0 ? frame_at(sound->sample, sound->sample->intro) : (PcmFrame){0, 0};
}

// Moves a voice that has run off the end of its sample to its next repeat or filling, or ends it.
static void voice_wrap(Voice *voice)
{
    Sound *sound = &voice->sound;
    while (voice->position >> 32 >= play_end(sound) && voice->playing) {
        voice->position -= (play_end(sound) - sound->sample->intro) << 32;
        if (sound->repeats == 0) {
            voice->playing = sound->feed.refill && sound->feed.refill(sound->feed.context);
        } else if (sound->repeats != REPEAT_FOR_EVER) {
            sound->repeats--;
        }
    }
}

// Resamples up to `wanted` frames, and returns how many there were.
static int32_t voice_read(Voice *voice, uint64_t step, Stereo *out, int32_t wanted)
{
    const Sample sample = *voice->sound.sample;
    int32_t count = 0;
    while (count < wanted && voice->playing) {
        const uint64_t last = play_end(&voice->sound) - 1;
        uint64_t position = voice->position;
        for (; count < wanted && position >> 32 < last; position += step) {
            out[count++] = blend(frame_at(&sample, position >> 32), frame_at(&sample, (position >> 32) + 1), position);
        }
        const PcmFrame after_last = frame_after_play(&voice->sound);
        for (; count < wanted && position >> 32 == last; position += step) {
            out[count++] = blend(frame_at(&sample, last), after_last, position);
        }
        voice->position = position;
        voice_wrap(voice);
    }
    return count;
}

// Adds the voice's next frames to its bus from frame `at` on, while its gains slide to those in `heard`.
static void voice_render(Mixer *mixer, Voice *voice, Heard heard, int32_t at, int32_t frames)
{
    Stereo sound[BLOCK_FRAMES];
    const uint64_t step = (uint64_t)(heard.pitch * voice->sound.sample->rate / AUDIO_RATE * ONE_FRAME);
    const int32_t count = voice_read(voice, step, sound, frames);
    const RouteKind kind = voice->sound.route->kind;
    for (int32_t i = 0; (kind == ROUTE_3D || kind == ROUTE_MONO) && i < count; i++) {
        sound[i] = mono(sound[i]);
    }
    const Stereo to = {heard.left, heard.right};
    const Stereo from = voice->heard ? voice->gain : to; // a new sound keeps its attack
    const Stereo slope = {(to.left - from.left) / (float)frames, (to.right - from.right) / (float)frames};
    Stereo *bus = (kind == ROUTE_REVERB && !voice->sound.dry ? mixer->room : mixer->dry) + at;
    for (int32_t i = 0; i < count; i++) {
        bus[i].left += sound[i].left * (from.left + slope.left * (float)(i + 1));
        bus[i].right += sound[i].right * (from.right + slope.right * (float)(i + 1));
    }
    voice->gain = to;
    voice->heard = true;
}

static void voice_fade_out(Mixer *mixer, Voice *voice, int32_t at)
{
    if (voice->playing && voice->heard) {
        const Heard silence = {0, 0, route_heard(mixer, voice->sound.route).pitch};
        voice_render(mixer, voice, silence, at, FADE_FRAMES);
    }
    voice->playing = false;
}

void mixer_stop(Mixer *mixer, int32_t index)
{
    voice_fade_out(mixer, &mixer->voices[index], 0);
}

// How much of the next block comes before that time.
static int32_t frames_until(const Mixer *mixer, int64_t time)
{
    const int64_t frames = time - mixer->clock;
    return frames > BLOCK_FRAMES ? BLOCK_FRAMES : frames < 0 ? 0 : (int32_t)frames;
}

static void voice_render_block(Mixer *mixer, Voice *voice)
{
    const int32_t from = frames_until(mixer, voice->sound.start), to = frames_until(mixer, voice->stop);
    if (from < to) {
        voice_render(mixer, voice, route_heard(mixer, voice->sound.route), from, to - from);
    }
    if (to < BLOCK_FRAMES) {
        voice_fade_out(mixer, voice, to);
    }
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
    if (voice->playing && (voice->sound.priority > sound.priority || voice->sound.priority == TOP_PRIORITY)) {
        return -1;
    }
    mixer_stop(mixer, index);
    *voice = (Voice){.playing = true, .sound = sound, .stop = NEVER, .serial = mixer->sounds_started++};
    voice->position = (uint64_t)sound.skip << 32;
    voice_wrap(voice);
    return index;
}

// SDL_mixer's own volume moves in steps, and it stops and starts a track in mid-wave; all three would click. So the
// gain slides here, and at a cut the step between the two waves is spread over 5 ms.
static void music_render(Mixer *mixer, const PcmFrame block[BLOCK_FRAMES])
{
    MusicInput *music = &mixer->music;
    const bool is_heard = music->route && frames_until(mixer, music->stop) == BLOCK_FRAMES;
    const bool is_mono = music->route && music->route->kind == ROUTE_MONO;
    const Heard heard = is_heard ? route_heard(mixer, music->route) : (Heard){0, 0, 1};
    const Stereo to = {heard.left, heard.right}, from = music->cut ? to : music->last_gain;
    Stereo step = {0, 0};
    bool silent = true;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float share = (float)(i + 1) / BLOCK_FRAMES;
        Stereo frame = {block[i].left, block[i].right};
        frame = is_mono ? mono(frame) : frame;
        frame.left *= from.left + (to.left - from.left) * share;
        frame.right *= from.right + (to.right - from.right) * share;
        if (i == 0 && music->cut) {
            step = music->last_frame;
            stereo_add(&step, frame, -1);
        }
        stereo_add(&frame, step, (float)int_max(FADE_FRAMES - i, 0) / FADE_FRAMES);
        stereo_add(&mixer->dry[i], frame, 1);
        music->last_frame = frame;
        silent &= block[i].left == 0 && block[i].right == 0;
    }
    music->last_gain = to;
    music->cut = silent; // whatever follows silence is a start
}

static void bus_advance(Stereo bus[BLOCK_FRAMES + FADE_FRAMES])
{
    memcpy(bus, bus + BLOCK_FRAMES, FADE_FRAMES * sizeof *bus);
    memset(bus + FADE_FRAMES, 0, BLOCK_FRAMES * sizeof *bus);
}

void mixer_render(Mixer *mixer, PcmFrame block[BLOCK_FRAMES])
{
    music_render(mixer, block);
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        if (mixer->voices[i].playing) {
            voice_render_block(mixer, &mixer->voices[i]);
        }
    }
    reverb_apply(&mixer->reverb, mixer->room);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        stereo_add(&mixer->dry[i], mixer->room[i], 1);
    }
    limiter_apply(&mixer->limiter, mixer->dry, block);
    bus_advance(mixer->dry);
    bus_advance(mixer->room);
    mixer->clock += BLOCK_FRAMES;
}
