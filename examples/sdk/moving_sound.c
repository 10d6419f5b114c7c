// An engine that drives past the listener from left to right, and then the program ends. Its pitch falls as it goes by.
//
// Start it in the folder that holds "sounds".
#define COBJMACROS
#include <windows.h>

#include <dmusici.h>

#define SPEED 20.0f // metres a second
#define ROAD_LENGTH 40.0f
#define ROAD_AHEAD 4.0f

static IDirectMusicLoader8 *loader;
static IDirectMusicPerformance8 *performance;
static IDirectMusicSegment8 *engine;
static IDirectMusicAudioPath *path;
static IDirectSound3DBuffer *buffer;
static IDirectSound3DListener *listener;

static BOOL open_sound(HWND window)
{
    WCHAR name[] = L"sounds\\engine.wav";
    return SUCCEEDED(CoCreateInstance(&CLSID_DirectMusicLoader, NULL, CLSCTX_INPROC, &IID_IDirectMusicLoader8,
                                      (void **)&loader)) &&
           SUCCEEDED(CoCreateInstance(&CLSID_DirectMusicPerformance, NULL, CLSCTX_INPROC, &IID_IDirectMusicPerformance8,
                                      (void **)&performance)) &&
           SUCCEEDED(
               IDirectMusicPerformance8_InitAudio(performance, NULL, NULL, window, 0, 0, DMUS_AUDIOF_ALL, NULL)) &&
           SUCCEEDED(
               IDirectMusicPerformance8_CreateStandardAudioPath(performance, DMUS_APATH_DYNAMIC_3D, 1, TRUE, &path)) &&
           SUCCEEDED(IDirectMusicAudioPath_GetObjectInPath(path, 0, DMUS_PATH_BUFFER, 0, &GUID_NULL, 0,
                                                           &IID_IDirectSound3DBuffer, (void **)&buffer)) &&
           SUCCEEDED(IDirectMusicAudioPath_GetObjectInPath(path, 0, DMUS_PATH_PRIMARY_BUFFER, 0, &GUID_NULL, 0,
                                                           &IID_IDirectSound3DListener, (void **)&listener)) &&
           SUCCEEDED(IDirectMusicLoader8_LoadObjectFromFile(loader, &CLSID_DirectMusicSegment,
                                                            &IID_IDirectMusicSegment8, name, (void **)&engine)) &&
           SUCCEEDED(IDirectMusicSegment8_Download(engine, (IUnknown *)path));
}

static void release(void *object)
{
    IUnknown *unknown = object;
    if (unknown) {
        unknown->lpVtbl->Release(unknown);
    }
}

static void close_sound(void)
{
    release(listener);
    release(buffer);
    release(path);
    release(engine);
    if (performance) {
        IDirectMusicPerformance8_CloseDown(performance);
    }
    release(performance);
    release(loader);
}

// Returns whether it is still on the road.
static BOOL place_engine(DWORD milliseconds)
{
    const float x = SPEED * (float)milliseconds / 1000 - ROAD_LENGTH / 2;
    IDirectSound3DBuffer_SetPosition(buffer, x, 0, ROAD_AHEAD, DS3D_DEFERRED);
    IDirectSound3DBuffer_SetVelocity(buffer, SPEED, 0, 0, DS3D_DEFERRED);
    IDirectSound3DListener_CommitDeferredSettings(listener);
    return x < ROAD_LENGTH / 2;
}

static void drive_past(void)
{
    IDirectSound3DBuffer_SetMinDistance(buffer, ROAD_AHEAD, DS3D_DEFERRED);
    place_engine(0);
    IDirectMusicSegment8_SetRepeats(engine, DMUS_SEG_REPEAT_INFINITE);
    IDirectMusicPerformance8_PlaySegmentEx(performance, (IUnknown *)engine, NULL, NULL, DMUS_SEGF_SECONDARY, 0, NULL,
                                           NULL, (IUnknown *)path);
    MSG message = {0};
    for (const DWORD start = GetTickCount(); message.message != WM_QUIT && place_engine(GetTickCount() - start);) {
        if (PeekMessage(&message, NULL, 0, 0, PM_REMOVE)) {
            DispatchMessage(&message);
        } else {
            Sleep(10);
        }
    }
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_DESTROY) {
        PostQuitMessage(0);
    }
    return DefWindowProc(window, message, wparam, lparam);
}

// NOLINTNEXTLINE(readability-non-const-parameter): Windows' signature
int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show)
{
    (void)previous;
    (void)command_line;
    const WNDCLASS kind = {.lpfnWndProc = on_message, .hInstance = instance, .lpszClassName = "MovingSound"};
    RegisterClass(&kind);
    HWND window = CreateWindow(kind.lpszClassName, "A moving sound", WS_OVERLAPPEDWINDOW, CW_USEDEFAULT, CW_USEDEFAULT,
                               480, 160, NULL, NULL, instance, NULL);
    if (!window) {
        return 1;
    }
    ShowWindow(window, show);

    CoInitialize(NULL);
    const BOOL opened = open_sound(window);
    if (opened) {
        drive_past();
    } else {
        MessageBox(window, "Cannot play sounds\\engine.wav.", "A moving sound", MB_OK);
    }
    close_sound();
    CoUninitialize();
    return opened ? 0 : 1;
}
