#include "playback.h"

#include "audio_core.h"
#include "ionwake/platform/dx/dmusic.h"

#include <math.h>

static Playback *slot_user;

static int64_t frames_in(double seconds)
{
    return llround(seconds * AUDIO_RATE);
}

bool clip_is_midi(const Clip *clip)
{
    return clip->file.format == SOUND_MIDI;
}

// Most effects are the same in both ears.
static void halve_if_mono(Sample *sample)
{
    uint32_t same = 0;
    while (same < sample->length && sample->frames[same].left == sample->frames[same].right) {
        same++;
    }
    if (same == 0 || same < sample->length) {
        return;
    }
    int16_t *values = (int16_t *)sample->frames;
    for (size_t i = 0; i < sample->length; i++) {
        values[i] = values[2 * i];
    }
    void *halved = SDL_realloc(values, sample->length * sizeof *values);
    sample->frames = halved ? halved : sample->frames;
    sample->is_mono = true;
}

static bool open_sampled(Clip *clip)
{
    const bool decoded = sound_file_decode(&clip->file, &clip->sample);
    file_data_free(&clip->file.data);
    if (decoded) {
        halve_if_mono(&clip->sample);
    }
    clip->duration = decoded ? (double)clip->sample.length / clip->sample.rate : 0;
    return decoded;
}

static bool open_streamed(Clip *clip)
{
    clip->synths = clip_is_midi(clip) ? synth_pool_retain(clip->file.first_note) : NULL;
    clip->stream = clip->synths ? NULL : stream_create(&clip->file);
    if (clip_is_midi(clip)) {
        const int64_t frames = midi_length(&clip->file.data).frames;
        clip->duration = (double)SDL_max(frames, BLOCK_FRAMES) / AUDIO_RATE;
    } else if (clip->stream) {
        clip->duration = fmin(stream_facts(clip->stream).duration, INT32_MAX);
    }
    return clip->synths || clip->stream;
}

DX_HRESULT clip_open(Clip *clip, SoundFile *file, bool as_effect)
{
    *clip = (Clip){.file = *file};
    *file = (SoundFile){0};
    const bool is_wav = clip->file.format == SOUND_WAV;
    if (!is_wav) {
        audio_core_settle();
    }
    if (as_effect || is_wav ? open_sampled(clip) : open_streamed(clip)) {
        return DX_S_OK;
    }
    clip_close(clip);
    // A MIDI file has been checked by now, so it is not the file that is at fault.
    return clip_is_midi(clip) && !as_effect ? DX_DMUS_E_LOADER_FORMATNOTSUPPORTED : DX_DMUS_E_UNSUPPORTED_STREAM;
}

void clip_close(Clip *clip)
{
    stream_free(clip->stream);
    synth_pool_release(clip->synths);
    SDL_free(clip->sample.frames);
    file_data_free(&clip->file.data);
}

typedef struct ClipLoop {
    double start, end; // seconds
} ClipLoop;

static ClipLoop clip_loop(const Clip *clip)
{
    const StreamFacts facts = clip->stream ? stream_facts(clip->stream) : (StreamFacts){0};
    const bool is_tagged =
        facts.loop_start >= 0 && facts.loop_end > facts.loop_start && facts.loop_start < clip->duration;
    return is_tagged ? (ClipLoop){facts.loop_start, fmin(facts.loop_end, clip->duration)}
                     : (ClipLoop){0, clip->duration};
}

DX_HRESULT clip_prepare_voice(Clip *clip)
{
    if (clip->synths) {
        return synth_pool_prepare(clip->synths) ? DX_S_OK : DX_DMUS_E_SEGMENT_INIT_FAILED;
    }
    if (clip->sample.frames) {
        return DX_S_OK;
    }
    if (stream_is_system_midi(clip->stream)) {
        return DX_E_NOTIMPL;
    }
    if (clip->duration > LONGEST_DECODED_MUSIC) {
        return DX_E_OUTOFMEMORY;
    }
    audio_core_settle();
    Sample *sample = &clip->sample;
    if (!sound_file_decode_music(&clip->file, sample)) {
        return DX_DMUS_E_SEGMENT_INIT_FAILED;
    }
    const ClipLoop loop = clip_loop(clip);
    const int64_t start = frames_in(loop.start), end = SDL_min(frames_in(loop.end), (int64_t)sample->length);
    if (start < end) {
        sample->intro = (uint32_t)start;
        sample->outro = sample->length - (uint32_t)end;
    }
    return DX_S_OK;
}

// Notes when it really starts, and so when it will end.
static void set_times(Playback *playback, int64_t now)
{
    PlaybackCue *cue = &playback->cue;
    const ClipLoop loop = clip_loop(playback->clip);
    const double seconds = playback->clip->duration - cue->from + cue->repeats * (loop.end - loop.start);
    cue->start = SDL_max(cue->start, now);
    const bool endless = cue->repeats == REPEAT_FOR_EVER || cue->start == NEVER || seconds > INT32_MAX;
    playback->end = endless ? NEVER : cue->start + frames_in(seconds);
}

static DX_HRESULT start_voice(Playback *playback)
{
    Clip *clip = playback->clip;
    const PlaybackCue *cue = &playback->cue;
    const DX_HRESULT result = clip_prepare_voice(clip);
    if (DX_FAILED(result)) {
        return result;
    }
    // Music is dry, as it would be in the slot.
    Sound sound = {
        .route = cue->route, .priority = cue->priority, .start = cue->start, .dry = clip->synths || clip->stream};
    if (clip->synths) {
        playback->sequencer = sequencer_start(clip->synths, &clip->file.data, frames_in(clip->duration), cue->repeats,
                                              frames_in(cue->from));
        sequencer_connect(playback->sequencer, &sound);
    } else {
        sound.sample = &clip->sample;
        sound.repeats = cue->repeats;
        sound.skip = (uint32_t)llround(cue->from * clip->sample.rate);
    }
    Mixer *mixer = audio_core_lock();
    playback->serial = mixer->sounds_started;
    playback->voice = mixer_start(mixer, sound);
    set_times(playback, mixer->clock);
    audio_core_unlock();
    if (playback->voice < 0) {
        playback_stop(playback);
        return DX_S_FALSE;
    }
    playback->place = PLACE_VOICE;
    return DX_S_OK;
}

static DX_HRESULT start_in_slot(Playback *playback)
{
    PlaybackCue *cue = &playback->cue;
    cue->from = clip_is_midi(playback->clip) ? 0 : cue->from;
    if (!stream_play(playback->clip->stream, cue->route, cue->repeats, cue->from)) {
        return DX_DMUS_E_SEGMENT_INIT_FAILED;
    }
    set_times(playback, audio_core_now());
    playback->place = PLACE_SLOT;
    slot_user = playback;
    return DX_S_OK;
}

// The slot's user goes on from where it is, on a voice. Its times stay, as boundaries are counted from them.
static DX_HRESULT move_to_voice(Playback *playback)
{
    const DX_HRESULT result = clip_prepare_voice(playback->clip);
    if (DX_FAILED(result)) {
        return result;
    }
    Playback moved = {.clip = playback->clip, .cue = playback->cue};
    moved.cue.from = playback_position(playback);
    if (playback->end != NEVER) {
        const ClipLoop loop = clip_loop(playback->clip);
        const double left = (double)(playback->end - audio_core_now()) / AUDIO_RATE;
        const double repeated = left - (playback->clip->duration - moved.cue.from);
        moved.cue.repeats = (uint32_t)fmin(fmax(round(repeated / (loop.end - loop.start)), 0), moved.cue.repeats);
    }
    (void)start_voice(&moved);
    playback_stop(playback);
    playback->place = moved.place;
    playback->voice = moved.voice;
    playback->serial = moved.serial;
    playback_stop_at(playback, playback->stop);
    return DX_S_OK;
}

// How much a clip needs the slot: the longer it is, the more it would cost to decode.
static double need_of_slot(const Clip *clip)
{
    return clip->sample.frames ? 0 : stream_is_system_midi(clip->stream) ? INFINITY : clip->duration;
}

static bool can_stream(const Clip *clip, const PlaybackCue *cue)
{
    if (!clip->stream || clip->sample.frames || cue->start > 0 || cue->route->kind == ROUTE_3D) {
        return false;
    }
    return !clip_is_midi(clip) || cue->from == 0 || stream_is_system_midi(clip->stream);
}

DX_HRESULT playback_start(Playback *playback, Clip *clip, PlaybackCue cue)
{
    cue.from = cue.from >= clip_loop(clip).end && cue.repeats > 0 ? 0 : fmin(cue.from, clip->duration);
    *playback = (Playback){.clip = clip, .cue = cue, .stop = NEVER};
    if (!can_stream(clip, &cue)) {
        return start_voice(playback);
    }
    if (slot_user && playback_phase(slot_user) != PLAYBACK_PLAYING) {
        playback_stop(slot_user);
    }
    if (slot_user && (need_of_slot(slot_user->clip) >= need_of_slot(clip) || DX_FAILED(move_to_voice(slot_user)))) {
        return start_voice(playback);
    }
    return start_in_slot(playback);
}

// Null if it has ended, or another sound has taken it.
static Voice *voice_of(const Playback *playback, Mixer *mixer)
{
    Voice *voice = playback->place == PLACE_VOICE ? &mixer->voices[playback->voice] : NULL;
    return voice && voice->playing && voice->serial == playback->serial ? voice : NULL;
}

void playback_stop(Playback *playback)
{
    if (playback->place == PLACE_SLOT) {
        stream_stop(playback->clip->stream);
        slot_user = NULL;
    } else if (playback->place == PLACE_VOICE) {
        Mixer *mixer = audio_core_lock();
        if (voice_of(playback, mixer)) {
            mixer_stop(mixer, playback->voice);
        }
        audio_core_unlock();
    }
    sequencer_finish(playback->sequencer);
    playback->sequencer = NULL;
    playback->place = PLACE_NOWHERE;
}

void playback_stop_at(Playback *playback, int64_t time)
{
    if (time >= playback->end || time > playback->stop) {
        return;
    }
    playback->stop = time;
    Mixer *mixer = audio_core_lock();
    Voice *voice = voice_of(playback, mixer);
    if (voice) {
        voice->stop = time;
    } else if (playback->place == PLACE_SLOT) {
        mixer->music.stop = time;
    }
    audio_core_unlock();
}

PlaybackPhase playback_phase(const Playback *playback)
{
    Mixer *mixer = audio_core_lock();
    const int64_t now = mixer->clock;
    const bool has_voice = voice_of(playback, mixer) != NULL;
    audio_core_unlock();
    if (now >= playback->stop ||
        !(has_voice || (playback->place == PLACE_SLOT && stream_is_playing(playback->clip->stream)))) {
        return PLAYBACK_OVER;
    }
    if (now < playback->cue.start) {
        return PLAYBACK_WAITING;
    }
    return now >= playback->end && clip_is_midi(playback->clip) ? PLAYBACK_RINGING : PLAYBACK_PLAYING;
}

double playback_position(const Playback *playback)
{
    const Clip *clip = playback->clip;
    if (playback_phase(playback) > PLAYBACK_PLAYING) {
        return clip->duration;
    }
    if (clip_is_midi(clip)) {
        return fmod(playback->cue.from + (double)(audio_core_now() - playback->cue.start) / AUDIO_RATE, clip->duration);
    }
    if (playback->place == PLACE_SLOT) {
        return stream_position(clip->stream);
    }
    const Voice *voice = voice_of(playback, audio_core_lock());
    const double seconds = voice ? (double)(voice->position >> 32) / clip->sample.rate : clip->duration;
    audio_core_unlock();
    return fmin(seconds, clip->duration);
}

int64_t playback_finish(const Playback *playback)
{
    return SDL_min(playback->end, playback->stop);
}

int64_t playback_next_boundary(const Playback *playback, int64_t time, Boundary boundary)
{
    const Clip *clip = playback->clip;
    const int64_t played = time - playback->cue.start, in_play = played % SDL_max(frames_in(clip->duration), 1);
    const int64_t wait = clip_is_midi(clip) ? midi_next_boundary(&clip->file.data, in_play, boundary) - in_play
                                            : midi_next_default_boundary(played, boundary) - played;
    return SDL_min(time + SDL_max(wait, 0), playback_finish(playback));
}
