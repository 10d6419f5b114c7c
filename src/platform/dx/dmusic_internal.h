// The DirectX Audio objects from the inside.
//
// Whatever the audio thread reads (a path's route, the mixer) is written under the core's lock. All else here belongs
// to the main thread, which is also the only one that frees: see performance_collect.
#pragma once

#include "ionwake/platform/dx/dmusic.h"
#include "mixer.h"
#include "stream.h"

typedef struct DX_IDirectMusicPerformance8 Performance;
typedef struct DX_IDirectMusicAudioPath8 AudioPath;

typedef struct DX_IDirectMusicSegment8 {
    DX_ULONG references;
    Stream *stream; // null for a sampled segment
    Sample sample;
    DX_DWORD repeats, priority;
    bool downloaded;
} Segment;

// A 3D buffer lies inside its path, and the listener inside the performance; a reference on one is a reference on its
// owner. `latest` is what the getters return: it includes deferred values, which the mixer does not have yet.
struct DX_IDirectSound3DBuffer8 {
    AudioPath *path;
    SoundSource latest;
};

struct DX_IDirectSound3DListener8 {
    Performance *performance;
    Listener latest;
};

// The performance owns its paths. Each reference that the program holds on a path is also one on the performance, and
// a path without any stays until its last sound has ended; so there is no cycle, and release order is free.
struct DX_IDirectMusicAudioPath8 {
    DX_ULONG references;
    Performance *performance;
    AudioPath *next;
    bool active;
    Route route;
    DX_IDirectSound3DBuffer8 buffer;
};

// One playing of a segment, which holds a reference on it.
typedef struct Instance {
    Segment *segment; // null if the place is free
    AudioPath *path;
    bool primary;
} Instance;

enum { STREAM_INSTANCE = VOICE_COUNT, INSTANCE_COUNT };

struct DX_IDirectMusicPerformance8 {
    DX_ULONG references;
    bool initialised;
    AudioPath *paths, *default_path;
    Instance instances[INSTANCE_COUNT]; // one for each voice, then one for the music slot
    DX_IDirectSound3DListener8 listener;
};

// These two concern the sounds of that segment on that path. A null segment or path matches any.
void performance_stop(Performance *performance, const Segment *segment, const AudioPath *path);
bool performance_is_playing(Performance *performance, const Segment *segment, const AudioPath *path);

// The performance owns the new path, which has no references until path_retain gives it one.
DX_HRESULT path_create(Performance *performance, DX_DWORD type, AudioPath **path);
AudioPath *path_retain(AudioPath *path);
