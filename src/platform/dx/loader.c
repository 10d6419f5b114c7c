// IDirectMusicLoader8: finding files, and making segments of them.
#include "../file_system.h"
#include "audio_core.h"
#include "com_classes.h"
#include "dmusic_internal.h"
#include "sound_for_sdk.h"

#include <stdlib.h>
#include <string.h>

struct DX_IDirectMusicLoader8 {
    MusicObject object;
    FilePath folder; // the search directory, or empty
    bool caches;
    Segment *cached;
};

void *loader_create(void)
{
    audio_core_retain();
    Loader *loader = memory_alloc(1, sizeof *loader);
    *loader = (Loader){.object = {.kind = OBJECT_LOADER, .references = 1}, .caches = true};
    return loader;
}

void segment_uncache(Segment *segment)
{
    if (!segment->cached_by) {
        return;
    }
    Segment **link = &segment->cached_by->cached;
    while (*link != segment) {
        link = &(*link)->next_cached;
    }
    *link = segment->next_cached;
    segment->cached_by = NULL;
    free(segment->cached_path);
}

static void clear_cached(Loader *loader)
{
    while (loader->cached) {
        segment_uncache(loader->cached);
    }
}

DX_ULONG dx_IDirectMusicLoader8_AddRef(DX_IDirectMusicLoader8 *loader)
{
    return loader ? ++loader->object.references : 0;
}

DX_ULONG dx_IDirectMusicLoader8_Release(DX_IDirectMusicLoader8 *loader)
{
    if (!loader) {
        return 0;
    }
    if (--loader->object.references > 0) {
        return loader->object.references;
    }
    clear_cached(loader);
    free(loader);
    audio_core_release();
    return 0;
}

static DX_HRESULT check_type(const Loader *loader, const DX_GUID *type)
{
    if (!loader || !type) {
        return DX_E_POINTER;
    }
    const bool has_segments =
        dx_IsEqualGUID(type, &DX_GUID_DirectMusicAllTypes) || dx_IsEqualGUID(type, &DX_CLSID_DirectMusicSegment);
    return has_segments ? DX_S_OK : DX_E_NOTIMPL;
}

DX_HRESULT dx_IDirectMusicLoader8_SetSearchDirectory(DX_IDirectMusicLoader8 *loader, const DX_GUID *type,
                                                     const char *path, DX_BOOL clear_cache)
{
    const DX_HRESULT result = path ? check_type(loader, type) : DX_E_POINTER;
    if (DX_FAILED(result)) {
        return result;
    }
    if (strlen(path) >= sizeof loader->folder.text || !folder_exists(path)) {
        return DX_DMUS_E_LOADER_BADPATH;
    }
    if (clear_cache) {
        clear_cached(loader);
    }
    if (strcmp(path, loader->folder.text) == 0) {
        return DX_S_FALSE;
    }
    SDL_strlcpy(loader->folder.text, path, sizeof loader->folder.text);
    return DX_S_OK;
}

const char *loader_search_directory(const DX_IDirectMusicLoader8 *loader)
{
    return loader->folder.text;
}

DX_HRESULT dx_IDirectMusicLoader8_EnableCache(DX_IDirectMusicLoader8 *loader, const DX_GUID *type, DX_BOOL enable)
{
    const DX_HRESULT result = check_type(loader, type);
    if (DX_FAILED(result)) {
        return result;
    }
    if (loader->caches == (enable != 0)) {
        return DX_S_FALSE;
    }
    loader->caches = enable != 0;
    clear_cached(loader);
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicLoader8_ClearCache(DX_IDirectMusicLoader8 *loader, const DX_GUID *type)
{
    const DX_HRESULT result = check_type(loader, type);
    if (DX_SUCCEEDED(result)) {
        clear_cached(loader);
    }
    return result;
}

DX_HRESULT dx_IDirectMusicLoader8_ReleaseObjectByUnknown(DX_IDirectMusicLoader8 *loader,
                                                         DX_IDirectMusicSegment8 *segment)
{
    if (!loader || !segment) {
        return DX_E_POINTER;
    }
    if (segment->cached_by != loader) {
        return DX_S_FALSE;
    }
    segment_uncache(segment);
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

static FilePath find_file(const Loader *loader, const char *path)
{
    return file_path_join(is_absolute(path) || file_exists(path) ? "" : loader->folder.text, path);
}

// Takes over the file's data.
static DX_HRESULT make_segment(SoundFile *file, bool as_effect, Segment **made)
{
    Segment *segment = memory_alloc(1, sizeof *segment);
    const DX_HRESULT result = clip_open(&segment->clip, file, as_effect);
    if (DX_FAILED(result)) {
        free(segment);
        return result;
    }
    audio_core_retain();
    segment->object = (MusicObject){.kind = OBJECT_SEGMENT, .references = 1};
    *made = segment;
    return DX_S_OK;
}

static DX_HRESULT load(const char *path, bool as_effect, Segment **segment)
{
    SoundFile file;
    Error error;
    if (!sound_file_read(path, &file, &error)) {
        return DX_DMUS_E_LOADER_FAILEDOPEN;
    }
    if (!as_effect && file.format != SOUND_WAV && file.format != SOUND_MIDI && file.format != SOUND_OGG) {
        file_data_free(&file.data);
        return DX_DMUS_E_UNSUPPORTED_STREAM;
    }
    return make_segment(&file, as_effect, segment);
}

// A file is known by its path from the root, however the program names it.
static DX_HRESULT load_through_cache(Loader *loader, const char *path, Segment **segment)
{
    FilePath whole;
    if (!loader->caches || !system_whole_path(path, &whole) || !whole.text[0]) {
        return load(path, false, segment);
    }
    for (Segment *cached = loader->cached; cached; cached = cached->next_cached) {
        if (strcmp(cached->cached_path, whole.text) == 0) {
            cached->object.references++;
            *segment = cached;
            return DX_S_OK;
        }
    }
    const DX_HRESULT result = load(path, false, segment);
    if (*segment) {
        (*segment)->cached_by = loader;
        (*segment)->cached_path = text_copy(whole.text);
        (*segment)->next_cached = loader->cached;
        loader->cached = *segment;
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
    const DX_HRESULT result = load_through_cache(loader, find_file(loader, path).text, &loaded);
    *segment = loaded;
    return result;
}

DX_HRESULT dx_IDirectMusicLoader8_LoadEffect(DX_IDirectMusicLoader8 *loader, const char *path,
                                             DX_IDirectMusicSegment8 **segment)
{
    if (segment) {
        *segment = NULL;
    }
    return loader && path && segment ? load(find_file(loader, path).text, true, segment) : DX_E_POINTER;
}

DX_HRESULT dx_IDirectMusicLoader8_LoadFromMemory(DX_IDirectMusicLoader8 *loader, const char *name, const void *bytes,
                                                 size_t size, DX_BOOL as_effect, DX_IDirectMusicSegment8 **segment)
{
    if (segment) {
        *segment = NULL;
    }
    if (!loader || !name || !bytes || !segment) {
        return DX_E_POINTER;
    }
    if (size > LARGEST_SOUND_FILE) {
        return DX_DMUS_E_LOADER_FAILEDOPEN;
    }
    SoundFile file;
    sound_file_adopt((FileData){memcpy(memory_alloc(size + 1, 1), bytes, size), size}, name, &file);
    return make_segment(&file, as_effect != 0, segment);
}
