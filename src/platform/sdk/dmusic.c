#include "../dx/sound_for_sdk.h"
#include "face.h"

#include <dmusici.h>

const GUID IID_IDirectMusicLoader = {0x2FFAACA2, 0x5DCA, 0x11D2, {0xAF, 0xA6, 0x00, 0xAA, 0x00, 0x24, 0xD8, 0xB6}};
const GUID IID_IDirectMusicPerformance = {0x07D43D03, 0x6523, 0x11D2, {0x87, 0x1D, 0x00, 0x60, 0x08, 0x93, 0xB1, 0xBD}};
const GUID IID_IDirectMusicSegment = {0xF96029A2, 0x4282, 0x11D2, {0x87, 0x17, 0x00, 0x60, 0x08, 0x93, 0xB1, 0xBD}};
const GUID IID_IDirectMusicSegmentState = {
    0xA3AFDCC7, 0xD3EE, 0x11D1, {0xBC, 0x8D, 0x00, 0xA0, 0xC9, 0x22, 0xE6, 0xEB}};
const GUID IID_IDirectMusicSegmentState8 = {
    0xA50E4730, 0x0AE4, 0x48A7, {0x98, 0x39, 0xBC, 0x04, 0xBF, 0xE0, 0x77, 0x72}};
const GUID GUID_StandardMIDIFile = {0x06621075, 0xE92E, 0x11D1, {0xA8, 0xC5, 0x00, 0xC0, 0x4F, 0xA3, 0x72, 0x6E}};
const GUID GUID_Download = {0xD2AC28A7, 0xB39B, 0x11D1, {0x87, 0x04, 0x00, 0x60, 0x08, 0x93, 0xB1, 0xBD}};
const GUID GUID_Unload = {0xD2AC28A8, 0xB39B, 0x11D1, {0x87, 0x04, 0x00, 0x60, 0x08, 0x93, 0xB1, 0xBD}};
const GUID GUID_DownloadToAudioPath = {0x9F2C0341, 0xC5C4, 0x11D3, {0x9B, 0xD1, 0x44, 0x45, 0x53, 0x54, 0x00, 0x00}};
const GUID GUID_UnloadFromAudioPath = {0x9F2C0342, 0xC5C4, 0x11D3, {0x9B, 0xD1, 0x44, 0x45, 0x53, 0x54, 0x00, 0x00}};

SDK_ANSWERS_TO(IDirectMusicLoader8, &IID_IDirectMusicLoader8, &IID_IDirectMusicLoader)
SDK_ANSWERS_TO(IDirectMusicSegment8, &IID_IDirectMusicSegment8, &IID_IDirectMusicSegment)
SDK_ANSWERS_TO(IDirectMusicSegmentState8, &IID_IDirectMusicSegmentState8, &IID_IDirectMusicSegmentState)
SDK_ANSWERS_TO(IDirectMusicPerformance8, &IID_IDirectMusicPerformance8, &IID_IDirectMusicPerformance)
SDK_ANSWERS_TO(IDirectMusicAudioPath8, &IID_IDirectMusicAudioPath8)

// Hands out an object that a dx_ call gave with that result, as the interface that was asked for.
static HRESULT hand_out(HRESULT result, void *given, const void *table, REFIID interface_id, void **object)
{
    if (SUCCEEDED(result)) {
        sdk_faced(given, table);
        result = IUnknown_QueryInterface(given, interface_id, object);
        IUnknown_Release(given);
    } else if (object) {
        *object = NULL;
    }
    return result;
}

// The dx_ calls that take an object of several kinds know only these.
static bool is_null_or_of_music(const IUnknown *object)
{
    return !object || SDK_IS(IDirectMusicSegment8, object) || SDK_IS(IDirectMusicSegmentState8, object) ||
           SDK_IS(IDirectMusicPerformance8, object) || SDK_IS(IDirectMusicAudioPath8, object);
}

// The loader

static HRESULT adapted_IDirectMusicLoader8_SetSearchDirectory(IDirectMusicLoader8 *self, REFGUID type,
                                                              const WCHAR *path, BOOL clear_cache)
{
    return path ? dx_IDirectMusicLoader8_SetSearchDirectory(self, type, sdk_path(NULL, path).text, clear_cache)
                : E_POINTER;
}

static HRESULT adapted_IDirectMusicLoader8_LoadObjectFromFile(IDirectMusicLoader8 *self, REFGUID class_id,
                                                              REFIID interface_id, const WCHAR *name, void **object)
{
    FilePath path = sdk_path(NULL, name);
    if (!file_exists(path.text)) {
        path = sdk_path(loader_search_directory(self), name);
    }
    void *segment;
    const HRESULT result = dx_IDirectMusicLoader8_LoadObjectFromFile(self, class_id, &IID_IDirectMusicSegment8,
                                                                     name ? path.text : NULL, &segment);
    return hand_out(result, segment, &IDirectMusicSegment8_table, interface_id, object);
}

static HRESULT adapted_IDirectMusicLoader8_GetObject(IDirectMusicLoader8 *self, DMUS_OBJECTDESC *wanted,
                                                     REFIID interface_id, void **object)
{
    const DWORD given = wanted ? wanted->dwValidData : 0;
    IDirectMusicSegment8 *segment = NULL;
    HRESULT result = wanted ? E_NOTIMPL : E_POINTER;
    if ((given & DMUS_OBJ_CLASS) && IsEqualGUID(&wanted->guidClass, &CLSID_DirectMusicSegment)) {
        if (given & DMUS_OBJ_MEMORY) {
            result = dx_IDirectMusicLoader8_LoadFromMemory(self, "", wanted->pbMemData, (size_t)wanted->llMemLength,
                                                           FALSE, &segment);
        } else if (given & (DMUS_OBJ_FILENAME | DMUS_OBJ_FULLPATH)) {
            return IDirectMusicLoader8_LoadObjectFromFile(self, &wanted->guidClass, interface_id, wanted->wszFileName,
                                                          object);
        }
    }
    return hand_out(result, segment, &IDirectMusicSegment8_table, interface_id, object);
}

static HRESULT adapted_IDirectMusicLoader8_ReleaseObjectByUnknown(IDirectMusicLoader8 *self, IUnknown *object)
{
    return object && !SDK_IS(IDirectMusicSegment8, object)
               ? E_NOINTERFACE
               : dx_IDirectMusicLoader8_ReleaseObjectByUnknown(self, (IDirectMusicSegment8 *)object);
}

// The cache keeps nothing alive, so there is never any garbage.
static HRESULT adapted_IDirectMusicLoader8_CollectGarbage(IDirectMusicLoader8 *self)
{
    (void)self;
    return S_OK;
}

// Segments and their states

static HRESULT adapted_IDirectMusicSegment8_Download(IDirectMusicSegment8 *self, IUnknown *where)
{
    return is_null_or_of_music(where) ? dx_IDirectMusicSegment8_Download(self, where) : E_NOINTERFACE;
}

static HRESULT adapted_IDirectMusicSegment8_Unload(IDirectMusicSegment8 *self, IUnknown *where)
{
    return is_null_or_of_music(where) ? dx_IDirectMusicSegment8_Unload(self, where) : E_NOINTERFACE;
}

static HRESULT adapted_IDirectMusicSegment8_SetParam(IDirectMusicSegment8 *self, REFGUID type, DWORD groups,
                                                     DWORD index, MUSIC_TIME time, void *value)
{
    (void)groups;
    (void)index;
    (void)time;
    if (IsEqualGUID(type, &GUID_Download) || IsEqualGUID(type, &GUID_DownloadToAudioPath)) {
        return IDirectMusicSegment8_Download(self, value);
    }
    if (IsEqualGUID(type, &GUID_Unload) || IsEqualGUID(type, &GUID_UnloadFromAudioPath)) {
        return IDirectMusicSegment8_Unload(self, value);
    }
    return IsEqualGUID(type, &GUID_StandardMIDIFile) ? S_OK : E_NOTIMPL; // all MIDI is played as standard MIDI
}

// These two take only what holds already.

static HRESULT adapted_IDirectMusicSegment8_SetStartPoint(IDirectMusicSegment8 *self, MUSIC_TIME start)
{
    (void)self;
    return start == 0 ? S_OK : E_NOTIMPL;
}

static HRESULT adapted_IDirectMusicSegment8_SetLoopPoints(IDirectMusicSegment8 *self, MUSIC_TIME start, MUSIC_TIME end)
{
    MUSIC_TIME length = 0;
    dx_IDirectMusicSegment8_GetLength(self, &length);
    return start == 0 && (end == 0 || end == length) ? S_OK : E_NOTIMPL;
}

static const void *table_at(DWORD stage)
{
    switch (stage) {
    case DMUS_PATH_AUDIOPATH:
        return &IDirectMusicAudioPath8_table;
    case DMUS_PATH_PERFORMANCE:
        return &IDirectMusicPerformance8_table;
    case DMUS_PATH_BUFFER:
        return &IDirectSound3DBuffer8_table;
    default:
        return &IDirectSound3DListener8_table;
    }
}

static HRESULT adapted_IDirectMusicSegmentState8_GetObjectInPath(IDirectMusicSegmentState8 *self, DWORD channel,
                                                                 DWORD stage, DWORD buffer, REFGUID class_id,
                                                                 DWORD index, REFIID interface_id, void **object)
{
    void *found;
    const HRESULT result = dx_IDirectMusicSegmentState8_GetObjectInPath(self, channel, stage, buffer, class_id, index,
                                                                        &IID_IUnknown, &found);
    return hand_out(result, found, table_at(stage), interface_id, object);
}

static HRESULT adapted_IDirectMusicAudioPath8_GetObjectInPath(IDirectMusicAudioPath8 *self, DWORD channel, DWORD stage,
                                                              DWORD buffer, REFGUID class_id, DWORD index,
                                                              REFIID interface_id, void **object)
{
    void *found;
    const HRESULT result =
        dx_IDirectMusicAudioPath8_GetObjectInPath(self, channel, stage, buffer, class_id, index, &IID_IUnknown, &found);
    return hand_out(result, found, table_at(stage), interface_id, object);
}

// The performance

static HRESULT adapted_IDirectMusicPerformance8_InitAudio(IDirectMusicPerformance8 *self, IDirectMusic **music,
                                                          IDirectSound **sound, HWND window, DWORD path_type,
                                                          DWORD channels, DWORD flags, DMUS_AUDIOPARAMS *parameters)
{
    const HRESULT result = dx_IDirectMusicPerformance8_InitAudio(self, (void *)music, (void *)sound, window, path_type,
                                                                 channels, flags, parameters);
    if (SUCCEEDED(result) && sound) {
        sdk_faced(*sound, &IDirectSound8_table);
    }
    return result;
}

// Before audio paths, a program called this and then AddPort. The default port is a default path here.
static HRESULT adapted_IDirectMusicPerformance8_Init(IDirectMusicPerformance8 *self, IDirectMusic **music,
                                                     IDirectSound *sound, HWND window)
{
    (void)sound; // every DirectSound is on the one output
    return IDirectMusicPerformance8_InitAudio(self, music, NULL, window, 0, 0, DMUS_AUDIOF_ALL, NULL);
}

static HRESULT adapted_IDirectMusicPerformance8_AddPort(IDirectMusicPerformance8 *self, IDirectMusicPort *port)
{
    IDirectMusicAudioPath8 *path = NULL;
    HRESULT result = port ? E_NOTIMPL
                          : dx_IDirectMusicPerformance8_CreateStandardAudioPath(
                                self, DMUS_APATH_SHARED_STEREOPLUSREVERB, 16, TRUE, &path);
    if (SUCCEEDED(result)) {
        result = dx_IDirectMusicPerformance8_SetDefaultAudioPath(self, path);
        dx_IDirectMusicAudioPath8_Release(path);
    }
    return result;
}

static HRESULT adapted_IDirectMusicPerformance8_PlaySegmentEx(IDirectMusicPerformance8 *self, IUnknown *source,
                                                              const WCHAR *name, IUnknown *transition, DWORD flags,
                                                              LONGLONG time, IDirectMusicSegmentState **state,
                                                              IUnknown *from, IUnknown *path)
{
    if (state) {
        *state = NULL;
    }
    if ((source && !SDK_IS(IDirectMusicSegment8, source)) || (path && !SDK_IS(IDirectMusicAudioPath8, path)) ||
        !is_null_or_of_music(from)) {
        return E_NOINTERFACE;
    }
    const HRESULT result =
        dx_IDirectMusicPerformance8_PlaySegmentEx(self, (IDirectMusicSegment8 *)source, name ? "" : NULL, transition,
                                                  flags, time, state, from, (IDirectMusicAudioPath8 *)path);
    if (state) {
        sdk_faced(*state, &IDirectMusicSegmentState8_table);
    }
    return result;
}

static HRESULT adapted_IDirectMusicPerformance8_PlaySegment(IDirectMusicPerformance8 *self,
                                                            IDirectMusicSegment *segment, DWORD flags, LONGLONG time,
                                                            IDirectMusicSegmentState **state)
{
    return IDirectMusicPerformance8_PlaySegmentEx(self, (IUnknown *)segment, NULL, NULL, flags, time, state, NULL,
                                                  NULL);
}

static HRESULT adapted_IDirectMusicPerformance8_StopEx(IDirectMusicPerformance8 *self, IUnknown *object, LONGLONG time,
                                                       DWORD flags)
{
    return is_null_or_of_music(object) ? dx_IDirectMusicPerformance8_StopEx(self, object, time, flags) : E_NOINTERFACE;
}

static HRESULT adapted_IDirectMusicPerformance8_GetTime(IDirectMusicPerformance8 *self, REFERENCE_TIME *time,
                                                        MUSIC_TIME *music_time)
{
    DX_REFERENCE_TIME now = 0;
    const HRESULT result = dx_IDirectMusicPerformance8_GetTime(self, time ? &now : NULL, music_time);
    if (SUCCEEDED(result) && time) {
        *time = now;
    }
    return result;
}

// The reference calls the master volume a long, so a program may give the size of either.

static HRESULT adapted_IDirectMusicPerformance8_SetGlobalParam(IDirectMusicPerformance8 *self, REFGUID type,
                                                               void *value, DWORD size)
{
    if (!value || size != sizeof(long)) {
        return dx_IDirectMusicPerformance8_SetGlobalParam(self, type, value, size);
    }
    LONG narrow = (LONG) * (long *)value;
    return dx_IDirectMusicPerformance8_SetGlobalParam(self, type, &narrow, sizeof narrow);
}

static HRESULT adapted_IDirectMusicPerformance8_GetGlobalParam(IDirectMusicPerformance8 *self, REFGUID type,
                                                               void *value, DWORD size)
{
    if (!value || size != sizeof(long)) {
        return dx_IDirectMusicPerformance8_GetGlobalParam(self, type, value, size);
    }
    LONG narrow;
    const HRESULT result = dx_IDirectMusicPerformance8_GetGlobalParam(self, type, &narrow, sizeof narrow);
    if (SUCCEEDED(result)) {
        *(long *)value = narrow;
    }
    return result;
}

static HRESULT faced_path(HRESULT result, IDirectMusicAudioPath *const *path)
{
    if (SUCCEEDED(result)) {
        sdk_faced(*path, &IDirectMusicAudioPath8_table);
    }
    return result;
}

static HRESULT adapted_IDirectMusicPerformance8_CreateStandardAudioPath(IDirectMusicPerformance8 *self, DWORD type,
                                                                        DWORD channels, BOOL activate,
                                                                        IDirectMusicAudioPath **path)
{
    return faced_path(dx_IDirectMusicPerformance8_CreateStandardAudioPath(self, type, channels, activate, path), path);
}

static HRESULT adapted_IDirectMusicPerformance8_GetDefaultAudioPath(IDirectMusicPerformance8 *self,
                                                                    IDirectMusicAudioPath **path)
{
    return faced_path(dx_IDirectMusicPerformance8_GetDefaultAudioPath(self, path), path);
}

SDK_TABLE(IDirectMusicLoader8)
SDK_TABLE(IDirectMusicSegment8)
SDK_TABLE(IDirectMusicSegmentState8)
SDK_TABLE(IDirectMusicPerformance8)
SDK_TABLE(IDirectMusicAudioPath8)
