// Music. A track is faded down to silence before the next starts, so a change never clicks.
#include "parts.h"

#include <stdlib.h>

// Levels, which move by one each tick. The last few are silent, for the mixer to catch up before the track is stopped.
enum { LEVEL_FULL = 21, LEVEL_QUIET = 10, LEVEL_SILENT = 3 };

static void track_free(Track *track)
{
    DX_SAFE_RELEASE(IDirectMusicSegment8, track->segment);
    DX_SAFE_RELEASE(IMediaPosition, track->position);
    DX_SAFE_RELEASE(IMediaControl, track->control);
    DX_SAFE_RELEASE(IGraphBuilder, track->graph);
}

static DX_HRESULT load_graph(Track *track, const char *path, bool once)
{
    void *graph = NULL;
    void *control = NULL;
    void *position = NULL;
    DX_HRESULT result =
        dx_CoCreateInstance(&DX_CLSID_FilterGraph, NULL, DX_CLSCTX_INPROC, &DX_IID_IGraphBuilder, &graph);
    if (DX_SUCCEEDED(result)) {
        (void)dx_IGraphBuilder_QueryInterface(graph, &DX_IID_IMediaControl, &control);
        (void)dx_IGraphBuilder_QueryInterface(graph, &DX_IID_IMediaPosition, &position);
        (void)dx_IGraphBuilder_SetLooping(graph, !once);
        result = dx_IGraphBuilder_RenderFile(graph, path, NULL);
    }
    *track = (Track){NULL, graph, control, position};
    return result;
}

DX_HRESULT track_load(const Audio *audio, int32_t index, const char *path)
{
    Track *track = &audio->jukebox.tracks[index];
    const bool once = audio->content->music[index].once;
    DX_HRESULT result = segment_load(audio, path, &track->segment);
    if (DX_SUCCEEDED(result)) {
        result = dx_IDirectMusicSegment8_SetRepeats(track->segment, once ? 0 : DX_DMUS_SEG_REPEAT_INFINITE);
    } else if (result == DX_DMUS_E_UNSUPPORTED_STREAM) {
        result = load_graph(track, path, once);
    }
    if (DX_FAILED(result)) {
        track_free(track);
    }
    return result;
}

bool track_is_loaded(const Track *track)
{
    return track->segment || track->graph;
}

bool jukebox_open(Audio *audio, const AudioFolders *folders, Notices *notices, Error *error)
{
    Jukebox *jukebox = &audio->jukebox;
    const int32_t count = content_count(audio->content, KIND_MUSIC);
    jukebox->tracks = memory_alloc((size_t)count, sizeof(Track));
    jukebox->playing = NOT_FOUND;
    jukebox->gain = 1;
    soundtrack_load(audio, folders->user, notices);
    for (int32_t i = 0; i < count; i++) {
        const FilePath path = audio_file(audio, folders, KIND_MUSIC, i);
        const DX_HRESULT result = track_is_loaded(&jukebox->tracks[i]) ? DX_S_OK : track_load(audio, i, path.text);
        if (DX_FAILED(result)) {
            return error_set(error, "%s: %s", path.text, dx_DXGetErrorDescription8(result));
        }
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
    const DX_LONG volume = volume_of(gain * jukebox->gain);
    const Track *track = &jukebox->tracks[jukebox->playing];
    (void)(track->graph ? dx_IGraphBuilder_SetVolume(track->graph, volume)
                        : dx_IDirectMusicAudioPath8_SetVolume(jukebox->path, volume, 0));
}

static void stop(const Audio *audio, const Track *track)
{
    (void)(track->graph ? dx_IMediaControl_Stop(track->control)
                        : dx_IDirectMusicPerformance8_Stop(audio->performance, track->segment, NULL, 0, 0));
}

static void start(const Audio *audio, const Track *track)
{
    if (track->graph) {
        (void)dx_IMediaPosition_put_CurrentPosition(track->position, 0);
        (void)dx_IMediaControl_Run(track->control);
    } else {
        (void)dx_IDirectMusicPerformance8_PlaySegmentEx(audio->performance, track->segment, NULL, NULL, 0, 0, NULL,
                                                        NULL, audio->jukebox.path);
    }
}

void audio_music(Audio *audio, const char *track, bool quietly, int32_t ticks)
{
    if (!audio) {
        return;
    }
    Jukebox *jukebox = &audio->jukebox;
    const int32_t wanted = track ? program_find(&audio->content->program, KIND_MUSIC, track) : NOT_FOUND;
    const int32_t loud = quietly ? LEVEL_QUIET : LEVEL_FULL;
    if (jukebox->playing != NOT_FOUND && (jukebox->playing == wanted || jukebox->level > 0)) {
        const int32_t goal = jukebox->playing == wanted ? loud : 0;
        jukebox->level = int_clamp(goal, jukebox->level - ticks, jukebox->level + ticks);
        apply_level(jukebox);
    } else if (jukebox->playing != wanted) {
        if (jukebox->playing != NOT_FOUND) {
            stop(audio, &jukebox->tracks[jukebox->playing]);
        }
        jukebox->playing = wanted;
        jukebox->level = loud;
        if (wanted != NOT_FOUND) {
            apply_level(jukebox);
            start(audio, &jukebox->tracks[wanted]);
        }
    }
}
