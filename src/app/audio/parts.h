// The parts of Audio: speakers.c plays effects, tracks.c finds and loads music, and jukebox.c plays it.
#pragma once

#include "audio.h"
#include "ionwake/platform/dx/dmusic.h"
#include "ionwake/platform/dx/dshow.h"
#include "ionwake/platform/dx/dsound.h"
#include "ionwake/storage/inventory.h"

enum { PLACED_SPEAKERS = 32 }; // as many as there are voices

typedef struct Speaker {
    DX_IDirectMusicAudioPath8 *path;
    DX_IDirectSound3DBuffer8 *buffer;
    uint64_t hum; // the key of the hum that it plays, or 0
} Speaker;

typedef struct Speakers {
    DX_IDirectMusicSegment8 **segments; // by the content's index; null until it is loaded, and if that fails
    bool *tried;                        // by the same: whether it has had its turn to be loaded
    DX_IDirectSound3DListener8 *listener;
    Speaker placed[PLACED_SPEAKERS], humming[MAX_HUMS];
    int32_t next; // the placed speaker that was taken last
} Speakers;

typedef enum TrackOrigin { TRACK_OF_GAME, TRACK_OF_PACK, TRACK_OF_PLAYER } TrackOrigin;

// WAV, Ogg, MIDI and all of a pack's play as a segment, and all else through a filter graph. The other's pointers are
// null.
typedef struct Track {
    TrackOrigin origin;
    FilePath file;         // as notices name it
    int32_t frames_at_end; // how long it has been seen stopped
    bool is_shelved;       // one of the game's own, which is in memory only while it plays; now it is not
    DX_IDirectMusicSegment8 *segment;
    DX_IGraphBuilder *graph;
    DX_IMediaControl *control;
    DX_IMediaPosition *position;
} Track;

typedef struct Jukebox {
    Track *tracks; // by the content's index
    DX_IDirectMusicAudioPath8 *path;
    int32_t playing;    // or NOT_FOUND
    int32_t level;      // ticks of fading that are left before silence
    float gain;         // from the player's setting for music
    int32_t duck_ticks; // for which it is still to give way to the effects
    float ducked;       // how far it has, 0 to 1
} Jukebox;

struct Audio {
    const Content *content;
    Notices *notices;
    FilePath assets_folder, pack_folder;
    // Open only while something is being loaded, since Windows will not let an open zip be replaced.
    Inventory pack_files;
    DX_IDirectMusicLoader8 *loader;
    DX_IDirectMusicPerformance8 *performance;
    Speakers speakers;
    Jukebox jukebox;
};

// Turns a gain from 0 to 1 into hundredths of a decibel.
DX_LONG volume_of(float gain);

// A quick look at one of the game's own files, which is loaded only later: whether it is there, and begins as it
// should.
bool own_file_seems_sound(const Audio *audio, const char *file, Error *error);
// Loads a file of the pack. Close `pack_files` when there are no more to load.
DX_HRESULT load_from_pack(Audio *audio, const char *file, bool as_effect, DX_IDirectMusicSegment8 **segment);

bool speakers_open(Audio *audio, Error *error);
void speakers_close(Audio *audio);
void speakers_set_volume(const Audio *audio, DX_LONG volume);

bool jukebox_open(Audio *audio, const char *user_folder, Error *error);
void jukebox_close(Audio *audio);

// Fills the jukebox's tracks. Fails only if one of the game's own files is missing, or no sound at all.
bool tracks_load(Audio *audio, const char *user_folder, Error *error);
// Loads a track that is shelved, once its file has been downloaded. Returns whether it can be played.
bool track_prepare(Audio *audio, int32_t index);
// Frees those of the game's own that are in memory, but for one.
void tracks_shelve(Audio *audio, int32_t kept);
// For a player's or a pack's track that will not start, or has stopped in mid-play: says so, and loads the next in
// line.
void track_replace_broken(Audio *audio, int32_t index);
void track_free(Track *track);
