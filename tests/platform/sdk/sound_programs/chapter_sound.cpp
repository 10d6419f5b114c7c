// Sound code in the manner of a game programming guide of 2003: globals, fixed arrays, and no result checked. It plays
// MIDI on a 3D path to the left, then a WAV file as an effect, and an MP3 from its second note, all together.
#include <windows.h>

#include <dmusicc.h>
#include <dmusici.h>
#include <dshow.h>
#include <dsound.h>

static IDirectMusicLoader8 *g_pLoader = NULL;
static IDirectMusicPerformance8 *g_pPerformance = NULL;
static IDirectMusicSegment8 *g_pMusic = NULL, *g_pEffect = NULL;
static IDirectMusicAudioPath8 *g_p3DPath = NULL;
static IDirectSound3DBuffer8 *g_pBuffer = NULL;
static IDirectSound3DListener8 *g_pListener = NULL;
static IGraphBuilder *g_pGraph = NULL;
static IMediaControl *g_pControl = NULL;
static IMediaPosition *g_pPosition = NULL;

static void InitSound()
{
    CoInitialize(NULL);
    CoCreateInstance(CLSID_DirectMusicLoader, NULL, CLSCTX_INPROC, IID_IDirectMusicLoader8, (void **)&g_pLoader);
    CoCreateInstance(CLSID_DirectMusicPerformance, NULL, CLSCTX_INPROC, IID_IDirectMusicPerformance8,
                     (void **)&g_pPerformance);
    g_pPerformance->InitAudio(NULL, NULL, NULL, DMUS_APATH_SHARED_STEREOPLUSREVERB, 64, DMUS_AUDIOF_ALL, NULL);

    CHAR szPath[MAX_PATH];
    WCHAR wszPath[MAX_PATH];
    GetCurrentDirectory(MAX_PATH - 9, szPath);
    strncat(szPath, "\\SOUNDS\\", 9);
    MultiByteToWideChar(CP_ACP, 0, szPath, -1, wszPath, MAX_PATH);
    g_pLoader->SetSearchDirectory(GUID_DirectMusicAllTypes, wszPath, FALSE);

    WCHAR wszMusic[MAX_PATH] = L"TUNE.MID", wszEffect[MAX_PATH] = L"Chime.WAV";
    g_pLoader->LoadObjectFromFile(CLSID_DirectMusicSegment, IID_IDirectMusicSegment8, wszMusic, (LPVOID *)&g_pMusic);
    g_pLoader->LoadObjectFromFile(CLSID_DirectMusicSegment, IID_IDirectMusicSegment8, wszEffect, (LPVOID *)&g_pEffect);
    g_pMusic->SetParam(GUID_StandardMIDIFile, 0xFFFFFFFF, 0, 0, NULL);
    g_pMusic->SetRepeats(DMUS_SEG_REPEAT_INFINITE);
    g_pMusic->Download(g_pPerformance);
    g_pEffect->Download(g_pPerformance);
}

static void Init3D()
{
    g_pPerformance->CreateStandardAudioPath(DMUS_APATH_DYNAMIC_3D, 64, TRUE, &g_p3DPath);
    g_p3DPath->GetObjectInPath(DMUS_PCHANNEL_ALL, DMUS_PATH_BUFFER, 0, GUID_NULL, 0, IID_IDirectSound3DBuffer8,
                               (LPVOID *)&g_pBuffer);
    g_p3DPath->GetObjectInPath(0, DMUS_PATH_PRIMARY_BUFFER, 0, GUID_NULL, 0, IID_IDirectSound3DListener8,
                               (LPVOID *)&g_pListener);
    g_pBuffer->SetPosition(-0.1f, 0.0f, 0.0f, DS3D_DEFERRED);
    g_pBuffer->SetVelocity(0.0f, 0.0f, 0.0f, DS3D_IMMEDIATE);
    g_pBuffer->SetConeAngles(90, 180, DS3D_IMMEDIATE);
    g_pBuffer->SetConeOrientation(0.0f, 0.0f, 1.0f, DS3D_IMMEDIATE);
    g_pBuffer->SetMinDistance(DS3D_DEFAULTMINDISTANCE, DS3D_IMMEDIATE);
    g_pBuffer->SetMaxDistance(100.0f, DS3D_IMMEDIATE);
    g_pListener->SetPosition(0.0f, 0.0f, 0.0f, DS3D_IMMEDIATE);
    g_pListener->SetOrientation(0.0f, 0.0f, 1.0f, 0.0f, 1.0f, 0.0f, DS3D_IMMEDIATE);
    g_pListener->SetRolloffFactor(DS3D_DEFAULTROLLOFFFACTOR, DS3D_IMMEDIATE);
    g_pListener->SetDopplerFactor(DS3D_DEFAULTDOPPLERFACTOR, DS3D_IMMEDIATE);
    g_pListener->CommitDeferredSettings();
}

static void InitMp3()
{
    CoCreateInstance(CLSID_FilterGraph, NULL, CLSCTX_INPROC, IID_IGraphBuilder, (void **)&g_pGraph);
    g_pGraph->QueryInterface(IID_IMediaControl, (void **)&g_pControl);
    g_pGraph->QueryInterface(IID_IMediaPosition, (void **)&g_pPosition);
    g_pGraph->RenderFile(L"Sounds\\Song.MP3", NULL);
    g_pPosition->put_CurrentPosition(0.45);
}

int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int)
{
    InitSound();
    Init3D();
    InitMp3();
    g_pPerformance->PlaySegmentEx(g_pMusic, NULL, NULL, 0, 0, NULL, NULL, g_p3DPath);
    g_pPerformance->PlaySegmentEx(g_pEffect, NULL, NULL, DMUS_SEGF_DEFAULT | DMUS_SEGF_SECONDARY, 0, NULL, NULL, NULL);
    g_pControl->Run();

    IMediaEvent *pEvent = NULL;
    LONG lCode = 0;
    g_pControl->QueryInterface(IID_IMediaEvent, (void **)&pEvent);
    pEvent->WaitForCompletion((long)INFINITE, &lCode);
    pEvent->Release();

    g_pControl->Stop();
    g_pPosition->Release();
    g_pControl->Release();
    g_pGraph->Release();
    g_pPerformance->Stop(NULL, NULL, 0, 0);
    g_pMusic->Unload(g_pPerformance);
    g_pListener->Release();
    g_pBuffer->Release();
    g_p3DPath->Release();
    g_pLoader->Release();
    g_pPerformance->CloseDown();
    g_pPerformance->Release();
    g_pEffect->Release();
    g_pMusic->Release();
    CoUninitialize();
    return lCode == EC_COMPLETE ? 0 : 1;
}
