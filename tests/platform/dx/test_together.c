// Music of every kind at once, and on 3D paths, though SDL_mixer streams only one file.
#include "audio_fixture.h"

#define FOR_EVER DX_DMUS_SEG_REPEAT_INFINITE

enum { SECONDARY = DX_DMUS_SEGF_SECONDARY, KEY_G = 67, KEY_B = 71 }; // 392 Hz and 494 Hz

static Segment *load_organ(uint8_t key)
{
    write_organ("organ.mid", key, 120);
    return load("organ.mid", FOR_EVER);
}

static DX_IDirectSound3DBuffer8 *buffer_of(Path *path)
{
    void *buffer;
    assert_int_equal(dx_IDirectMusicAudioPath8_GetObjectInPath(path, 0, DX_DMUS_PATH_BUFFER, 0, &DX_GUID_NULL, 0,
                                                               &DX_IID_IDirectSound3DBuffer8, &buffer),
                     DX_S_OK);
    dx_IDirectSound3DBuffer8_Release(buffer); // the path keeps it
    return buffer;
}

static Graph run_looping(const char *path)
{
    const Graph graph = make_graph(path);
    dx_IGraphBuilder_SetLooping(graph.builder, 1);
    dx_IGraphBuilder_SetVolume(graph.builder, -602);
    assert_int_equal(dx_IMediaControl_Run(graph.control), DX_S_OK);
    return graph;
}

// The most of that frequency in any tenth of the recording's last 1.2 s.
static double late_strength(Recording out, double hertz)
{
    double most = 0;
    for (int32_t i = 1; i <= 12; i++) {
        most = fmax(most, strength((Recording){out.frames + out.length - i * 4410, 4410}, hertz));
    }
    return most;
}

// The last time, in milliseconds, at which the recording is louder than that.
static int32_t last_above(Recording out, float level)
{
    enum { STEP = AUDIO_RATE / 100 };
    int32_t steps = out.length / STEP - 1;
    while (steps > 0 && rms((Recording){out.frames + (ptrdiff_t)steps * STEP, STEP}).left <= level) {
        steps--;
    }
    return 10 * steps;
}

TEST(midi_on_a_3d_path_is_panned_faded_and_shifted)
{
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_3D);
    DX_IDirectSound3DBuffer8 *buffer = buffer_of(path);
    dx_IDirectSound3DBuffer8_SetPosition(buffer, -1, 0, 0, DX_DS3D_IMMEDIATE);
    assert_int_equal(play(load_organ(KEY_G), 0, path), DX_S_OK);
    const Stereo nearby = rms(slice(audio_render(90), 0.2, 1));
    assert_true(nearby.left > 500 && nearby.right < 1);
    dx_IDirectSound3DBuffer8_SetPosition(buffer, 4, 0, 0, DX_DS3D_IMMEDIATE);
    const Stereo distant = rms(slice(audio_render(90), 0.2, 1));
    assert_true(distant.left < 1);
    assert_between(lrintf(100 * distant.right / nearby.left), 20, 30);
    dx_IDirectSound3DBuffer8_SetPosition(buffer, 0, 0, 1, DX_DS3D_IMMEDIATE);
    dx_IDirectSound3DBuffer8_SetVelocity(buffer, 0, 0, -70.2f, DX_DS3D_IMMEDIATE); // four semitones
    const Recording coming = slice(audio_render(20), 0.03, 0.23);
    assert_true(strength(coming, 494) > 5 * strength(coming, 392));
}

TEST(an_ogg_plays_on_a_3d_path_and_twice_at_once)
{
    Segment *steps = load(STEPS_OGG, 0);
    for (int32_t side = -1; side <= 1; side += 2) {
        Path *path = make_path(DX_DMUS_APATH_DYNAMIC_3D);
        dx_IDirectSound3DBuffer8_SetPosition(buffer_of(path), side < 0 ? -1 : 2, 0, 0, DX_DS3D_IMMEDIATE);
        assert_int_equal(play(steps, SECONDARY, path), DX_S_OK);
    }
    const Stereo level = rms(slice(audio_render(30), 0.05, 0.3));
    assert_near(level.left, 11585, 600);
    assert_near(level.right, 11585 / 2, 300);
}

TEST(a_head_relative_or_disabled_source_ignores_the_listeners_place)
{
    void *listener;
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_3D);
    dx_IDirectMusicAudioPath8_GetObjectInPath(path, 0, DX_DMUS_PATH_PRIMARY_BUFFER, 0, &DX_GUID_NULL, 0,
                                              &DX_IID_IDirectSound3DListener8, &listener);
    dx_IDirectSound3DListener8_SetPosition(listener, -50, 0, 0, DX_DS3D_IMMEDIATE);
    dx_IDirectSound3DListener8_Release(listener);
    dx_IDirectSound3DBuffer8_SetPosition(buffer_of(path), -2, 0, 0, DX_DS3D_IMMEDIATE);
    dx_IDirectSound3DBuffer8_SetMode(buffer_of(path), DX_DS3DMODE_HEADRELATIVE, DX_DS3D_IMMEDIATE);
    play(load(STEPS_OGG, 0), 0, path);
    assert_near(rms(slice(audio_render(10), 0.02, 0.11)).left, 11585 / 2, 300);
    dx_IDirectSound3DBuffer8_SetMode(buffer_of(path), DX_DS3DMODE_DISABLE, DX_DS3D_IMMEDIATE);
    assert_near(rms(slice(audio_render(10), 0.02, 0.11)).right, 8192, 400);
}

TEST(a_secondary_midi_segment_plays_over_the_primary_one)
{
    Segment *b = load_organ(KEY_B);
    play(load_organ(KEY_G), 0, NULL);
    assert_int_equal(play(b, SECONDARY, NULL), DX_S_OK);
    const Recording both = slice(audio_render(30), 0.1, 0.3);
    const double of_g = strength(both, 392), of_b = strength(both, 494);
    dx_IDirectMusicPerformance8_Stop(audio.performance, b, NULL, 0, 0);
    const Recording one = slice(audio_render(30), 0.1, 0.3);
    assert_true(of_g > 200 && strength(one, 392) > 200 && of_b > 10 * strength(one, 494));
}

TEST(midi_and_an_mp3_play_together_whichever_is_first)
{
    play(load_organ(KEY_G), 0, NULL);
    run_looping(STEPS_MP3);
    play(load_organ(KEY_B), SECONDARY, NULL);
    audio_await_blocks(110);
    const Recording out = audio_finish();
    assert_true(late_strength(out, 392) > 200 && late_strength(out, 494) > 200);
    assert_near(late_strength(out, 880), 8192, 900);
}

TEST(two_graphs_and_an_ogg_segment_play_together)
{
    const Graph left = run_looping(STEPS_MP3), right = run_looping(STEPS_FLAC);
    dx_IBasicAudio_put_Balance(left.audio, DX_DSBPAN_LEFT);
    dx_IBasicAudio_put_Balance(right.audio, DX_DSBPAN_RIGHT);
    Segment *music = load(LOOPING_OGG, FOR_EVER);
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_MONO);
    dx_IDirectMusicAudioPath8_SetVolume(path, -4000, 0);
    assert_int_equal(play(music, 0, path), DX_S_OK);
    audio_await_blocks(150);
    assert_true(is_playing(music));
    const Recording out = audio_finish(), end = {out.frames + out.length - AUDIO_RATE, AUDIO_RATE};
    assert_near(rms(end).left, 5100, 600); // a quarter of full scale, for 0.8 s of each second
    assert_near(rms(end).right, 5100, 600);
    int32_t quietest = INT32_MAX;
    for (int32_t at = 0; at + 441 <= end.length; at += 441) {
        quietest = int_min(quietest, (int32_t)rms((Recording){end.frames + at, 441}).right);
    }
    assert_near(quietest, 116, 20); // the Ogg alone
}

TEST(the_shorter_of_two_streams_leaves_the_slot_and_plays_on_with_its_repeats)
{
    Segment *steps = load(STEPS_OGG, 3);
    const Graph graph = make_graph(SOURCE_DIR "/tests/platform/dx/sounds/long_silence.flac");
    play(steps, 0, NULL);
    audio_await_blocks(100);
    assert_int_equal(dx_IMediaControl_Run(graph.control), DX_S_OK);
    AWAIT(!is_playing(steps));
    assert_true(graph_seconds(graph) > 0);
    const Recording out = from_onset(audio_finish());
    assert_int_equal(count_onsets(out), 4);
    assert_near(lrint(frequency(slice(out, 3.45, 3.75))), 880, 3);
}

TEST(streamed_music_follows_a_fade_with_no_further_call)
{
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    Segment *music = load(LOOPING_OGG, FOR_EVER);
    play(music, 0, path);
    dx_IDirectMusicAudioPath8_SetVolume(path, -2000, 1000);
    audio_await_blocks(110);
    const Recording out = audio_finish();
    assert_near(last_above(out, 2500) - last_above(out, 9000), 610, 40);
    assert_near(rms((Recording){out.frames + out.length - 8820, 4410}).left, 1158, 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BY_HAND(midi_on_a_3d_path_is_panned_faded_and_shifted),
        BY_HAND(an_ogg_plays_on_a_3d_path_and_twice_at_once),
        BY_HAND(a_head_relative_or_disabled_source_ignores_the_listeners_place),
        BY_HAND(a_secondary_midi_segment_plays_over_the_primary_one),
        TO_DISK(midi_and_an_mp3_play_together_whichever_is_first),
        TO_DISK(two_graphs_and_an_ogg_segment_play_together),
        TO_DISK(the_shorter_of_two_streams_leaves_the_slot_and_plays_on_with_its_repeats),
        TO_DISK(streamed_music_follows_a_fade_with_no_further_call),
    };
    scratch_use("together");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
