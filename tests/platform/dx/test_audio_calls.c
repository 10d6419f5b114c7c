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

static DX_HRESULT init(DX_IDirectMusicPerformance8 *performance, void *sound, DX_DWORD path_type)
{
    return dx_IDirectMusicPerformance8_InitAudio(performance, NULL, sound, NULL, path_type, 64, DX_DMUS_AUDIOF_ALL,
                                                 NULL);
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

TEST(two_performances_play_together_and_each_stops_only_its_own)
{
    DX_IDirectMusicPerformance8 *second;
    assert_int_equal(create(&DX_CLSID_DirectMusicPerformance, &DX_IID_IDirectMusicPerformance8, &second), DX_S_OK);
    assert_int_equal(init(audio.performance, NULL, DX_DMUS_APATH_DYNAMIC_MONO), DX_DMUS_E_ALREADY_INITED);
    assert_int_equal(init(second, NULL, DX_DMUS_APATH_DYNAMIC_MONO), DX_S_OK);
    Segment *loop = load_loop();
    play(loop, 0, NULL);
    assert_int_equal(
        dx_IDirectMusicPerformance8_PlaySegmentEx(second, loop, NULL, NULL, 0, 0, NULL, NULL, make_path(8)),
        DX_E_INVALIDARG);
    assert_int_equal(dx_IDirectMusicPerformance8_PlaySegmentEx(second, loop, NULL, NULL, 0, 0, NULL, NULL, NULL),
                     DX_S_OK);
    assert_near(peak(audio_render(2)), 20000, 3);
    assert_int_equal(dx_IDirectMusicPerformance8_Release(second), 0);
    assert_near(peak(slice(audio_render(3), 0.01, 0.03)), 10000, 3);
}

TEST(path_type_0_makes_no_default_path_until_one_is_set)
{
    Segment *loop = load_loop();
    Path *path;
    dx_IDirectMusicPerformance8_CloseDown(audio.performance);
    assert_int_equal(init(audio.performance, NULL, 0), DX_S_OK);
    assert_int_equal(dx_IDirectMusicPerformance8_GetDefaultAudioPath(audio.performance, &path),
                     DX_DMUS_E_AUDIOPATH_NOPORT);
    assert_int_equal(play(loop, 0, NULL), DX_DMUS_E_AUDIOPATH_NOPORT);
    assert_int_equal(dx_IDirectMusicPerformance8_SetDefaultAudioPath(audio.performance, make_path(8)), DX_S_OK);
    assert_int_equal(play(loop, 0, NULL), DX_S_OK);
    assert_near(peak(audio_render(2)), 10000, 3);
}

TEST(init_audio_gives_the_direct_sound_or_takes_one)
{
    DX_IDirectSound8 *sound = NULL;
    dx_IDirectMusicPerformance8_CloseDown(audio.performance);
    assert_int_equal(init(audio.performance, (void *)&sound, 1), DX_S_OK);
    assert_int_equal(dx_IDirectSound8_SetCooperativeLevel(sound, NULL, DX_DSSCL_PRIORITY), DX_S_OK);
    dx_IDirectMusicPerformance8_CloseDown(audio.performance);
    assert_int_equal(init(audio.performance, (void *)&sound, 1), DX_S_OK);
    assert_int_equal(dx_IDirectSound8_Release(sound), 1);
}

TEST(downloads_are_counted_and_take_a_path_or_a_performance)
{
    Segment *loop = load_loop();
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_3D);
    assert_int_equal(dx_IDirectMusicSegment8_Download(loop, audio.loader), DX_E_NOINTERFACE);
    assert_int_equal(dx_IDirectMusicSegment8_Download(loop, path), DX_S_OK);
    assert_int_equal(dx_IDirectMusicSegment8_Unload(loop, audio.performance), DX_S_OK);
    assert_int_equal(play(loop, 0, path), DX_S_OK);
    assert_int_equal(dx_IDirectMusicSegment8_Unload(loop, path), DX_S_OK);
    assert_int_equal(play(loop, 0, path), DX_DMUS_E_SEGMENT_INIT_FAILED);
    DX_BOOL on = 1;
    dx_IDirectMusicPerformance8_SetGlobalParam(audio.performance, &DX_GUID_PerfAutoDownload, &on, sizeof on);
    assert_int_equal(play(loop, 0, path), DX_S_OK);
}

TEST(the_working_folder_comes_before_the_search_directory)
{
    Error error;
    write_tone("audio_calls.wav", AUDIO_RATE, 100, 3000, 441, 0);
    assert_true(file_rename(scratch_path("audio_calls.wav").text, "audio_calls.wav", &error));
    write_tone("audio_calls.wav", AUDIO_RATE, 100, 7000, 441, 0);
    play(load("audio_calls.wav", 0), 0, NULL);
    assert_true(file_remove("audio_calls.wav", &error));
    assert_near(peak(audio_render(2)), 3000, 2);
    play(load("audio_calls.wav", 0), 0, NULL);
    assert_near(peak(audio_render(2)), 7000, 2);
}

TEST(a_second_load_gives_the_same_segment_by_any_name_until_the_cache_is_cleared)
{
    const DX_GUID *all = &DX_GUID_DirectMusicAllTypes;
    assert_int_equal(dx_IDirectMusicLoader8_EnableCache(audio.loader, all, 1), DX_S_OK);
    Segment *first = load_loop(), *again;
    assert_ptr_equal(load(scratch_path("./loop.wav").text, 9), first);
    play(first, SECONDARY, NULL);
    assert_int_equal(try_load("loop.wav", &again), DX_S_OK);
    dx_IDirectMusicPerformance8_Stop(audio.performance, again, NULL, 0, 0);
    assert_int_equal(peak(audio_render(2)), 0);
    assert_int_equal(dx_IDirectMusicSegment8_Release(again), 2);

    assert_int_equal(dx_IDirectMusicLoader8_ClearCache(audio.loader, all), DX_S_OK);
    assert_int_equal(try_load("loop.wav", &again), DX_S_OK);
    assert_ptr_not_equal(again, first);
    assert_int_equal(dx_IDirectMusicSegment8_Release(again), 0);
    Segment *third = load_loop();
    assert_int_equal(dx_IDirectMusicLoader8_ReleaseObjectByUnknown(audio.loader, third), DX_S_OK);
    assert_int_equal(dx_IDirectMusicLoader8_ReleaseObjectByUnknown(audio.loader, third), DX_S_FALSE);
    assert_ptr_not_equal(load_loop(), third);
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

TEST(the_buffer_is_on_each_channel_of_its_path_and_the_listener_on_any)
{
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_3D); // of one channel
    static const DX_DWORD channels[] = {0, DX_DMUS_PCHANNEL_ALL, 1};
    for (int32_t i = 0; i < COUNT_OF(channels); i++) {
        void *buffer, *listener;
        assert_int_equal(dx_IDirectMusicAudioPath8_GetObjectInPath(path, channels[i], DX_DMUS_PATH_BUFFER, 0,
                                                                   &DX_GUID_NULL, 0, &DX_IID_IDirectSound3DBuffer8,
                                                                   &buffer),
                         i < 2 ? DX_S_OK : DX_DMUS_E_NOT_FOUND);
        assert_int_equal(dx_IDirectMusicAudioPath8_GetObjectInPath(path, channels[i], DX_DMUS_PATH_PRIMARY_BUFFER, 0,
                                                                   &DX_GUID_NULL, 0, &DX_IID_IDirectSound3DListener8,
                                                                   &listener),
                         DX_S_OK);
        dx_IDirectSound3DBuffer8_Release(buffer);
        dx_IDirectSound3DListener8_Release(listener);
    }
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

TEST(a_graph_takes_positions_within_its_file)
{
    const Graph graph = make_graph(STEPS_OGG);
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
        BY_HAND(two_performances_play_together_and_each_stops_only_its_own),
        BY_HAND(path_type_0_makes_no_default_path_until_one_is_set),
        BY_HAND(init_audio_gives_the_direct_sound_or_takes_one),
        BY_HAND(downloads_are_counted_and_take_a_path_or_a_performance),
        BY_HAND(the_working_folder_comes_before_the_search_directory),
        BY_HAND(a_second_load_gives_the_same_segment_by_any_name_until_the_cache_is_cleared),
        BY_HAND(closing_down_ends_all_sound_and_later_calls),
        BY_HAND(the_search_folder_must_exist),
        BY_HAND(playing_needs_a_downloaded_segment_and_an_active_path),
        BY_HAND(a_primary_segment_ends_the_last_one_and_no_secondary),
        BY_HAND(a_released_segment_plays_on_through_its_released_path),
        BY_HAND(the_default_path_has_a_volume_too),
        BY_HAND(only_a_3d_path_has_a_3d_buffer),
        BY_HAND(the_buffer_is_on_each_channel_of_its_path_and_the_listener_on_any),
        BY_HAND(an_empty_graph_runs_but_has_no_position),
        BY_HAND(a_graph_takes_positions_within_its_file),
        BY_HAND(the_base_path_is_the_folder_of_the_program),
        BY_HAND(a_failure_to_load_can_be_put_in_words),
    };
    scratch_use("audio_calls");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
