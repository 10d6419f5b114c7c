// The result codes and lifetimes of the audio objects.
#include "audio_fixture.h"

#include <math.h>
#include <string.h>

enum { SECONDARY = DX_DMUS_SEGF_SECONDARY };

static Segment *load_loop(void)
{
    write_tone("loop.wav", AUDIO_RATE, 100, 10000, 441, 0);
    return load("loop.wav", DX_DMUS_SEG_REPEAT_INFINITE);
}

static DX_HRESULT create(const DX_GUID *class_id, const DX_GUID *interface_id, void *object)
{
    return dx_CoCreateInstance(class_id, NULL, DX_CLSCTX_INPROC_SERVER, interface_id, object);
}

static DX_HRESULT init(DX_IDirectMusicPerformance8 *performance)
{
    return dx_IDirectMusicPerformance8_InitAudio(performance, NULL, NULL, NULL, 1, 64, DX_DMUS_AUDIOF_ALL, NULL);
}

static DX_HRESULT get_buffer(Path *path, DX_DWORD stage, const DX_GUID *interface_id, void *object)
{
    return dx_IDirectMusicAudioPath8_GetObjectInPath(path, DX_DMUS_PCHANNEL_ALL, stage, 0, &DX_GUID_NULL, 0,
                                                     interface_id, object);
}

TEST(creating_needs_com_a_known_class_and_its_interface)
{
    void *object = &object;
    assert_int_equal(create(&DX_GUID_NULL, &DX_IID_IGraphBuilder, &object), DX_REGDB_E_CLASSNOTREG);
    assert_null(object);
    assert_int_equal(create(&DX_CLSID_FilterGraph, &DX_IID_IDirectMusicLoader8, &object), DX_E_NOINTERFACE);
    assert_int_equal(create(&DX_CLSID_FilterGraph, &DX_IID_IGraphBuilder, NULL), DX_E_POINTER);
    assert_int_equal(dx_CoInitialize(NULL), DX_S_FALSE);
    dx_CoUninitialize();
    dx_CoUninitialize();
    assert_int_equal(create(&DX_CLSID_FilterGraph, &DX_IID_IGraphBuilder, &object), DX_CO_E_NOTINITIALIZED);
    assert_int_equal(dx_CoInitialize(NULL), DX_S_OK);
}

TEST(one_performance_is_initialised_at_a_time)
{
    DX_IDirectMusicPerformance8 *second;
    assert_int_equal(create(&DX_CLSID_DirectMusicPerformance, &DX_IID_IDirectMusicPerformance8, &second), DX_S_OK);
    assert_int_equal(init(audio.performance), DX_DMUS_E_ALREADY_INITED);
    assert_int_equal(dx_IDirectMusicPerformance8_CloseDown(second), DX_S_OK);
    assert_int_equal(init(second), DX_DMUS_E_ALREADY_INITED);
    dx_IDirectMusicPerformance8_CloseDown(audio.performance);
    assert_int_equal(init(second), DX_S_OK);
    assert_int_equal(dx_IDirectMusicPerformance8_Release(second), 0);
}

TEST(closing_down_ends_all_sound_and_later_calls)
{
    Segment *loop = load_loop();
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_3D), *other = path;
    play(loop, SECONDARY, path);
    assert_true(peak(audio_render(1)) > 0);
    assert_int_equal(dx_IDirectMusicPerformance8_CloseDown(audio.performance), DX_S_OK);
    assert_int_equal(dx_IDirectMusicPerformance8_CloseDown(audio.performance), DX_S_OK);
    assert_int_equal(peak(slice(audio_render(3), 0.01, 0.03)), 0);
    assert_int_equal(play(loop, 0, NULL), DX_DMUS_E_NOT_INIT);
    assert_int_equal(dx_IDirectMusicPerformance8_Stop(audio.performance, NULL, NULL, 0, 0), DX_DMUS_E_NOT_INIT);
    assert_int_equal(dx_IDirectMusicSegment8_Download(loop, audio.performance), DX_DMUS_E_NOT_INIT);
    assert_int_equal(dx_IDirectMusicAudioPath8_Activate(path, 1), DX_DMUS_E_NOT_INIT);
    assert_int_equal(dx_IDirectMusicPerformance8_CreateStandardAudioPath(audio.performance, 6, 1, 1, &other),
                     DX_DMUS_E_NOT_INIT);
    assert_null(other);
}

TEST(the_search_folder_must_exist)
{
    const DX_GUID *all = &DX_GUID_DirectMusicAllTypes;
    const char *sounds = SOURCE_DIR "/tests/platform/dx/sounds";
    assert_int_equal(dx_IDirectMusicLoader8_SetSearchDirectory(audio.loader, all, sounds, 0), DX_S_OK);
    assert_int_equal(dx_IDirectMusicLoader8_SetSearchDirectory(audio.loader, all, sounds, 0), DX_S_FALSE);
    assert_int_equal(dx_IDirectMusicLoader8_SetSearchDirectory(audio.loader, all, STEPS_OGG, 0),
                     DX_DMUS_E_LOADER_BADPATH);
    assert_non_null(load("steps.ogg", 0));
}

TEST(playing_needs_a_downloaded_segment_and_an_active_path)
{
    Segment *loop = load_loop();
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    assert_int_equal(dx_IDirectMusicAudioPath8_Activate(path, 1), DX_S_FALSE);
    assert_int_equal(dx_IDirectMusicAudioPath8_Activate(path, 0), DX_S_OK);
    assert_int_equal(play(loop, 0, path), DX_DMUS_E_AUDIOPATH_INACTIVE);
    assert_int_equal(play(NULL, 0, NULL), DX_E_POINTER);
    assert_int_equal(play(loop, 0x200, NULL), DX_E_NOTIMPL);
    assert_int_equal(dx_IDirectMusicSegment8_Unload(loop, audio.performance), DX_S_OK);
    assert_int_equal(play(loop, 0, NULL), DX_DMUS_E_SEGMENT_INIT_FAILED);
}

TEST(a_streamed_segment_is_neither_secondary_nor_3d)
{
    Segment *music = load(STEPS_OGG, 0);
    assert_int_equal(play(music, SECONDARY, NULL), DX_E_NOTIMPL);
    assert_int_equal(play(music, 0, make_path(DX_DMUS_APATH_DYNAMIC_3D)), DX_E_NOTIMPL);
}

TEST(a_primary_segment_ends_the_last_one_and_no_secondary)
{
    Segment *sampled = load_loop(), *effect = load_loop(), *streamed = load(STEPS_OGG, DX_DMUS_SEG_REPEAT_INFINITE);
    play(sampled, 0, NULL);
    play(effect, SECONDARY, NULL);
    assert_true(is_playing(sampled));
    play(streamed, 0, NULL);
    assert_true(is_playing(streamed) && is_playing(effect) && !is_playing(sampled));
    play(sampled, 0, NULL);
    assert_true(!is_playing(streamed) && is_playing(effect) && is_playing(sampled));
}

TEST(a_released_segment_plays_on_through_its_released_path)
{
    Segment *segment;
    Path *path;
    write_tone("short.wav", AUDIO_RATE, 1000, 10000, 2000, 0);
    assert_int_equal(try_load("short.wav", &segment), DX_S_OK);
    dx_IDirectMusicSegment8_Download(segment, audio.performance);
    dx_IDirectMusicPerformance8_CreateStandardAudioPath(audio.performance, 8, 1, 1, &path);
    play(segment, SECONDARY, path);
    assert_int_equal(dx_IDirectMusicSegment8_Release(segment), 1);
    assert_int_equal(dx_IDirectMusicAudioPath8_Release(path), 0);
    assert_false(is_playing(load_loop())); // any such call frees what is no longer in use
    assert_near(peak(audio_render(5)), 10000, 10);
}

TEST(the_default_path_has_a_volume_too)
{
    Path *path;
    assert_int_equal(dx_IDirectMusicPerformance8_GetDefaultAudioPath(audio.performance, &path), DX_S_OK);
    assert_int_equal(dx_IDirectMusicAudioPath8_SetVolume(path, -602, 0), DX_S_OK);
    assert_int_equal(dx_IDirectMusicAudioPath8_SetVolume(path, 1, 0), DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectMusicAudioPath8_SetVolume(path, -9601, 0), DX_E_INVALIDARG);
    dx_IDirectMusicAudioPath8_Release(path);
    play(load_loop(), 0, NULL);
    assert_near(peak(audio_render(2)), 5000, 3);
}

TEST(only_a_3d_path_has_a_3d_buffer)
{
    const DX_GUID *id = &DX_IID_IDirectSound3DBuffer8;
    DX_IDirectSound3DBuffer8 *buffer;
    Path *path;
    assert_int_equal(dx_IDirectMusicPerformance8_CreateStandardAudioPath(audio.performance, 99, 1, 1, &path),
                     DX_E_INVALIDARG);
    assert_int_equal(get_buffer(make_path(8), DX_DMUS_PATH_BUFFER, id, &buffer), DX_DMUS_E_NOT_FOUND);
    path = make_path(DX_DMUS_APATH_DYNAMIC_3D);
    assert_int_equal(get_buffer(path, 0x6100, id, &buffer), DX_DMUS_E_NOT_FOUND);
    assert_int_equal(get_buffer(path, DX_DMUS_PATH_BUFFER, &DX_IID_IGraphBuilder, &buffer), DX_E_NOINTERFACE);
    assert_int_equal(get_buffer(path, DX_DMUS_PATH_BUFFER, id, &buffer), DX_S_OK);
    assert_int_equal(dx_IDirectSound3DBuffer8_Release(buffer), 1);
}

TEST(an_empty_graph_runs_but_has_no_position)
{
    const Graph graph = make_graph(NULL);
    DX_REFTIME seconds;
    void *object;
    assert_int_equal(dx_IGraphBuilder_QueryInterface(graph.builder, &DX_GUID_NULL, &object), DX_E_NOINTERFACE);
    assert_int_equal(dx_IMediaControl_Run(graph.control), DX_S_OK);
    assert_int_equal(dx_IMediaControl_Stop(graph.control), DX_S_OK);
    assert_int_equal(dx_IMediaPosition_put_CurrentPosition(graph.position, 0), DX_E_NOTIMPL);
    assert_int_equal(dx_IMediaPosition_get_CurrentPosition(graph.position, &seconds), DX_E_NOTIMPL);
    assert_int_equal(dx_IMediaPosition_get_Duration(graph.position, &seconds), DX_E_NOTIMPL);
}

TEST(a_graph_takes_one_file_and_positions_within_it)
{
    const Graph graph = make_graph(STEPS_OGG);
    assert_int_equal(dx_IGraphBuilder_RenderFile(graph.builder, STEPS_MP3, NULL), DX_E_NOTIMPL);
    assert_int_equal(dx_IGraphBuilder_SetVolume(graph.builder, 1), DX_E_INVALIDARG);
    assert_int_equal(dx_IMediaPosition_put_CurrentPosition(graph.position, -1), DX_E_INVALIDARG);
    assert_int_equal(dx_IMediaPosition_put_CurrentPosition(graph.position, NAN), DX_E_INVALIDARG);
    assert_true(graph_seconds(graph) == 0);
    assert_int_equal(dx_IMediaPosition_put_CurrentPosition(graph.position, INFINITY), DX_S_OK);
    assert_near(lrint(1000 * graph_seconds(graph)), 1000, 1);
    assert_int_equal(dx_IMediaControl_Run(graph.control), DX_S_OK);
    assert_true(graph_has_ended(graph));
}

TEST(the_base_path_is_the_folder_of_the_program)
{
    FilePath base;
    assert_int_equal(dx_GetBasePath(base.text, 2), DX_E_INVALIDARG);
    assert_int_equal(dx_GetBasePath(base.text, sizeof base.text), DX_S_OK);
    assert_true(file_exists(file_path_join(base.text, "test_dx_audio_calls").text) ||
                file_exists(file_path_join(base.text, "test_dx_audio_calls.exe").text));
}

TEST(a_failure_to_load_can_be_put_in_words)
{
    assert_non_null(strstr(dx_DXGetErrorDescription8(DX_DMUS_E_LOADER_FAILEDOPEN), "missing"));
    assert_non_null(strstr(dx_DXGetErrorDescription8(DX_VFW_E_UNSUPPORTED_STREAM), "damaged"));
    assert_non_null(strstr(dx_DXGetErrorDescription8(DX_DMUS_E_LOADER_FORMATNOTSUPPORTED), "sound font"));
    assert_non_null(strstr(dx_DXGetErrorDescription8(-1), "unknown"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BY_HAND(creating_needs_com_a_known_class_and_its_interface),
        BY_HAND(one_performance_is_initialised_at_a_time),
        BY_HAND(closing_down_ends_all_sound_and_later_calls),
        BY_HAND(the_search_folder_must_exist),
        BY_HAND(playing_needs_a_downloaded_segment_and_an_active_path),
        BY_HAND(a_streamed_segment_is_neither_secondary_nor_3d),
        BY_HAND(a_primary_segment_ends_the_last_one_and_no_secondary),
        BY_HAND(a_released_segment_plays_on_through_its_released_path),
        BY_HAND(the_default_path_has_a_volume_too),
        BY_HAND(only_a_3d_path_has_a_3d_buffer),
        BY_HAND(an_empty_graph_runs_but_has_no_position),
        BY_HAND(a_graph_takes_one_file_and_positions_within_it),
        BY_HAND(the_base_path_is_the_folder_of_the_program),
        BY_HAND(a_failure_to_load_can_be_put_in_words),
    };
    scratch_use("audio_calls");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
