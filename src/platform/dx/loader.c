// IDirectMusicLoader8, and the segments that it makes.
#include "audio_core.h"
#include "com_classes.h"
#include "dmusic_internal.h"

#include <stdlib.h>
#include <string.h>

struct DX_IDirectMusicLoader8 {
    FilePath folder; // empty for the working folder
};

void *loader_create(void)
{
    audio_core_retain();
    return memory_alloc(1, sizeof(DX_IDirectMusicLoader8));
}

DX_ULONG dx_IDirectMusicLoader8_Release(DX_IDirectMusicLoader8 *loader)
{
    if (loader) {
        free(loader);
        audio_core_release();
    }
    return 0;
}

DX_HRESULT dx_IDirectMusicLoader8_SetSearchDirectory(DX_IDirectMusicLoader8 *loader, const DX_GUID *type,
                                                     const char *path, DX_BOOL clear_cache)
{
    (void)clear_cache; // there is none
    if (!loader || !type || !path) {
        return DX_E_POINTER;
    }
    if (!dx_IsEqualGUID(type, &DX_GUID_DirectMusicAllTypes) && !dx_IsEqualGUID(type, &DX_CLSID_DirectMusicSegment)) {
        return DX_E_NOTIMPL;
    }
    if (strlen(path) >= sizeof loader->folder.text || !folder_exists(path)) {
        return DX_DMUS_E_LOADER_BADPATH;
    }
    if (strcmp(path, loader->folder.text) == 0) {
        return DX_S_FALSE;
    }
    SDL_strlcpy(loader->folder.text, path, sizeof loader->folder.text);
    return DX_S_OK;
}

static bool is_absolute(const char *path)
{
#ifdef _WIN32
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
#else
    return path[0] == '/';
#endif
}

// An effect is always decoded into a sample. Otherwise only WAV is, and Ogg and MIDI are streamed.
static DX_HRESULT decode(SoundFile *file, bool as_effect, Segment *segment)
{
    const SoundFormat format = file->format;
    if (as_effect && format != SOUND_WAV) {
        audio_core_settle();
    }
    if (as_effect || format == SOUND_WAV) {
        return sound_file_decode(file, &segment->sample) ? DX_S_OK : DX_DMUS_E_UNSUPPORTED_STREAM;
    }
    if (format == SOUND_OGG || format == SOUND_MIDI) {
        segment->stream = stream_create(file);
    }
    if (segment->stream) {
        return DX_S_OK;
    }
    // A MIDI file has been checked by now, so it is not the file that is at fault.
    return format == SOUND_MIDI ? DX_DMUS_E_LOADER_FORMATNOTSUPPORTED : DX_DMUS_E_UNSUPPORTED_STREAM;
}

static DX_HRESULT load(const DX_IDirectMusicLoader8 *loader, const char *path, bool as_effect, Segment **segment)
{
    const FilePath whole_path = file_path_join(is_absolute(path) ? "" : loader->folder.text, path);
    SoundFile file;
    Error error;
    if (!sound_file_read(whole_path.text, &file, &error)) {
        return DX_DMUS_E_LOADER_FAILEDOPEN;
    }
    Segment loaded = {.references = 1};
    const DX_HRESULT result = decode(&file, as_effect, &loaded);
    file_data_free(&file.data);
    if (DX_SUCCEEDED(result)) {
        audio_core_retain();
        *segment = memcpy(memory_alloc(1, sizeof loaded), &loaded, sizeof loaded);
    }
    return result;
}

DX_HRESULT dx_IDirectMusicLoader8_LoadObjectFromFile(DX_IDirectMusicLoader8 *loader, const DX_GUID *class_id,
                                                     const DX_GUID *interface_id, const char *path, void **segment)
{
    if (segment) {
        *segment = NULL;
    }
    if (!loader || !path || !segment) {
        return DX_E_POINTER;
    }
    if (!dx_IsEqualGUID(class_id, &DX_CLSID_DirectMusicSegment)) {
        return DX_E_NOTIMPL;
    }
    if (!dx_IsEqualGUID(interface_id, &DX_IID_IDirectMusicSegment8)) {
        return DX_E_NOINTERFACE;
    }
    Segment *loaded = NULL;
    const DX_HRESULT result = load(loader, path, false, &loaded);
    *segment = loaded;
    return result;
}

DX_HRESULT dx_IDirectMusicLoader8_LoadEffect(DX_IDirectMusicLoader8 *loader, const char *path,
                                             DX_IDirectMusicSegment8 **segment)
{
    if (segment) {
        *segment = NULL;
    }
    return loader && path && segment ? load(loader, path, true, segment) : DX_E_POINTER;
}

DX_ULONG dx_IDirectMusicSegment8_Release(DX_IDirectMusicSegment8 *segment)
{
    if (!segment) {
        return 0;
    }
    if (--segment->references > 0) {
        return segment->references;
    }
    stream_free(segment->stream);
    SDL_free(segment->sample.frames);
    free(segment);
    audio_core_release();
    return 0;
}

DX_HRESULT dx_IDirectMusicSegment8_SetRepeats(DX_IDirectMusicSegment8 *segment, DX_DWORD repeats)
{
    if (!segment) {
        return DX_E_POINTER;
    }
    segment->repeats = repeats;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicSegment8_SetPriority(DX_IDirectMusicSegment8 *segment, DX_DWORD priority)
{
    if (!segment) {
        return DX_E_POINTER;
    }
    segment->priority = priority;
    return DX_S_OK;
}

static DX_HRESULT set_downloaded(Segment *segment, const Performance *performance, bool downloaded)
{
    if (!segment || !performance) {
        return DX_E_POINTER;
    }
    if (!performance->initialised) {
        return DX_DMUS_E_NOT_INIT;
    }
    segment->downloaded = downloaded;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicSegment8_Download(DX_IDirectMusicSegment8 *segment, DX_IDirectMusicPerformance8 *performance)
{
    return set_downloaded(segment, performance, true);
}

DX_HRESULT dx_IDirectMusicSegment8_Unload(DX_IDirectMusicSegment8 *segment, DX_IDirectMusicPerformance8 *performance)
{
    return set_downloaded(segment, performance, false);
}
