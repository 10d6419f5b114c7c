#include "audio_core.h"
#include "dmusic_internal.h"

DX_HRESULT path_create(Performance *performance, DX_DWORD type, AudioPath **path)
{
    RouteKind kind;
    switch (type) {
    case DX_DMUS_APATH_SHARED_STEREOPLUSREVERB:
        kind = ROUTE_REVERB;
        break;
    case DX_DMUS_APATH_DYNAMIC_3D:
        kind = ROUTE_3D;
        break;
    case DX_DMUS_APATH_DYNAMIC_STEREO:
        kind = ROUTE_DRY;
        break;
    default:
        return DX_E_INVALIDARG;
    }
    AudioPath *created = memory_alloc(1, sizeof *created);
    *created = (AudioPath){
        .performance = performance,
        .next = performance->paths,
        .route = {kind, 1, spatial_default_source},
        .buffer = {created, spatial_default_source},
    };
    *path = performance->paths = created;
    return DX_S_OK;
}

AudioPath *path_retain(AudioPath *path)
{
    path->references++;
    path->performance->references++;
    return path;
}

DX_ULONG dx_IDirectMusicAudioPath8_Release(DX_IDirectMusicAudioPath8 *path)
{
    if (!path) {
        return 0;
    }
    const DX_ULONG left = --path->references;
    dx_IDirectMusicPerformance8_Release(path->performance);
    return left;
}

static DX_HRESULT check(const AudioPath *path)
{
    if (!path) {
        return DX_E_POINTER;
    }
    return path->performance->initialised ? DX_S_OK : DX_DMUS_E_NOT_INIT;
}

DX_HRESULT dx_IDirectMusicAudioPath8_Activate(DX_IDirectMusicAudioPath8 *path, DX_BOOL activate)
{
    const DX_HRESULT result = check(path);
    if (DX_FAILED(result)) {
        return result;
    }
    if (path->active == (activate != 0)) {
        return DX_S_FALSE;
    }
    path->active = activate != 0;
    performance_stop(path->performance, NULL, path);
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicAudioPath8_SetVolume(DX_IDirectMusicAudioPath8 *path, DX_LONG volume, DX_DWORD duration)
{
    const DX_HRESULT result = check(path);
    if (DX_FAILED(result)) {
        return result;
    }
    if (volume < DX_AUDIOPATH_VOLUME_MIN || volume > DX_AUDIOPATH_VOLUME_MAX) {
        return DX_E_INVALIDARG;
    }
    if (duration != 0) {
        return DX_E_NOTIMPL;
    }
    audio_core_lock();
    path->route.gain = mixer_gain(volume);
    audio_core_unlock();
    const Instance *streamed = &path->performance->instances[STREAM_INSTANCE];
    if (streamed->path == path) {
        stream_set_gain(streamed->segment->stream, path->route.gain);
    }
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicAudioPath8_IsPlaying(DX_IDirectMusicAudioPath8 *path)
{
    const DX_HRESULT result = check(path);
    if (DX_FAILED(result)) {
        return result;
    }
    return performance_is_playing(path->performance, NULL, path) ? DX_S_OK : DX_S_FALSE;
}

DX_HRESULT dx_IDirectMusicAudioPath8_GetObjectInPath(DX_IDirectMusicAudioPath8 *path, DX_DWORD channel, DX_DWORD stage,
                                                     DX_DWORD buffer, const DX_GUID *class_id, DX_DWORD index,
                                                     const DX_GUID *interface_id, void **object)
{
    if (!object) {
        return DX_E_POINTER;
    }
    *object = NULL;
    const DX_HRESULT result = check(path);
    if (DX_FAILED(result)) {
        return result;
    }
    const bool is_buffer = stage == DX_DMUS_PATH_BUFFER && channel == DX_DMUS_PCHANNEL_ALL;
    const bool is_listener = stage == DX_DMUS_PATH_PRIMARY_BUFFER && channel == 0;
    const bool any_class = dx_IsEqualGUID(class_id, &DX_GUID_NULL) || dx_IsEqualGUID(class_id, &DX_GUID_All_Objects);
    if (!(is_listener || (is_buffer && path->route.kind == ROUTE_3D)) || !any_class || buffer != 0 || index != 0) {
        return DX_DMUS_E_NOT_FOUND;
    }
    if (!dx_IsEqualGUID(interface_id, is_buffer ? &DX_IID_IDirectSound3DBuffer8 : &DX_IID_IDirectSound3DListener8)) {
        return DX_E_NOINTERFACE;
    }
    if (is_buffer) {
        *object = &path_retain(path)->buffer;
    } else {
        path->performance->references++;
        *object = &path->performance->listener;
    }
    return DX_S_OK;
}
