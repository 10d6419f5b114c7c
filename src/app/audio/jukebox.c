// Playing music. A track is faded down to silence before the next starts, so a change never clicks.
#include "parts.h"

#include <math.h>
#include <stdlib.h>

// A fade moves the level by one each tick. The lowest few levels are all silent, which gives the mixer time to catch up
// before the track is stopped.
enum { LEVEL_FULL = 21, LEVEL_QUIET = 10, LEVEL_SILENT = 3 };
// A graph that repeats is at its end for a moment each time round.
enum { MOST_FRAMES_AT_END = 30 };
// Music gives way to a great moment quickly, and comes back slowly.
enum { DUCK_DEPTH = 900 /* 1/100 dB */, DUCK_IN_TICKS = 4, DUCK_OUT_TICKS = 45 };

bool jukebox_open(Audio *audio, const char *user_folder, Error *error)
{
    Jukebox *jukebox = &audio->jukebox;
    const int32_t count = content_count(audio->content, KIND_MUSIC);
    jukebox->tracks = memory_alloc((size_t)count, sizeof(Track));
    jukebox->playing = NOT_FOUND;
    jukebox->gain = 1;
    // Two tracks may have the same file, and only one of them repeat.
    (void)dx_IDirectMusicLoader8_EnableCache(audio->loader, &DX_GUID_DirectMusicAllTypes, false);
    if (!tracks_load(audio, user_folder, error)) {
        return false;
    }
    const DX_HRESULT result = dx_IDirectMusicPerformance8_CreateStandardAudioPath(
        audio->performance, DX_DMUS_APATH_DYNAMIC_STEREO, 1, true, &jukebox->path);
    return DX_SUCCEEDED(result) ||
           error_set(error, "ionwake: cannot start music: %s", dx_DXGetErrorDescription8(result));
}

void jukebox_close(Audio *audio)
{
    for (int32_t i = 0; audio->jukebox.tracks && i < content_count(audio->content, KIND_MUSIC); i++) {
        track_free(&audio->jukebox.tracks[i]);
    }
    free(audio->jukebox.tracks);
    DX_SAFE_RELEASE(IDirectMusicAudioPath8, audio->jukebox.path);
}

static void apply_level(const Jukebox *jukebox)
{
    const float gain = (float)(jukebox->level - LEVEL_SILENT) / (LEVEL_FULL - LEVEL_SILENT);
    const DX_LONG volume = volume_of(gain * jukebox->gain * powf(10, -jukebox->ducked * DUCK_DEPTH / 2000));
    const Track *track = &jukebox->tracks[jukebox->playing];
    (void)(track->graph ? dx_IGraphBuilder_SetVolume(track->graph, volume)
                        : dx_IDirectMusicAudioPath8_SetVolume(jukebox->path, volume, 0));
}

static void stop(const Audio *audio, const Track *track)
{
    (void)(track->graph ? dx_IMediaControl_Stop(track->control)
                        : dx_IDirectMusicPerformance8_Stop(audio->performance, track->segment, NULL, 0, 0));
}

static DX_HRESULT start_track(const Audio *audio, const Track *track)
{
    if (track->graph) {
        (void)dx_IMediaPosition_put_CurrentPosition(track->position, 0);
        return dx_IMediaControl_Run(track->control);
    }
    return dx_IDirectMusicPerformance8_PlaySegmentEx(audio->performance, track->segment, NULL, NULL, 0, 0, NULL, NULL,
                                                     audio->jukebox.path);
}

static void start(Audio *audio)
{
    const Jukebox *jukebox = &audio->jukebox;
    const Track *track = &jukebox->tracks[jukebox->playing];
    apply_level(jukebox);
    while (DX_FAILED(start_track(audio, track)) && track->origin != TRACK_OF_GAME) {
        track_replace_broken(audio, jukebox->playing);
        apply_level(jukebox);
    }
}

static bool is_at_end(const Audio *audio, const Track *track)
{
    if (!track->graph) {
        return dx_IDirectMusicPerformance8_IsPlaying(audio->performance, track->segment, NULL) == DX_S_FALSE;
    }
    DX_REFTIME seconds = 0;
    DX_REFTIME duration = 0;
    (void)dx_IMediaPosition_get_CurrentPosition(track->position, &seconds);
    (void)dx_IMediaPosition_get_Duration(track->position, &duration);
    return seconds == duration;
}

// Damage past a file's header shows only when the decoder comes to it, and stops a track that should repeat for ever.
static void watch_for_damage(Audio *audio)
{
    Jukebox *jukebox = &audio->jukebox;
    Track *track = &jukebox->tracks[jukebox->playing];
    if (track->origin == TRACK_OF_GAME || audio->content->music[jukebox->playing].once) {
        return;
    }
    track->frames_at_end = is_at_end(audio, track) ? track->frames_at_end + 1 : 0;
    if (track->frames_at_end > MOST_FRAMES_AT_END) {
        track_replace_broken(audio, jukebox->playing);
        start(audio);
    }
}

static void duck(Jukebox *jukebox, int32_t ticks)
{
    const float rate = jukebox->duck_ticks > 0 ? 1.0f / DUCK_IN_TICKS : -1.0f / DUCK_OUT_TICKS;
    jukebox->ducked = fmaxf(0, fminf(jukebox->ducked + rate * (float)ticks, 1));
    jukebox->duck_ticks = int_max(0, jukebox->duck_ticks - ticks);
}

void audio_music(Audio *audio, const char *track, bool quietly, int32_t ticks)
{
    if (!audio) {
        return;
    }
    Jukebox *jukebox = &audio->jukebox;
    const int32_t named = track ? program_find(&audio->content->program, KIND_MUSIC, track) : NOT_FOUND;
    const int32_t wanted = named != NOT_FOUND && track_prepare(audio, named) ? named : NOT_FOUND;
    const int32_t loud = quietly ? LEVEL_QUIET : LEVEL_FULL;
    duck(jukebox, ticks);
    if (jukebox->playing != NOT_FOUND && (jukebox->playing == wanted || jukebox->level > 0)) {
        const int32_t goal = jukebox->playing == wanted ? loud : 0;
        jukebox->level = int_clamp(goal, jukebox->level - ticks, jukebox->level + ticks);
        apply_level(jukebox);
        watch_for_damage(audio);
    } else if (jukebox->playing != wanted) {
        if (jukebox->playing != NOT_FOUND) {
            stop(audio, &jukebox->tracks[jukebox->playing]);
        }
        tracks_shelve(audio, wanted);
        jukebox->playing = wanted;
        jukebox->level = loud;
        if (wanted != NOT_FOUND) {
            start(audio);
        }
    }
}
