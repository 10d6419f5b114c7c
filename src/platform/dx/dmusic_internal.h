// The DirectX Audio objects from the inside.
//
// Whatever the audio thread reads (a path's route, the audience, the mixer) is written under the core's lock. All else
// here belongs to the main thread, which is also the only one that frees: see performance_collect.
#pragma once

#include "ionwake/platform/dx/dmusic.h"
#include "playback.h"

typedef struct DX_IDirectMusicLoader8 Loader;
typedef struct DX_IDirectMusicSegment8 Segment;
typedef struct DX_IDirectMusicSegmentState8 SegmentState;
typedef struct DX_IDirectMusicPerformance8 Performance;
typedef struct DX_IDirectMusicAudioPath8 AudioPath;

// Some calls take an object of any of several kinds, so each begins with this.
typedef struct MusicObject {
    DxFace face;
    enum { OBJECT_LOADER, OBJECT_SEGMENT, OBJECT_STATE, OBJECT_PERFORMANCE, OBJECT_PATH } kind;
    DX_ULONG references;
} MusicObject;

struct DX_IDirectMusicSegment8 {
    MusicObject object;
    Clip clip;
    DX_DWORD repeats, priority, default_resolution;
    uint32_t downloads;

    // A loader's cache holds no reference: a segment leaves it when it is freed.
    Loader *cached_by; // null if it is in none
    Segment *next_cached;
    char *cached_path;
};

// A 3D buffer lies inside its path, and the listener and the DirectSound inside the performance; a reference on one is
// a reference on its owner. `latest` is what the getters return: it includes deferred values, which the mixer does not
// have yet.
struct DX_IDirectSound3DBuffer8 {
    DxFace face;
    AudioPath *path;
    SoundSource latest;
};

struct DX_IDirectSound3DListener8 {
    DxFace face;
    Performance *performance;
    Listener latest;
};

struct DX_IDirectSound8 {
    DxFace face;
    Performance *performance;
};

// The performance owns its paths. Each reference that the program holds on a path is also one on the performance, and
// a path without any stays until its last sound has ended; so there is no cycle, and release order is free.
struct DX_IDirectMusicAudioPath8 {
    MusicObject object;
    Performance *performance;
    AudioPath *next;
    bool active;
    DX_DWORD channels;
    uint32_t state_count;
    Route route;
    DX_IDirectSound3DBuffer8 buffer;
};

// One playing of a segment, on which it holds a reference. The performance holds one on the state until it is over.
struct DX_IDirectMusicSegmentState8 {
    MusicObject object;
    Segment *segment;
    AudioPath *path; // null once the performance has let go
    SegmentState *next;
    bool primary;
    Playback playback;
};

struct DX_IDirectMusicPerformance8 {
    MusicObject object;
    bool initialised;
    AudioPath *paths, *default_path;
    SegmentState *states;
    DX_LONG master_volume;
    DX_BOOL auto_download;
    Audience audience;
    DX_IDirectSound3DListener8 listener;
    DX_IDirectSound8 sound;
};

// E_POINTER for null, and NOT_INIT for a performance that is not initialised.
DX_HRESULT performance_check(const Performance *performance);

// Which of a performance's states are meant. A member that is left zero matches any.
typedef struct Selection {
    const Segment *segment;
    const SegmentState *state;
    const AudioPath *path;
    bool only_primary;
} Selection;

// At that time on the mixer's clock, or with 0 at once.
void performance_stop(Performance *performance, Selection selection, int64_t time);
bool performance_is_playing(Performance *performance, Selection selection);

// Whether all of these DMUS_SEGF_ flags are ones that we honour.
bool timing_flags_are_known(DX_DWORD flags);

// The performance owns the new path, which has no references yet.
DX_HRESULT path_create(Performance *performance, DX_DWORD type, DX_DWORD channels, AudioPath **path);
// Takes the segment out of any cache.
void segment_uncache(Segment *segment);
