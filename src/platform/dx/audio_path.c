#include "audio_core.h"
#include "dmusic_internal.h"

DX_HRESULT path_create(Performance *performance, DX_DWORD type, DX_DWORD channels, AudioPath **path)
{
    RouteKind kind;
    switch (type) {
    case DX_DMUS_APATH_SHARED_STEREOPLUSREVERB:
        kind = ROUTE_REVERB;
        break;
    case DX_DMUS_APATH_DYNAMIC_3D:
        kind = ROUTE_3D;
        break;
    case DX_DMUS_APATH_DYNAMIC_MONO:
        kind = ROUTE_MONO;
        break;
    case DX_DMUS_APATH_DYNAMIC_STEREO:
        kind = ROUTE_DRY;
        break;
    default:
        return DX_E_INVALIDARG;
    }
    AudioPath *created = memory_alloc(1, sizeof *created);
    *created = (AudioPath){
        .object = {.kind = OBJECT_PATH},
        .performance = performance,
        .next = performance->paths,
        .channels = SDL_max(channels, 1),
        .route = {.kind = kind, .gain = 1, .source = spatial_default_source, .audience = &performance->audience},
        .buffer = {.path = created, .latest = spatial_default_source},
    };
    *path = performance->paths = created;
    return DX_S_OK;
}

DX_ULONG dx_IDirectMusicAudioPath8_AddRef(DX_IDirectMusicAudioPath8 *path)
{
    if (!path) {
        return 0;
    }
    path->performance->object.references++;
    return ++path->object.references;
}

DX_ULONG dx_IDirectMusicAudioPath8_Release(DX_IDirectMusicAudioPath8 *path)
{
    if (!path) {
        return 0;
    }
    const DX_ULONG left = --path->object.references;
    dx_IDirectMusicPerformance8_Release(path->performance);
    return left;
}

static DX_HRESULT check(const AudioPath *path)
{
    return performance_check(path ? path->performance : NULL);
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
    performance_stop(path->performance, (Selection){.path = path}, 0);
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
    const int64_t now = audio_core_lock()->clock;
    route_fade(&path->route, mixer_gain(volume), now, (int64_t)duration * AUDIO_RATE / 1000);
    audio_core_unlock();
    stream_follow_route();
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicAudioPath8_IsPlaying(DX_IDirectMusicAudioPath8 *path)
{
    const DX_HRESULT result = check(path);
    if (DX_FAILED(result)) {
        return result;
    }
    return performance_is_playing(path->performance, (Selection){.path = path}) ? DX_S_OK : DX_S_FALSE;
}

typedef struct PathObject {
    void *object; // null if the path has none
    const DX_GUID *interface_id;
    bool is_of_path; // and not of the performance, which says whose references count for it
} PathObject;

static PathObject object_at(AudioPath *path, DX_DWORD channel, DX_DWORD stage, DX_DWORD buffer)
{
    const bool has_buffer =
        path->route.kind == ROUTE_3D && buffer == 0 && (channel < path->channels || channel == DX_DMUS_PCHANNEL_ALL);
    switch (stage) {
    case DX_DMUS_PATH_AUDIOPATH:
        return (PathObject){path, &DX_IID_IDirectMusicAudioPath8, true};
    case DX_DMUS_PATH_BUFFER:
        return (PathObject){has_buffer ? &path->buffer : NULL, &DX_IID_IDirectSound3DBuffer8, true};
    case DX_DMUS_PATH_PERFORMANCE:
        return (PathObject){path->performance, &DX_IID_IDirectMusicPerformance8, false};
    case DX_DMUS_PATH_PRIMARY_BUFFER:
        return (PathObject){&path->performance->listener, &DX_IID_IDirectSound3DListener8, false};
    default:
        return (PathObject){0};
    }
}

DX_HRESULT dx_IDirectMusicAudioPath8_GetObjectInPath(DX_IDirectMusicAudioPath8 *path, DX_DWORD channel, DX_DWORD stage,
                                                     DX_DWORD buffer, const DX_GUID *class_id, DX_DWORD index,
                                                     const DX_GUID *interface_id, void **object)
{
    (void)class_id;
    (void)index;
    if (!object) {
        return DX_E_POINTER;
    }
    *object = NULL;
    const DX_HRESULT result = check(path);
    if (DX_FAILED(result)) {
        return result;
    }
    const PathObject found = object_at(path, channel, stage, buffer);
    if (!found.object) {
        return DX_DMUS_E_NOT_FOUND;
    }
    if (!dx_IsEqualGUID(interface_id, found.interface_id) && !dx_IsEqualGUID(interface_id, &DX_IID_IUnknown)) {
        return DX_E_NOINTERFACE;
    }
    if (found.is_of_path) {
        dx_IDirectMusicAudioPath8_AddRef(path);
    } else {
        dx_IDirectMusicPerformance8_AddRef(path->performance);
    }
    *object = found.object;
    return DX_S_OK;
}
