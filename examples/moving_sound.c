// DirectInput and DirectX Audio in one page: the arrow keys fly a looping sound around your head, and Esc quits.
//
//     example_moving_sound assets/sounds/beam_loop.wav
#include "ionwake/platform/clock.h"
#include "ionwake/platform/dx/dinput.h"
#include "ionwake/platform/dx/dmusic.h"
#include "ionwake/platform/dx/dsound.h"
#include "ionwake/platform/dx/window.h"

#include <stdio.h>
#include <stdlib.h>

#define SPEED 20.0f // metres a second, which is enough to hear the pitch shift
#define FRAMES_A_SECOND 60

typedef struct Audio {
    DX_IDirectMusicLoader8 *loader;
    DX_IDirectMusicPerformance8 *performance;
    DX_IDirectMusicSegment8 *segment;
    DX_IDirectMusicAudioPath8 *path;
    DX_IDirectSound3DBuffer8 *buffer;
} Audio;

#define CHECK(call) check(call, #call)

static void check(DX_HRESULT result, const char *call)
{
    if (DX_FAILED(result)) {
        (void)fprintf(stderr, "%s: %s\n", call, dx_DXGetErrorDescription8(result));
        exit(1);
    }
}

static DX_IDirectInputDevice8 *keyboard_open(DX_HWND window)
{
    DX_IDirectInput8 *input;
    DX_IDirectInputDevice8 *keyboard;
    CHECK(dx_DirectInput8Create(dx_GetModuleHandle(NULL), DX_DIRECTINPUT_VERSION, &DX_IID_IDirectInput8,
                                (void **)&input, NULL));
    CHECK(dx_IDirectInput8_CreateDevice(input, &DX_GUID_SysKeyboard, &keyboard, NULL));
    CHECK(dx_IDirectInputDevice8_SetDataFormat(keyboard, &dx_c_dfDIKeyboard));
    CHECK(dx_IDirectInputDevice8_SetCooperativeLevel(keyboard, window, DX_DISCL_NONEXCLUSIVE | DX_DISCL_FOREGROUND));
    dx_IDirectInput8_Release(input); // the keyboard keeps it alive
    return keyboard;
}

static Audio audio_open(DX_HWND window, const char *file)
{
    Audio audio;
    CHECK(dx_CoInitialize(NULL));
    CHECK(dx_CoCreateInstance(&DX_CLSID_DirectMusicLoader, NULL, DX_CLSCTX_INPROC, &DX_IID_IDirectMusicLoader8,
                              (void **)&audio.loader));
    CHECK(dx_CoCreateInstance(&DX_CLSID_DirectMusicPerformance, NULL, DX_CLSCTX_INPROC,
                              &DX_IID_IDirectMusicPerformance8, (void **)&audio.performance));
    CHECK(dx_IDirectMusicPerformance8_InitAudio(audio.performance, NULL, NULL, window,
                                                DX_DMUS_APATH_SHARED_STEREOPLUSREVERB, 64, DX_DMUS_AUDIOF_ALL, NULL));

    check(dx_IDirectMusicLoader8_LoadObjectFromFile(audio.loader, &DX_CLSID_DirectMusicSegment,
                                                    &DX_IID_IDirectMusicSegment8, file, (void **)&audio.segment),
          file);
    CHECK(dx_IDirectMusicSegment8_SetRepeats(audio.segment, DX_DMUS_SEG_REPEAT_INFINITE));
    CHECK(dx_IDirectMusicSegment8_Download(audio.segment, audio.performance));

    CHECK(dx_IDirectMusicPerformance8_CreateStandardAudioPath(audio.performance, DX_DMUS_APATH_DYNAMIC_3D, 64, true,
                                                              &audio.path));
    CHECK(dx_IDirectMusicAudioPath8_GetObjectInPath(audio.path, DX_DMUS_PCHANNEL_ALL, DX_DMUS_PATH_BUFFER, 0,
                                                    &DX_GUID_NULL, 0, &DX_IID_IDirectSound3DBuffer8,
                                                    (void **)&audio.buffer));
    CHECK(dx_IDirectSound3DBuffer8_SetMinDistance(audio.buffer, 5, DX_DS3D_IMMEDIATE));
    CHECK(dx_IDirectMusicPerformance8_PlaySegmentEx(audio.performance, audio.segment, NULL, NULL,
                                                    DX_DMUS_SEGF_SECONDARY, 0, NULL, NULL, audio.path));
    return audio;
}

static void audio_close(Audio *audio)
{
    dx_IDirectMusicPerformance8_CloseDown(audio->performance);
    DX_SAFE_RELEASE(IDirectSound3DBuffer8, audio->buffer);
    DX_SAFE_RELEASE(IDirectMusicAudioPath8, audio->path);
    DX_SAFE_RELEASE(IDirectMusicSegment8, audio->segment);
    DX_SAFE_RELEASE(IDirectMusicPerformance8, audio->performance);
    DX_SAFE_RELEASE(IDirectMusicLoader8, audio->loader);
    dx_CoUninitialize();
}

static float speed_between(uint8_t negative_key, uint8_t positive_key)
{
    return (positive_key & 0x80 ? SPEED : 0) - (negative_key & 0x80 ? SPEED : 0);
}

static void fly(DX_IDirectInputDevice8 *keyboard, DX_IDirectSound3DBuffer8 *buffer)
{
    DX_D3DVECTOR at = {0, 0, 5};
    for (;;) {
        DxMessages messages;
        dx_PumpMessages(&messages);
        uint8_t keys[256] = {0};
        if (DX_FAILED(dx_IDirectInputDevice8_GetDeviceState(keyboard, sizeof keys, keys))) {
            dx_IDirectInputDevice8_Acquire(keyboard); // fails until the window has the focus
        }
        if (messages.quit || keys[DX_DIK_ESCAPE]) {
            return;
        }
        const float right = speed_between(keys[DX_DIK_LEFT], keys[DX_DIK_RIGHT]);
        const float ahead = speed_between(keys[DX_DIK_DOWN], keys[DX_DIK_UP]);
        at.x += right / FRAMES_A_SECOND;
        at.z += ahead / FRAMES_A_SECOND;
        CHECK(dx_IDirectSound3DBuffer8_SetPosition(buffer, at.x, at.y, at.z, DX_DS3D_IMMEDIATE));
        CHECK(dx_IDirectSound3DBuffer8_SetVelocity(buffer, right, 0, ahead, DX_DS3D_IMMEDIATE));
        clock_sleep_until(clock_now() + NANOSECONDS_PER_SECOND / FRAMES_A_SECOND);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        (void)fputs("usage: example_moving_sound FILE.wav\n", stderr);
        return 2;
    }
    DX_HWND window;
    Error error;
    const DxWindowDesc desc = {.title = "The arrow keys move the sound", .width = 480, .height = 120};
    if (DX_FAILED(dx_CreateWindow(&desc, &window, &error))) {
        (void)fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    DX_IDirectInputDevice8 *keyboard = keyboard_open(window);
    Audio audio = audio_open(window, argv[1]);
    fly(keyboard, audio.buffer);
    audio_close(&audio);
    dx_IDirectInputDevice8_Release(keyboard);
    dx_DestroyWindow(window);
    return 0;
}
