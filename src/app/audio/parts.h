// The parts of Audio: speakers.c plays effects, jukebox.c music, and soundtrack.c finds the player's own.
#pragma once

#include "audio.h"
#include "ionwake/platform/dx/dmusic.h"
#include "ionwake/platform/dx/dshow.h"
#include "ionwake/platform/dx/dsound.h"
#include "ionwake/platform/files.h"

enum { PLACED_SPEAKERS = 32 }; // as many as there are voices

typedef struct Speaker {
    DX_IDirectMusicAudioPath8 *path;
    DX_IDirectSound3DBuffer8 *buffer;
    uint64_t hum; // its key, or 0
} Speaker;

typedef struct Speakers {
    DX_IDirectMusicSegment8 **segments; // by the content's index
    DX_IDirectSound3DListener8 *listener;
    Speaker placed[PLACED_SPEAKERS], humming[MAX_HUMS];
    int32_t next;
} Speakers;

// MP3 plays through a filter graph, and all else as a segment.
typedef struct Track {
    DX_IDirectMusicSegment8 *segment;
    DX_IGraphBuilder *graph;
    DX_IMediaControl *control;
    DX_IMediaPosition *position;
} Track;

typedef struct Jukebox {
    Track *tracks; // by the content's index
    DX_IDirectMusicAudioPath8 *path;
    int32_t playing; // or NOT_FOUND
    int32_t level;   // ticks of fading that are left before silence
    float gain;      // the player's
} Jukebox;

struct Audio {
    const Content *content;
    DX_IDirectMusicLoader8 *loader;
    DX_IDirectMusicPerformance8 *performance;
    Speakers speakers;
    Jukebox jukebox;
};

FilePath audio_file(const Audio *audio, const AudioFolders *folders, ContentKind kind, int32_t index);
DX_HRESULT segment_load(const Audio *audio, const char *path, DX_IDirectMusicSegment8 **segment);

// Of a gain from 0 to 1, in hundredths of a decibel.
DX_LONG volume_of(float gain);

bool speakers_open(Audio *audio, const AudioFolders *folders, Error *error);
void speakers_close(Audio *audio);
void speakers_set_volume(const Audio *audio, DX_LONG volume);

// Leaves the track empty on failure.
DX_HRESULT track_load(const Audio *audio, int32_t index, const char *path);
bool track_is_loaded(const Track *track);
bool jukebox_open(Audio *audio, const AudioFolders *folders, Notices *notices, Error *error);
void jukebox_close(Audio *audio);

void soundtrack_load(const Audio *audio, const char *user_folder, Notices *notices);
