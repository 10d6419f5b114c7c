#include "stream.h"

#include "audio_core.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

// FluidSynth retries a file that it cannot read once for each play, all in one block; for ever would hang the thread.
enum { MOST_MIDI_PLAYS = 10000 };
// At SDL_mixer's full volume, FluidSynth has six times its own default gain, and clips.
enum { FULL_MIDI_VOLUME = MIX_MAX_VOLUME / 2 };

struct Stream {
    Stream *next; // in the list of all streams
    const SoundFile *file;
    Mix_Music *decoder; // null from a change of device until it next plays
    bool has_played;
    uint32_t repeats;
    StreamFacts facts;
    double position;    // seconds; stale while SDL_mixer is playing it
    float gain;         // its route's, as last seen
    float written_gain; // the part of it that is written into the decoder's notes
};

static struct {
    Stream *streams;
    Stream *owner;
    bool suspended;
    bool waiting; // the owner plays on once there is a device
} slot;

static bool is_midi(const Stream *stream)
{
    return stream->file->format == SOUND_MIDI;
}

// Opens the new decoder before it frees any old one, which keeps the sound font in memory meanwhile.
static bool open_decoder(Stream *stream)
{
    stream->written_gain = stream->facts.synthesiser == SYNTHESISER_WINDOWS ? stream->gain : 1;
    Mix_Music *fresh = is_midi(stream) ? synthesiser_open_decoder(stream->file, stream->written_gain)
                                       : sound_file_open_decoder(stream->file);
    Mix_FreeMusic(stream->decoder);
    stream->decoder = fresh;
    stream->has_played = false;
    return fresh != NULL;
}

Stream *stream_create(const SoundFile *file)
{
    Stream *stream = memory_alloc(1, sizeof *stream);
    *stream = (Stream){.next = slot.streams, .file = file, .gain = 1};
    slot.streams = stream;
    audio_core_settle();
    if (open_decoder(stream) && is_midi(stream)) {
        stream->facts.synthesiser = synthesiser_try(stream->file->first_note);
    } else if (stream->decoder) {
        stream->facts.duration = Mix_MusicDuration(stream->decoder);
        stream->facts.loop_start = Mix_GetMusicLoopStartTime(stream->decoder);
        stream->facts.loop_end = Mix_GetMusicLoopEndTime(stream->decoder);
    }
    if (!stream->decoder || (is_midi(stream) && stream->facts.synthesiser == SYNTHESISER_NONE)) {
        stream_free(stream);
        return NULL;
    }
    return stream;
}

void stream_free(Stream *stream)
{
    if (!stream) {
        return;
    }
    stream_stop(stream);
    Stream **link = &slot.streams;
    while (*link != stream) {
        link = &(*link)->next;
    }
    *link = stream->next;
    if (stream->decoder) {
        Mix_FreeMusic(stream->decoder);
    }
    free(stream);
}

StreamFacts stream_facts(const Stream *stream)
{
    return stream->facts;
}

// Windows' synthesiser cannot fade, and so goes straight to where a fade ends.
static float gain_of_route(const Stream *stream)
{
    const Mixer *mixer = audio_core_lock();
    const int64_t time = stream->facts.synthesiser == SYNTHESISER_WINDOWS ? NEVER : mixer->clock;
    const float gain = mixer->clock < mixer->music.stop ? route_gain(mixer->music.route, time) : 0;
    audio_core_unlock();
    return gain;
}

static void apply_gain(const Stream *stream)
{
    int volume = MIX_MAX_VOLUME;
    switch (stream->facts.synthesiser) {
    case SYNTHESISER_NONE:
        break;
    case SYNTHESISER_MIXED:
        volume = FULL_MIDI_VOLUME;
        break;
    case SYNTHESISER_SYSTEM:
        volume = (int)lrintf(stream->gain * FULL_MIDI_VOLUME);
        break;
    case SYNTHESISER_WINDOWS:
        if (stream->gain == 0) {
            Mix_PauseMusic();
        } else if (Mix_PausedMusic()) {
            Mix_ResumeMusic();
        }
        break;
    }
    Mix_VolumeMusic(volume);
}

// SDL_mixer counts plays, where DirectMusic counts repeats.
static int play_count(const Stream *stream)
{
    if (is_midi(stream)) {
        return (int)SDL_min(stream->repeats, MOST_MIDI_PLAYS - 1) + 1;
    }
    return stream->repeats == REPEAT_FOR_EVER ? -1 : (int)SDL_min(stream->repeats, INT32_MAX - 1) + 1;
}

// FluidSynth cannot be rewound, and Windows' notes have their gain written into them.
static bool needs_new_decoder(const Stream *stream)
{
    return !stream->decoder || (is_midi(stream) && stream->has_played) ||
           stream->facts.synthesiser == SYNTHESISER_WINDOWS;
}

static bool start(Stream *stream)
{
    slot.waiting = false;
    if (is_midi(stream) || (stream->position >= stream->facts.duration && stream->repeats > 0)) {
        stream->position = 0;
    } else if (stream->position >= stream->facts.duration) {
        return true;
    }
    // With no device the driver changes every two seconds, which is too often to load a sound font.
    const bool unheard_midi = is_midi(stream) && !stream->decoder && !audio_core_has_device();
    if (slot.suspended || unheard_midi) {
        slot.waiting = !unheard_midi || stream->repeats == REPEAT_FOR_EVER;
        return true;
    }
    stream->gain = gain_of_route(stream);
    if (needs_new_decoder(stream) && !open_decoder(stream)) {
        return false;
    }
    stream->has_played = true;
    apply_gain(stream);
    if (Mix_FadeInMusicPos(stream->decoder, play_count(stream), 0, stream->position) != 0) {
        return false;
    }
    if (stream->facts.synthesiser == SYNTHESISER_WINDOWS) {
        apply_gain(stream); // starting has undone any pause
    }
    return true;
}

static void set_route(const Route *route)
{
    MusicInput *music = &audio_core_lock()->music;
    music->route = route;
    music->stop = NEVER;
    audio_core_unlock();
}

bool stream_play(Stream *stream, const Route *route, uint32_t repeats, double seconds)
{
    assert(!slot.owner);
    slot.owner = stream;
    stream->repeats = repeats;
    stream->position = seconds;
    set_route(route);
    const bool started = start(stream);
    if (!started) {
        stream_stop(stream);
    }
    return started;
}

void stream_stop(Stream *stream)
{
    if (slot.owner == stream) {
        if (stream->decoder) {
            Mix_HaltMusic();
        }
        set_route(NULL);
        slot.owner = NULL;
    }
}

bool stream_is_playing(const Stream *stream)
{
    return slot.owner == stream && (slot.waiting || (stream->decoder && Mix_PlayingMusic()));
}

void stream_follow_route(void)
{
    Stream *stream = slot.owner;
    if (!stream || !stream->decoder || !stream_is_system_midi(stream) || stream->gain == gain_of_route(stream)) {
        return;
    }
    stream->gain = gain_of_route(stream);
    if (stream->facts.synthesiser == SYNTHESISER_WINDOWS && stream->gain > stream->written_gain && Mix_PlayingMusic()) {
        Mix_HaltMusic();
        (void)start(stream); // the only way to make it louder
    } else {
        apply_gain(stream);
    }
}

bool stream_is_system_midi(const Stream *stream)
{
    return stream->facts.synthesiser == SYNTHESISER_SYSTEM || stream->facts.synthesiser == SYNTHESISER_WINDOWS;
}

double stream_position(const Stream *stream)
{
    if (!stream->decoder) {
        return stream->position;
    }
    // An MP3's decoder stops a little short of the duration that it gave.
    return Mix_PlayingMusic() ? fmin(fmax(Mix_GetMusicPosition(stream->decoder), 0), stream->facts.duration)
                              : stream->facts.duration;
}

// SDL_mixer does not tell how many repeats are left, so a counted stream only finishes its present play. MIDI cannot
// even do that, as it has no position to return to.
void stream_suspend(void)
{
    Stream *owner = slot.owner;
    if (owner && owner->decoder) {
        const bool endless = owner->repeats == REPEAT_FOR_EVER;
        slot.waiting = stream_is_playing(owner) && (endless || !is_midi(owner));
        owner->position = stream_position(owner);
        owner->repeats = endless ? REPEAT_FOR_EVER : 0;
        Mix_HaltMusic();
    }
    for (Stream *stream = slot.streams; stream; stream = stream->next) {
        Mix_FreeMusic(stream->decoder);
        stream->decoder = NULL;
    }
    slot.suspended = true;
}

void stream_resume(void)
{
    slot.suspended = false;
    if (slot.owner && slot.waiting) {
        (void)start(slot.owner);
    }
}
