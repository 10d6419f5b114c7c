/* DirectSound: the 3D buffers and the listener of DirectMusic's audio paths. */
#pragma once
#pragma GCC system_header

#include <float.h>
#include <mmsystem.h>
#include <objbase.h>

#include "ionwake/platform/dx/dsound.h"
#include <names/dsound.h>

#ifndef DIRECTSOUND_VERSION
#define DIRECTSOUND_VERSION 0x0800
#endif

#define DS_OK S_OK
#define DSERR_UNSUPPORTED E_NOTIMPL
#define DSSPEAKER_STEREO 4

#define DS3D_MINCONEANGLE 0
#define DS3D_DEFAULTCONEANGLE DS3D_MAXCONEANGLE
#define DS3D_DEFAULTCONEOUTSIDEVOLUME DSBVOLUME_MAX
#define DS3D_DEFAULTMINDISTANCE 1.0f
#define DS3D_DEFAULTMAXDISTANCE 1e9f
#define DS3D_MINDISTANCEFACTOR FLT_MIN
#define DS3D_DEFAULTDISTANCEFACTOR 1.0f
#define DS3D_MAXDISTANCEFACTOR FLT_MAX
#define DS3D_MINROLLOFFFACTOR 0.0f
#define DS3D_DEFAULTROLLOFFFACTOR 1.0f
#define DS3D_MAXROLLOFFFACTOR 10.0f
#define DS3D_MINDOPPLERFACTOR 0.0f
#define DS3D_DEFAULTDOPPLERFACTOR 1.0f
#define DS3D_MAXDOPPLERFACTOR 10.0f

#define IID_IDirectSound3DBuffer IID_IDirectSound3DBuffer8
#define IID_IDirectSound3DListener IID_IDirectSound3DListener8

DX_BEGIN_C
extern const GUID IID_IDirectSound, IID_IDirectSound8;
DX_END_C

typedef LONGLONG REFERENCE_TIME, *LPREFERENCE_TIME; // 100 ns
typedef float D3DVALUE, *LPD3DVALUE;
typedef DX_D3DVECTOR D3DVECTOR, *LPD3DVECTOR;

typedef struct {
    DWORD dwSize;
    D3DVECTOR vPosition, vVelocity;
    DWORD dwInsideConeAngle, dwOutsideConeAngle;
    D3DVECTOR vConeOrientation;
    LONG lConeOutsideVolume;
    D3DVALUE flMinDistance, flMaxDistance;
    DWORD dwMode;
} DS3DBUFFER, *LPDS3DBUFFER;
typedef const DS3DBUFFER *LPCDS3DBUFFER;

typedef struct {
    DWORD dwSize;
    D3DVECTOR vPosition, vVelocity, vOrientFront, vOrientTop;
    D3DVALUE flDistanceFactor, flRolloffFactor, flDopplerFactor;
} DS3DLISTENER, *LPDS3DLISTENER;
typedef const DS3DLISTENER *LPCDS3DLISTENER;

typedef DX_IDirectSound8 IDirectSound8, IDirectSound, *LPDIRECTSOUND8, *LPDIRECTSOUND;
typedef DX_IDirectSound3DBuffer8 IDirectSound3DBuffer8, IDirectSound3DBuffer, *LPDIRECTSOUND3DBUFFER8,
    *LPDIRECTSOUND3DBUFFER;
typedef DX_IDirectSound3DListener8 IDirectSound3DListener8, IDirectSound3DListener, *LPDIRECTSOUND3DLISTENER8,
    *LPDIRECTSOUND3DLISTENER;

// clang-format off
#define IDirectSound8_METHODS(METHOD, I) \
    METHOD(I, DIRECT,  SetCooperativeLevel, HWND, DWORD) \
    METHOD(I, ADAPTED, GetSpeakerConfig, DWORD *) \
    METHOD(I, NOTIMPL, SetSpeakerConfig, DWORD)

#define IDirectSound3DBuffer8_METHODS(METHOD, I) \
    METHOD(I, ADAPTED, SetAllParameters, const DS3DBUFFER *, DWORD) \
    METHOD(I, ADAPTED, GetAllParameters, DS3DBUFFER *) \
    METHOD(I, DIRECT,  SetPosition, D3DVALUE, D3DVALUE, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetPosition, D3DVECTOR *) \
    METHOD(I, DIRECT,  SetVelocity, D3DVALUE, D3DVALUE, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetVelocity, D3DVECTOR *) \
    METHOD(I, DIRECT,  SetConeAngles, DWORD, DWORD, DWORD) \
    METHOD(I, DIRECT,  GetConeAngles, DWORD *, DWORD *) \
    METHOD(I, DIRECT,  SetConeOrientation, D3DVALUE, D3DVALUE, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetConeOrientation, D3DVECTOR *) \
    METHOD(I, DIRECT,  SetConeOutsideVolume, LONG, DWORD) \
    METHOD(I, DIRECT,  GetConeOutsideVolume, LONG *) \
    METHOD(I, DIRECT,  SetMinDistance, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetMinDistance, D3DVALUE *) \
    METHOD(I, DIRECT,  SetMaxDistance, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetMaxDistance, D3DVALUE *) \
    METHOD(I, DIRECT,  SetMode, DWORD, DWORD) \
    METHOD(I, DIRECT,  GetMode, DWORD *)

#define IDirectSound3DListener8_METHODS(METHOD, I) \
    METHOD(I, ADAPTED, SetAllParameters, const DS3DLISTENER *, DWORD) \
    METHOD(I, ADAPTED, GetAllParameters, DS3DLISTENER *) \
    METHOD(I, DIRECT,  SetPosition, D3DVALUE, D3DVALUE, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetPosition, D3DVECTOR *) \
    METHOD(I, DIRECT,  SetVelocity, D3DVALUE, D3DVALUE, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetVelocity, D3DVECTOR *) \
    METHOD(I, DIRECT,  SetOrientation, D3DVALUE, D3DVALUE, D3DVALUE, D3DVALUE, D3DVALUE, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetOrientation, D3DVECTOR *, D3DVECTOR *) \
    METHOD(I, DIRECT,  SetRolloffFactor, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetRolloffFactor, D3DVALUE *) \
    METHOD(I, DIRECT,  SetDopplerFactor, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetDopplerFactor, D3DVALUE *) \
    METHOD(I, DIRECT,  SetDistanceFactor, D3DVALUE, DWORD) \
    METHOD(I, DIRECT,  GetDistanceFactor, D3DVALUE *) \
    METHOD(I, DIRECT,  CommitDeferredSettings)

SDK_INTERFACE(IDirectSound8)
SDK_INTERFACE(IDirectSound3DBuffer8)
SDK_INTERFACE(IDirectSound3DListener8)
SDK_ALSO_CALLED(IDirectSound, IDirectSound8)
SDK_ALSO_CALLED(IDirectSound3DBuffer, IDirectSound3DBuffer8)
SDK_ALSO_CALLED(IDirectSound3DListener, IDirectSound3DListener8)
// clang-format on
