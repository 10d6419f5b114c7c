/* DirectMusic: the loader, segments, the performance and audio paths. */
#pragma once
#pragma GCC system_header

#include <dsound.h>

#include "ionwake/platform/dx/dmusic.h"
#include <names/dmusic.h>

#define DMUS_AUDIOF_3D 0x01
#define DMUS_AUDIOF_ENVIRON 0x02
#define DMUS_AUDIOF_EAX 0x04
#define DMUS_AUDIOF_DMOS 0x08
#define DMUS_AUDIOF_STREAMING 0x10
#define DMUS_AUDIOF_BUFFERS 0x20
#define DMUS_SEG_ALLTRACKS 0x80000000

// Which members of a DMUS_OBJECTDESC are filled in.
#define DMUS_OBJ_CLASS 0x002
#define DMUS_OBJ_FILENAME 0x010
#define DMUS_OBJ_FULLPATH 0x020
#define DMUS_OBJ_MEMORY 0x400
#define DMUS_MAX_FILENAME MAX_PATH

#define IID_IDirectMusicAudioPath IID_IDirectMusicAudioPath8

DX_BEGIN_C
extern const GUID IID_IDirectMusicLoader, IID_IDirectMusicPerformance, IID_IDirectMusicSegment;
extern const GUID IID_IDirectMusicSegmentState, IID_IDirectMusicSegmentState8;
extern const GUID GUID_StandardMIDIFile, GUID_Download, GUID_Unload, GUID_DownloadToAudioPath, GUID_UnloadFromAudioPath;
DX_END_C

typedef DX_MUSIC_TIME MUSIC_TIME;

// Only what finds a segment in a file or in memory.
typedef struct {
    DWORD dwSize, dwValidData;
    GUID guidClass;
    WCHAR wszFileName[DMUS_MAX_FILENAME];
    LONGLONG llMemLength;
    BYTE *pbMemData;
} DMUS_OBJECTDESC, *LPDMUS_OBJECTDESC;

// These are named in calls, where only null is taken for them.
typedef struct IDirectMusic IDirectMusic;
typedef struct IDirectMusicPort IDirectMusicPort;
typedef struct DMUS_AUDIOPARAMS DMUS_AUDIOPARAMS;

typedef DX_IDirectMusicLoader8 IDirectMusicLoader8, IDirectMusicLoader, *LPDIRECTMUSICLOADER8, *LPDIRECTMUSICLOADER;
typedef DX_IDirectMusicSegment8 IDirectMusicSegment8, IDirectMusicSegment, *LPDIRECTMUSICSEGMENT8,
    *LPDIRECTMUSICSEGMENT;
typedef DX_IDirectMusicSegmentState8 IDirectMusicSegmentState8, IDirectMusicSegmentState, *LPDIRECTMUSICSEGMENTSTATE8,
    *LPDIRECTMUSICSEGMENTSTATE;
typedef DX_IDirectMusicPerformance8 IDirectMusicPerformance8, IDirectMusicPerformance, *LPDIRECTMUSICPERFORMANCE8,
    *LPDIRECTMUSICPERFORMANCE;
typedef DX_IDirectMusicAudioPath8 IDirectMusicAudioPath8, IDirectMusicAudioPath, *LPDIRECTMUSICAUDIOPATH8,
    *LPDIRECTMUSICAUDIOPATH;

// clang-format off
#define IDirectMusicLoader8_METHODS(METHOD, I) \
    METHOD(I, ADAPTED, SetSearchDirectory, REFGUID, const WCHAR *, BOOL) \
    METHOD(I, ADAPTED, LoadObjectFromFile, REFGUID, REFIID, const WCHAR *, void **) \
    METHOD(I, ADAPTED, GetObject, DMUS_OBJECTDESC *, REFIID, void **) \
    METHOD(I, DIRECT,  EnableCache, REFGUID, BOOL) \
    METHOD(I, DIRECT,  ClearCache, REFGUID) \
    METHOD(I, ADAPTED, ReleaseObjectByUnknown, IUnknown *) \
    METHOD(I, ADAPTED, CollectGarbage) \
    METHOD(I, NOTIMPL, ScanDirectory, REFGUID, const WCHAR *, const WCHAR *)

#define IDirectMusicSegment8_METHODS(METHOD, I) \
    METHOD(I, DIRECT,  SetRepeats, DWORD) \
    METHOD(I, DIRECT,  GetRepeats, DWORD *) \
    METHOD(I, DIRECT,  SetDefaultResolution, DWORD) \
    METHOD(I, DIRECT,  GetDefaultResolution, DWORD *) \
    METHOD(I, DIRECT,  GetLength, MUSIC_TIME *) \
    METHOD(I, ADAPTED, Download, IUnknown *) \
    METHOD(I, ADAPTED, Unload, IUnknown *) \
    METHOD(I, ADAPTED, SetParam, REFGUID, DWORD, DWORD, MUSIC_TIME, void *) \
    METHOD(I, ADAPTED, SetStartPoint, MUSIC_TIME) \
    METHOD(I, ADAPTED, SetLoopPoints, MUSIC_TIME, MUSIC_TIME) \
    METHOD(I, NOTIMPL, SetLength, MUSIC_TIME)

#define IDirectMusicSegmentState8_METHODS(METHOD, I) \
    METHOD(I, DIRECT,  GetSegment, IDirectMusicSegment **) \
    METHOD(I, DIRECT,  GetRepeats, DWORD *) \
    METHOD(I, ADAPTED, GetObjectInPath, DWORD, DWORD, DWORD, REFGUID, DWORD, REFIID, void **)

#define IDirectMusicPerformance8_METHODS(METHOD, I) \
    METHOD(I, ADAPTED, InitAudio, IDirectMusic **, IDirectSound **, HWND, DWORD, DWORD, DWORD, DMUS_AUDIOPARAMS *) \
    METHOD(I, ADAPTED, Init, IDirectMusic **, IDirectSound *, HWND) \
    METHOD(I, ADAPTED, AddPort, IDirectMusicPort *) \
    METHOD(I, DIRECT,  CloseDown) \
    METHOD(I, ADAPTED, PlaySegmentEx, IUnknown *, const WCHAR *, IUnknown *, DWORD, LONGLONG, \
                                      IDirectMusicSegmentState **, IUnknown *, IUnknown *) \
    METHOD(I, ADAPTED, PlaySegment, IDirectMusicSegment *, DWORD, LONGLONG, IDirectMusicSegmentState **) \
    METHOD(I, DIRECT,  Stop, IDirectMusicSegment *, IDirectMusicSegmentState *, MUSIC_TIME, DWORD) \
    METHOD(I, ADAPTED, StopEx, IUnknown *, LONGLONG, DWORD) \
    METHOD(I, DIRECT,  IsPlaying, IDirectMusicSegment *, IDirectMusicSegmentState *) \
    METHOD(I, ADAPTED, GetTime, REFERENCE_TIME *, MUSIC_TIME *) \
    METHOD(I, ADAPTED, SetGlobalParam, REFGUID, void *, DWORD) \
    METHOD(I, ADAPTED, GetGlobalParam, REFGUID, void *, DWORD) \
    METHOD(I, ADAPTED, CreateStandardAudioPath, DWORD, DWORD, BOOL, IDirectMusicAudioPath **) \
    METHOD(I, DIRECT,  SetDefaultAudioPath, IDirectMusicAudioPath *) \
    METHOD(I, ADAPTED, GetDefaultAudioPath, IDirectMusicAudioPath **)

#define IDirectMusicAudioPath8_METHODS(METHOD, I) \
    METHOD(I, DIRECT,  Activate, BOOL) \
    METHOD(I, DIRECT,  SetVolume, LONG, DWORD) \
    METHOD(I, ADAPTED, GetObjectInPath, DWORD, DWORD, DWORD, REFGUID, DWORD, REFIID, void **)

SDK_INTERFACE(IDirectMusicLoader8)
SDK_INTERFACE(IDirectMusicSegment8)
SDK_INTERFACE(IDirectMusicSegmentState8)
SDK_INTERFACE(IDirectMusicAudioPath8)
SDK_INTERFACE(IDirectMusicPerformance8)
SDK_ALSO_CALLED(IDirectMusicLoader, IDirectMusicLoader8)
SDK_ALSO_CALLED(IDirectMusicSegment, IDirectMusicSegment8)
SDK_ALSO_CALLED(IDirectMusicSegmentState, IDirectMusicSegmentState8)
SDK_ALSO_CALLED(IDirectMusicAudioPath, IDirectMusicAudioPath8)
SDK_ALSO_CALLED(IDirectMusicPerformance, IDirectMusicPerformance8)
// clang-format on
