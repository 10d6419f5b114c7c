// Effects. A sound with a place on the field takes a speaker, which is a 3D path of its own. Those with none, such as
// the menus' and the cockpit's warnings, share the default path and its reverb. A hum is a sound that repeats and
// follows its source for as long as that lasts.
//
// The field lies flat: its x is the listener's right, and up the screen is ahead. A result that is ignored here could
// only report a bad argument, or a sound that was rightly crowded out.
#include "parts.h"

#include <math.h>
#include <stdlib.h>

// Sounds lie this far below the listener, or one right beside the ship would be in one ear alone.
static const float DEPTH = 170;
// The field is heard this much wider than it is, or all that is far ahead would seem to be in the middle.
static const float WIDENING = 2;
static const float FULL_VOLUME_WITHIN = 500;
static const float METRES_A_PIXEL = 0.14f; // a diving dart then shifts by about three semitones

enum { BEAM_INSIDE = 40, BEAM_OUTSIDE = 130, BEAM_OUTSIDE_VOLUME = -1400 }; // degrees; 1/100 dB

static DX_HRESULT open_speaker(const Audio *audio, Speaker *speaker)
{
    void *buffer = NULL;
    DX_HRESULT result = dx_IDirectMusicPerformance8_CreateStandardAudioPath(
        audio->performance, DX_DMUS_APATH_DYNAMIC_3D, 1, true, &speaker->path);
    if (DX_SUCCEEDED(result)) {
        result = dx_IDirectMusicAudioPath8_GetObjectInPath(speaker->path, DX_DMUS_PCHANNEL_ALL, DX_DMUS_PATH_BUFFER, 0,
                                                           &DX_GUID_NULL, 0, &DX_IID_IDirectSound3DBuffer8, &buffer);
    }
    speaker->buffer = buffer;
    return DX_SUCCEEDED(result)
               ? dx_IDirectSound3DBuffer8_SetMinDistance(speaker->buffer, FULL_VOLUME_WITHIN, DX_DS3D_IMMEDIATE)
               : result;
}

static DX_HRESULT open_space(Audio *audio)
{
    Speakers *speakers = &audio->speakers;
    DX_HRESULT result = DX_S_OK;
    for (int32_t i = 0; i < PLACED_SPEAKERS + MAX_HUMS && DX_SUCCEEDED(result); i++) {
        result = open_speaker(audio, i < MAX_HUMS ? &speakers->humming[i] : &speakers->placed[i - MAX_HUMS]);
    }
    void *listener = NULL;
    if (DX_SUCCEEDED(result)) {
        result =
            dx_IDirectMusicAudioPath8_GetObjectInPath(speakers->placed[0].path, 0, DX_DMUS_PATH_PRIMARY_BUFFER, 0,
                                                      &DX_GUID_NULL, 0, &DX_IID_IDirectSound3DListener8, &listener);
    }
    speakers->listener = listener;
    return DX_SUCCEEDED(result)
               ? dx_IDirectSound3DListener8_SetDistanceFactor(speakers->listener, METRES_A_PIXEL, DX_DS3D_IMMEDIATE)
               : result;
}

static bool is_of_pack(const Audio *audio, int32_t index)
{
    return content_declaration(audio->content, KIND_SOUND, index)->overlay;
}

static bool load_effect(Audio *audio, int32_t index, Error *error)
{
    const SoundDef *def = &audio->content->sounds[index];
    const bool of_pack = is_of_pack(audio, index);
    const FilePath path = file_path_join(of_pack ? audio->pack_folder.text : audio->assets_folder.text, def->file);
    DX_IDirectMusicSegment8 **segment = &audio->speakers.segments[index];
    const DX_HRESULT result = of_pack ? load_from_pack(audio, def->file, true, segment)
                                      : dx_IDirectMusicLoader8_LoadEffect(audio->loader, path.text, segment);
    audio->speakers.tried[index] = true;
    if (DX_FAILED(result)) {
        return error_set(error, "%s: %s", path.text, dx_DXGetErrorDescription8(result));
    }
    (void)dx_IDirectMusicSegment8_Download(*segment, audio->performance);
    (void)dx_IDirectMusicSegment8_SetPriority(*segment, (DX_DWORD)def->priority);
    return true;
}

// Returns whether there was anything to do.
static bool load_if_untried(Audio *audio, int32_t index)
{
    const bool due = !audio->speakers.tried[index];
    Error error;
    notices_report(audio->notices, !due || load_effect(audio, index, &error), &error);
    return due;
}

bool audio_load_one(Audio *audio)
{
    for (int32_t i = 0; audio && i < content_count(audio->content, KIND_SOUND); i++) {
        if (load_if_untried(audio, i)) {
            return true;
        }
    }
    return false;
}

bool speakers_open(Audio *audio, Error *error)
{
    const int32_t count = content_count(audio->content, KIND_SOUND);
    audio->speakers.segments = memory_alloc((size_t)count, sizeof(DX_IDirectMusicSegment8 *));
    audio->speakers.tried = memory_alloc((size_t)count, sizeof(bool));
    for (int32_t i = 0; i < count; i++) {
        if (is_of_pack(audio, i) ? !load_effect(audio, i, error)
                                 : !own_file_seems_sound(audio, audio->content->sounds[i].file, error)) {
            return false;
        }
    }
    const DX_HRESULT result = open_space(audio);
    return DX_SUCCEEDED(result) ||
           error_set(error, "ionwake: cannot start 3D sound: %s", dx_DXGetErrorDescription8(result));
}

void speakers_close(Audio *audio)
{
    Speakers *speakers = &audio->speakers;
    DX_SAFE_RELEASE(IDirectSound3DListener8, speakers->listener);
    for (int32_t i = 0; i < PLACED_SPEAKERS + MAX_HUMS; i++) {
        Speaker *speaker = i < MAX_HUMS ? &speakers->humming[i] : &speakers->placed[i - MAX_HUMS];
        DX_SAFE_RELEASE(IDirectSound3DBuffer8, speaker->buffer);
        DX_SAFE_RELEASE(IDirectMusicAudioPath8, speaker->path);
    }
    for (int32_t i = 0; speakers->segments && i < content_count(audio->content, KIND_SOUND); i++) {
        DX_SAFE_RELEASE(IDirectMusicSegment8, speakers->segments[i]);
    }
    free(speakers->segments);
    free(speakers->tried);
}

void speakers_set_volume(const Audio *audio, DX_LONG volume)
{
    const Speakers *speakers = &audio->speakers;
    for (int32_t i = 0; i < PLACED_SPEAKERS + MAX_HUMS; i++) {
        (void)dx_IDirectMusicAudioPath8_SetVolume(
            (i < MAX_HUMS ? speakers->humming[i] : speakers->placed[i - MAX_HUMS]).path, volume, 0);
    }
    DX_IDirectMusicAudioPath8 *cockpit = NULL;
    (void)dx_IDirectMusicPerformance8_GetDefaultAudioPath(audio->performance, &cockpit);
    (void)dx_IDirectMusicAudioPath8_SetVolume(cockpit, volume, 0);
    DX_SAFE_RELEASE(IDirectMusicAudioPath8, cockpit);
}

static void play(Audio *audio, const char *sound, DX_DWORD repeats, DX_IDirectMusicAudioPath8 *path)
{
    const int32_t index = program_find(&audio->content->program, KIND_SOUND, sound);
    if (index == NOT_FOUND) {
        return;
    }
    load_if_untried(audio, index);
    DX_IDirectMusicSegment8 *segment = audio->speakers.segments[index];
    if (segment) {
        (void)dx_IDirectMusicSegment8_SetRepeats(segment, repeats);
        (void)dx_IDirectMusicPerformance8_PlaySegmentEx(audio->performance, segment, NULL, NULL, DX_DMUS_SEGF_SECONDARY,
                                                        0, NULL, NULL, path);
    }
}

static void place(const Speaker *speaker, SoundPlace spot, float depth, DX_DWORD apply)
{
    (void)dx_IDirectSound3DBuffer8_SetPosition(speaker->buffer, WIDENING * spot.x, -depth, -spot.y, apply);
    (void)dx_IDirectSound3DBuffer8_SetVelocity(speaker->buffer, spot.vx, 0, -spot.vy, apply);
}

// Takes a silent speaker if there is one, or else the one that was taken longest ago.
static const Speaker *take_speaker(Speakers *speakers)
{
    for (int32_t tries = 0; tries <= PLACED_SPEAKERS; tries++) {
        speakers->next = (speakers->next + 1) % PLACED_SPEAKERS;
        if (dx_IDirectMusicAudioPath8_IsPlaying(speakers->placed[speakers->next].path) == DX_S_FALSE) {
            break;
        }
    }
    return &speakers->placed[speakers->next];
}

static void silence(Speaker *speaker)
{
    if (speaker->hum) {
        (void)dx_IDirectMusicAudioPath8_Activate(speaker->path, false);
        (void)dx_IDirectMusicAudioPath8_Activate(speaker->path, true);
        speaker->hum = 0;
    }
}

// A beam is level with the listener, so that its cone sweeps right across the ship.
static void aim(const Speaker *speaker, const Hum *hum, DX_DWORD apply)
{
    DX_IDirectSound3DBuffer8 *buffer = speaker->buffer;
    place(speaker, hum->spot, hum->directed ? 0 : DEPTH, apply);
    (void)dx_IDirectSound3DBuffer8_SetConeOrientation(buffer, WIDENING * sinf(hum->direction), 0, cosf(hum->direction),
                                                      apply);
    (void)dx_IDirectSound3DBuffer8_SetConeAngles(buffer, BEAM_INSIDE, BEAM_OUTSIDE, apply);
    (void)dx_IDirectSound3DBuffer8_SetConeOutsideVolume(buffer, hum->directed ? BEAM_OUTSIDE_VOLUME : 0, apply);
}

static Speaker *speaker_humming(Speakers *speakers, uint64_t key)
{
    for (int32_t i = 0; i < MAX_HUMS; i++) {
        if (speakers->humming[i].hum == key) {
            return &speakers->humming[i];
        }
    }
    return NULL;
}

static void follow_hums(Audio *audio, const Sounds *sounds)
{
    Speakers *speakers = &audio->speakers;
    for (Speaker *speaker = speakers->humming; speaker < speakers->humming + MAX_HUMS; speaker++) {
        bool wanted = false;
        for (int32_t i = 0; i < sounds->hum_count; i++) {
            wanted |= sounds->hums[i].key == speaker->hum;
        }
        if (!wanted) {
            silence(speaker);
        }
    }
    for (const Hum *hum = sounds->hums; hum < sounds->hums + sounds->hum_count; hum++) {
        Speaker *speaker = speaker_humming(speakers, hum->key);
        if (speaker) {
            aim(speaker, hum, DX_DS3D_DEFERRED);
        } else {
            speaker = speaker_humming(speakers, 0); // there is one for each hum
            speaker->hum = hum->key;
            aim(speaker, hum, DX_DS3D_IMMEDIATE);
            play(audio, hum->sound, DX_DMUS_SEG_REPEAT_INFINITE, speaker->path);
        }
    }
}

void audio_play(Audio *audio, const Sounds *sounds)
{
    DX_IDirectSound3DListener8 *listener = audio->speakers.listener;
    (void)dx_IDirectSound3DListener8_SetPosition(listener, WIDENING * sounds->listener.x, 0, -sounds->listener.y,
                                                 DX_DS3D_DEFERRED);
    follow_hums(audio, sounds);
    audio->jukebox.duck_ticks = int_max(audio->jukebox.duck_ticks, sounds->duck_ticks);
    (void)dx_IDirectSound3DListener8_CommitDeferredSettings(listener);
    for (const Cue *cue = sounds->cues; cue < sounds->cues + sounds->cue_count; cue++) {
        const Speaker *speaker = cue->placed ? take_speaker(&audio->speakers) : NULL;
        if (speaker) {
            place(speaker, cue->spot, DEPTH, DX_DS3D_IMMEDIATE);
        }
        play(audio, cue->sound, 0, speaker ? speaker->path : NULL);
    }
}

void audio_cue(Audio *audio, const char *sound)
{
    if (audio) {
        play(audio, sound, 0, NULL);
    }
}

void audio_hush(Audio *audio)
{
    if (audio) {
        follow_hums(audio, &(Sounds){0});
    }
}
