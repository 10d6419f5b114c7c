// The filter graph's files, states, events and volume.
#include "audio_fixture.h"

// 0.5 s at 1000 Hz.
static Graph make_beep_graph(void)
{
    write_tone("beep.wav", 22050, 1000, 10000, 11025, 0);
    return make_graph(scratch_path("beep.wav").text);
}

static DX_LONG state_of(Graph graph)
{
    DX_LONG state;
    assert_int_equal(dx_IMediaControl_GetState(graph.control, 0, &state), DX_S_OK);
    return state;
}

static DX_LONG next_event(Graph graph)
{
    DX_LONG code;
    intptr_t first, second;
    const DX_HRESULT result = dx_IMediaEvent_GetEvent(graph.event, &code, &first, &second, 0);
    assert_int_equal(result, code == 0 ? DX_E_ABORT : DX_S_OK);
    return code;
}

TEST(a_wav_file_runs_pauses_and_goes_on_from_where_it_was)
{
    const Graph graph = make_beep_graph();
    assert_int_equal(state_of(graph), DX_State_Stopped);
    assert_int_equal(dx_IMediaControl_Run(graph.control), DX_S_OK);
    assert_int_equal(state_of(graph), DX_State_Running);
    assert_near(lrint(frequency(audio_render(20))), 1000, 2);
    assert_int_equal(dx_IMediaControl_Pause(graph.control), DX_S_OK);
    assert_int_equal(state_of(graph), DX_State_Paused);
    assert_int_equal(peak(slice(audio_render(20), 0.01, 0.2)), 0);
    assert_int_equal(lrint(1000 * graph_seconds(graph)), 232);
    dx_IMediaControl_Run(graph.control);
    const Recording rest = audio_render(30);
    assert_true(peak(slice(rest, 0.26, 0.267)) > 9000 && peak(slice(rest, 0.271, 0.3)) == 0);
    assert_true(graph_has_ended(graph));
    assert_int_equal(state_of(graph), DX_State_Running);
}

TEST(a_midi_file_has_a_duration_and_a_seek_keeps_its_instruments)
{
    static const char g_then_b[] = "\0\xC0\x10\0\x90\x43\x7F\x60\x80\x43\0\x60\x90\x47\x7F\x81\x40\x80\x47\0";
    write_track("two.mid", g_then_b, sizeof g_then_b - 1);
    const Graph graph = make_graph(scratch_path("two.mid").text);
    dx_IMediaPosition_put_CurrentPosition(graph.position, 0.9);
    assert_int_equal(dx_IMediaControl_Run(graph.control), DX_S_OK);
    const Recording out = audio_render(90), early = slice(out, 0.2, 0.4), late = slice(out, 0.8, 1);
    assert_between(peak(slice(out, 0, 0.095)), 0, 4);
    assert_true(strength(early, 494) > 5 * strength(early, 392));
    assert_true(rms(late).left > 0.7 * rms(early).left); // an organ, where a piano would have died away
    assert_int_equal(lrint(1000 * graph_seconds(graph)), 1945);
    audio_render(5);
    assert_true(graph_has_ended(graph) && graph_seconds(graph) == 2);
}

TEST(two_files_in_a_graph_play_together_until_the_longer_ends)
{
    const Graph graph = make_beep_graph();
    write_tone("low.wav", AUDIO_RATE, 300, 5000, AUDIO_RATE, 0);
    assert_int_equal(dx_IGraphBuilder_RenderFile(graph.builder, scratch_path("low.wav").text, NULL), DX_S_OK);
    dx_IMediaControl_Run(graph.control);
    const Recording both = slice(audio_render(50), 0.1, 0.4);
    assert_near(strength(both, 1000), 10000, 200);
    assert_near(strength(both, 300), 5000, 50);
    assert_int_equal(next_event(graph), 0);
    audio_render(40);
    assert_true(next_event(graph) == DX_EC_COMPLETE && graph_seconds(graph) == 1);
}

TEST(each_end_is_one_event_and_only_a_running_graph_can_be_waited_for)
{
    const Graph graph = make_beep_graph();
    DX_LONG code = 9;
    assert_int_equal(dx_IMediaEvent_WaitForCompletion(graph.event, -1, &code), DX_VFW_E_WRONG_STATE);
    dx_IMediaControl_Run(graph.control);
    assert_int_equal(dx_IMediaEvent_WaitForCompletion(graph.event, 5, &code), DX_E_ABORT);
    assert_int_equal(code, 0);
    for (int32_t round = 0; round < 2; round++) {
        assert_near(peak(audio_render(44)), 10000, 100);
        assert_int_equal(next_event(graph), DX_EC_COMPLETE);
        assert_int_equal(next_event(graph), 0);
        assert_int_equal(dx_IMediaEvent_WaitForCompletion(graph.event, 0, &code), DX_S_OK);
        dx_IMediaPosition_put_CurrentPosition(graph.position, 0);
    }
}

TEST(waiting_for_completion_returns_once_all_of_an_mp3_has_been_heard)
{
    const Graph graph = make_graph(STEPS_MP3);
    DX_LONG code;
    dx_IMediaControl_Run(graph.control);
    assert_int_equal(dx_IMediaEvent_WaitForCompletion(graph.event, 30000, &code), DX_S_OK);
    assert_int_equal(code, DX_EC_COMPLETE);
    dx_IMediaControl_Stop(graph.control);
    assert_near(lrint(frequency(slice(from_onset(audio_finish()), 0.45, 0.78))), 880, 3);
}

TEST(basic_audio_sets_the_volume_and_the_balance)
{
    const Graph graph = make_beep_graph();
    DX_LONG volume, balance;
    assert_int_equal(dx_IBasicAudio_put_Volume(make_graph(NULL).audio, 0), DX_E_NOTIMPL);
    assert_int_equal(dx_IBasicAudio_put_Balance(graph.audio, 10001), DX_E_INVALIDARG);
    assert_int_equal(dx_IBasicAudio_put_Volume(graph.audio, -602), DX_S_OK);
    assert_int_equal(dx_IBasicAudio_put_Balance(graph.audio, 2000), DX_S_OK);
    dx_IBasicAudio_get_Volume(graph.audio, &volume);
    dx_IBasicAudio_get_Balance(graph.audio, &balance);
    assert_true(volume == -602 && balance == 2000);
    dx_IMediaControl_Run(graph.control);
    const Stereo level = rms(slice(audio_render(20), 0.1, 0.2));
    assert_near(level.right, 3520, 30);
    assert_near(level.left, 352, 3);
}

TEST(seeking_counts_in_units_of_100_ns)
{
    const Graph graph = make_beep_graph();
    void *seeking, *unknown;
    int64_t time = 1000000, stop;
    assert_int_equal(dx_IGraphBuilder_QueryInterface(graph.control, &DX_IID_IMediaSeeking, &seeking), DX_S_OK);
    assert_int_equal(dx_IGraphBuilder_QueryInterface(seeking, &DX_IID_IUnknown, &unknown), DX_S_OK);
    assert_ptr_equal(unknown, graph.builder);
    dx_IMediaSeeking_GetDuration(seeking, &stop);
    assert_int_equal(stop, 5000000);
    assert_int_equal(dx_IMediaSeeking_SetPositions(seeking, &time, DX_AM_SEEKING_AbsolutePositioning, &stop,
                                                   DX_AM_SEEKING_AbsolutePositioning),
                     DX_S_OK);
    assert_int_equal(dx_IMediaSeeking_SetPositions(seeking, &time, DX_AM_SEEKING_RelativePositioning, NULL, 0),
                     DX_S_OK);
    assert_int_equal(dx_IMediaSeeking_SetPositions(seeking, NULL, 0, &time, DX_AM_SEEKING_AbsolutePositioning),
                     DX_E_NOTIMPL);
    dx_IMediaSeeking_GetCurrentPosition(seeking, &time);
    assert_int_equal(time, 2000000);
    dx_IGraphBuilder_Release(unknown);
    dx_IMediaSeeking_Release(seeking);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BY_HAND(a_wav_file_runs_pauses_and_goes_on_from_where_it_was),
        BY_HAND(a_midi_file_has_a_duration_and_a_seek_keeps_its_instruments),
        BY_HAND(two_files_in_a_graph_play_together_until_the_longer_ends),
        BY_HAND(each_end_is_one_event_and_only_a_running_graph_can_be_waited_for),
        TO_DISK(waiting_for_completion_returns_once_all_of_an_mp3_has_been_heard),
        BY_HAND(basic_audio_sets_the_volume_and_the_balance),
        BY_HAND(seeking_counts_in_units_of_100_ns),
    };
    scratch_use("graph");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
