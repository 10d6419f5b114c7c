#include "face.h"

#include <dsound.h>

const GUID IID_IDirectSound = {0x279AFA83, 0x4981, 0x11CE, {0xA5, 0x21, 0x00, 0x20, 0xAF, 0x0B, 0xE5, 0x60}};
const GUID IID_IDirectSound8 = {0xC50A7E93, 0xF395, 0x4834, {0x9E, 0xF6, 0x7F, 0xA9, 0x9D, 0xE5, 0x09, 0x66}};

SDK_ANSWERS_TO(IDirectSound8, &IID_IDirectSound8, &IID_IDirectSound)
SDK_ANSWERS_TO(IDirectSound3DBuffer8, &IID_IDirectSound3DBuffer8)
SDK_ANSWERS_TO(IDirectSound3DListener8, &IID_IDirectSound3DListener8)

static HRESULT adapted_IDirectSound8_GetSpeakerConfig(IDirectSound8 *self, DWORD *speakers)
{
    (void)self;
    if (!speakers) {
        return E_POINTER;
    }
    *speakers = DSSPEAKER_STEREO;
    return S_OK;
}

#define XYZ(vector) (vector).x, (vector).y, (vector).z

static HRESULT adapted_IDirectSound3DBuffer8_GetAllParameters(IDirectSound3DBuffer8 *self, DS3DBUFFER *all)
{
    if (!all || all->dwSize < sizeof *all) {
        return E_INVALIDARG;
    }
    dx_IDirectSound3DBuffer8_GetPosition(self, &all->vPosition);
    dx_IDirectSound3DBuffer8_GetVelocity(self, &all->vVelocity);
    dx_IDirectSound3DBuffer8_GetConeAngles(self, &all->dwInsideConeAngle, &all->dwOutsideConeAngle);
    dx_IDirectSound3DBuffer8_GetConeOrientation(self, &all->vConeOrientation);
    dx_IDirectSound3DBuffer8_GetConeOutsideVolume(self, &all->lConeOutsideVolume);
    dx_IDirectSound3DBuffer8_GetMinDistance(self, &all->flMinDistance);
    dx_IDirectSound3DBuffer8_GetMaxDistance(self, &all->flMaxDistance);
    return dx_IDirectSound3DBuffer8_GetMode(self, &all->dwMode);
}

// Results that are joined with | are a failure if any of them is.
static HRESULT set_buffer(IDirectSound3DBuffer8 *self, const DS3DBUFFER *all, DWORD apply)
{
    return dx_IDirectSound3DBuffer8_SetPosition(self, XYZ(all->vPosition), apply) |
           dx_IDirectSound3DBuffer8_SetVelocity(self, XYZ(all->vVelocity), apply) |
           dx_IDirectSound3DBuffer8_SetConeAngles(self, all->dwInsideConeAngle, all->dwOutsideConeAngle, apply) |
           dx_IDirectSound3DBuffer8_SetConeOrientation(self, XYZ(all->vConeOrientation), apply) |
           dx_IDirectSound3DBuffer8_SetConeOutsideVolume(self, all->lConeOutsideVolume, apply) |
           dx_IDirectSound3DBuffer8_SetMinDistance(self, all->flMinDistance, apply) |
           dx_IDirectSound3DBuffer8_SetMaxDistance(self, all->flMaxDistance, apply) |
           dx_IDirectSound3DBuffer8_SetMode(self, all->dwMode, apply);
}

// The values are tried as deferred ones, which nobody hears, so that a call that fails changes nothing.
static HRESULT adapted_IDirectSound3DBuffer8_SetAllParameters(IDirectSound3DBuffer8 *self, const DS3DBUFFER *all,
                                                              DWORD apply)
{
    DS3DBUFFER before = {.dwSize = sizeof before};
    adapted_IDirectSound3DBuffer8_GetAllParameters(self, &before);
    if (all && all->dwSize >= sizeof *all && SUCCEEDED(set_buffer(self, all, DS3D_DEFERRED)) &&
        SUCCEEDED(set_buffer(self, all, apply))) {
        return S_OK;
    }
    set_buffer(self, &before, DS3D_DEFERRED);
    return E_INVALIDARG;
}

static HRESULT adapted_IDirectSound3DListener8_GetAllParameters(IDirectSound3DListener8 *self, DS3DLISTENER *all)
{
    if (!all || all->dwSize < sizeof *all) {
        return E_INVALIDARG;
    }
    dx_IDirectSound3DListener8_GetPosition(self, &all->vPosition);
    dx_IDirectSound3DListener8_GetVelocity(self, &all->vVelocity);
    dx_IDirectSound3DListener8_GetOrientation(self, &all->vOrientFront, &all->vOrientTop);
    dx_IDirectSound3DListener8_GetDistanceFactor(self, &all->flDistanceFactor);
    dx_IDirectSound3DListener8_GetRolloffFactor(self, &all->flRolloffFactor);
    return dx_IDirectSound3DListener8_GetDopplerFactor(self, &all->flDopplerFactor);
}

static HRESULT set_listener(IDirectSound3DListener8 *self, const DS3DLISTENER *all, DWORD apply)
{
    return dx_IDirectSound3DListener8_SetPosition(self, XYZ(all->vPosition), apply) |
           dx_IDirectSound3DListener8_SetVelocity(self, XYZ(all->vVelocity), apply) |
           dx_IDirectSound3DListener8_SetOrientation(self, XYZ(all->vOrientFront), XYZ(all->vOrientTop), apply) |
           dx_IDirectSound3DListener8_SetDistanceFactor(self, all->flDistanceFactor, apply) |
           dx_IDirectSound3DListener8_SetRolloffFactor(self, all->flRolloffFactor, apply) |
           dx_IDirectSound3DListener8_SetDopplerFactor(self, all->flDopplerFactor, apply);
}

static HRESULT adapted_IDirectSound3DListener8_SetAllParameters(IDirectSound3DListener8 *self, const DS3DLISTENER *all,
                                                                DWORD apply)
{
    DS3DLISTENER before = {.dwSize = sizeof before};
    adapted_IDirectSound3DListener8_GetAllParameters(self, &before);
    if (all && all->dwSize >= sizeof *all && SUCCEEDED(set_listener(self, all, DS3D_DEFERRED)) &&
        SUCCEEDED(set_listener(self, all, apply))) {
        return S_OK;
    }
    set_listener(self, &before, DS3D_DEFERRED);
    return E_INVALIDARG;
}

SDK_TABLE(IDirectSound8)
SDK_TABLE(IDirectSound3DBuffer8)
SDK_TABLE(IDirectSound3DListener8)
