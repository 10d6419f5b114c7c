// DirectX Audio: a loader reads segments, and a performance plays them on audio paths.
//
// Any segments can sound together, on any paths, beside other performances and filter graphs (dshow.h). Each playing of
// a segment is a segment state. Each path has a volume, so music and effects get separate volumes by playing on
// separate paths. Changes of volume are smoothed and stops are faded, so neither clicks. Without a sound device
// everything works, unheard. See docs/platform-sound.md.
#pragma once

#include "ionwake/platform/dx/dsound.h"

DX_BEGIN_C

typedef struct DX_IDirectMusicLoader8 DX_IDirectMusicLoader8;
typedef struct DX_IDirectMusicSegment8 DX_IDirectMusicSegment8;
typedef struct DX_IDirectMusicSegmentState8 DX_IDirectMusicSegmentState8;
typedef struct DX_IDirectMusicPerformance8 DX_IDirectMusicPerformance8;
typedef struct DX_IDirectMusicAudioPath8 DX_IDirectMusicAudioPath8;

typedef int64_t DX_REFERENCE_TIME; // 100 ns
typedef DX_LONG DX_MUSIC_TIME;     // DMUS_PPQ to a quarter note

#define DX_DMUS_E_UNSUPPORTED_STREAM ((DX_HRESULT)0x88781150)
#define DX_DMUS_E_ALREADY_INITED ((DX_HRESULT)0x88781151)
#define DX_DMUS_E_NOT_FOUND ((DX_HRESULT)0x88781161)
#define DX_DMUS_E_NOT_INIT ((DX_HRESULT)0x88781162)
#define DX_DMUS_E_LOADER_BADPATH ((DX_HRESULT)0x88781181)
#define DX_DMUS_E_LOADER_FAILEDOPEN ((DX_HRESULT)0x88781182)
#define DX_DMUS_E_LOADER_FORMATNOTSUPPORTED ((DX_HRESULT)0x88781183)
#define DX_DMUS_E_SEGMENT_INIT_FAILED ((DX_HRESULT)0x88781203)
#define DX_DMUS_E_AUDIOPATH_INACTIVE ((DX_HRESULT)0x88781229)
#define DX_DMUS_E_AUDIOPATH_NOPORT ((DX_HRESULT)0x8878122B)

enum {
    DX_DMUS_APATH_SHARED_STEREOPLUSREVERB = 1,
    DX_DMUS_APATH_DYNAMIC_3D = 6,     // mono and dry, with one position for all its sounds (dsound.h)
    DX_DMUS_APATH_DYNAMIC_MONO = 7,   // dry
    DX_DMUS_APATH_DYNAMIC_STEREO = 8, // dry
};

// When a segment starts or stops. Boundaries are those of the primary segment; if none plays, there is no wait.
enum {
    DX_DMUS_SEGF_REFTIME = 0x40,   // the time that is given is one of GetTime's reference times
    DX_DMUS_SEGF_SECONDARY = 0x80, // mixed on top of the primary segment, instead of ending it
    DX_DMUS_SEGF_QUEUE = 0x100,    // after the last primary segment; if secondary, after the state in `from`
    DX_DMUS_SEGF_GRID = 0x800,     // a quarter of a beat
    DX_DMUS_SEGF_BEAT = 0x1000,
    DX_DMUS_SEGF_MEASURE = 0x2000,
    DX_DMUS_SEGF_DEFAULT = 0x4000, // the flags of SetDefaultResolution
    DX_DMUS_SEGF_SEGMENTEND = 0x800000,
    // Nothing is prepared or queued ahead of time here, so these always hold.
    DX_DMUS_SEGF_AFTERPREPARETIME = 0x400,
    DX_DMUS_SEGF_NOINVALIDATE = 0x8000,
    DX_DMUS_SEGF_AFTERQUEUETIME = 0x200000,
    DX_DMUS_SEGF_AFTERLATENCYTIME = 0x400000,
};

enum {
    DX_DMUS_PATH_AUDIOPATH = 0x2000,
    DX_DMUS_PATH_PERFORMANCE = 0x3000,
    DX_DMUS_PATH_BUFFER = 0x6000,
    DX_DMUS_PATH_PRIMARY_BUFFER = 0x8000,
};

enum { DX_DMUS_AUDIOF_ALL = 0x3F };
enum { DX_DMUS_PPQ = 768 };
enum { DX_AUDIOPATH_VOLUME_MIN = -9600, DX_AUDIOPATH_VOLUME_MAX = 0 }; // 1/100 dB; the minimum is silence
#define DX_DMUS_SEG_REPEAT_INFINITE 0xFFFFFFFFu
#define DX_DMUS_PCHANNEL_ALL 0xFFFFFFFBu

extern const DX_GUID DX_CLSID_DirectMusicLoader, DX_IID_IDirectMusicLoader8;
extern const DX_GUID DX_CLSID_DirectMusicPerformance, DX_IID_IDirectMusicPerformance8;
extern const DX_GUID DX_CLSID_DirectMusicSegment, DX_IID_IDirectMusicSegment8;
extern const DX_GUID DX_IID_IDirectMusicAudioPath8, DX_GUID_PerfMasterVolume, DX_GUID_PerfAutoDownload;
extern const DX_GUID DX_GUID_DirectMusicAllTypes, DX_GUID_All_Objects, DX_GUID_NULL;

// Ours: names the .sf2 or .sf3 file for MIDI segments loaded from now on; null leaves the choice to the system.
// LOADER_FAILEDOPEN if the file is missing or is no sound font.
DX_HRESULT dx_SetSoundFont(const char *path);

DX_ULONG dx_IDirectMusicLoader8_AddRef(DX_IDirectMusicLoader8 *loader);
DX_ULONG dx_IDirectMusicLoader8_Release(DX_IDirectMusicLoader8 *loader);
// Where a relative name is looked up if the working folder has no such file. `type` is GUID_DirectMusicAllTypes.
DX_HRESULT dx_IDirectMusicLoader8_SetSearchDirectory(DX_IDirectMusicLoader8 *loader, const DX_GUID *type,
                                                     const char *path, DX_BOOL clear_cache);
// Loads WAV, MIDI or Ogg, told apart by content. LOADER_FAILEDOPEN: unreadable. UNSUPPORTED_STREAM: damaged or of
// another kind, MP3 included. LOADER_FORMATNOTSUPPORTED: MIDI, and there is no synthesiser or sound font.
// While a segment from this loader exists, loading its file again gives the same one: that is the cache.
DX_HRESULT dx_IDirectMusicLoader8_LoadObjectFromFile(DX_IDirectMusicLoader8 *loader, const DX_GUID *class_id,
                                                     const DX_GUID *interface_id, const char *path, void **segment);
// Ours: decodes a whole file into a new segment. It may be WAV, or up to 30 s of any other format but MIDI.
// LOADER_FAILEDOPEN: unreadable. UNSUPPORTED_STREAM: damaged, too long or of another kind.
DX_HRESULT dx_IDirectMusicLoader8_LoadEffect(DX_IDirectMusicLoader8 *loader, const char *path,
                                             DX_IDirectMusicSegment8 **segment);
// Ours: makes a new segment of a copy of a file's bytes, as LoadEffect does or as music of any format. Only the ending
// of `name` counts, and only for an MP3 that begins with junk.
DX_HRESULT dx_IDirectMusicLoader8_LoadFromMemory(DX_IDirectMusicLoader8 *loader, const char *name, const void *bytes,
                                                 size_t size, DX_BOOL as_effect, DX_IDirectMusicSegment8 **segment);
// The cache is on at first. Turning it off clears it. S_FALSE if nothing changes.
DX_HRESULT dx_IDirectMusicLoader8_EnableCache(DX_IDirectMusicLoader8 *loader, const DX_GUID *type, DX_BOOL enable);
DX_HRESULT dx_IDirectMusicLoader8_ClearCache(DX_IDirectMusicLoader8 *loader, const DX_GUID *type);
// Takes one segment out of the cache. S_FALSE if it was not there.
DX_HRESULT dx_IDirectMusicLoader8_ReleaseObjectByUnknown(DX_IDirectMusicLoader8 *loader,
                                                         DX_IDirectMusicSegment8 *segment);

DX_ULONG dx_IDirectMusicSegment8_AddRef(DX_IDirectMusicSegment8 *segment);
// A released segment plays on to its end.
DX_ULONG dx_IDirectMusicSegment8_Release(DX_IDirectMusicSegment8 *segment);
// n repeats are n + 1 plays. Read when play starts.
DX_HRESULT dx_IDirectMusicSegment8_SetRepeats(DX_IDirectMusicSegment8 *segment, DX_DWORD repeats);
DX_HRESULT dx_IDirectMusicSegment8_GetRepeats(DX_IDirectMusicSegment8 *segment, DX_DWORD *repeats);
// The flags that DMUS_SEGF_DEFAULT stands for; none at first.
DX_HRESULT dx_IDirectMusicSegment8_SetDefaultResolution(DX_IDirectMusicSegment8 *segment, DX_DWORD flags);
DX_HRESULT dx_IDirectMusicSegment8_GetDefaultResolution(DX_IDirectMusicSegment8 *segment, DX_DWORD *flags);
// Of one play. All but MIDI counts as 120 quarter notes a minute.
DX_HRESULT dx_IDirectMusicSegment8_GetLength(DX_IDirectMusicSegment8 *segment, DX_MUSIC_TIME *length);
// Ours: with every voice busy, a new sound takes the oldest voice of the lowest priority, but never one whose priority
// is above its own, nor a primary segment's. 0 at first. Read when play starts.
DX_HRESULT dx_IDirectMusicSegment8_SetPriority(DX_IDirectMusicSegment8 *segment, DX_DWORD priority);
// A counted pair, between which the segment can be played. `where` is a performance or an audio path.
DX_HRESULT dx_IDirectMusicSegment8_Download(DX_IDirectMusicSegment8 *segment, void *where);
DX_HRESULT dx_IDirectMusicSegment8_Unload(DX_IDirectMusicSegment8 *segment, void *where);

DX_ULONG dx_IDirectMusicSegmentState8_AddRef(DX_IDirectMusicSegmentState8 *state);
// The sound goes on without it.
DX_ULONG dx_IDirectMusicSegmentState8_Release(DX_IDirectMusicSegmentState8 *state);
DX_HRESULT dx_IDirectMusicSegmentState8_GetSegment(DX_IDirectMusicSegmentState8 *state,
                                                   DX_IDirectMusicSegment8 **segment);
// As they were when it started.
DX_HRESULT dx_IDirectMusicSegmentState8_GetRepeats(DX_IDirectMusicSegmentState8 *state, DX_DWORD *repeats);
// As for the path on which it plays. NOT_FOUND once it is over.
DX_HRESULT dx_IDirectMusicSegmentState8_GetObjectInPath(DX_IDirectMusicSegmentState8 *state, DX_DWORD channel,
                                                        DX_DWORD stage, DX_DWORD buffer, const DX_GUID *class_id,
                                                        DX_DWORD index, const DX_GUID *interface_id, void **object);

DX_ULONG dx_IDirectMusicPerformance8_AddRef(DX_IDirectMusicPerformance8 *performance);
DX_ULONG dx_IDirectMusicPerformance8_Release(DX_IDirectMusicPerformance8 *performance);
// A `default_path_type` of 0 makes no default path. `sound` is null, or the address of a DX_IDirectSound8 pointer; if
// that is null it receives the DirectSound. `music` and `parameters` must be null; `window` and `flags` have no effect.
// S_FALSE: there is no sound device for now.
DX_HRESULT dx_IDirectMusicPerformance8_InitAudio(DX_IDirectMusicPerformance8 *performance, void *music, void *sound,
                                                 DX_HWND window, DX_DWORD default_path_type, DX_DWORD channels,
                                                 DX_DWORD flags, void *parameters);
DX_HRESULT dx_IDirectMusicPerformance8_CloseDown(DX_IDirectMusicPerformance8 *performance);
// Without DMUS_SEGF_SECONDARY the segment is the primary one, and ends the last as it starts. `start_time` is 0 or a
// reference time. `from` is null, or a state or a path that stops as it starts. A null `path` is the default path.
// `name` and `transition` must be null, and `state` may be. S_FALSE: not played, as every voice has a higher priority.
DX_HRESULT dx_IDirectMusicPerformance8_PlaySegmentEx(DX_IDirectMusicPerformance8 *performance,
                                                     DX_IDirectMusicSegment8 *segment, const char *name,
                                                     void *transition, DX_DWORD flags, int64_t start_time,
                                                     DX_IDirectMusicSegmentState8 **state, void *from,
                                                     DX_IDirectMusicAudioPath8 *path);
// Stops one state, or every state of the segment, or with neither all that the performance plays. `time` must be 0.
DX_HRESULT dx_IDirectMusicPerformance8_Stop(DX_IDirectMusicPerformance8 *performance, DX_IDirectMusicSegment8 *segment,
                                            DX_IDirectMusicSegmentState8 *state, DX_MUSIC_TIME time, DX_DWORD flags);
// The same for a segment, a state, an audio path or null. `time` is 0 or a reference time.
DX_HRESULT dx_IDirectMusicPerformance8_StopEx(DX_IDirectMusicPerformance8 *performance, void *object, int64_t time,
                                              DX_DWORD flags);
// S_OK if the state plays, or any state of the segment; S_FALSE if not, as while it waits for its start.
DX_HRESULT dx_IDirectMusicPerformance8_IsPlaying(DX_IDirectMusicPerformance8 *performance,
                                                 DX_IDirectMusicSegment8 *segment, DX_IDirectMusicSegmentState8 *state);
// How much sound has been mixed. `music_time` must be null.
DX_HRESULT dx_IDirectMusicPerformance8_GetTime(DX_IDirectMusicPerformance8 *performance, DX_REFERENCE_TIME *time,
                                               DX_MUSIC_TIME *music_time);
// GUID_PerfMasterVolume is a DX_LONG in 1/100 dB, up to +2000. GUID_PerfAutoDownload is a DX_BOOL: whether segments
// play without a Download.
DX_HRESULT dx_IDirectMusicPerformance8_SetGlobalParam(DX_IDirectMusicPerformance8 *performance, const DX_GUID *type,
                                                      void *value, DX_DWORD size);
DX_HRESULT dx_IDirectMusicPerformance8_GetGlobalParam(DX_IDirectMusicPerformance8 *performance, const DX_GUID *type,
                                                      void *value, DX_DWORD size);
DX_HRESULT dx_IDirectMusicPerformance8_CreateStandardAudioPath(DX_IDirectMusicPerformance8 *performance, DX_DWORD type,
                                                               DX_DWORD channels, DX_BOOL activate,
                                                               DX_IDirectMusicAudioPath8 **path);
// With a null path there is none; getting it then gives AUDIOPATH_NOPORT, as does playing on it.
DX_HRESULT dx_IDirectMusicPerformance8_SetDefaultAudioPath(DX_IDirectMusicPerformance8 *performance,
                                                           DX_IDirectMusicAudioPath8 *path);
DX_HRESULT dx_IDirectMusicPerformance8_GetDefaultAudioPath(DX_IDirectMusicPerformance8 *performance,
                                                           DX_IDirectMusicAudioPath8 **path);

DX_ULONG dx_IDirectMusicAudioPath8_AddRef(DX_IDirectMusicAudioPath8 *path);
// A released path's sounds play on to their end.
DX_ULONG dx_IDirectMusicAudioPath8_Release(DX_IDirectMusicAudioPath8 *path);
// Deactivating stops the path's sounds, and no others. S_FALSE if nothing changes.
DX_HRESULT dx_IDirectMusicAudioPath8_Activate(DX_IDirectMusicAudioPath8 *path, DX_BOOL activate);
// Fades from the present volume over `duration` milliseconds, and returns at once.
DX_HRESULT dx_IDirectMusicAudioPath8_SetVolume(DX_IDirectMusicAudioPath8 *path, DX_LONG volume, DX_DWORD duration);
// Ours, for choosing a free path from a pool: S_OK if any sound plays on it, S_FALSE if none.
DX_HRESULT dx_IDirectMusicAudioPath8_IsPlaying(DX_IDirectMusicAudioPath8 *path);
// DMUS_PATH_BUFFER gives a 3D path's buffer, on any of its channels or DMUS_PCHANNEL_ALL, with a `buffer` of 0.
// DMUS_PATH_PRIMARY_BUFFER gives the listener, which all the performance's paths share; DMUS_PATH_AUDIOPATH and
// DMUS_PATH_PERFORMANCE give those. Each stage has one object, so `class_id` and `index` are ignored.
DX_HRESULT dx_IDirectMusicAudioPath8_GetObjectInPath(DX_IDirectMusicAudioPath8 *path, DX_DWORD channel, DX_DWORD stage,
                                                     DX_DWORD buffer, const DX_GUID *class_id, DX_DWORD index,
                                                     const DX_GUID *interface_id, void **object);

DX_END_C
