// What the audio tests share: a loader and a performance, small sound files, and ways to get at the output.
#pragma once

#include "audio_core.h"
#include "ionwake/platform/dx/dmusic.h"
#include "ionwake/platform/dx/dshow.h"
#include "ionwake/platform/files.h"
#include "support/recording.h"

// One second at half scale: 0.4 s of 440 Hz, 0.4 s of 880 Hz, then silence. sounds/make.sh makes them.
#define STEPS_MP3 SOURCE_DIR "/tests/platform/dx/sounds/steps.mp3"
#define STEPS_OGG SOURCE_DIR "/tests/platform/dx/sounds/steps.ogg"
#define STEPS_FLAC SOURCE_DIR "/tests/platform/dx/sounds/steps.flac"
#define STEPS_OPUS SOURCE_DIR "/tests/platform/dx/sounds/steps.opus"
#define LOOPING_OGG SOURCE_DIR "/tests/platform/dx/sounds/loops_high_step.ogg"

#define SOUND_FONT "/usr/share/sounds/sf2/TimGM6mb.sf2" // from Debian's timgm6mb-soundfont

// Pumps until the condition holds; fails after 30 s.
#define AWAIT(condition)                                                                                               \
    for (const Uint64 deadline = SDL_GetTicks64() + 30000; !(condition);) {                                            \
        assert_true(SDL_GetTicks64() < deadline);                                                                      \
        audio_pump();                                                                                                  \
    }

typedef DX_IDirectMusicSegment8 Segment;
typedef DX_IDirectMusicSegmentState8 State;
typedef DX_IDirectMusicAudioPath8 Path;

typedef struct Audio {
    DX_IDirectMusicLoader8 *loader;           // its cache is off, so that each load is a segment of its own
    DX_IDirectMusicPerformance8 *performance; // its default path is dry
    DX_HRESULT init_result;
    int32_t losses, finds; // of the sound device, as the pump reported them
} Audio;

typedef struct Graph {
    DX_IGraphBuilder *builder;
    DX_IMediaControl *control;
    DX_IMediaPosition *position;
    DX_IMediaEvent *event;
    DX_IBasicAudio *audio;
} Graph;

extern Audio audio;

// Files that the tests write go in a folder of this name, inside one whose name is not ASCII.
void scratch_use(const char *name);
FilePath scratch_path(const char *name);
void scratch_write(const char *name, const void *bytes, size_t size);
// 16-bit mono: a sine of this peak, then silence.
void write_tone(const char *name, int32_t rate, double hertz, double peak, int32_t frames, int32_t silent_frames);
// A short piano note, then silence until 1 s.
void write_midi(const char *name);
// One track of these events and its end, at 96 ticks a beat. Chooses SOUND_FONT too.
void write_track(const char *name, const char *events, size_t size);
// An organ holds the key for that many half seconds, below 128, which is all the file.
void write_organ(const char *name, uint8_t key, uint8_t beats);

// cmocka set-ups. By hand, only audio_render moves the mixer; to disk, the audio thread runs at several times speed.
int audio_open_by_hand(void **state);
// Makes the next output a file, and returns its name.
const char *audio_aim_at_disk(void);
int audio_open_to_disk(void **state);
// Opens whatever output the environment names.
void audio_open(void);
// Also releases every segment, path and graph that was made with the calls below.
int audio_close(void **state);
void audio_pump(void);

DX_HRESULT try_load(const char *path, Segment **segment);
Segment *load(const char *path, DX_DWORD repeats);
Path *make_path(DX_DWORD type);
// With no file, if `path` is null.
Graph make_graph(const char *path);
DX_HRESULT play(Segment *segment, DX_DWORD flags, Path *path);
// The state is released with the audio.
State *play_state(Segment *segment, DX_DWORD flags, int64_t time, void *from, Path *path);
bool is_playing(Segment *segment);
double graph_seconds(Graph graph);
bool graph_has_ended(Graph graph);

// A recording lasts until the next one is made.
Recording audio_render(int32_t blocks);
// Waits until this many more blocks have reached the disk.
void audio_await_blocks(int32_t blocks);
// Closes the audio, and returns all that it wrote to the disk before it began to close.
Recording audio_finish(void);

#define BY_HAND(test) cmocka_unit_test_setup_teardown(test, audio_open_by_hand, audio_close)
#define TO_DISK(test) cmocka_unit_test_setup_teardown(test, audio_open_to_disk, audio_close)
