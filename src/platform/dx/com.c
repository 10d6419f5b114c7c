#include "ionwake/platform/dx/com.h"

#include "com_classes.h"
#include "ionwake/platform/dx/dinput.h"
#include "ionwake/platform/dx/dmusic.h"
#include "ionwake/platform/dx/dshow.h"

#include <SDL.h>
#include <string.h>

const DX_GUID DX_IID_IUnknown = {0, 0, 0, {0xC0, 0, 0, 0, 0, 0, 0, 0x46}};

static const struct {
    const DX_GUID *class_id, *interface_id;
    void *(*create)(void);
} classes[] = {
    {&DX_CLSID_DirectMusicLoader, &DX_IID_IDirectMusicLoader8, loader_create},
    {&DX_CLSID_DirectMusicPerformance, &DX_IID_IDirectMusicPerformance8, performance_create},
    {&DX_CLSID_FilterGraph, &DX_IID_IGraphBuilder, graph_create},
};

static const struct {
    DX_HRESULT result;
    const char *text;
} descriptions[] = {
    {DX_E_NOTIMPL, "this is not supported"},
    {DX_E_NOINTERFACE, "the object has no such interface"},
    {DX_E_POINTER, "a pointer is null"},
    {DX_E_ABORT, "the time ran out"},
    {DX_E_HANDLE, "a window is needed"},
    {DX_E_OUTOFMEMORY, "there is not enough memory"},
    {DX_E_INVALIDARG, "an argument is not valid"},
    {DX_REGDB_E_CLASSNOTREG, "there is no such class or device"},
    {DX_CO_E_NOTINITIALIZED, "dx_CoInitialize has not been called"},
    {DX_DIERR_OTHERAPPHASPRIO, "the window does not have the focus"},
    {DX_DIERR_NOTACQUIRED, "the device is not acquired"},
    {DX_DIERR_NOTINITIALIZED, "no DirectInput version was given"},
    {DX_DIERR_INPUTLOST, "the device was lost"},
    {DX_DIERR_ACQUIRED, "this cannot be done while the device is acquired"},
    {DX_DIERR_OLDDIRECTINPUTVERSION, "a newer DirectInput is needed"},
    {DX_DIERR_BETADIRECTINPUTVERSION, "an older DirectInput is needed"},
    {DX_DIERR_NOTBUFFERED, "the device has no buffer"},
    {DX_DIERR_UNPLUGGED, "the device is unplugged"},
    {DX_DMUS_E_UNSUPPORTED_STREAM, "the file is damaged, or is in a format that cannot be played"},
    {DX_DMUS_E_ALREADY_INITED, "the performance is initialised already"},
    {DX_DMUS_E_NOT_FOUND, "the audio path has no such object"},
    {DX_DMUS_E_NOT_INIT, "the performance is not initialised"},
    {DX_DMUS_E_LOADER_BADPATH, "the folder does not exist"},
    {DX_DMUS_E_LOADER_FAILEDOPEN, "the file is missing, too large or cannot be read"},
    {DX_DMUS_E_LOADER_FORMATNOTSUPPORTED, "MIDI needs a synthesiser and a sound font, and one of them is missing"},
    {DX_DMUS_E_SEGMENT_INIT_FAILED, "the segment is not downloaded, or cannot start"},
    {DX_DMUS_E_AUDIOPATH_INACTIVE, "the audio path is not active"},
    {DX_DMUS_E_AUDIOPATH_NOPORT, "there is no default audio path"},
    {DX_VFW_E_WRONG_STATE, "the graph is not running"},
    {DX_E_FILENOTFOUND, "the file is missing, too large or cannot be read"},
    {DX_VFW_E_UNSUPPORTED_STREAM, "the file is damaged, or is in a format that cannot be played"},
};

static uint32_t initialisations;

DX_BOOL dx_IsEqualGUID(const DX_GUID *a, const DX_GUID *b)
{
    return a && b && memcmp(a, b, sizeof *a) == 0;
}

DX_HRESULT dx_CoInitialize(void *reserved)
{
    if (reserved) {
        return DX_E_INVALIDARG;
    }
    return initialisations++ == 0 ? DX_S_OK : DX_S_FALSE;
}

void dx_CoUninitialize(void)
{
    if (initialisations > 0) {
        initialisations--;
    }
}

DX_HRESULT dx_CoCreateInstance(const DX_GUID *class_id, void *outer, DX_DWORD context, const DX_GUID *interface_id,
                               void **object)
{
    if (!object) {
        return DX_E_POINTER;
    }
    *object = NULL;
    if (initialisations == 0) {
        return DX_CO_E_NOTINITIALIZED;
    }
    if (outer) {
        return DX_E_NOTIMPL;
    }
    for (int32_t i = 0; i < COUNT_OF(classes); i++) {
        if (!dx_IsEqualGUID(class_id, classes[i].class_id) || !(context & DX_CLSCTX_INPROC_SERVER)) {
            continue;
        }
        if (!dx_IsEqualGUID(interface_id, classes[i].interface_id) && !dx_IsEqualGUID(interface_id, &DX_IID_IUnknown)) {
            return DX_E_NOINTERFACE;
        }
        *object = classes[i].create();
        return DX_S_OK;
    }
    return DX_REGDB_E_CLASSNOTREG;
}

const char *dx_DXGetErrorDescription8(DX_HRESULT result)
{
    for (int32_t i = 0; i < COUNT_OF(descriptions); i++) {
        if (descriptions[i].result == result) {
            return descriptions[i].text;
        }
    }
    return DX_SUCCEEDED(result) ? "it worked" : "it failed for an unknown reason";
}

DX_HRESULT dx_GetBasePath(char *path, size_t size)
{
    if (!path) {
        return DX_E_POINTER;
    }
    char *base = SDL_GetBasePath();
    if (!base) {
        return DX_E_FAIL;
    }
    const bool fits = strlen(base) < size;
    if (fits) {
        SDL_strlcpy(path, base, size);
    }
    SDL_free(base);
    return fits ? DX_S_OK : DX_E_INVALIDARG;
}
