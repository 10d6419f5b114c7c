// DirectShow: a filter graph that plays files, with seeking. It needs no performance. A file may be WAV, MIDI, MP3,
// FLAC, Ogg Vorbis, Opus or whatever else this build of SDL2_mixer decodes.
//
// A graph's files play together, and beside other graphs and segments (dmusic.h). All the interfaces are one object
// with one count of references; the last release stops the sound. See docs/platform-sound.md.
#pragma once

#include "ionwake/platform/dx/dsound.h"

DX_BEGIN_C

typedef struct DX_IGraphBuilder DX_IGraphBuilder;
typedef struct DX_IMediaControl DX_IMediaControl;
typedef struct DX_IMediaPosition DX_IMediaPosition;
typedef struct DX_IMediaSeeking DX_IMediaSeeking;
typedef struct DX_IMediaEvent DX_IMediaEvent;
typedef struct DX_IBasicAudio DX_IBasicAudio;

typedef double DX_REFTIME; // seconds

#define DX_E_FILENOTFOUND ((DX_HRESULT)0x80070002) // the SDK's HRESULT_FROM_WIN32(ERROR_FILE_NOT_FOUND)
#define DX_VFW_E_WRONG_STATE ((DX_HRESULT)0x80040227)
#define DX_VFW_E_UNSUPPORTED_STREAM ((DX_HRESULT)0x80040265)

enum { DX_State_Stopped, DX_State_Paused, DX_State_Running };
enum { DX_EC_COMPLETE = 1 };
enum { DX_AM_SEEKING_NoPositioning, DX_AM_SEEKING_AbsolutePositioning, DX_AM_SEEKING_RelativePositioning };

extern const DX_GUID DX_CLSID_FilterGraph, DX_IID_IGraphBuilder, DX_IID_IMediaControl, DX_IID_IMediaPosition;
extern const DX_GUID DX_IID_IMediaSeeking, DX_IID_IMediaEvent, DX_IID_IBasicAudio;

DX_ULONG dx_IGraphBuilder_AddRef(DX_IGraphBuilder *graph);
DX_ULONG dx_IGraphBuilder_Release(DX_IGraphBuilder *graph);
// Gives any of the interfaces here, from any other, which may stand in for `graph`. IID_IUnknown gives the builder.
DX_HRESULT dx_IGraphBuilder_QueryInterface(void *graph, const DX_GUID *interface_id, void **object);
// Adds a file to any that the graph has. `play_list` must be null. E_FILENOTFOUND: unreadable. UNSUPPORTED_STREAM:
// damaged or of another kind. DMUS_E_LOADER_FORMATNOTSUPPORTED: MIDI, and there is no synthesiser or sound font.
DX_HRESULT dx_IGraphBuilder_RenderFile(DX_IGraphBuilder *graph, const char *path, const char *play_list);
// Ours; read by Run.
DX_HRESULT dx_IGraphBuilder_SetLooping(DX_IGraphBuilder *graph, DX_BOOL looping);
// Ours: IBasicAudio's put_Volume, but it also serves a graph that has no file yet.
DX_HRESULT dx_IGraphBuilder_SetVolume(DX_IGraphBuilder *graph, DX_LONG volume);

DX_ULONG dx_IMediaControl_AddRef(DX_IMediaControl *control);
DX_ULONG dx_IMediaControl_Release(DX_IMediaControl *control);
// Plays on from the current position.
DX_HRESULT dx_IMediaControl_Run(DX_IMediaControl *control);
// Both keep the position.
DX_HRESULT dx_IMediaControl_Pause(DX_IMediaControl *control);
DX_HRESULT dx_IMediaControl_Stop(DX_IMediaControl *control);
// One of the State_ values. A change of state is made at once, so this never waits.
DX_HRESULT dx_IMediaControl_GetState(DX_IMediaControl *control, DX_LONG timeout, DX_LONG *state);

// This and the next two give E_NOTIMPL while the graph has no file.
DX_ULONG dx_IMediaPosition_AddRef(DX_IMediaPosition *position);
DX_ULONG dx_IMediaPosition_Release(DX_IMediaPosition *position);
// A graph that has reached its end is still running, so seeking to 0 plays it again.
DX_HRESULT dx_IMediaPosition_put_CurrentPosition(DX_IMediaPosition *position, DX_REFTIME seconds);
// Equal to the duration once the graph has ended.
DX_HRESULT dx_IMediaPosition_get_CurrentPosition(DX_IMediaPosition *position, DX_REFTIME *seconds);
// That of the longest file.
DX_HRESULT dx_IMediaPosition_get_Duration(DX_IMediaPosition *position, DX_REFTIME *seconds);

// The same, in units of 100 ns.
DX_ULONG dx_IMediaSeeking_AddRef(DX_IMediaSeeking *seeking);
DX_ULONG dx_IMediaSeeking_Release(DX_IMediaSeeking *seeking);
// Each time comes with one of the AM_SEEKING_ values. A `stop` before the end gives E_NOTIMPL.
DX_HRESULT dx_IMediaSeeking_SetPositions(DX_IMediaSeeking *seeking, const int64_t *current, DX_DWORD current_flags,
                                         const int64_t *stop, DX_DWORD stop_flags);
DX_HRESULT dx_IMediaSeeking_GetCurrentPosition(DX_IMediaSeeking *seeking, int64_t *time);
DX_HRESULT dx_IMediaSeeking_GetDuration(DX_IMediaSeeking *seeking, int64_t *time);

DX_ULONG dx_IBasicAudio_AddRef(DX_IBasicAudio *audio);
DX_ULONG dx_IBasicAudio_Release(DX_IBasicAudio *audio);
// -10000..0 in 1/100 dB; from -9600 down is silence. Changes are smoothed, so to fade, call it once a frame.
DX_HRESULT dx_IBasicAudio_put_Volume(DX_IBasicAudio *audio, DX_LONG volume);
DX_HRESULT dx_IBasicAudio_get_Volume(DX_IBasicAudio *audio, DX_LONG *volume);
// -10000..10000: how much the left is turned down, or if it is negative, the right.
DX_HRESULT dx_IBasicAudio_put_Balance(DX_IBasicAudio *audio, DX_LONG balance);
DX_HRESULT dx_IBasicAudio_get_Balance(DX_IBasicAudio *audio, DX_LONG *balance);

// The only event is EC_COMPLETE, which comes each time that a running graph reaches its end. A timeout is in
// milliseconds, or INFINITE; when it passes, the result is E_ABORT and the code is 0.
DX_ULONG dx_IMediaEvent_AddRef(DX_IMediaEvent *event);
DX_ULONG dx_IMediaEvent_Release(DX_IMediaEvent *event);
// Takes the next event.
DX_HRESULT dx_IMediaEvent_GetEvent(DX_IMediaEvent *event, DX_LONG *code, intptr_t *first, intptr_t *second,
                                   DX_LONG timeout);
// VFW_E_WRONG_STATE unless the graph is running.
DX_HRESULT dx_IMediaEvent_WaitForCompletion(DX_IMediaEvent *event, DX_LONG timeout, DX_LONG *code);

DX_END_C
