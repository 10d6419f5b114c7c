#include "parts.h"

#include "ionwake/platform/browser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PERFORMANCE_CHANNELS = 64, SHORTEST_HEADER = 44 /* bytes, of WAV or Ogg */ };

DX_LONG volume_of(float gain)
{
    return gain > 0 ? int_max((DX_LONG)(2000 * log10f(gain)), DX_AUDIOPATH_VOLUME_MIN) : DX_AUDIOPATH_VOLUME_MIN;
}

// Each gain is the square of its percentage, so that the steps sound about even.
void audio_set_volumes(Audio *audio, int32_t music, int32_t effects)
{
    if (!audio) {
        return;
    }
    audio->jukebox.gain = (float)(music * music) / 10000;
    speakers_set_volume(audio, volume_of((float)(effects * effects) / 10000));
}

static bool start_performance(Audio *audio, Error *error)
{
    void *loader = NULL;
    void *performance = NULL;
    DX_HRESULT result =
        dx_CoCreateInstance(&DX_CLSID_DirectMusicLoader, NULL, DX_CLSCTX_INPROC, &DX_IID_IDirectMusicLoader8, &loader);
    if (DX_SUCCEEDED(result)) {
        result = dx_CoCreateInstance(&DX_CLSID_DirectMusicPerformance, NULL, DX_CLSCTX_INPROC,
                                     &DX_IID_IDirectMusicPerformance8, &performance);
    }
    audio->loader = loader;
    audio->performance = performance;
    if (DX_SUCCEEDED(result)) {
        result = dx_IDirectMusicPerformance8_InitAudio(audio->performance, NULL, NULL, NULL,
                                                       DX_DMUS_APATH_SHARED_STEREOPLUSREVERB, PERFORMANCE_CHANNELS,
                                                       DX_DMUS_AUDIOF_ALL, NULL);
    }
    return DX_SUCCEEDED(result) ||
           error_set(error, "ionwake: cannot start sound: %s", dx_DXGetErrorDescription8(result));
}

bool own_file_seems_sound(const Audio *audio, const char *file, Error *error)
{
    const FilePath path = file_path_join(audio->assets_folder.text, file);
    if (!browser_has_file(path.text, WANTED_IN_TURN)) {
        return true;
    }
    FileData header;
    if (!file_read_start(path.text, SHORTEST_HEADER, &header, error)) {
        return false;
    }
    const bool ok = header.size == SHORTEST_HEADER &&
                    (memcmp(header.bytes, "RIFF", 4) == 0 || memcmp(header.bytes, "OggS", 4) == 0);
    file_data_free(&header);
    return ok || error_set(error, "%s: %s", path.text, dx_DXGetErrorDescription8(DX_DMUS_E_UNSUPPORTED_STREAM));
}

DX_HRESULT load_from_pack(Audio *audio, const char *file, bool as_effect, DX_IDirectMusicSegment8 **segment)
{
    Inventory *files = &audio->pack_files;
    Error unread; // the pack was checked as it loaded, so it has changed since, and is about to be loaded again
    const bool is_open = files->place.text[0] || inventory_open(files, audio->pack_folder.text, &unread);
    const PackEntry *entry = is_open ? inventory_find(files, file, "", &unread) : NULL;
    FileData data;
    if (!entry || !inventory_read(files, entry, PACK_MAX_FILE_BYTES, &data, &unread)) {
        return DX_DMUS_E_LOADER_FAILEDOPEN;
    }
    const DX_HRESULT result =
        dx_IDirectMusicLoader8_LoadFromMemory(audio->loader, file, data.bytes, data.size, as_effect, segment);
    file_data_free(&data);
    return result;
}

Audio *audio_open(const Content *content, const AudioFolders *folders, Notices *notices, Error *error)
{
    Audio *audio = memory_alloc(1, sizeof *audio);
    audio->content = content;
    audio->notices = notices;
    audio->assets_folder = file_path_join("", folders->assets);
    audio->pack_folder = file_path_join("", folders->pack);
    (void)dx_CoInitialize(NULL);
    const bool ok =
        start_performance(audio, error) && speakers_open(audio, error) && jukebox_open(audio, folders->user, error);
    inventory_close(&audio->pack_files);
    if (ok) {
        return audio;
    }
    audio_close(audio);
    return NULL;
}

void audio_follow_content(Audio *audio, const Content *before, const Content *now)
{
    audio->content = audio->content == before ? now : audio->content;
}

void audio_close(Audio *audio)
{
    if (!audio) {
        return;
    }
    (void)dx_IDirectMusicPerformance8_CloseDown(audio->performance);
    jukebox_close(audio);
    speakers_close(audio);
    DX_SAFE_RELEASE(IDirectMusicPerformance8, audio->performance);
    DX_SAFE_RELEASE(IDirectMusicLoader8, audio->loader);
    dx_CoUninitialize();
    free(audio);
}
