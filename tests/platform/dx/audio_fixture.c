#include "audio_fixture.h"

#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_OBJECTS = 64, WAV_HEADER_SIZE = 44 };

Audio audio;

static FilePath scratch_folder;
static FileData recorded;

// Of the disk driver, in the working folder. The name doubles as the driver's delay, 1 ms a block: on Windows SDL reads
// both settings into one buffer, so they must be the same text.
static char output[64];

static struct Owned {
    Segment *segments[MOST_OBJECTS];
    Path *paths[MOST_OBJECTS];
    Graph graphs[MOST_OBJECTS];
    State *states[MOST_OBJECTS];
    int32_t segment_count, state_count, path_count, graph_count;
} owned;

void scratch_use(const char *name)
{
    Error error;
    scratch_folder = file_path_join(SCRATCH_DIR "/Klänge 音", name);
    assert_true(folder_create(scratch_folder.text, &error));
    (void)snprintf(output, sizeof output, "1-%s.raw", name);
}

FilePath scratch_path(const char *name)
{
    return file_path_join(scratch_folder.text, name);
}

void scratch_write(const char *name, const void *bytes, size_t size)
{
    const FilePath path = scratch_path(name);
    SDL_RWops *file = SDL_RWFromFile(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(SDL_RWwrite(file, bytes, 1, size), size);
    SDL_RWclose(file);
}

void write_tone(const char *name, int32_t rate, double hertz, double peak, int32_t frames, int32_t silent_frames)
{
    const Uint32 size = 2 * (Uint32)(frames + silent_frames);
    uint8_t *bytes = memory_alloc(WAV_HEADER_SIZE + size, 1);
    SDL_RWops *out = SDL_RWFromMem(bytes, (int)(WAV_HEADER_SIZE + size));
    SDL_RWwrite(out, "RIFF", 4, 1);
    SDL_WriteLE32(out, WAV_HEADER_SIZE - 8 + size);
    SDL_RWwrite(out, "WAVEfmt \20\0\0\0\1\0\1\0", 16, 1); // 16 bytes of format: PCM, one channel
    SDL_WriteLE32(out, (Uint32)rate);
    SDL_WriteLE32(out, 2 * (Uint32)rate);
    SDL_RWwrite(out, "\2\0\20\0data", 8, 1); // 2 bytes a frame, 16 bits a sample
    SDL_WriteLE32(out, size);
    for (int32_t i = 0; i < frames; i++) {
        SDL_WriteLE16(out, (Uint16)lrint(peak * sin(2 * acos(-1) * hertz * i / rate)));
    }
    SDL_RWclose(out);
    scratch_write(name, bytes, WAV_HEADER_SIZE + size);
    free(bytes);
}

void write_midi(const char *name)
{
    // clang-format off
    static const uint8_t bytes[] = {
        'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, 96, // one track, 96 ticks a beat
        'M', 'T', 'r', 'k', 0, 0, 0, 26,
        0, 0xFF, 0x51, 3, 0x07, 0xA1, 0x20, // two beats a second
        0, 0xC0, 0,                         // piano
        0, 0xB0, 91, 0,                     // no reverb
        0, 0x90, 69, 120,                   // A
        24, 69, 0,                          // off, by running status
        0x81, 0x28, 0xFF, 0x2F, 0,          // the end, 168 ticks later
    };
    // clang-format on
    scratch_write(name, bytes, sizeof bytes);
}

void write_track(const char *name, const char *events, size_t size)
{
    uint8_t bytes[255] = "MThd\0\0\0\6\0\0\0\1\0\x60MTrk";
    enum { TRACK_AT = 22, END_SIZE = 4 };
    assert_true(TRACK_AT + size + END_SIZE <= sizeof bytes);
    bytes[TRACK_AT - 1] = (uint8_t)(size + END_SIZE);
    memcpy(bytes + TRACK_AT, events, size);
    memcpy(bytes + TRACK_AT + size, (const uint8_t[]){0, 0xFF, 0x2F, 0}, END_SIZE);
    scratch_write(name, bytes, TRACK_AT + size + END_SIZE);
    assert_int_equal(dx_SetSoundFont(SOUND_FONT), DX_S_OK);
}

void write_organ(const char *name, uint8_t key, uint8_t beats)
{
    const int32_t ticks = 96 * beats;
    const uint8_t events[] = {0, 0xC0, 16, 0, 0x90, key, 127, (uint8_t)(0x80 | ticks >> 7), ticks & 0x7F, 0x80, key, 0};
    write_track(name, (const char *)events, sizeof events);
}

static void *create(const DX_GUID *class_id, const DX_GUID *interface_id)
{
    void *object;
    assert_int_equal(dx_CoCreateInstance(class_id, NULL, DX_CLSCTX_INPROC, interface_id, &object), DX_S_OK);
    return object;
}

void audio_open(void)
{
    dx_CoInitialize(NULL);
    audio = (Audio){0};
    audio.loader = create(&DX_CLSID_DirectMusicLoader, &DX_IID_IDirectMusicLoader8);
    dx_IDirectMusicLoader8_EnableCache(audio.loader, &DX_GUID_DirectMusicAllTypes, 0);
    audio.performance = create(&DX_CLSID_DirectMusicPerformance, &DX_IID_IDirectMusicPerformance8);
    audio.init_result = dx_IDirectMusicPerformance8_InitAudio(
        audio.performance, NULL, NULL, NULL, DX_DMUS_APATH_DYNAMIC_STEREO, 64, DX_DMUS_AUDIOF_ALL, NULL);
    assert_int_equal(
        dx_IDirectMusicLoader8_SetSearchDirectory(audio.loader, &DX_GUID_DirectMusicAllTypes, scratch_folder.text, 0),
        DX_S_OK);
}

const char *audio_aim_at_disk(void)
{
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES); // the driver announces itself
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", output, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", output, 1);
    SDL_setenv("SDL_AUDIO_DISK_TIMESCALE", "0.1", 1); // the same delay, as sdl2-compat wants it
    return output;
}

int audio_open_to_disk(void **state)
{
    (void)state;
    audio_aim_at_disk();
    audio_open();
    assert_int_equal(audio.init_result, DX_S_OK);
    return 0;
}

int audio_open_by_hand(void **state)
{
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio_open();
    Mix_SetPostMix(NULL, NULL);
    return 0;
}

int audio_close(void **state)
{
    (void)state;
    if (!audio.loader) {
        return 0;
    }
    // Parents first, to show that the order is free.
    DX_SAFE_RELEASE(IDirectMusicLoader8, audio.loader);
    DX_SAFE_RELEASE(IDirectMusicPerformance8, audio.performance);
    for (int32_t i = 0; i < MOST_OBJECTS; i++) {
        dx_IDirectMusicSegment8_Release(owned.segments[i]);
        dx_IDirectMusicSegmentState8_Release(owned.states[i]);
        dx_IDirectMusicAudioPath8_Release(owned.paths[i]);
        dx_IGraphBuilder_Release(owned.graphs[i].builder);
        dx_IMediaControl_Release(owned.graphs[i].control);
        dx_IMediaPosition_Release(owned.graphs[i].position);
        dx_IMediaEvent_Release(owned.graphs[i].event);
        dx_IBasicAudio_Release(owned.graphs[i].audio);
    }
    owned = (struct Owned){0};
    dx_CoUninitialize();
    assert_false(SDL_WasInit(SDL_INIT_AUDIO)); // so no reference is left anywhere
    return 0;
}

void audio_pump(void)
{
    DxMessages messages;
    dx_PumpMessages(&messages);
    audio.losses += messages.sound_lost;
    audio.finds += messages.sound_found;
    SDL_Delay(1);
}

DX_HRESULT try_load(const char *path, Segment **segment)
{
    return dx_IDirectMusicLoader8_LoadObjectFromFile(audio.loader, &DX_CLSID_DirectMusicSegment,
                                                     &DX_IID_IDirectMusicSegment8, path, (void **)segment);
}

Segment *load(const char *path, DX_DWORD repeats)
{
    Segment **segment = &owned.segments[owned.segment_count++];
    assert_int_equal(try_load(path, segment), DX_S_OK);
    assert_int_equal(dx_IDirectMusicSegment8_SetRepeats(*segment, repeats), DX_S_OK);
    assert_int_equal(dx_IDirectMusicSegment8_Download(*segment, audio.performance), DX_S_OK);
    return *segment;
}

Path *make_path(DX_DWORD type)
{
    Path **path = &owned.paths[owned.path_count++];
    assert_int_equal(dx_IDirectMusicPerformance8_CreateStandardAudioPath(audio.performance, type, 1, 1, path), DX_S_OK);
    return *path;
}

Graph make_graph(const char *path)
{
    Graph *graph = &owned.graphs[owned.graph_count++];
    graph->builder = create(&DX_CLSID_FilterGraph, &DX_IID_IGraphBuilder);
    dx_IGraphBuilder_QueryInterface(graph->builder, &DX_IID_IMediaControl, (void **)&graph->control);
    dx_IGraphBuilder_QueryInterface(graph->builder, &DX_IID_IMediaPosition, (void **)&graph->position);
    dx_IGraphBuilder_QueryInterface(graph->builder, &DX_IID_IMediaEvent, (void **)&graph->event);
    dx_IGraphBuilder_QueryInterface(graph->builder, &DX_IID_IBasicAudio, (void **)&graph->audio);
    if (path) {
        assert_int_equal(dx_IGraphBuilder_RenderFile(graph->builder, path, NULL), DX_S_OK);
    }
    return *graph;
}

DX_HRESULT play(Segment *segment, DX_DWORD flags, Path *path)
{
    return dx_IDirectMusicPerformance8_PlaySegmentEx(audio.performance, segment, NULL, NULL, flags, 0, NULL, NULL,
                                                     path);
}

State *play_state(Segment *segment, DX_DWORD flags, int64_t time, void *from, Path *path)
{
    State **state = &owned.states[owned.state_count++];
    assert_int_equal(dx_IDirectMusicPerformance8_PlaySegmentEx(audio.performance, segment, NULL, NULL, flags, time,
                                                               state, from, path),
                     DX_S_OK);
    return *state;
}

bool is_playing(Segment *segment)
{
    const DX_HRESULT result = dx_IDirectMusicPerformance8_IsPlaying(audio.performance, segment, NULL);
    assert_true(DX_SUCCEEDED(result));
    return result == DX_S_OK;
}

double graph_seconds(Graph graph)
{
    DX_REFTIME seconds;
    assert_int_equal(dx_IMediaPosition_get_CurrentPosition(graph.position, &seconds), DX_S_OK);
    return seconds;
}

bool graph_has_ended(Graph graph)
{
    DX_REFTIME duration;
    assert_int_equal(dx_IMediaPosition_get_Duration(graph.position, &duration), DX_S_OK);
    return graph_seconds(graph) == duration;
}

Recording audio_render(int32_t blocks)
{
    file_data_free(&recorded);
    PcmFrame *frames = memory_alloc((size_t)blocks * BLOCK_FRAMES, sizeof *frames);
    recorded.bytes = (uint8_t *)frames;
    for (int32_t i = 0; i < blocks; i++) {
        audio_core_mix(frames + i * BLOCK_FRAMES);
    }
    return (Recording){frames, blocks * BLOCK_FRAMES};
}

// Without opening the file, which Windows would refuse while SDL writes it.
static int64_t blocks_on_disk(void)
{
    struct stat status;
    assert_int_equal(stat(output, &status), 0);
    return status.st_size / (int64_t)(BLOCK_FRAMES * sizeof(PcmFrame));
}

void audio_await_blocks(int32_t blocks)
{
    const int64_t goal = blocks_on_disk() + blocks + 3; // up to three were mixed already, and wait in buffers
    AWAIT(blocks_on_disk() >= goal);
}

Recording audio_finish(void)
{
    Error error;
    audio_await_blocks(2);
    const int32_t length = (int32_t)blocks_on_disk() * BLOCK_FRAMES;
    audio_close(NULL);
    file_data_free(&recorded);
    assert_true(file_read(output, INT32_MAX, &recorded, &error));
    return (Recording){(const PcmFrame *)recorded.bytes, length};
}
