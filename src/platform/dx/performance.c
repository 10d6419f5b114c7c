// IDirectMusicPerformance8: its life, its settings and its paths. schedule.c has the playing and stopping.
#include "audio_core.h"
#include "com_classes.h"
#include "dmusic_internal.h"

#include <stdlib.h>
#include <string.h>

enum { LOUDEST_MASTER_VOLUME = 2000 }; // 1/100 dB

void *performance_create(void)
{
    audio_core_retain();
    Performance *performance = memory_alloc(1, sizeof *performance);
    *performance = (Performance){
        .object = {.kind = OBJECT_PERFORMANCE, .references = 1},
        .audience = {spatial_default_listener, 1},
        .listener = {.performance = performance, .latest = spatial_default_listener},
        .sound = {.performance = performance},
    };
    return performance;
}

DX_HRESULT performance_check(const Performance *performance)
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
    (void)flags;
    if (!performance) {
        return DX_E_POINTER;
    }
    if (performance->initialised) {
        return DX_DMUS_E_ALREADY_INITED;
    }
    if (music || parameters) {
        return DX_E_NOTIMPL;
    }
    if (default_path_type != 0) {
        const DX_HRESULT result = path_create(performance, default_path_type, channels, &performance->default_path);
        if (DX_FAILED(result)) {
            return result;
        }
        performance->default_path->active = true;
    }
    DX_IDirectSound8 **wanted = (DX_IDirectSound8 **)sound;
    if (wanted && !*wanted) { // one that is given is another performance's, and so on the same output
        *wanted = &performance->sound;
        performance->object.references++;
    }
    performance->initialised = true;
    return audio_core_has_device() ? DX_S_OK : DX_S_FALSE;
}

DX_HRESULT dx_IDirectMusicPerformance8_CloseDown(DX_IDirectMusicPerformance8 *performance)
{
    if (!performance) {
        return DX_E_POINTER;
    }
    for (AudioPath *path = performance->paths; path; path = path->next) {
        path->active = false;
    }
    performance->initialised = false;
    performance->default_path = NULL;
    performance_stop(performance, (Selection){0}, 0);
    return DX_S_OK;
}

DX_ULONG dx_IDirectMusicPerformance8_AddRef(DX_IDirectMusicPerformance8 *performance)
{
    return performance ? ++performance->object.references : 0;
}

DX_ULONG dx_IDirectMusicPerformance8_Release(DX_IDirectMusicPerformance8 *performance)
{
    if (!performance) {
        return 0;
    }
    if (--performance->object.references > 0) {
        return performance->object.references;
    }
    dx_IDirectMusicPerformance8_CloseDown(performance);
    free(performance);
    audio_core_release();
    return 0;
}

// Both parameters are 32-bit numbers.
static DX_HRESULT find_parameter(Performance *performance, const DX_GUID *type, const void *value, DX_DWORD size,
                                 DX_LONG **parameter)
{
    if (!performance || !type || !value) {
        return DX_E_POINTER;
    }
    if (dx_IsEqualGUID(type, &DX_GUID_PerfMasterVolume)) {
        *parameter = &performance->master_volume;
    } else if (dx_IsEqualGUID(type, &DX_GUID_PerfAutoDownload)) {
        *parameter = &performance->auto_download;
    } else {
        return DX_E_NOTIMPL;
    }
    return size == sizeof(DX_LONG) ? DX_S_OK : DX_E_INVALIDARG;
}

DX_HRESULT dx_IDirectMusicPerformance8_SetGlobalParam(DX_IDirectMusicPerformance8 *performance, const DX_GUID *type,
                                                      void *value, DX_DWORD size)
{
    DX_LONG *parameter;
    const DX_HRESULT result = find_parameter(performance, type, value, size, &parameter);
    if (DX_FAILED(result)) {
        return result;
    }
    memcpy(parameter, value, size);
    audio_core_lock();
    performance->audience.gain = mixer_gain(int_min(performance->master_volume, LOUDEST_MASTER_VOLUME));
    audio_core_unlock();
    stream_follow_route();
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicPerformance8_GetGlobalParam(DX_IDirectMusicPerformance8 *performance, const DX_GUID *type,
                                                      void *value, DX_DWORD size)
{
    DX_LONG *parameter;
    const DX_HRESULT result = find_parameter(performance, type, value, size, &parameter);
    if (DX_SUCCEEDED(result)) {
        memcpy(value, parameter, size);
    }
    return result;
}

static DX_HRESULT check_for_path(const Performance *performance, AudioPath **path)
{
    if (!path) {
        return DX_E_POINTER;
    }
    *path = NULL;
    return performance_check(performance);
}

DX_HRESULT dx_IDirectMusicPerformance8_CreateStandardAudioPath(DX_IDirectMusicPerformance8 *performance, DX_DWORD type,
                                                               DX_DWORD channels, DX_BOOL activate,
                                                               DX_IDirectMusicAudioPath8 **path)
{
    DX_HRESULT result = check_for_path(performance, path);
    if (DX_SUCCEEDED(result)) {
        result = path_create(performance, type, channels, path);
    }
    if (DX_SUCCEEDED(result)) {
        dx_IDirectMusicAudioPath8_AddRef(*path);
        (*path)->active = activate != 0;
    }
    return result;
}

DX_HRESULT dx_IDirectMusicPerformance8_SetDefaultAudioPath(DX_IDirectMusicPerformance8 *performance,
                                                           DX_IDirectMusicAudioPath8 *path)
{
    const DX_HRESULT result = performance_check(performance);
    if (DX_FAILED(result)) {
        return result;
    }
    if (path && path->performance != performance) {
        return DX_E_INVALIDARG;
    }
    performance->default_path = path;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicPerformance8_GetDefaultAudioPath(DX_IDirectMusicPerformance8 *performance,
                                                           DX_IDirectMusicAudioPath8 **path)
{
    const DX_HRESULT result = check_for_path(performance, path);
    if (DX_FAILED(result)) {
        return result;
    }
    *path = performance->default_path;
    dx_IDirectMusicAudioPath8_AddRef(*path);
    return *path ? DX_S_OK : DX_DMUS_E_AUDIOPATH_NOPORT;
}
