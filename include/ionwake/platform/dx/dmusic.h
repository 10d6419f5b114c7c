// DirectX Audio: a loader reads segments, and a performance plays them on audio paths.
//
// A WAV segment, and any from LoadEffect, is sampled: it plays on one of 32 voices, as often at once as wanted. A MIDI
// or Ogg segment is streamed: it plays only as the primary segment, in the one music slot that it shares with filter
// graphs (dshow.h).
// Each path has a volume, so music and effects get separate volumes by playing on separate paths. Changes of volume
// are smoothed and stops are faded, so neither clicks. Without a sound device everything works, unheard.
#pragma once

#include "ionwake/platform/dx/com.h"

typedef struct DX_IDirectMusicLoader8 DX_IDirectMusicLoader8;
typedef struct DX_IDirectMusicSegment8 DX_IDirectMusicSegment8;
typedef struct DX_IDirectMusicPerformance8 DX_IDirectMusicPerformance8;
typedef struct DX_IDirectMusicAudioPath8 DX_IDirectMusicAudioPath8;

#define DX_DMUS_E_UNSUPPORTED_STREAM ((DX_HRESULT)0x88781150)
#define DX_DMUS_E_ALREADY_INITED ((DX_HRESULT)0x88781151)
#define DX_DMUS_E_NOT_FOUND ((DX_HRESULT)0x88781161)
#define DX_DMUS_E_NOT_INIT ((DX_HRESULT)0x88781162)
#define DX_DMUS_E_LOADER_BADPATH ((DX_HRESULT)0x88781181)
#define DX_DMUS_E_LOADER_FAILEDOPEN ((DX_HRESULT)0x88781182)
#define DX_DMUS_E_LOADER_FORMATNOTSUPPORTED ((DX_HRESULT)0x88781183)
#define DX_DMUS_E_SEGMENT_INIT_FAILED ((DX_HRESULT)0x88781203)
#define DX_DMUS_E_AUDIOPATH_INACTIVE ((DX_HRESULT)0x88781229)

enum {
    DX_DMUS_APATH_SHARED_STEREOPLUSREVERB = 1,
    DX_DMUS_APATH_DYNAMIC_3D = 6,     // mono and dry, with one position for all its sounds (dsound.h)
    DX_DMUS_APATH_DYNAMIC_STEREO = 8, // dry
};

enum { DX_DMUS_AUDIOF_ALL = 0x3F };
enum { DX_DMUS_SEGF_SECONDARY = 0x80 };
enum { DX_DMUS_PATH_BUFFER = 0x6000, DX_DMUS_PATH_PRIMARY_BUFFER = 0x8000 };
enum { DX_AUDIOPATH_VOLUME_MIN = -9600, DX_AUDIOPATH_VOLUME_MAX = 0 }; // 1/100 dB; the minimum is silence
#define DX_DMUS_SEG_REPEAT_INFINITE 0xFFFFFFFFu
#define DX_DMUS_PCHANNEL_ALL 0xFFFFFFFBu

extern const DX_GUID DX_CLSID_DirectMusicLoader, DX_IID_IDirectMusicLoader8;
extern const DX_GUID DX_CLSID_DirectMusicPerformance, DX_IID_IDirectMusicPerformance8;
extern const DX_GUID DX_CLSID_DirectMusicSegment, DX_IID_IDirectMusicSegment8;
extern const DX_GUID DX_GUID_DirectMusicAllTypes, DX_GUID_All_Objects, DX_GUID_NULL;

// Ours: names the .sf2 or .sf3 file for MIDI segments loaded from now on; null leaves the choice to the system.
// LOADER_FAILEDOPEN if the file is missing or is no sound font.
DX_HRESULT dx_SetSoundFont(const char *path);

DX_ULONG dx_IDirectMusicLoader8_Release(DX_IDirectMusicLoader8 *loader);
// The folder in which relative names are looked up. `type` is GUID_DirectMusicAllTypes.
DX_HRESULT dx_IDirectMusicLoader8_SetSearchDirectory(DX_IDirectMusicLoader8 *loader, const DX_GUID *type,
                                                     const char *path, DX_BOOL clear_cache);
// Loads WAV, MIDI or Ogg, told apart by content. LOADER_FAILEDOPEN: unreadable. UNSUPPORTED_STREAM: damaged or of
// another kind, MP3 included. LOADER_FORMATNOTSUPPORTED: MIDI, and there is no synthesiser or sound font.
DX_HRESULT dx_IDirectMusicLoader8_LoadObjectFromFile(DX_IDirectMusicLoader8 *loader, const DX_GUID *class_id,
                                                     const DX_GUID *interface_id, const char *path, void **segment);
// Ours: decodes a whole file into a sampled segment. It may be WAV, or up to 30 s of any format that a filter graph
// plays. LOADER_FAILEDOPEN: unreadable. UNSUPPORTED_STREAM: damaged, too long or of another kind, MIDI included.
DX_HRESULT dx_IDirectMusicLoader8_LoadEffect(DX_IDirectMusicLoader8 *loader, const char *path,
                                             DX_IDirectMusicSegment8 **segment);

// A released segment plays on to its end.
DX_ULONG dx_IDirectMusicSegment8_Release(DX_IDirectMusicSegment8 *segment);
// n repeats are n + 1 plays. Read when play starts.
DX_HRESULT dx_IDirectMusicSegment8_SetRepeats(DX_IDirectMusicSegment8 *segment, DX_DWORD repeats);
// Ours: with every voice busy, a new sound takes the oldest voice of the lowest priority, but never one whose priority
// is above its own, nor the primary segment's. 0 at first. Read when play starts.
DX_HRESULT dx_IDirectMusicSegment8_SetPriority(DX_IDirectMusicSegment8 *segment, DX_DWORD priority);
// A segment can be played only after Download.
DX_HRESULT dx_IDirectMusicSegment8_Download(DX_IDirectMusicSegment8 *segment, DX_IDirectMusicPerformance8 *performance);
DX_HRESULT dx_IDirectMusicSegment8_Unload(DX_IDirectMusicSegment8 *segment, DX_IDirectMusicPerformance8 *performance);

DX_ULONG dx_IDirectMusicPerformance8_Release(DX_IDirectMusicPerformance8 *performance);
// `music`, `sound` and `parameters` must be null; `window`, `channels` and `flags` have no effect. S_FALSE: there is no
// sound device for now. One performance at a time can be initialised.
DX_HRESULT dx_IDirectMusicPerformance8_InitAudio(DX_IDirectMusicPerformance8 *performance, void *music, void *sound,
                                                 DX_HWND window, DX_DWORD default_path_type, DX_DWORD channels,
                                                 DX_DWORD flags, void *parameters);
DX_HRESULT dx_IDirectMusicPerformance8_CloseDown(DX_IDirectMusicPerformance8 *performance);
// With flags 0 the segment is the primary one, and ends the last; with DMUS_SEGF_SECONDARY it is mixed on top. A null
// `path` is the default path; all else must be null or 0. S_FALSE: not played, as every voice has a higher priority.
DX_HRESULT dx_IDirectMusicPerformance8_PlaySegmentEx(DX_IDirectMusicPerformance8 *performance,
                                                     DX_IDirectMusicSegment8 *segment, const char *name,
                                                     void *transition, DX_DWORD flags, int64_t start_time, void *state,
                                                     void *from, DX_IDirectMusicAudioPath8 *path);
// Stops every instance of the segment or, with null, every segment. All else must be null or 0.
DX_HRESULT dx_IDirectMusicPerformance8_Stop(DX_IDirectMusicPerformance8 *performance, DX_IDirectMusicSegment8 *segment,
                                            void *state, DX_LONG time, DX_DWORD flags);
// S_OK if any instance plays, S_FALSE if none.
DX_HRESULT dx_IDirectMusicPerformance8_IsPlaying(DX_IDirectMusicPerformance8 *performance,
                                                 DX_IDirectMusicSegment8 *segment, void *state);
DX_HRESULT dx_IDirectMusicPerformance8_CreateStandardAudioPath(DX_IDirectMusicPerformance8 *performance, DX_DWORD type,
                                                               DX_DWORD channels, DX_BOOL activate,
                                                               DX_IDirectMusicAudioPath8 **path);
DX_HRESULT dx_IDirectMusicPerformance8_GetDefaultAudioPath(DX_IDirectMusicPerformance8 *performance,
                                                           DX_IDirectMusicAudioPath8 **path);

// A released path's sounds play on to their end.
DX_ULONG dx_IDirectMusicAudioPath8_Release(DX_IDirectMusicAudioPath8 *path);
// Deactivating stops the path's sounds, and no others. S_FALSE if nothing changes.
DX_HRESULT dx_IDirectMusicAudioPath8_Activate(DX_IDirectMusicAudioPath8 *path, DX_BOOL activate);
// `duration` must be 0: to fade, call this once a frame.
DX_HRESULT dx_IDirectMusicAudioPath8_SetVolume(DX_IDirectMusicAudioPath8 *path, DX_LONG volume, DX_DWORD duration);
// Ours, for choosing a free path from a pool: S_OK if any sound plays on it, S_FALSE if none.
DX_HRESULT dx_IDirectMusicAudioPath8_IsPlaying(DX_IDirectMusicAudioPath8 *path);
// DMUS_PCHANNEL_ALL with DMUS_PATH_BUFFER gives a 3D path's buffer; channel 0 with DMUS_PATH_PRIMARY_BUFFER gives the
// listener, which all paths share. `buffer` and `index` are 0; `class_id` is GUID_NULL or GUID_All_Objects.
DX_HRESULT dx_IDirectMusicAudioPath8_GetObjectInPath(DX_IDirectMusicAudioPath8 *path, DX_DWORD channel, DX_DWORD stage,
                                                     DX_DWORD buffer, const DX_GUID *class_id, DX_DWORD index,
                                                     const DX_GUID *interface_id, void **object);
