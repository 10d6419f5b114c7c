// Plays an MP3 to its end: the file that is named on the command line, or else sounds\song.mp3. Space pauses and goes
// on.
#include <windows.h>

#include <dshow.h>

static const UINT WM_GRAPH_EVENT = WM_APP;

static IGraphBuilder *graph;
static IMediaControl *control;
static IMediaEventEx *events;

static bool play(const char *name, HWND window)
{
    WCHAR wide_name[MAX_PATH];
    return MultiByteToWideChar(CP_ACP, 0, name, -1, wide_name, MAX_PATH) > 0 &&
           SUCCEEDED(CoCreateInstance(CLSID_FilterGraph, NULL, CLSCTX_INPROC, IID_IGraphBuilder, (void **)&graph)) &&
           SUCCEEDED(graph->QueryInterface(IID_IMediaControl, (void **)&control)) &&
           SUCCEEDED(graph->QueryInterface(IID_IMediaEventEx, (void **)&events)) &&
           SUCCEEDED(events->SetNotifyWindow((OAHWND)window, WM_GRAPH_EVENT, 0)) &&
           SUCCEEDED(graph->RenderFile(wide_name, NULL)) && SUCCEEDED(control->Run());
}

static void pause_or_go_on()
{
    OAFilterState state;
    control->GetState(1000, &state);
    if (state == State_Running) {
        control->Pause();
    } else {
        control->Run();
    }
}

static void take_events()
{
    long code;
    LONG_PTR first, second;
    while (SUCCEEDED(events->GetEvent(&code, &first, &second, 0))) {
        events->FreeEventParams(code, first, second);
        if (code == EC_COMPLETE) {
            PostQuitMessage(0);
        }
    }
}

static void release(IUnknown *object)
{
    if (object) {
        object->Release();
    }
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_GRAPH_EVENT) {
        take_events();
    } else if (message == WM_KEYDOWN && wparam == VK_SPACE && control) {
        pause_or_go_on();
    } else if (message == WM_DESTROY) {
        PostQuitMessage(0);
    } else {
        return DefWindowProc(window, message, wparam, lparam);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-non-const-parameter): Windows' signature
int WINAPI WinMain(HINSTANCE instance, HINSTANCE, LPSTR command_line, int show)
{
    WNDCLASS kind = WNDCLASS();
    kind.lpfnWndProc = on_message;
    kind.hInstance = instance;
    kind.lpszClassName = "Mp3";
    RegisterClass(&kind);
    HWND window = CreateWindow(kind.lpszClassName, "MP3: Space pauses", WS_OVERLAPPEDWINDOW, CW_USEDEFAULT,
                               CW_USEDEFAULT, 480, 160, NULL, NULL, instance, NULL);
    if (!window) {
        return 1;
    }
    ShowWindow(window, show);

    CoInitialize(NULL);
    const char *name = *command_line ? command_line : "sounds\\song.mp3";
    const bool started = play(name, window);
    if (!started) {
        MessageBox(window, name, "Cannot play this file", MB_OK);
    }
    for (MSG message; started && GetMessage(&message, NULL, 0, 0) > 0;) {
        TranslateMessage(&message);
        DispatchMessage(&message);
    }
    release(events);
    release(control);
    release(graph);
    CoUninitialize();
    return started ? 0 : 1;
}
