// DirectSound, which is mostly checked writes to a 3D buffer's SoundSource and to the Listener.
#include "audio_core.h"
#include "dmusic_internal.h"

#include <math.h>
#include <string.h>

#define HIGHEST_FACTOR 10.0f

// Which member of a SoundSource or of the Listener a call is about.
typedef struct Field {
    size_t offset, size;
} Field;

#define FIELD(Type, member) ((Field){offsetof(Type, member), sizeof(((Type *)0)->member)})

static bool is_finite(DX_D3DVECTOR v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static bool is_positive(float value)
{
    return isfinite(value) && value > 0;
}

static bool is_factor(float value)
{
    return value >= 0 && value <= HIGHEST_FACTOR;
}

static DX_HRESULT buffer_set(DX_IDirectSound3DBuffer8 *buffer, Field field, const void *value, bool valid,
                             DX_DWORD apply)
{
    if (!buffer) {
        return DX_E_POINTER;
    }
    if (!valid || apply > DX_DS3D_DEFERRED) {
        return DX_E_INVALIDARG;
    }
    memcpy((char *)&buffer->latest + field.offset, value, field.size);
    if (apply == DX_DS3D_IMMEDIATE) {
        audio_core_lock();
        memcpy((char *)&buffer->path->route.source + field.offset, value, field.size);
        audio_core_unlock();
    }
    return DX_S_OK;
}

static DX_HRESULT listener_set(DX_IDirectSound3DListener8 *listener, Field field, const void *value, bool valid,
                               DX_DWORD apply)
{
    if (!listener) {
        return DX_E_POINTER;
    }
    if (!valid || apply > DX_DS3D_DEFERRED) {
        return DX_E_INVALIDARG;
    }
    memcpy((char *)&listener->latest + field.offset, value, field.size);
    if (apply == DX_DS3D_IMMEDIATE) {
        audio_core_lock();
        memcpy((char *)&listener->performance->audience.listener + field.offset, value, field.size);
        audio_core_unlock();
    }
    return DX_S_OK;
}

static DX_HRESULT buffer_get(const DX_IDirectSound3DBuffer8 *buffer, Field field, void *value)
{
    if (!buffer || !value) {
        return DX_E_POINTER;
    }
    memcpy(value, (const char *)&buffer->latest + field.offset, field.size);
    return DX_S_OK;
}

static DX_HRESULT listener_get(const DX_IDirectSound3DListener8 *listener, Field field, void *value)
{
    if (!listener || !value) {
        return DX_E_POINTER;
    }
    memcpy(value, (const char *)&listener->latest + field.offset, field.size);
    return DX_S_OK;
}

DX_ULONG dx_IDirectSound8_AddRef(DX_IDirectSound8 *sound)
{
    return sound ? dx_IDirectMusicPerformance8_AddRef(sound->performance) : 0;
}

DX_ULONG dx_IDirectSound8_Release(DX_IDirectSound8 *sound)
{
    return sound ? dx_IDirectMusicPerformance8_Release(sound->performance) : 0;
}

DX_HRESULT dx_IDirectSound8_SetCooperativeLevel(DX_IDirectSound8 *sound, DX_HWND window, DX_DWORD level)
{
    (void)window;
    if (!sound) {
        return DX_E_POINTER;
    }
    return level >= DX_DSSCL_NORMAL && level <= DX_DSSCL_EXCLUSIVE ? DX_S_OK : DX_E_INVALIDARG;
}

DX_ULONG dx_IDirectSound3DBuffer8_AddRef(DX_IDirectSound3DBuffer8 *buffer)
{
    return buffer ? dx_IDirectMusicAudioPath8_AddRef(buffer->path) : 0;
}

DX_ULONG dx_IDirectSound3DBuffer8_Release(DX_IDirectSound3DBuffer8 *buffer)
{
    return buffer ? dx_IDirectMusicAudioPath8_Release(buffer->path) : 0;
}

DX_HRESULT dx_IDirectSound3DBuffer8_SetPosition(DX_IDirectSound3DBuffer8 *buffer, float x, float y, float z,
                                                DX_DWORD apply)
{
    const DX_D3DVECTOR position = {x, y, z};
    return buffer_set(buffer, FIELD(SoundSource, position), &position, is_finite(position), apply);
}

DX_HRESULT dx_IDirectSound3DBuffer8_GetPosition(DX_IDirectSound3DBuffer8 *buffer, DX_D3DVECTOR *position)
{
    return buffer_get(buffer, FIELD(SoundSource, position), position);
}

DX_HRESULT dx_IDirectSound3DBuffer8_SetVelocity(DX_IDirectSound3DBuffer8 *buffer, float x, float y, float z,
                                                DX_DWORD apply)
{
    const DX_D3DVECTOR velocity = {x, y, z};
    return buffer_set(buffer, FIELD(SoundSource, velocity), &velocity, is_finite(velocity), apply);
}

DX_HRESULT dx_IDirectSound3DBuffer8_GetVelocity(DX_IDirectSound3DBuffer8 *buffer, DX_D3DVECTOR *velocity)
{
    return buffer_get(buffer, FIELD(SoundSource, velocity), velocity);
}

DX_HRESULT dx_IDirectSound3DBuffer8_SetConeAngles(DX_IDirectSound3DBuffer8 *buffer, DX_DWORD inside, DX_DWORD outside,
                                                  DX_DWORD apply)
{
    const Cone cone = {inside, outside};
    return buffer_set(buffer, FIELD(SoundSource, cone), &cone, inside <= outside && outside <= DX_DS3D_MAXCONEANGLE,
                      apply);
}

DX_HRESULT dx_IDirectSound3DBuffer8_GetConeAngles(DX_IDirectSound3DBuffer8 *buffer, DX_DWORD *inside, DX_DWORD *outside)
{
    if (!buffer || !inside || !outside) {
        return DX_E_POINTER;
    }
    *inside = buffer->latest.cone.inside;
    *outside = buffer->latest.cone.outside;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectSound3DBuffer8_SetConeOrientation(DX_IDirectSound3DBuffer8 *buffer, float x, float y, float z,
                                                       DX_DWORD apply)
{
    const DX_D3DVECTOR orientation = {x, y, z};
    const bool valid = is_finite(orientation) && (x != 0 || y != 0 || z != 0);
    return buffer_set(buffer, FIELD(SoundSource, cone_axis), &orientation, valid, apply);
}

DX_HRESULT dx_IDirectSound3DBuffer8_GetConeOrientation(DX_IDirectSound3DBuffer8 *buffer, DX_D3DVECTOR *orientation)
{
    return buffer_get(buffer, FIELD(SoundSource, cone_axis), orientation);
}

DX_HRESULT dx_IDirectSound3DBuffer8_SetConeOutsideVolume(DX_IDirectSound3DBuffer8 *buffer, DX_LONG volume,
                                                         DX_DWORD apply)
{
    const bool valid = volume >= DX_DSBVOLUME_MIN && volume <= DX_DSBVOLUME_MAX;
    return buffer_set(buffer, FIELD(SoundSource, outside_volume), &volume, valid, apply);
}

DX_HRESULT dx_IDirectSound3DBuffer8_GetConeOutsideVolume(DX_IDirectSound3DBuffer8 *buffer, DX_LONG *volume)
{
    return buffer_get(buffer, FIELD(SoundSource, outside_volume), volume);
}

DX_HRESULT dx_IDirectSound3DBuffer8_SetMinDistance(DX_IDirectSound3DBuffer8 *buffer, float distance, DX_DWORD apply)
{
    return buffer_set(buffer, FIELD(SoundSource, min_distance), &distance, is_positive(distance), apply);
}

DX_HRESULT dx_IDirectSound3DBuffer8_GetMinDistance(DX_IDirectSound3DBuffer8 *buffer, float *distance)
{
    return buffer_get(buffer, FIELD(SoundSource, min_distance), distance);
}

DX_HRESULT dx_IDirectSound3DBuffer8_SetMaxDistance(DX_IDirectSound3DBuffer8 *buffer, float distance, DX_DWORD apply)
{
    return buffer_set(buffer, FIELD(SoundSource, max_distance), &distance, is_positive(distance), apply);
}

DX_HRESULT dx_IDirectSound3DBuffer8_GetMaxDistance(DX_IDirectSound3DBuffer8 *buffer, float *distance)
{
    return buffer_get(buffer, FIELD(SoundSource, max_distance), distance);
}

DX_HRESULT dx_IDirectSound3DBuffer8_SetMode(DX_IDirectSound3DBuffer8 *buffer, DX_DWORD mode, DX_DWORD apply)
{
    return buffer_set(buffer, FIELD(SoundSource, mode), &mode, mode <= DX_DS3DMODE_DISABLE, apply);
}

DX_HRESULT dx_IDirectSound3DBuffer8_GetMode(DX_IDirectSound3DBuffer8 *buffer, DX_DWORD *mode)
{
    return buffer_get(buffer, FIELD(SoundSource, mode), mode);
}

DX_ULONG dx_IDirectSound3DListener8_AddRef(DX_IDirectSound3DListener8 *listener)
{
    return listener ? dx_IDirectMusicPerformance8_AddRef(listener->performance) : 0;
}

DX_ULONG dx_IDirectSound3DListener8_Release(DX_IDirectSound3DListener8 *listener)
{
    return listener ? dx_IDirectMusicPerformance8_Release(listener->performance) : 0;
}

DX_HRESULT dx_IDirectSound3DListener8_SetPosition(DX_IDirectSound3DListener8 *listener, float x, float y, float z,
                                                  DX_DWORD apply)
{
    const DX_D3DVECTOR position = {x, y, z};
    return listener_set(listener, FIELD(Listener, position), &position, is_finite(position), apply);
}

DX_HRESULT dx_IDirectSound3DListener8_GetPosition(DX_IDirectSound3DListener8 *listener, DX_D3DVECTOR *position)
{
    return listener_get(listener, FIELD(Listener, position), position);
}

DX_HRESULT dx_IDirectSound3DListener8_SetVelocity(DX_IDirectSound3DListener8 *listener, float x, float y, float z,
                                                  DX_DWORD apply)
{
    const DX_D3DVECTOR velocity = {x, y, z};
    return listener_set(listener, FIELD(Listener, velocity), &velocity, is_finite(velocity), apply);
}

DX_HRESULT dx_IDirectSound3DListener8_GetVelocity(DX_IDirectSound3DListener8 *listener, DX_D3DVECTOR *velocity)
{
    return listener_get(listener, FIELD(Listener, velocity), velocity);
}

DX_HRESULT dx_IDirectSound3DListener8_SetOrientation(DX_IDirectSound3DListener8 *listener, float front_x, float front_y,
                                                     float front_z, float top_x, float top_y, float top_z,
                                                     DX_DWORD apply)
{
    const Orientation orientation = {{front_x, front_y, front_z}, {top_x, top_y, top_z}};
    const bool valid =
        is_finite(orientation.front) && is_finite(orientation.top) && spatial_orientation_is_valid(&orientation);
    return listener_set(listener, FIELD(Listener, orientation), &orientation, valid, apply);
}

DX_HRESULT dx_IDirectSound3DListener8_GetOrientation(DX_IDirectSound3DListener8 *listener, DX_D3DVECTOR *front,
                                                     DX_D3DVECTOR *top)
{
    if (!listener || !front || !top) {
        return DX_E_POINTER;
    }
    *front = listener->latest.orientation.front;
    *top = listener->latest.orientation.top;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectSound3DListener8_SetRolloffFactor(DX_IDirectSound3DListener8 *listener, float factor,
                                                       DX_DWORD apply)
{
    return listener_set(listener, FIELD(Listener, rolloff_factor), &factor, is_factor(factor), apply);
}

DX_HRESULT dx_IDirectSound3DListener8_GetRolloffFactor(DX_IDirectSound3DListener8 *listener, float *factor)
{
    return listener_get(listener, FIELD(Listener, rolloff_factor), factor);
}

DX_HRESULT dx_IDirectSound3DListener8_SetDopplerFactor(DX_IDirectSound3DListener8 *listener, float factor,
                                                       DX_DWORD apply)
{
    return listener_set(listener, FIELD(Listener, doppler_factor), &factor, is_factor(factor), apply);
}

DX_HRESULT dx_IDirectSound3DListener8_GetDopplerFactor(DX_IDirectSound3DListener8 *listener, float *factor)
{
    return listener_get(listener, FIELD(Listener, doppler_factor), factor);
}

DX_HRESULT dx_IDirectSound3DListener8_SetDistanceFactor(DX_IDirectSound3DListener8 *listener, float factor,
                                                        DX_DWORD apply)
{
    return listener_set(listener, FIELD(Listener, distance_factor), &factor, is_positive(factor), apply);
}

DX_HRESULT dx_IDirectSound3DListener8_GetDistanceFactor(DX_IDirectSound3DListener8 *listener, float *factor)
{
    return listener_get(listener, FIELD(Listener, distance_factor), factor);
}

DX_HRESULT dx_IDirectSound3DListener8_CommitDeferredSettings(DX_IDirectSound3DListener8 *listener)
{
    if (!listener) {
        return DX_E_POINTER;
    }
    audio_core_lock();
    listener->performance->audience.listener = listener->latest;
    for (AudioPath *path = listener->performance->paths; path; path = path->next) {
        path->route.source = path->buffer.latest;
    }
    audio_core_unlock();
    return DX_S_OK;
}
