// Missing, cut and damaged files: each gives an error code or plays. test_midi.c does the same for MIDI.
#include "audio_fixture.h"

#include <stdlib.h>
#include <string.h>

// 24 bits.
static uint32_t next_random(uint32_t *state)
{
    *state = *state * 1664525 + 1013904223;
    return *state >> 8;
}

static bool try_as_segment(const char *path)
{
    Segment *segment;
    const DX_HRESULT result = try_load(path, &segment);
    if (DX_FAILED(result)) {
        assert_int_equal(result, DX_DMUS_E_UNSUPPORTED_STREAM);
        assert_null(segment);
        return false;
    }
    dx_IDirectMusicSegment8_SetRepeats(segment, DX_DMUS_SEG_REPEAT_INFINITE);
    dx_IDirectMusicSegment8_Download(segment, audio.performance);
    if (DX_SUCCEEDED(play(segment, 0, NULL))) {
        audio_await_blocks(1);
    }
    dx_IDirectMusicSegment8_Release(segment);
    return true;
}

static bool try_as_graph(const char *path)
{
    DX_IGraphBuilder *graph;
    DX_IMediaControl *control;
    dx_CoCreateInstance(&DX_CLSID_FilterGraph, NULL, DX_CLSCTX_INPROC, &DX_IID_IGraphBuilder, (void **)&graph);
    dx_IGraphBuilder_QueryInterface(graph, &DX_IID_IMediaControl, (void **)&control);
    const DX_HRESULT result = dx_IGraphBuilder_RenderFile(graph, path, NULL);
    if (DX_FAILED(result)) {
        assert_int_equal(result, DX_VFW_E_UNSUPPORTED_STREAM);
    } else {
        dx_IGraphBuilder_SetLooping(graph, 1);
        dx_IMediaControl_Run(control);
        audio_await_blocks(1);
    }
    assert_int_equal(dx_IGraphBuilder_Release(graph), 1);
    assert_int_equal(dx_IMediaControl_Release(control), 0);
    return DX_SUCCEEDED(result);
}

static bool is_accepted(const uint8_t *bytes, size_t size)
{
    const FilePath path = scratch_path("bad");
    scratch_write("bad", bytes, size);
    Segment *effect;
    if (dx_IDirectMusicLoader8_LoadEffect(audio.loader, path.text, &effect) == DX_S_OK) {
        dx_IDirectMusicSegment8_Release(effect);
    }
    return try_as_segment(path.text) || try_as_graph(path.text);
}

static void survive_damage(const char *path)
{
    Error error;
    FileData file;
    assert_true(file_read(path, 100000, &file, &error));
    assert_true(is_accepted(file.bytes, file.size));
    for (size_t size = 0; size < file.size; size += 1 + size / 4) {
        const bool accepted = is_accepted(file.bytes, size);
        assert_true(!accepted || size >= 42); // no header is shorter
    }
    uint8_t *copy = memory_alloc(file.size, 1);
    uint32_t random = 1;
    for (int32_t round = 0; round < 60; round++) {
        memcpy(copy, file.bytes, file.size);
        for (int32_t i = 0; i <= round % 3; i++) {
            const size_t at = (size_t)((uint64_t)next_random(&random) * (round % 2 ? file.size : 48) >> 24);
            copy[at] = (uint8_t)next_random(&random);
        }
        is_accepted(copy, file.size);
    }
    for (size_t i = 12; i < file.size; i++) { // only the signature is left
        copy[i] = (uint8_t)next_random(&random);
    }
    is_accepted(copy, file.size);
    free(copy);
    file_data_free(&file);
}

TEST(a_damaged_wav_is_refused_or_plays)
{
    write_tone("tone.wav", 22050, 1000, 16384, 500, 0);
    survive_damage(scratch_path("tone.wav").text);
}

TEST(a_damaged_ogg_is_refused_or_plays)
{
    survive_damage(LOOPING_OGG);
}

TEST(a_damaged_mp3_is_refused_or_plays)
{
    survive_damage(STEPS_MP3);
}

TEST(a_damaged_flac_or_opus_file_is_refused_or_plays)
{
    survive_damage(STEPS_FLAC);
    survive_damage(STEPS_OPUS);
}

TEST(a_wav_with_no_frames_or_an_absurd_rate_is_refused)
{
    write_tone("empty.wav", 22050, 0, 0, 0, 0);
    assert_false(try_as_segment("empty.wav"));
    write_tone("slow.wav", 1, 0, 0, 100, 0);
    assert_false(try_as_segment("slow.wav"));
    write_tone("fast.wav", 1000000000, 0, 0, 100, 0);
    assert_false(try_as_segment("fast.wav"));
}

TEST(a_file_is_known_by_its_content_and_not_its_name)
{
    static const char text[] = "This is no sound at all.";
    scratch_write("text.wav", text, sizeof text);
    assert_false(try_as_segment("text.wav"));
    write_tone("größer 音.ogg", 22050, 1000, 16384, 500, 0);
    assert_true(try_as_segment("größer 音.ogg"));
    assert_false(try_as_segment(STEPS_MP3)); // which is for a graph
}

// SDL_mixer offers whatever it does not know to its player of tracker modules, which have no sure signature.
TEST(pictures_fonts_and_text_do_not_pass_for_music)
{
    assert_false(try_as_graph(SOURCE_DIR "/assets/icon.png"));
    assert_false(try_as_graph(SOURCE_DIR "/assets/fonts/Play-Bold.ttf"));
    assert_false(try_as_graph(SOURCE_DIR "/README.md"));
    uint8_t noise[20000];
    uint32_t random = 1;
    for (int32_t round = 0; round < 40; round++) {
        for (size_t i = 0; i < sizeof noise; i++) {
            noise[i] = (uint8_t)(next_random(&random) >> 16);
        }
        scratch_write("noise", noise, sizeof noise);
        assert_false(try_as_graph(scratch_path("noise").text));
    }
}

TEST(a_missing_file_or_a_folder_cannot_be_opened)
{
    Segment *segment;
    assert_int_equal(try_load("missing.wav", &segment), DX_DMUS_E_LOADER_FAILEDOPEN);
    assert_int_equal(try_load(SOURCE_DIR, &segment), DX_DMUS_E_LOADER_FAILEDOPEN);
    assert_int_equal((DX_DWORD)dx_IGraphBuilder_RenderFile(make_graph(NULL).builder, "missing.mp3", NULL), 0x80070002);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TO_DISK(a_damaged_wav_is_refused_or_plays),
        TO_DISK(a_damaged_ogg_is_refused_or_plays),
        TO_DISK(a_damaged_mp3_is_refused_or_plays),
        TO_DISK(a_damaged_flac_or_opus_file_is_refused_or_plays),
        TO_DISK(a_wav_with_no_frames_or_an_absurd_rate_is_refused),
        TO_DISK(a_file_is_known_by_its_content_and_not_its_name),
        TO_DISK(pictures_fonts_and_text_do_not_pass_for_music),
        TO_DISK(a_missing_file_or_a_folder_cannot_be_opened),
    };
    scratch_use("sound_files");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
