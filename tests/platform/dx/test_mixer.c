// Voices, paths, reverb and the limiter, judged by the samples that they make.
#include "audio_fixture.h"

#include <math.h>

enum { SECONDARY = DX_DMUS_SEGF_SECONDARY, MINUS_1_DBFS = 29204 };
#define FOR_EVER DX_DMUS_SEG_REPEAT_INFINITE

// 100 Hz changes by at most 1.43% of its peak from frame to frame, so a click stands out.
static Segment *load_hum(int32_t level)
{
    write_tone("hum.wav", AUDIO_RATE, 100, level, 441, 0);
    return load("hum.wav", FOR_EVER);
}

static Segment *load_ranked(DX_DWORD priority)
{
    Segment *segment = load_hum(100);
    assert_int_equal(dx_IDirectMusicSegment8_SetPriority(segment, priority), DX_S_OK);
    return segment;
}

TEST(a_sound_below_the_limit_comes_out_as_it_went_in)
{
    write_tone("tone.wav", AUDIO_RATE, 1000, 29000, 2000, 0);
    play(load("tone.wav", 0), SECONDARY, NULL);
    const Recording out = audio_render(5);
    for (int32_t i = 0; i < 2400; i++) {
        const long expected = i < 2000 ? lrint(29000 * sin(2 * acos(-1) * i / 44.1)) : 0;
        assert_near(out.frames[LIMITER_DELAY + i].left, expected, 1);
        assert_near(out.frames[LIMITER_DELAY + i].right, expected, 1);
    }
}

TEST(a_file_keeps_its_pitch_at_any_rate)
{
    static const int32_t rates[] = {8000, 22050, 48000, 96000};
    for (int32_t i = 0; i < COUNT_OF(rates); i++) {
        write_tone("tone.wav", rates[i], 500, 16384, rates[i], 0);
        play(load("tone.wav", 0), 0, NULL);
        assert_near(lrint(frequency(slice(audio_render(50), 0.05, 0.55))), 500, 1);
    }
}

TEST(a_loop_shorter_than_one_step_still_ends)
{
    write_tone("speck.wav", 192000, 0, 0, 1, 0);
    Segment *speck = load("speck.wav", 2);
    play(speck, SECONDARY, NULL);
    assert_true(is_playing(speck));
    audio_render(1);
    assert_false(is_playing(speck));
}

TEST(only_the_shared_path_still_rings_100_ms_after_a_click)
{
    write_tone("click.wav", AUDIO_RATE, 2000, 20000, 44, 0);
    Segment *click = load("click.wav", 0);
    play(click, SECONDARY, make_path(DX_DMUS_APATH_DYNAMIC_3D));
    play(click, SECONDARY, make_path(DX_DMUS_APATH_DYNAMIC_STEREO));
    assert_int_equal(peak(slice(audio_render(20), 0.1, 0.2)), 0);
    play(click, SECONDARY, make_path(DX_DMUS_APATH_SHARED_STEREOPLUSREVERB));
    const Recording room = audio_render(200);
    assert_between(peak(slice(room, 0.1, 0.2)), 100, 5000);
    assert_int_equal(peak(slice(room, 2, 2.2)), 0);
}

TEST(a_paths_volume_is_in_hundredths_of_a_decibel_and_its_own)
{
    Path *music = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    play(load_hum(20000), 0, music);
    assert_int_equal(dx_IDirectMusicAudioPath8_SetVolume(music, -2000, 0), DX_S_OK);
    assert_near(peak(audio_render(4)), 2000, 2);
    dx_IDirectMusicAudioPath8_SetVolume(music, DX_AUDIOPATH_VOLUME_MIN, 0);
    assert_between(largest_step(audio_render(2)), 1, 35);
    play(load_hum(7000), SECONDARY, NULL);
    assert_near(peak(audio_render(4)), 7000, 2);
}

TEST(a_path_fades_over_the_duration_given_and_from_where_it_is)
{
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    play(load_hum(20000), 0, path);
    assert_int_equal(dx_IDirectMusicAudioPath8_SetVolume(path, DX_AUDIOPATH_VOLUME_MIN, 1000), DX_S_OK);
    const Recording down = audio_render(43); // half a second, at which the amplitude is a quarter
    assert_near(peak(slice(down, 0.245, 0.255)), 11250, 300);
    assert_near(peak(slice(down, 0.489, 0.499)), 5000, 300);
    dx_IDirectMusicAudioPath8_SetVolume(path, 0, 500);
    const Recording up = audio_render(60);
    assert_near(peak(slice(up, 0, 0.01)), 5000, 300);
    assert_near(peak(slice(up, 0.245, 0.255)), 11250, 300);
    assert_near(peak(slice(up, 0.51, 0.6)), 20000, 2);
    assert_between(largest_step(up), 1, 290);
}

TEST(a_mono_path_sounds_the_same_in_both_ears)
{
    static const char only_left[] =
        "RIFF\x28\0\0\0WAVEfmt \20\0\0\0\1\0\2\0\x44\xAC\0\0\x10\xB1\2\0\4\0\20\0data\4\0\0\0\0\x20\0\0";
    scratch_write("left.wav", only_left, sizeof only_left - 1);
    play(load("left.wav", FOR_EVER), 0, make_path(DX_DMUS_APATH_DYNAMIC_MONO));
    const PcmFrame frame = audio_render(1).frames[200];
    assert_true(frame.left == 0x1000 && frame.right == 0x1000);
}

TEST(the_master_volume_is_on_top_of_each_paths)
{
    DX_LONG volume = -602, read = 0;
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    dx_IDirectMusicAudioPath8_SetVolume(path, -602, 0);
    assert_int_equal(
        dx_IDirectMusicPerformance8_SetGlobalParam(audio.performance, &DX_GUID_PerfMasterVolume, &volume, 4), DX_S_OK);
    dx_IDirectMusicPerformance8_GetGlobalParam(audio.performance, &DX_GUID_PerfMasterVolume, &read, 4);
    assert_int_equal(read, volume);
    play(load_hum(20000), 0, path);
    assert_near(peak(audio_render(2)), 5000, 3);
}

TEST(a_stopped_sound_fades_in_5_ms)
{
    Segment *hum = load_hum(20000);
    play(hum, SECONDARY, NULL);
    audio_render(2); // which ends near a crest
    assert_int_equal(dx_IDirectMusicPerformance8_Stop(audio.performance, hum, NULL, 0, 0), DX_S_OK);
    assert_false(is_playing(hum));
    const Recording out = audio_render(2);
    assert_true(peak(out) > 15000);
    assert_between(largest_step(out), 1, 286 + 20000 / 220);
    assert_int_equal(peak(slice(out, 0.007, 0.02)), 0);
}

TEST(deactivating_a_path_stops_its_instance_of_a_sound_and_no_other)
{
    Segment *hum = load_hum(10000);
    Path *first = make_path(DX_DMUS_APATH_DYNAMIC_3D), *second = make_path(DX_DMUS_APATH_DYNAMIC_3D);
    play(hum, SECONDARY, first);
    play(hum, SECONDARY, second);
    assert_near(peak(audio_render(2)), 14142, 5);
    assert_int_equal(dx_IDirectMusicAudioPath8_Activate(first, 0), DX_S_OK);
    assert_int_equal(dx_IDirectMusicAudioPath8_IsPlaying(first), DX_S_FALSE);
    assert_int_equal(dx_IDirectMusicAudioPath8_IsPlaying(second), DX_S_OK);
    audio_render(1);
    assert_near(peak(audio_render(2)), 7071, 5);
}

TEST(the_33rd_sound_takes_the_oldest_voice_of_the_lowest_priority)
{
    Segment *warning = load_ranked(2), *old_shot = load_ranked(0), *next_shot = load_ranked(0), *shot = load_ranked(0);
    play(warning, SECONDARY, NULL);
    play(old_shot, SECONDARY, NULL);
    play(next_shot, SECONDARY, NULL);
    for (int32_t i = 3; i < 32; i++) {
        play(shot, SECONDARY, NULL);
    }
    assert_true(is_playing(old_shot));
    assert_int_equal(play(shot, SECONDARY, NULL), DX_S_OK);
    assert_false(is_playing(old_shot));
    assert_true(is_playing(next_shot));
    for (int32_t i = 0; i < 100; i++) {
        play(shot, SECONDARY, NULL);
    }
    assert_true(is_playing(warning));
    assert_near(peak(audio_render(2)), 32 * 100, 32);
}

TEST(a_shot_never_displaces_a_hit_and_nothing_displaces_the_primary_segment)
{
    Segment *music = load_ranked(0), *hit = load_ranked(UINT32_MAX), *shot = load_ranked(1);
    play(music, 0, NULL);
    for (int32_t i = 0; i < 40; i++) {
        assert_int_equal(play(hit, SECONDARY, NULL), DX_S_OK);
    }
    assert_int_equal(play(shot, SECONDARY, NULL), DX_S_FALSE);
    assert_false(is_playing(shot));
    assert_true(is_playing(music));
}

TEST(a_stolen_voice_does_not_click)
{
    play(load_hum(20000), SECONDARY, NULL);
    audio_render(2);
    Segment *silence = load_hum(0);
    for (int32_t i = 0; i < 32; i++) {
        play(silence, SECONDARY, NULL);
    }
    const Recording out = audio_render(2);
    assert_between(largest_step(out), 1, 286 + 20000 / 220);
    assert_int_equal(peak(slice(out, 0.007, 0.02)), 0);
}

TEST(the_loudest_mix_is_turned_down_and_not_clipped)
{
    Segment *hum = load_hum(32767);
    for (int32_t i = 0; i < 32; i++) {
        play(hum, SECONDARY, NULL);
    }
    const Recording out = audio_render(87);
    assert_between(peak(out), 28000, MINUS_1_DBFS);
    assert_between(rms(slice(out, 0.5, 1)).left, 18000, 23000); // a sine has 20650, a square 29200

    dx_IDirectMusicPerformance8_Stop(audio.performance, NULL, NULL, 0, 0);
    play(load_hum(10000), SECONDARY, NULL);
    assert_near(peak(slice(audio_render(87), 0.5, 1)), 10000, 2);
}

TEST(the_limiter_covers_music_and_effects_together)
{
    Path *room = make_path(DX_DMUS_APATH_SHARED_STEREOPLUSREVERB);
    write_tone("bang.wav", 22050, 3000, 32767, 300, 0);
    Segment *bang = load("bang.wav", 0);
    static const Route music = {.gain = 1};
    audio_core_lock()->music = (MusicInput){.route = &music, .stop = NEVER};
    audio_core_unlock();
    uint32_t random = 1;
    for (int32_t round = 0; round < 300; round++) {
        PcmFrame block[BLOCK_FRAMES];
        for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
            random = random * 1664525 + 1013904223;
            block[i] = (PcmFrame){(int16_t)(random >> 16), INT16_MIN};
        }
        for (uint32_t i = 0; round % 40 == 0 && i < random >> 27; i++) {
            play(bang, SECONDARY, room);
        }
        audio_core_mix(block);
        assert_between(peak((Recording){block, BLOCK_FRAMES}), 1000, MINUS_1_DBFS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BY_HAND(a_sound_below_the_limit_comes_out_as_it_went_in),
        BY_HAND(a_file_keeps_its_pitch_at_any_rate),
        BY_HAND(a_loop_shorter_than_one_step_still_ends),
        BY_HAND(only_the_shared_path_still_rings_100_ms_after_a_click),
        BY_HAND(a_paths_volume_is_in_hundredths_of_a_decibel_and_its_own),
        BY_HAND(a_path_fades_over_the_duration_given_and_from_where_it_is),
        BY_HAND(a_mono_path_sounds_the_same_in_both_ears),
        BY_HAND(the_master_volume_is_on_top_of_each_paths),
        BY_HAND(a_stopped_sound_fades_in_5_ms),
        BY_HAND(deactivating_a_path_stops_its_instance_of_a_sound_and_no_other),
        BY_HAND(the_33rd_sound_takes_the_oldest_voice_of_the_lowest_priority),
        BY_HAND(a_shot_never_displaces_a_hit_and_nothing_displaces_the_primary_segment),
        BY_HAND(a_stolen_voice_does_not_click),
        BY_HAND(the_loudest_mix_is_turned_down_and_not_clipped),
        BY_HAND(the_limiter_covers_music_and_effects_together),
    };
    scratch_use("mixer");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
