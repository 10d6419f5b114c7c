// DirectShow: a filter graph that plays one file, with seeking. It needs no performance. The file may be MP3, FLAC, Ogg
// Vorbis, Opus or whatever else this build of SDL2_mixer decodes; WAV and MIDI are for the loader (dmusic.h).
//
// Graphs and streamed segments (dmusic.h) share one music slot: whichever starts takes it, and stops the one before.
// The three interfaces are one object with one count of references; the last release stops the sound.
#pragma once

#include "ionwake/platform/dx/com.h"

typedef struct DX_IGraphBuilder DX_IGraphBuilder;
typedef struct DX_IMediaControl DX_IMediaControl;
typedef struct DX_IMediaPosition DX_IMediaPosition;

typedef double DX_REFTIME; // seconds

#define DX_E_FILENOTFOUND ((DX_HRESULT)0x80070002) // the SDK's HRESULT_FROM_WIN32(ERROR_FILE_NOT_FOUND)
#define DX_VFW_E_UNSUPPORTED_STREAM ((DX_HRESULT)0x80040265)

extern const DX_GUID DX_CLSID_FilterGraph, DX_IID_IGraphBuilder, DX_IID_IMediaControl, DX_IID_IMediaPosition;

DX_ULONG dx_IGraphBuilder_Release(DX_IGraphBuilder *graph);
DX_HRESULT dx_IGraphBuilder_QueryInterface(DX_IGraphBuilder *graph, const DX_GUID *interface_id, void **object);
// One file to a graph. `play_list` must be null.
DX_HRESULT dx_IGraphBuilder_RenderFile(DX_IGraphBuilder *graph, const char *path, const char *play_list);
// Ours; read by Run.
DX_HRESULT dx_IGraphBuilder_SetLooping(DX_IGraphBuilder *graph, DX_BOOL looping);
// Ours: -10000..0 in 1/100 dB; from -9600 down is silence. Changes are smoothed, so to fade, call it once a frame.
DX_HRESULT dx_IGraphBuilder_SetVolume(DX_IGraphBuilder *graph, DX_LONG volume);

DX_ULONG dx_IMediaControl_Release(DX_IMediaControl *control);
// Plays on from the current position.
DX_HRESULT dx_IMediaControl_Run(DX_IMediaControl *control);
// Keeps the position.
DX_HRESULT dx_IMediaControl_Stop(DX_IMediaControl *control);

DX_ULONG dx_IMediaPosition_Release(DX_IMediaPosition *position);
// A graph that has reached its end is still running, so seeking to 0 plays it again.
DX_HRESULT dx_IMediaPosition_put_CurrentPosition(DX_IMediaPosition *position, DX_REFTIME seconds);
// Equal to the duration once the track has ended.
DX_HRESULT dx_IMediaPosition_get_CurrentPosition(DX_IMediaPosition *position, DX_REFTIME *seconds);
DX_HRESULT dx_IMediaPosition_get_Duration(DX_IMediaPosition *position, DX_REFTIME *seconds);
