#include "stream.h"

#include "audio_core.h"
#include "synthesiser.h"

#include <math.h>
#include <stdlib.h>

// FluidSynth retries a file that it cannot read once for each play, all in one block; for ever would hang the thread.
enum { MOST_MIDI_PLAYS = 10000 };
// At SDL_mixer's full volume, FluidSynth has six times its own default gain, and clips.
enum { FULL_MIDI_VOLUME = MIX_MAX_VOLUME / 2 };

struct Stream {
    Stream *next; // in the list of all streams
    SoundFile file;
    Mix_Music *decoder;      // null from a change of device until it next plays
    Synthesiser synthesiser; // none unless it is MIDI
    bool has_played;
    uint32_t repeats;
    double duration;
    double position; // seconds; stale while SDL_mixer is playing it
    float gain;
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
    return stream->file.format == SOUND_MIDI;
}

// Opens the new decoder before it frees any old one, which keeps the sound font in memory meanwhile.
static bool open_decoder(Stream *stream)
{
    stream->written_gain = stream->synthesiser == SYNTHESISER_WINDOWS ? stream->gain : 1;
    Mix_Music *fresh = is_midi(stream) ? synthesiser_open_decoder(&stream->file, stream->written_gain)
                                       : sound_file_open_decoder(&stream->file);
    Mix_FreeMusic(stream->decoder);
    stream->decoder = fresh;
    stream->has_played = false;
    return fresh != NULL;
}

Stream *stream_create(SoundFile *file)
{
    Stream *stream = memory_alloc(1, sizeof *stream);
    *stream = (Stream){.next = slot.streams, .file = *file, .gain = 1};
    slot.streams = stream;
    *file = (SoundFile){0};
    audio_core_settle();
    if (open_decoder(stream) && is_midi(stream)) {
        stream->synthesiser = synthesiser_try(stream->file.first_note);
    } else if (stream->decoder) {
        stream->duration = Mix_MusicDuration(stream->decoder);
    }
    if (!stream->decoder || (is_midi(stream) && stream->synthesiser == SYNTHESISER_NONE)) {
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
    file_data_free(&stream->file.data);
    free(stream);
}

static void apply_gain(const Stream *stream)
{
    int volume = MIX_MAX_VOLUME;
    switch (stream->synthesiser) {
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
    audio_core_lock()->music.gain = stream->gain;
    audio_core_unlock();
}

// SDL_mixer counts plays, where DirectMusic counts repeats.
static int play_count(const Stream *stream)
{
    if (is_midi(stream)) {
        return (int)SDL_min(stream->repeats, MOST_MIDI_PLAYS - 1) + 1;
    }
    return stream->repeats == UINT32_MAX ? -1 : (int)SDL_min(stream->repeats, INT32_MAX - 1) + 1;
}

// FluidSynth cannot be rewound, and Windows' notes have their gain written into them.
static bool needs_new_decoder(const Stream *stream)
{
    return !stream->decoder || (is_midi(stream) && stream->has_played) || stream->synthesiser == SYNTHESISER_WINDOWS;
}

static bool start(Stream *stream)
{
    slot.waiting = false;
    if (is_midi(stream) || (stream->position >= stream->duration && stream->repeats > 0)) {
        stream->position = 0;
    } else if (stream->position >= stream->duration) {
        return true;
    }
    // With no device the driver changes every two seconds, which is too often to load a sound font.
    const bool unheard_midi = is_midi(stream) && !stream->decoder && !audio_core_has_device();
    if (slot.suspended || unheard_midi) {
        slot.waiting = !unheard_midi || stream->repeats == UINT32_MAX;
        return true;
    }
    if (needs_new_decoder(stream) && !open_decoder(stream)) {
        return false;
    }
    stream->has_played = true;
    apply_gain(stream);
    if (Mix_FadeInMusicPos(stream->decoder, play_count(stream), 0, stream->position) != 0) {
        return false;
    }
    if (stream->synthesiser == SYNTHESISER_WINDOWS) {
        apply_gain(stream); // starting has undone any pause
    }
    return true;
}

bool stream_play(Stream *stream, uint32_t repeats, double seconds)
{
    if (slot.owner) {
        stream_stop(slot.owner);
    }
    stream->repeats = repeats;
    stream->position = seconds;
    slot.owner = start(stream) ? stream : NULL;
    return slot.owner != NULL;
}

void stream_stop(Stream *stream)
{
    if (stream_owns_slot(stream)) {
        stream->position = stream_position(stream);
        if (stream->decoder) {
            Mix_HaltMusic();
        }
        slot.owner = NULL;
    }
}

bool stream_owns_slot(const Stream *stream)
{
    return slot.owner == stream;
}

bool stream_is_playing(const Stream *stream)
{
    return stream_owns_slot(stream) && (slot.waiting || (stream->decoder && Mix_PlayingMusic()));
}

void stream_set_gain(Stream *stream, float gain)
{
    stream->gain = gain;
    if (!stream_owns_slot(stream) || !stream->decoder) {
        return;
    }
    if (stream->synthesiser == SYNTHESISER_WINDOWS && gain > stream->written_gain && Mix_PlayingMusic()) {
        (void)stream_play(stream, stream->repeats, 0); // the only way to make it louder
    } else {
        apply_gain(stream);
    }
}

double stream_duration(const Stream *stream)
{
    return stream->duration;
}

double stream_position(const Stream *stream)
{
    if (!stream_owns_slot(stream) || !stream->decoder) {
        return stream->position;
    }
    // An MP3's decoder stops a little short of the duration that it gave.
    return Mix_PlayingMusic() ? fmin(fmax(Mix_GetMusicPosition(stream->decoder), 0), stream->duration)
                              : stream->duration;
}

void stream_set_position(Stream *stream, double seconds)
{
    stream->position = seconds;
}

// SDL_mixer does not tell how many repeats are left, so a counted stream only finishes its present play. MIDI cannot
// even do that, as it has no position to return to.
void stream_suspend(void)
{
    Stream *owner = slot.owner;
    if (owner && owner->decoder) {
        const bool endless = owner->repeats == UINT32_MAX;
        slot.waiting = stream_is_playing(owner) && (endless || !is_midi(owner));
        owner->position = stream_position(owner);
        owner->repeats = endless ? UINT32_MAX : 0;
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
