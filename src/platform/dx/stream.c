#include "stream.h"

#include "audio_core.h"
#include "ionwake/platform/dx/dmusic.h"

#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// FluidSynth retries a file that it cannot read once for each play, all in one block; for ever would hang the thread.
enum { MOST_MIDI_PLAYS = 10000 };
// At SDL_mixer's full volume, FluidSynth has six times its own default gain, and clips.
enum { FULL_MIDI_VOLUME = MIX_MAX_VOLUME / 2 };

struct Stream {
    FileData file;
    Mix_Music *music;
    bool is_midi;
    bool has_played;
    uint32_t repeats;
    double duration;
    double position; // seconds; stale while SDL_mixer is playing it
    float gain;
};

static struct {
    Stream *owner;
    bool suspended;
    bool waiting; // to play on, once the suspension ends
} slot;

static FilePath sound_font;

DX_HRESULT dx_SetSoundFont(const char *path)
{
    if (!path) {
        sound_font.text[0] = '\0';
        return DX_S_OK;
    }
    // SDL_mixer accepts any file as a sound font, and then plays silence. It reads ';' as a separator of paths.
    char header[12] = {0};
    SDL_RWops *file = strlen(path) < sizeof sound_font.text && !strchr(path, ';') ? SDL_RWFromFile(path, "rb") : NULL;
    if (file) {
        SDL_RWread(file, header, 1, sizeof header);
        SDL_RWclose(file);
    }
    if (memcmp(header, "RIFF", 4) != 0 || memcmp(header + 8, "sfbk", 4) != 0) {
        return DX_DMUS_E_LOADER_FAILEDOPEN;
    }
    SDL_strlcpy(sound_font.text, path, sizeof sound_font.text);
    return DX_S_OK;
}

static Mix_Music *decoder_open(const Stream *stream)
{
    audio_core_settle();
    if (stream->is_midi) {
        Mix_SetSoundFonts(sound_font.text[0] ? sound_font.text : NULL); // closing the output forgets it
    }
    return Mix_LoadMUS_RW(SDL_RWFromConstMem(stream->file.bytes, (int)stream->file.size), 1);
}

Stream *stream_create(FileData *file, SoundFormat format)
{
    Stream *stream = memory_alloc(1, sizeof *stream);
    *stream = (Stream){.file = *file, .is_midi = format == SOUND_MIDI, .gain = 1};
    *file = (FileData){0};
    stream->music = decoder_open(stream);
    if (stream->music && !stream->is_midi) {
        stream->duration = Mix_MusicDuration(stream->music);
    }
    if (!stream->music || (!stream->is_midi && !(stream->duration > 0))) {
        stream_free(stream);
        return NULL;
    }
    return stream;
}

void stream_free(Stream *stream)
{
    if (stream) {
        stream_stop(stream);
        audio_core_settle();
        Mix_FreeMusic(stream->music);
        file_data_free(&stream->file);
        free(stream);
    }
}

// The system's own MIDI player, on Windows and macOS, bypasses our mixer; only SDL_mixer's volume reaches it.
static void apply_gain(const Stream *stream)
{
    Mix_VolumeMusic(stream->is_midi ? (int)lrintf(stream->gain * FULL_MIDI_VOLUME) : MIX_MAX_VOLUME);
    audio_core_lock()->music.gain = stream->is_midi ? 1 : stream->gain;
    audio_core_unlock();
}

// SDL_mixer counts plays, where DirectMusic counts repeats.
static int play_count(const Stream *stream)
{
    if (stream->is_midi) {
        return (int)SDL_min(stream->repeats, MOST_MIDI_PLAYS - 1) + 1;
    }
    return stream->repeats == UINT32_MAX ? -1 : (int)SDL_min(stream->repeats, INT32_MAX - 1) + 1;
}

static bool start(Stream *stream)
{
    if (stream->is_midi || (stream->position >= stream->duration && stream->repeats > 0)) {
        stream->position = 0;
    } else if (stream->position >= stream->duration) {
        slot.waiting = false;
        return true;
    }
    if (slot.suspended) {
        slot.waiting = true;
        return true;
    }
    apply_gain(stream);
    return Mix_FadeInMusicPos(stream->music, play_count(stream), 0, stream->position) == 0;
}

// FluidSynth cannot be rewound, so it takes a new decoder. The old one keeps the sound font in memory meanwhile.
static bool rewind_midi(Stream *stream)
{
    Mix_Music *fresh = decoder_open(stream);
    if (fresh) {
        stream_stop(stream);
        Mix_FreeMusic(stream->music);
        stream->music = fresh;
    }
    return fresh != NULL;
}

bool stream_play(Stream *stream, uint32_t repeats, double seconds)
{
    if (stream->is_midi && stream->has_played && !rewind_midi(stream)) {
        return false;
    }
    if (slot.owner) {
        stream_stop(slot.owner);
    }
    stream->has_played = true;
    stream->repeats = repeats;
    stream->position = seconds;
    slot.owner = start(stream) ? stream : NULL;
    return slot.owner != NULL;
}

void stream_stop(Stream *stream)
{
    if (stream_owns_slot(stream)) {
        stream->position = stream_position(stream);
        if (!slot.suspended) {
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
    return stream_owns_slot(stream) && (slot.suspended ? slot.waiting : Mix_PlayingMusic() != 0);
}

void stream_set_gain(Stream *stream, float gain)
{
    stream->gain = gain;
    if (stream_owns_slot(stream) && !slot.suspended) {
        apply_gain(stream);
    }
}

double stream_duration(const Stream *stream)
{
    return stream->duration;
}

double stream_position(const Stream *stream)
{
    if (!stream_owns_slot(stream) || slot.suspended) {
        return stream->position;
    }
    // An MP3's decoder stops a little short of the duration that it gave.
    return Mix_PlayingMusic() ? fmin(fmax(Mix_GetMusicPosition(stream->music), 0), stream->duration) : stream->duration;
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
    if (owner && !slot.suspended) {
        const bool endless = owner->repeats == UINT32_MAX;
        slot.waiting = stream_is_playing(owner) && (endless || !owner->is_midi);
        owner->position = stream_position(owner);
        owner->repeats = endless ? UINT32_MAX : 0;
    }
    slot.suspended = true;
}

void stream_resume(void)
{
    slot.suspended = false;
    if (slot.owner && slot.waiting) {
        start(slot.owner);
    }
}
