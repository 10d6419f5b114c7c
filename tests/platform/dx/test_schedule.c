// Segment states and timing flags, judged by the frame at which a sound starts or stops.
#include "audio_fixture.h"

#define FOR_EVER DX_DMUS_SEG_REPEAT_INFINITE
#define BYTES(text) text, sizeof(text) - 1

enum { SECONDARY = DX_DMUS_SEGF_SECONDARY, QUEUE = DX_DMUS_SEGF_QUEUE, BEAT = DX_DMUS_SEGF_BEAT };

// 0.2 s, which passes from_onset's threshold in its second frame.
static Segment *load_beep(DX_DWORD repeats)
{
    write_tone("beep.wav", AUDIO_RATE, 1000, 10000, 8820, 0);
    return load("beep.wav", repeats);
}

// Plays 4.4 s of unheard MIDI as the primary segment: a measure of 3/4 with beats of 0.4 s, then 6/8 with beats of 0.1
// s.
static void play_silent_waltz(DX_DWORD repeats)
{
    write_track("waltz.mid", BYTES("\0\xFF\x51\3\x06\x1A\x80\0\xFF\x58\4\3\2\x18\x08\0\x90\x45\x7F"
                                   "\x82\x20\xFF\x51\3\x03\x0D\x40\0\xFF\x58\4\6\3\x18\x08\x8C\0\x80\x45\0"));
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    dx_IDirectMusicAudioPath8_SetVolume(path, DX_AUDIOPATH_VOLUME_MIN, 0);
    assert_int_equal(play(load("waltz.mid", repeats), 0, path), DX_S_OK);
}

static bool state_is_playing(State *state)
{
    return dx_IDirectMusicPerformance8_IsPlaying(audio.performance, NULL, state) == DX_S_OK;
}

// In milliseconds from `origin` on the mixer's clock.
static long next_onset(int64_t origin, int32_t blocks)
{
    const int64_t now = audio_core_now();
    const Recording out = audio_render(blocks), rest = from_onset(out);
    assert_true(rest.length > 0);
    return lrint((double)(now - origin + (rest.frames - out.frames) - LIMITER_DELAY - 1) * 1000 / AUDIO_RATE);
}

static long onset_with(DX_DWORD flags, int32_t blocks_before, DX_DWORD repeats)
{
    dx_IDirectMusicPerformance8_Stop(audio.performance, NULL, NULL, 0, 0);
    audio_render(1);
    const int64_t origin = audio_core_now();
    play_silent_waltz(repeats);
    audio_render(blocks_before);
    Segment *beep = load_beep(0);
    dx_IDirectMusicSegment8_SetDefaultResolution(beep, DX_DMUS_SEGF_MEASURE);
    assert_int_equal(play(beep, flags, NULL), DX_S_OK);
    return next_onset(origin, 110);
}

TEST(a_segment_waits_for_the_grid_beat_or_measure_of_the_primary_one)
{
    assert_int_equal(onset_with(SECONDARY, 10, 0), 116);
    assert_int_equal(onset_with(SECONDARY | DX_DMUS_SEGF_GRID, 10, 0), 200);
    assert_int_equal(onset_with(SECONDARY | BEAT, 10, 0), 400);
    assert_int_equal(onset_with(DX_DMUS_SEGF_MEASURE, 10, 0), 1200);
    assert_int_equal(onset_with(DX_DMUS_SEGF_DEFAULT, 10, 0), 1200);
}

TEST(boundaries_follow_changes_of_tempo_and_time_signature_and_repeats)
{
    assert_int_equal(onset_with(BEAT, 115, 0), 1400);
    assert_int_equal(onset_with(DX_DMUS_SEGF_MEASURE, 115, 0), 1800);
    assert_int_equal(onset_with(DX_DMUS_SEGF_SEGMENTEND | SECONDARY, 340, 0), 4400);
    assert_int_equal(onset_with(BEAT, 390, 1), 4800);
}

TEST(with_no_primary_segment_or_no_default_resolution_there_is_no_wait)
{
    audio_render(3);
    play(load_beep(0), BEAT | QUEUE, NULL);
    assert_int_equal(next_onset(audio_core_now(), 30), 0);
    play_silent_waltz(0);
    audio_render(3);
    play(load_beep(0), DX_DMUS_SEGF_DEFAULT | SECONDARY, NULL);
    assert_int_equal(next_onset(audio_core_now(), 1), 0);
}

TEST(queued_segments_follow_each_other_without_a_gap)
{
    write_tone("low.wav", AUDIO_RATE, 100, 10000, 4410, 0);
    Segment *low = load("low.wav", 1), *beep = load_beep(0);
    play(low, 0, NULL);
    State *second = play_state(beep, QUEUE, 0, NULL, NULL), *third = play_state(low, QUEUE, 0, NULL, NULL);
    assert_false(is_playing(beep));
    const Recording out = audio_render(45);
    assert_near(lrint(frequency(slice(out, 0.01, 0.2))), 100, 1);
    assert_near(lrint(frequency(slice(out, 0.203, 0.4))), 1000, 1);
    assert_near(lrint(frequency(slice(out, 0.403, 0.52))), 100, 1);
    assert_near(peak(out), 10000, 2);
    assert_true(state_is_playing(third) && !state_is_playing(second));
}

TEST(a_primary_segment_plays_on_until_the_beat_of_the_next_and_cancels_the_queue)
{
    write_tone("low.wav", AUDIO_RATE, 100, 10000, 44100, 0);
    Segment *low = load("low.wav", 0), *beep = load_beep(0);
    play(low, 0, NULL);
    play(low, QUEUE, NULL);
    audio_render(1);
    play(beep, BEAT, NULL); // a wave has 120 beats a minute
    const Recording out = audio_render(110);
    assert_near(lrint(frequency(slice(out, 0, 0.48))), 100, 1);
    assert_near(lrint(strength(slice(out, 0.5, 0.6), 100)), 0, 20);
    assert_near(lrint(strength(slice(out, 0.5, 0.6), 1000)), 10000, 20);
    assert_int_equal(peak(slice(out, 0.7, 1.27)), 0);
}

TEST(a_secondary_segment_queues_behind_the_state_that_is_named_or_replaces_it)
{
    write_tone("rest.wav", AUDIO_RATE, 0, 0, 13230, 0);
    State *rest = play_state(load("rest.wav", 0), SECONDARY, 0, NULL, NULL);
    State *beep = play_state(load_beep(FOR_EVER), SECONDARY | QUEUE, 0, rest, NULL);
    assert_int_equal(next_onset(0, 30), 300);
    play_state(load("rest.wav", 0), SECONDARY, 0, beep, NULL);
    assert_int_equal(peak(slice(audio_render(2), 0.01, 0.02)), 0);
}

TEST(a_segment_starts_and_stops_at_reference_times)
{
    DX_REFERENCE_TIME now;
    audio_render(7);
    assert_int_equal(dx_IDirectMusicPerformance8_GetTime(audio.performance, &now, NULL), DX_S_OK);
    Segment *beep = load_beep(FOR_EVER);
    play_state(beep, DX_DMUS_SEGF_REFTIME, now + 2500000, NULL, NULL);
    assert_int_equal(dx_IDirectMusicPerformance8_StopEx(audio.performance, beep, now + 4000000, DX_DMUS_SEGF_REFTIME),
                     DX_S_OK);
    const Recording out = audio_render(50);
    assert_int_equal(from_onset(out).frames - out.frames, 11025 + LIMITER_DELAY + 1);
    assert_near(peak(slice(out, 0.398, 0.4)), 10000, 30);
    assert_int_equal(peak(slice(out, 0.407, 0.5)), 0);
    assert_int_equal(dx_IDirectMusicPerformance8_StopEx(audio.performance, beep, 768, 0), DX_E_NOTIMPL);
}

TEST(a_stop_waits_for_the_beat)
{
    Segment *beep = load_beep(FOR_EVER);
    play_silent_waltz(0);
    play(beep, SECONDARY, NULL);
    audio_render(1);
    assert_int_equal(dx_IDirectMusicPerformance8_Stop(audio.performance, beep, NULL, 0, BEAT), DX_S_OK);
    assert_true(is_playing(beep));
    const Recording out = audio_render(50);
    assert_near(peak(slice(out, 0.38, 0.388)), 10000, 30);
    assert_int_equal(peak(slice(out, 0.396, 0.5)), 0);
    assert_false(is_playing(beep));
}

TEST(a_state_names_one_playing_and_outlives_its_performance)
{
    Segment *beep = load_beep(FOR_EVER), *found;
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    State *first = play_state(beep, SECONDARY, 0, NULL, NULL), *second = play_state(beep, SECONDARY, 0, NULL, path);
    assert_int_equal(dx_IDirectMusicPerformance8_Stop(audio.performance, NULL, first, 0, 0), DX_S_OK);
    assert_true(!state_is_playing(first) && state_is_playing(second) && is_playing(beep));
    assert_near(peak(audio_render(2)), 10000, 2);
    assert_int_equal(dx_IDirectMusicPerformance8_StopEx(audio.performance, path, 0, 0), DX_S_OK);
    assert_false(state_is_playing(second));
    dx_IDirectMusicPerformance8_CloseDown(audio.performance);
    assert_int_equal(dx_IDirectMusicSegmentState8_GetSegment(first, &found), DX_S_OK);
    assert_ptr_equal(found, beep);
    dx_IDirectMusicSegment8_Release(found);
    assert_int_equal(
        dx_IDirectMusicPerformance8_PlaySegmentEx(audio.performance, beep, NULL, NULL, 0, 0, &first, NULL, NULL),
        DX_DMUS_E_NOT_INIT);
    assert_null(first);
}

TEST(an_ogg_waits_for_its_turn_and_keeps_its_loop_tags)
{
    play_silent_waltz(0);
    audio_render(1);
    play(load(LOOPING_OGG, FOR_EVER), BEAT, NULL);
    assert_int_equal(next_onset(0, 40), 400);
    assert_near(lrint(frequency(slice(audio_render(200), 0.4, 2.3))), 880, 2);
}

TEST(streamed_music_gives_way_at_the_beat)
{
    Segment *music = load(LOOPING_OGG, FOR_EVER);
    write_tone("low.wav", AUDIO_RATE, 100, 10000, 441, 0);
    Segment *low = load("low.wav", FOR_EVER);
    play(music, 0, NULL);
    audio_await_blocks(1);
    play(low, DX_DMUS_SEGF_MEASURE, NULL);
    AWAIT(!is_playing(music));
    audio_await_blocks(30);
    const Recording out = from_onset(audio_finish()), end = {out.frames + out.length - 4410, 4410};
    assert_near(lrint(frequency(slice(out, 0.5, 1.5))), 880, 3);
    assert_true(strength(end, 100) > 9900 && strength(end, 880) < 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BY_HAND(a_segment_waits_for_the_grid_beat_or_measure_of_the_primary_one),
        BY_HAND(boundaries_follow_changes_of_tempo_and_time_signature_and_repeats),
        BY_HAND(with_no_primary_segment_or_no_default_resolution_there_is_no_wait),
        BY_HAND(queued_segments_follow_each_other_without_a_gap),
        BY_HAND(a_primary_segment_plays_on_until_the_beat_of_the_next_and_cancels_the_queue),
        BY_HAND(a_secondary_segment_queues_behind_the_state_that_is_named_or_replaces_it),
        BY_HAND(a_segment_starts_and_stops_at_reference_times),
        BY_HAND(a_stop_waits_for_the_beat),
        BY_HAND(a_state_names_one_playing_and_outlives_its_performance),
        BY_HAND(an_ogg_waits_for_its_turn_and_keeps_its_loop_tags),
        TO_DISK(streamed_music_gives_way_at_the_beat),
    };
    scratch_use("schedule");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
