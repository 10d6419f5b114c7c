#include "audio_core.h"
#include "com_classes.h"
#include "dmusic_internal.h"

#include <stdlib.h>

#define PRIMARY_PRIORITY INT64_MAX // above any that a segment can have

static const Performance *live_performance; // the one that is initialised; there is only one mixer

void *performance_create(void)
{
    audio_core_retain();
    Performance *performance = memory_alloc(1, sizeof *performance);
    performance->references = 1;
    performance->listener = (DX_IDirectSound3DListener8){performance, spatial_default_listener};
    return performance;
}

static bool matches(const Instance *instance, const Segment *segment, const AudioPath *path)
{
    return instance->segment && (!segment || instance->segment == segment) && (!path || instance->path == path);
}

static bool any_instance(const Performance *performance, const Segment *segment, const AudioPath *path)
{
    for (int32_t i = 0; i < INSTANCE_COUNT; i++) {
        if (matches(&performance->instances[i], segment, path)) {
            return true;
        }
    }
    return false;
}

static void instance_clear(Instance *instance)
{
    dx_IDirectMusicSegment8_Release(instance->segment);
    *instance = (Instance){0};
}

static void instance_stop(Performance *performance, int32_t index)
{
    Instance *instance = &performance->instances[index];
    if (index == STREAM_INSTANCE) {
        stream_stop(instance->segment->stream);
    } else {
        mixer_stop(audio_core_lock(), index);
        audio_core_unlock();
    }
    instance_clear(instance);
}

// Voices end on the audio thread, which may not free anything. This lets go of what they held.
static void performance_collect(Performance *performance)
{
    bool playing[VOICE_COUNT];
    const Mixer *mixer = audio_core_lock();
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        playing[i] = mixer->voices[i].playing;
    }
    audio_core_unlock();
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        if (!playing[i]) {
            instance_clear(&performance->instances[i]);
        }
    }
    for (AudioPath **link = &performance->paths; *link;) {
        AudioPath *path = *link;
        if (path->references > 0 || path == performance->default_path || any_instance(performance, NULL, path)) {
            link = &path->next;
        } else {
            *link = path->next;
            free(path);
        }
    }
}

void performance_stop(Performance *performance, const Segment *segment, const AudioPath *path)
{
    for (int32_t i = 0; i < INSTANCE_COUNT; i++) {
        if (matches(&performance->instances[i], segment, path)) {
            instance_stop(performance, i);
        }
    }
}

// Asking SDL_mixer waits for the block that it is decoding, so it is asked only if the answer depends on it.
bool performance_is_playing(Performance *performance, const Segment *segment, const AudioPath *path)
{
    Instance *streamed = &performance->instances[STREAM_INSTANCE];
    if (matches(streamed, segment, path) && !stream_is_playing(streamed->segment->stream)) {
        instance_stop(performance, STREAM_INSTANCE);
    }
    performance_collect(performance);
    return any_instance(performance, segment, path);
}

static DX_HRESULT check(const Performance *performance)
{
    if (!performance) {
        return DX_E_POINTER;
    }
    return performance->initialised ? DX_S_OK : DX_DMUS_E_NOT_INIT;
}

DX_HRESULT dx_IDirectMusicPerformance8_InitAudio(DX_IDirectMusicPerformance8 *performance, void *music, void *sound,
                                                 DX_HWND window, DX_DWORD default_path_type, DX_DWORD channels,
                                                 DX_DWORD flags, void *parameters)
{
    (void)window;
    (void)channels;
    (void)flags;
    if (!performance) {
        return DX_E_POINTER;
    }
    if (live_performance) {
        return DX_DMUS_E_ALREADY_INITED;
    }
    if (music || sound || parameters) {
        return DX_E_NOTIMPL;
    }
    const DX_HRESULT result = path_create(performance, default_path_type, &performance->default_path);
    if (DX_FAILED(result)) {
        return result;
    }
    performance->default_path->active = true;
    performance->initialised = true;
    live_performance = performance;
    audio_core_lock()->listener = performance->listener.latest;
    audio_core_unlock();
    return audio_core_has_device() ? DX_S_OK : DX_S_FALSE;
}

DX_HRESULT dx_IDirectMusicPerformance8_CloseDown(DX_IDirectMusicPerformance8 *performance)
{
    if (!performance) {
        return DX_E_POINTER;
    }
    performance_stop(performance, NULL, NULL);
    for (AudioPath *path = performance->paths; path; path = path->next) {
        path->active = false;
    }
    if (performance->initialised) {
        live_performance = NULL;
    }
    performance->initialised = false;
    performance->default_path = NULL;
    performance_collect(performance);
    return DX_S_OK;
}

DX_ULONG dx_IDirectMusicPerformance8_Release(DX_IDirectMusicPerformance8 *performance)
{
    if (!performance) {
        return 0;
    }
    if (--performance->references > 0) {
        return performance->references;
    }
    dx_IDirectMusicPerformance8_CloseDown(performance);
    free(performance);
    audio_core_release();
    return 0;
}

// Both of these return the index of the new instance, or -1 if the sound did not start.

static int32_t start_stream(const Segment *segment, const AudioPath *path)
{
    stream_set_gain(segment->stream, path->route.gain);
    return stream_play(segment->stream, segment->repeats, 0) ? STREAM_INSTANCE : -1;
}

static int32_t start_voice(const Segment *segment, const AudioPath *path, bool primary)
{
    const Sound sound = {&segment->sample, &path->route, segment->repeats,
                         primary ? PRIMARY_PRIORITY : segment->priority};
    const int32_t index = mixer_start(audio_core_lock(), sound);
    audio_core_unlock();
    return index;
}

static DX_HRESULT play(Performance *performance, Segment *segment, AudioPath *path, bool primary)
{
    for (int32_t i = 0; primary && i < INSTANCE_COUNT; i++) {
        if (performance->instances[i].primary) {
            instance_stop(performance, i);
        }
    }
    const int32_t index = segment->stream ? start_stream(segment, path) : start_voice(segment, path, primary);
    if (index < 0) {
        return segment->stream ? DX_DMUS_E_SEGMENT_INIT_FAILED : DX_S_FALSE;
    }
    segment->references++;
    instance_clear(&performance->instances[index]);
    performance->instances[index] = (Instance){segment, path, primary};
    performance_collect(performance);
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicPerformance8_PlaySegmentEx(DX_IDirectMusicPerformance8 *performance,
                                                     DX_IDirectMusicSegment8 *segment, const char *name,
                                                     void *transition, DX_DWORD flags, int64_t start_time, void *state,
                                                     void *from, DX_IDirectMusicAudioPath8 *path)
{
    const DX_HRESULT result = segment ? check(performance) : DX_E_POINTER;
    if (DX_FAILED(result)) {
        return result;
    }
    path = path ? path : performance->default_path;
    const bool primary = flags == 0;
    if (name || transition || start_time != 0 || state || from || (!primary && flags != DX_DMUS_SEGF_SECONDARY) ||
        (segment->stream && (!primary || path->route.kind == ROUTE_3D))) {
        return DX_E_NOTIMPL;
    }
    if (!path->active) { // as is every path of another performance
        return DX_DMUS_E_AUDIOPATH_INACTIVE;
    }
    return segment->downloaded ? play(performance, segment, path, primary) : DX_DMUS_E_SEGMENT_INIT_FAILED;
}

DX_HRESULT dx_IDirectMusicPerformance8_Stop(DX_IDirectMusicPerformance8 *performance, DX_IDirectMusicSegment8 *segment,
                                            void *state, DX_LONG time, DX_DWORD flags)
{
    const DX_HRESULT result = check(performance);
    if (DX_FAILED(result)) {
        return result;
    }
    if (state || time != 0 || flags != 0) {
        return DX_E_NOTIMPL;
    }
    performance_stop(performance, segment, NULL);
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicPerformance8_IsPlaying(DX_IDirectMusicPerformance8 *performance,
                                                 DX_IDirectMusicSegment8 *segment, void *state)
{
    if (state) {
        return DX_E_NOTIMPL;
    }
    const DX_HRESULT result = segment ? check(performance) : DX_E_POINTER;
    if (DX_FAILED(result)) {
        return result;
    }
    return performance_is_playing(performance, segment, NULL) ? DX_S_OK : DX_S_FALSE;
}

static DX_HRESULT check_for_path(const Performance *performance, AudioPath **path)
{
    if (!path) {
        return DX_E_POINTER;
    }
    *path = NULL;
    return check(performance);
}

DX_HRESULT dx_IDirectMusicPerformance8_CreateStandardAudioPath(DX_IDirectMusicPerformance8 *performance, DX_DWORD type,
                                                               DX_DWORD channels, DX_BOOL activate,
                                                               DX_IDirectMusicAudioPath8 **path)
{
    (void)channels;
    DX_HRESULT result = check_for_path(performance, path);
    if (DX_SUCCEEDED(result)) {
        result = path_create(performance, type, path);
    }
    if (DX_SUCCEEDED(result)) {
        path_retain(*path)->active = activate != 0;
    }
    return result;
}

DX_HRESULT dx_IDirectMusicPerformance8_GetDefaultAudioPath(DX_IDirectMusicPerformance8 *performance,
                                                           DX_IDirectMusicAudioPath8 **path)
{
    const DX_HRESULT result = check_for_path(performance, path);
    if (DX_SUCCEEDED(result)) {
        *path = path_retain(performance->default_path);
    }
    return result;
}
