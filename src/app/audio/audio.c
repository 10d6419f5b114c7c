#include "parts.h"

#include <math.h>
#include <stdlib.h>

enum { PERFORMANCE_CHANNELS = 64 };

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

Audio *audio_open(const Content *content, const AudioFolders *folders, Notices *notices, Error *error)
{
    Audio *audio = memory_alloc(1, sizeof *audio);
    audio->content = content;
    audio->notices = notices;
    audio->assets_folder = file_path_join("", folders->assets);
    audio->pack_folder = file_path_join("", folders->pack);
    (void)dx_CoInitialize(NULL);
    if (start_performance(audio, error) && speakers_open(audio, error) && jukebox_open(audio, folders->user, error)) {
        return audio;
    }
    audio_close(audio);
    return NULL;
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
