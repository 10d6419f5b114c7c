// DirectSound3D: where a 3D audio path's sounds come from, and where they are heard.
//
// Both 3D interfaces come from dx_IDirectMusicAudioPath8_GetObjectInPath. The axes are left-handed: at first x is to
// the listener's right, y up and z ahead. A setter acts at once (DS3D_IMMEDIATE) or at the next commit (DS3D_DEFERRED);
// a getter returns the latest value either way. NaN, infinity or a value out of range gives E_INVALIDARG.
#pragma once

#include "ionwake/platform/dx/com.h"

DX_BEGIN_C

typedef struct DX_IDirectSound8 DX_IDirectSound8;
typedef struct DX_IDirectSound3DBuffer8 DX_IDirectSound3DBuffer8;
typedef struct DX_IDirectSound3DListener8 DX_IDirectSound3DListener8;

typedef struct DX_D3DVECTOR {
    float x, y, z;
} DX_D3DVECTOR;

#define DX_DSERR_INVALIDPARAM DX_E_INVALIDARG

enum { DX_DS3D_IMMEDIATE, DX_DS3D_DEFERRED };
enum { DX_DS3DMODE_NORMAL, DX_DS3DMODE_HEADRELATIVE, DX_DS3DMODE_DISABLE };
enum { DX_DSBPAN_LEFT = -10000, DX_DSBPAN_CENTER = 0, DX_DSBPAN_RIGHT = 10000 };
enum { DX_DSSCL_NORMAL = 1, DX_DSSCL_PRIORITY, DX_DSSCL_EXCLUSIVE };
enum { DX_DSBVOLUME_MIN = -10000, DX_DSBVOLUME_MAX = 0 }; // 1/100 dB
enum { DX_DS3D_MAXCONEANGLE = 360 };

extern const DX_GUID DX_IID_IDirectSound3DBuffer8, DX_IID_IDirectSound3DListener8;

// The DirectSound that dx_IDirectMusicPerformance8_InitAudio gives. It makes no buffers of its own.
DX_ULONG dx_IDirectSound8_AddRef(DX_IDirectSound8 *sound);
DX_ULONG dx_IDirectSound8_Release(DX_IDirectSound8 *sound);
// The output is shared with other programs at each of the three levels, as it is since DirectX 8.
DX_HRESULT dx_IDirectSound8_SetCooperativeLevel(DX_IDirectSound8 *sound, DX_HWND window, DX_DWORD level);

DX_ULONG dx_IDirectSound3DBuffer8_AddRef(DX_IDirectSound3DBuffer8 *buffer);
DX_ULONG dx_IDirectSound3DBuffer8_Release(DX_IDirectSound3DBuffer8 *buffer);
DX_HRESULT dx_IDirectSound3DBuffer8_SetPosition(DX_IDirectSound3DBuffer8 *buffer, float x, float y, float z,
                                                DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DBuffer8_GetPosition(DX_IDirectSound3DBuffer8 *buffer, DX_D3DVECTOR *position);
// Units a second. It shifts the pitch, and never moves the source.
DX_HRESULT dx_IDirectSound3DBuffer8_SetVelocity(DX_IDirectSound3DBuffer8 *buffer, float x, float y, float z,
                                                DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DBuffer8_GetVelocity(DX_IDirectSound3DBuffer8 *buffer, DX_D3DVECTOR *velocity);
// Full widths in degrees; both 360 at first.
DX_HRESULT dx_IDirectSound3DBuffer8_SetConeAngles(DX_IDirectSound3DBuffer8 *buffer, DX_DWORD inside, DX_DWORD outside,
                                                  DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DBuffer8_GetConeAngles(DX_IDirectSound3DBuffer8 *buffer, DX_DWORD *inside,
                                                  DX_DWORD *outside);
DX_HRESULT dx_IDirectSound3DBuffer8_SetConeOrientation(DX_IDirectSound3DBuffer8 *buffer, float x, float y, float z,
                                                       DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DBuffer8_GetConeOrientation(DX_IDirectSound3DBuffer8 *buffer, DX_D3DVECTOR *orientation);
// Full volume at first, so a cone does nothing until this is set.
DX_HRESULT dx_IDirectSound3DBuffer8_SetConeOutsideVolume(DX_IDirectSound3DBuffer8 *buffer, DX_LONG volume,
                                                         DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DBuffer8_GetConeOutsideVolume(DX_IDirectSound3DBuffer8 *buffer, DX_LONG *volume);
// Full volume up to this distance, and half at twice that; 1 at first.
DX_HRESULT dx_IDirectSound3DBuffer8_SetMinDistance(DX_IDirectSound3DBuffer8 *buffer, float distance, DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DBuffer8_GetMinDistance(DX_IDirectSound3DBuffer8 *buffer, float *distance);
// Silence beyond this distance; 1e9 at first.
DX_HRESULT dx_IDirectSound3DBuffer8_SetMaxDistance(DX_IDirectSound3DBuffer8 *buffer, float distance, DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DBuffer8_GetMaxDistance(DX_IDirectSound3DBuffer8 *buffer, float *distance);
// HEADRELATIVE: the source's vectors are as the listener sees them. DISABLE: it sounds in the listener's head.
DX_HRESULT dx_IDirectSound3DBuffer8_SetMode(DX_IDirectSound3DBuffer8 *buffer, DX_DWORD mode, DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DBuffer8_GetMode(DX_IDirectSound3DBuffer8 *buffer, DX_DWORD *mode);

DX_ULONG dx_IDirectSound3DListener8_AddRef(DX_IDirectSound3DListener8 *listener);
DX_ULONG dx_IDirectSound3DListener8_Release(DX_IDirectSound3DListener8 *listener);
DX_HRESULT dx_IDirectSound3DListener8_SetPosition(DX_IDirectSound3DListener8 *listener, float x, float y, float z,
                                                  DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DListener8_GetPosition(DX_IDirectSound3DListener8 *listener, DX_D3DVECTOR *position);
DX_HRESULT dx_IDirectSound3DListener8_SetVelocity(DX_IDirectSound3DListener8 *listener, float x, float y, float z,
                                                  DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DListener8_GetVelocity(DX_IDirectSound3DListener8 *listener, DX_D3DVECTOR *velocity);
// The listener's right is top x front; the two may not be parallel.
DX_HRESULT dx_IDirectSound3DListener8_SetOrientation(DX_IDirectSound3DListener8 *listener, float front_x, float front_y,
                                                     float front_z, float top_x, float top_y, float top_z,
                                                     DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DListener8_GetOrientation(DX_IDirectSound3DListener8 *listener, DX_D3DVECTOR *front,
                                                     DX_D3DVECTOR *top);
// 0..10, and 1 at first. At 0, distance does not fade a sound.
DX_HRESULT dx_IDirectSound3DListener8_SetRolloffFactor(DX_IDirectSound3DListener8 *listener, float factor,
                                                       DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DListener8_GetRolloffFactor(DX_IDirectSound3DListener8 *listener, float *factor);
// 0..10, and 1 at first.
DX_HRESULT dx_IDirectSound3DListener8_SetDopplerFactor(DX_IDirectSound3DListener8 *listener, float factor,
                                                       DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DListener8_GetDopplerFactor(DX_IDirectSound3DListener8 *listener, float *factor);
// Metres in a unit, 1 at first. It affects only the pitch; sound travels 340 metres a second.
DX_HRESULT dx_IDirectSound3DListener8_SetDistanceFactor(DX_IDirectSound3DListener8 *listener, float factor,
                                                        DX_DWORD apply);
DX_HRESULT dx_IDirectSound3DListener8_GetDistanceFactor(DX_IDirectSound3DListener8 *listener, float *factor);
// Applies the deferred values of the listener and of every buffer, all in the same block of audio.
DX_HRESULT dx_IDirectSound3DListener8_CommitDeferredSettings(DX_IDirectSound3DListener8 *listener);

DX_END_C
