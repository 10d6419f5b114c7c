// A MIDI tune that repeats, and a WAV chime on its next beat each time that Space is pressed. Esc quits.
//
// Start it in the folder that holds "sounds".
#include <windows.h>

#include <dmusici.h>

static IDirectMusicLoader8 *loader;
static IDirectMusicPerformance8 *performance;
static IDirectMusicSegment8 *tune, *chime;

static bool load(const char *name, IDirectMusicSegment8 **segment)
{
    WCHAR wide_name[MAX_PATH];
    MultiByteToWideChar(CP_ACP, 0, name, -1, wide_name, MAX_PATH);
    return SUCCEEDED(loader->LoadObjectFromFile(CLSID_DirectMusicSegment, IID_IDirectMusicSegment8, wide_name,
                                                (void **)segment)) &&
           SUCCEEDED((*segment)->Download(performance));
}

static bool start_sound(HWND window)
{
    if (FAILED(CoCreateInstance(CLSID_DirectMusicLoader, NULL, CLSCTX_INPROC, IID_IDirectMusicLoader8,
                                (void **)&loader)) ||
        FAILED(CoCreateInstance(CLSID_DirectMusicPerformance, NULL, CLSCTX_INPROC, IID_IDirectMusicPerformance8,
                                (void **)&performance)) ||
        FAILED(performance->InitAudio(NULL, NULL, window, DMUS_APATH_SHARED_STEREOPLUSREVERB, 64, DMUS_AUDIOF_ALL,
                                      NULL))) {
        return false;
    }
    WCHAR folder[] = L".\\Sounds"; // letter case does not matter, on any system
    loader->SetSearchDirectory(GUID_DirectMusicAllTypes, folder, FALSE);
    if (!load("Tune.mid", &tune) || !load("Chime.wav", &chime)) {
        return false;
    }
    tune->SetRepeats(DMUS_SEG_REPEAT_INFINITE);
    return SUCCEEDED(performance->PlaySegmentEx(tune, NULL, NULL, 0, 0, NULL, NULL, NULL));
}

static void release(IUnknown *object)
{
    if (object) {
        object->Release();
    }
}

static void end_sound()
{
    if (performance) {
        performance->Stop(NULL, NULL, 0, 0);
        performance->CloseDown();
    }
    release(chime);
    release(tune);
    release(performance);
    release(loader);
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_KEYDOWN && wparam == VK_SPACE && chime) {
        performance->PlaySegmentEx(chime, NULL, NULL, DMUS_SEGF_SECONDARY | DMUS_SEGF_BEAT, 0, NULL, NULL, NULL);
    } else if (message == WM_DESTROY || (message == WM_KEYDOWN && wparam == VK_ESCAPE)) {
        PostQuitMessage(0);
    } else {
        return DefWindowProc(window, message, wparam, lparam);
    }
    return 0;
}

int WINAPI WinMain(HINSTANCE instance, HINSTANCE, LPSTR, int show)
{
    WNDCLASS kind = WNDCLASS();
    kind.lpfnWndProc = on_message;
    kind.hInstance = instance;
    kind.lpszClassName = "MidiAndWav";
    RegisterClass(&kind);
    HWND window = CreateWindow(kind.lpszClassName, "MIDI and WAV: press Space", WS_OVERLAPPEDWINDOW, CW_USEDEFAULT,
                               CW_USEDEFAULT, 480, 160, NULL, NULL, instance, NULL);
    if (!window) {
        return 1;
    }
    ShowWindow(window, show);

    CoInitialize(NULL);
    const bool started = start_sound(window);
    if (!started) {
        MessageBox(window, "Cannot play sounds\\tune.mid and sounds\\chime.wav.", "MIDI and WAV", MB_OK);
    }
    for (MSG message; started && GetMessage(&message, NULL, 0, 0) > 0;) {
        TranslateMessage(&message);
        DispatchMessage(&message);
    }
    end_sound();
    CoUninitialize();
    return started ? 0 : 1;
}
