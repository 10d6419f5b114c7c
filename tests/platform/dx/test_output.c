// WAV, Ogg and MP3 from file to device, judged by what SDL's disk driver writes.
#include "audio_fixture.h"

#include <math.h>

#define FOR_EVER DX_DMUS_SEG_REPEAT_INFINITE

// 880 Hz at half scale changes by 2054 a frame; a cut in mid-wave would jump by up to 16384.
enum { HALF_SCALE_RMS = 11585, SMOOTH_STEP = 2600 };

static void assert_tone(Recording part, int32_t hertz, int32_t level)
{
    assert_near(lrint(frequency(part)), hertz, 3);
    assert_near(rms(part).left, level, level / 10);
    assert_near(rms(part).right, level, level / 10);
}

static void assert_steps(Recording out, int32_t level)
{
    assert_tone(slice(from_onset(out), 0.05, 0.35), 440, level);
    assert_tone(slice(from_onset(out), 0.45, 0.75), 880, level);
}

static void play_to_end(Segment *segment, Path *path)
{
    assert_int_equal(play(segment, 0, path), DX_S_OK);
    AWAIT(!is_playing(segment));
}

static void run_to_end(Graph graph)
{
    assert_int_equal(dx_IMediaControl_Run(graph.control), DX_S_OK);
    AWAIT(graph_has_ended(graph));
}

TEST(a_wav_with_two_repeats_is_heard_three_times)
{
    write_tone("beep.wav", 22050, 1000, 16384, 2205, 2205);
    play_to_end(load("beep.wav", 2), NULL);
    const Recording out = audio_finish();
    assert_tone(slice(from_onset(out), 0.01, 0.09), 1000, HALF_SCALE_RMS);
    assert_int_equal(count_onsets(out), 3);
}

TEST(an_ogg_with_two_repeats_is_heard_three_times_at_its_paths_volume)
{
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    dx_IDirectMusicAudioPath8_SetVolume(path, -602, 0);
    play_to_end(load(STEPS_OGG, 2), path);
    const Recording out = audio_finish();
    assert_steps(out, HALF_SCALE_RMS / 2);
    assert_int_equal(count_onsets(out), 3);
}

TEST(an_ogg_repeats_between_its_loop_tags)
{
    play(load(LOOPING_OGG, FOR_EVER), 0, NULL);
    audio_await_blocks(180);
    const Recording out = audio_finish();
    assert_steps(out, HALF_SCALE_RMS);
    assert_tone(slice(from_onset(out), 0.8, 2), 880, HALF_SCALE_RMS);
}

TEST(a_playing_stream_follows_its_paths_volume)
{
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    play(load(LOOPING_OGG, FOR_EVER), 0, path);
    audio_await_blocks(40);
    dx_IDirectMusicAudioPath8_SetVolume(path, -2000, 0);
    audio_await_blocks(30);
    dx_IDirectMusicPerformance8_Stop(audio.performance, NULL, NULL, 0, 0);
    Recording out = audio_finish();
    while (out.frames[out.length - 1].left == 0) {
        out.length--;
    }
    const double end = (double)out.length / AUDIO_RATE;
    assert_tone(slice(out, end - 0.25, end - 0.05), 880, HALF_SCALE_RMS / 10);
}

TEST(an_mp3_is_heard_once_and_again_when_its_ended_graph_is_sought_back)
{
    const Graph graph = make_graph(STEPS_MP3);
    run_to_end(graph);
    assert_between(lrint(1000 * graph_seconds(graph)), 1000, 1080); // MP3 pads a file
    assert_int_equal(dx_IMediaPosition_put_CurrentPosition(graph.position, 0), DX_S_OK);
    AWAIT(graph_has_ended(graph));
    const Recording out = audio_finish();
    assert_steps(out, HALF_SCALE_RMS);
    assert_int_equal(count_onsets(out), 2);
}

TEST(a_graph_starts_from_the_position_and_at_the_volume_that_were_set)
{
    const Graph graph = make_graph(STEPS_MP3);
    dx_IMediaPosition_put_CurrentPosition(graph.position, 0.5);
    dx_IGraphBuilder_SetVolume(graph.builder, -602);
    run_to_end(graph);
    assert_tone(slice(from_onset(audio_finish()), 0.08, 0.2), 880, HALF_SCALE_RMS / 2);
}

TEST(a_looping_graph_outlives_a_stop_of_the_performance)
{
    const Graph graph = make_graph(STEPS_MP3);
    dx_IGraphBuilder_SetLooping(graph.builder, 1);
    dx_IMediaControl_Run(graph.control);
    dx_IDirectMusicPerformance8_Stop(audio.performance, NULL, NULL, 0, 0);
    audio_await_blocks(200);
    assert_true(count_onsets(audio_finish()) >= 3);
}

TEST(music_fades_stops_and_changes_without_a_click)
{
    const Graph graphs[] = {make_graph(LOOPING_OGG), make_graph(LOOPING_OGG)};
    for (int32_t i = 0; i < 12; i++) {
        const Graph graph = graphs[i % 2];
        dx_IGraphBuilder_SetLooping(graph.builder, 1);
        dx_IGraphBuilder_SetVolume(graph.builder, 0);
        dx_IMediaPosition_put_CurrentPosition(graph.position, 0.1006 + 0.00113 * i); // near crests and troughs
        dx_IMediaControl_Stop(graphs[1 - i % 2].control);
        dx_IMediaControl_Run(graph.control);
        audio_await_blocks(1);
        if (i % 3 == 1) {
            dx_IMediaControl_Stop(graph.control);
        } else if (i % 3 == 2) {
            dx_IGraphBuilder_SetVolume(graph.builder, -10000);
        }
        audio_await_blocks(1);
    }
    assert_between(largest_step(audio_finish()), 900, SMOOTH_STEP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TO_DISK(a_wav_with_two_repeats_is_heard_three_times),
        TO_DISK(an_ogg_with_two_repeats_is_heard_three_times_at_its_paths_volume),
        TO_DISK(an_ogg_repeats_between_its_loop_tags),
        TO_DISK(a_playing_stream_follows_its_paths_volume),
        TO_DISK(an_mp3_is_heard_once_and_again_when_its_ended_graph_is_sought_back),
        TO_DISK(a_graph_starts_from_the_position_and_at_the_volume_that_were_set),
        TO_DISK(a_looping_graph_outlives_a_stop_of_the_performance),
        TO_DISK(music_fades_stops_and_changes_without_a_click),
    };
    scratch_use("output");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
