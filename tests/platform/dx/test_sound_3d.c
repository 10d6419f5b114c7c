// The 3D model, heard: a looping 1000 Hz sine at half scale, at (0, 0, 1) unless a test moves it.
#include "audio_fixture.h"

#include <float.h>
#include <math.h>

enum { NOW = DX_DS3D_IMMEDIATE, LATER = DX_DS3D_DEFERRED };

static DX_IDirectSound3DBuffer8 *buffer;
static DX_IDirectSound3DListener8 *listener;

static int start_tone(void **state)
{
    audio_open_by_hand(state);
    write_tone("tone.wav", AUDIO_RATE, 1000, 16384, 441, 0);
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_3D);
    dx_IDirectMusicAudioPath8_GetObjectInPath(path, DX_DMUS_PCHANNEL_ALL, DX_DMUS_PATH_BUFFER, 0, &DX_GUID_NULL, 0,
                                              &DX_IID_IDirectSound3DBuffer8, (void **)&buffer);
    dx_IDirectMusicAudioPath8_GetObjectInPath(path, 0, DX_DMUS_PATH_PRIMARY_BUFFER, 0, &DX_GUID_All_Objects, 0,
                                              &DX_IID_IDirectSound3DListener8, (void **)&listener);
    assert_int_equal(dx_IDirectSound3DBuffer8_SetPosition(buffer, 0, 0, 1, NOW), DX_S_OK);
    assert_int_equal(play(load("tone.wav", DX_DMUS_SEG_REPEAT_INFINITE), DX_DMUS_SEGF_SECONDARY, path), DX_S_OK);
    return 0;
}

static int stop_tone(void **state)
{
    DX_SAFE_RELEASE(IDirectSound3DBuffer8, buffer);
    DX_SAFE_RELEASE(IDirectSound3DListener8, listener);
    return audio_close(state);
}

// One second, after a block for the gains to slide and another for the limiter's delay.
static Recording listen(void)
{
    audio_render(2);
    return slice(audio_render(87), 0, 1);
}

static void place(float x, float y, float z)
{
    assert_int_equal(dx_IDirectSound3DBuffer8_SetPosition(buffer, x, y, z, NOW), DX_S_OK);
}

// In thousandths of the tone's own level.
#define assert_gains(expected_left, expected_right)                                                                    \
    do {                                                                                                               \
        const Stereo level = rms(listen());                                                                            \
        assert_near(lrint(level.left *sqrt(2) / 16.384), expected_left, 5);                                            \
        assert_near(lrint(level.right *sqrt(2) / 16.384), expected_right, 5);                                          \
    } while (0)

#define assert_hertz(expected) assert_near(lrint(frequency(listen())), expected, 2)

TEST(the_level_halves_with_each_doubling_of_distance_past_the_minimum)
{
    place(0, 0, 0.5f);
    assert_gains(707, 707);
    place(0, 0, 1);
    assert_gains(707, 707);
    place(0, 0, 2);
    assert_gains(354, 354);
    place(0, 0, 4);
    assert_gains(177, 177);
}

TEST(a_larger_minimum_distance_carries_further)
{
    dx_IDirectSound3DBuffer8_SetMinDistance(buffer, 2, NOW);
    place(0, 0, 8);
    assert_gains(177, 177);
}

TEST(the_rolloff_factor_scales_the_fading)
{
    place(0, 0, 3);
    dx_IDirectSound3DListener8_SetRolloffFactor(listener, 0, NOW);
    assert_gains(707, 707);
    dx_IDirectSound3DListener8_SetRolloffFactor(listener, 2, NOW);
    assert_gains(141, 141);
}

TEST(there_is_silence_past_the_maximum_distance)
{
    dx_IDirectSound3DBuffer8_SetMaxDistance(buffer, 10, NOW);
    place(0, 0, 10);
    assert_gains(71, 71);
    place(0, 0, 20);
    assert_int_equal(peak(listen()), 0);
}

TEST(negative_x_is_on_the_left)
{
    place(-0.1f, 0, 0);
    assert_gains(1000, 0);
    place(1, 0, 0);
    assert_gains(0, 1000);
    place(0.5f, 0, 0.866f);
    assert_gains(577, 816);
}

TEST(turning_round_swaps_the_ears)
{
    dx_IDirectSound3DListener8_SetOrientation(listener, 0, 0, -1, 0, 1, 0, NOW);
    place(1, 0, 0);
    assert_gains(1000, 0);
}

TEST(a_cone_does_nothing_until_its_outside_volume_is_set)
{
    dx_IDirectSound3DBuffer8_SetConeAngles(buffer, 90, 180, NOW);
    assert_gains(707, 707);
}

TEST(a_cone_fades_in_decibels_from_its_inner_to_its_outer_angle)
{
    dx_IDirectSound3DBuffer8_SetConeAngles(buffer, 90, 180, NOW);
    dx_IDirectSound3DBuffer8_SetConeOutsideVolume(buffer, -2000, NOW);
    dx_IDirectSound3DBuffer8_SetConeOrientation(buffer, 0, 0, -1, NOW);
    assert_gains(707, 707);
    dx_IDirectSound3DBuffer8_SetConeOrientation(buffer, 0.92388f, 0, -0.38268f, NOW); // 67.5 degrees off
    assert_gains(224, 224);
    dx_IDirectSound3DBuffer8_SetConeOrientation(buffer, 0, 0, 1, NOW);
    assert_gains(71, 71);
}

TEST(a_source_rises_in_pitch_as_it_nears_and_falls_as_it_leaves)
{
    dx_IDirectSound3DBuffer8_SetVelocity(buffer, 0, 0, -34, NOW);
    assert_hertz(1111);
    dx_IDirectSound3DBuffer8_SetVelocity(buffer, 0, 0, 34, NOW);
    assert_hertz(909);
    dx_IDirectSound3DBuffer8_SetVelocity(buffer, 34, 0, 0, NOW);
    assert_hertz(1000);
}

TEST(the_listeners_speed_and_factors_shift_the_pitch)
{
    dx_IDirectSound3DListener8_SetVelocity(listener, 0, 0, 34, NOW);
    assert_hertz(1100);
    dx_IDirectSound3DListener8_SetVelocity(listener, 0, 0, 0, NOW);
    dx_IDirectSound3DBuffer8_SetVelocity(buffer, 0, 0, -34, NOW);
    dx_IDirectSound3DListener8_SetDopplerFactor(listener, 2, NOW);
    assert_hertz(1250);
    dx_IDirectSound3DListener8_SetDopplerFactor(listener, 0, NOW);
    assert_hertz(1000);
    dx_IDirectSound3DListener8_SetDopplerFactor(listener, 1, NOW);
    dx_IDirectSound3DListener8_SetDistanceFactor(listener, 0.5f, NOW);
    assert_hertz(1053);
    assert_gains(707, 707);
}

TEST(a_deferred_value_can_be_read_at_once_and_heard_after_the_commit)
{
    DX_D3DVECTOR position;
    dx_IDirectSound3DBuffer8_SetPosition(buffer, 0, 0, 4, LATER);
    assert_int_equal(dx_IDirectSound3DBuffer8_GetPosition(buffer, &position), DX_S_OK);
    assert_true(position.z == 4);
    assert_gains(707, 707);
    assert_int_equal(dx_IDirectSound3DListener8_CommitDeferredSettings(listener), DX_S_OK);
    assert_gains(177, 177);
    dx_IDirectSound3DListener8_SetPosition(listener, 0, 0, 2, LATER);
    dx_IDirectSound3DListener8_SetDopplerFactor(listener, 1, NOW); // which must not commit the position
    assert_gains(177, 177);
    dx_IDirectSound3DListener8_CommitDeferredSettings(listener);
    assert_gains(354, 354);
}

TEST(an_immediate_value_replaces_a_deferred_one)
{
    dx_IDirectSound3DBuffer8_SetPosition(buffer, 0, 0, 4, LATER);
    place(0, 0, 2);
    assert_gains(354, 354);
    dx_IDirectSound3DListener8_CommitDeferredSettings(listener);
    assert_gains(354, 354);
}

TEST(a_source_at_the_listener_has_no_side_cone_or_shift)
{
    place(0, 0, 0);
    dx_IDirectSound3DBuffer8_SetConeAngles(buffer, 10, 10, NOW);
    dx_IDirectSound3DBuffer8_SetConeOutsideVolume(buffer, -10000, NOW);
    dx_IDirectSound3DBuffer8_SetVelocity(buffer, 0, 0, 100, NOW);
    assert_gains(707, 707);
    assert_hertz(1000);
}

TEST(the_shift_ends_at_an_octave_however_large_the_numbers)
{
    dx_IDirectSound3DListener8_SetRolloffFactor(listener, 0, NOW);
    dx_IDirectSound3DListener8_SetDistanceFactor(listener, FLT_MAX, NOW);
    dx_IDirectSound3DBuffer8_SetVelocity(buffer, 0, 0, -FLT_MAX, NOW);
    assert_hertz(2000);
    dx_IDirectSound3DBuffer8_SetVelocity(buffer, 0, 0, FLT_MAX, NOW);
    assert_hertz(500);
    dx_IDirectSound3DListener8_SetPosition(listener, -FLT_MAX, 0, 0, NOW);
    place(FLT_MAX, 0, 0);
    assert_int_equal(peak(listen()), 0);
}

TEST(a_jump_from_ear_to_ear_does_not_click)
{
    place(1, 0, 0);
    audio_render(3);
    place(-1, 0, 0);
    assert_between(largest_step(audio_render(3)), 2000, 2400); // the sine's own is 16384 * 2 pi * 1000 / 44100 = 2334
}

static void assert_vector(DX_D3DVECTOR vector, float x, float y, float z)
{
    assert_true(vector.x == x && vector.y == y && vector.z == z);
}

TEST(a_buffer_refuses_bad_values_and_keeps_its_defaults)
{
    const DX_HRESULT results[] = {
        dx_IDirectSound3DBuffer8_SetPosition(buffer, NAN, 0, 0, NOW),
        dx_IDirectSound3DBuffer8_SetPosition(buffer, 0, 0, 0, 2),
        dx_IDirectSound3DBuffer8_SetVelocity(buffer, 0, INFINITY, 0, NOW),
        dx_IDirectSound3DBuffer8_SetConeAngles(buffer, 91, 90, NOW),
        dx_IDirectSound3DBuffer8_SetConeAngles(buffer, 0, 361, NOW),
        dx_IDirectSound3DBuffer8_SetConeOrientation(buffer, 0, 0, 0, NOW),
        dx_IDirectSound3DBuffer8_SetConeOutsideVolume(buffer, 1, NOW),
        dx_IDirectSound3DBuffer8_SetConeOutsideVolume(buffer, -10001, NOW),
        dx_IDirectSound3DBuffer8_SetMinDistance(buffer, 0, NOW),
        dx_IDirectSound3DBuffer8_SetMaxDistance(buffer, INFINITY, NOW),
    };
    for (int32_t i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(results[i], DX_E_INVALIDARG);
    }
    DX_D3DVECTOR velocity, axis;
    DX_DWORD inside, outside;
    DX_LONG volume;
    float min, max;
    dx_IDirectSound3DBuffer8_GetVelocity(buffer, &velocity);
    dx_IDirectSound3DBuffer8_GetConeOrientation(buffer, &axis);
    dx_IDirectSound3DBuffer8_GetConeAngles(buffer, &inside, &outside);
    dx_IDirectSound3DBuffer8_GetConeOutsideVolume(buffer, &volume);
    dx_IDirectSound3DBuffer8_GetMinDistance(buffer, &min);
    dx_IDirectSound3DBuffer8_GetMaxDistance(buffer, &max);
    assert_vector(velocity, 0, 0, 0);
    assert_vector(axis, 0, 0, 1);
    assert_true(inside == 360 && outside == 360 && volume == 0 && min == 1 && max == 1e9f);
    assert_int_equal(dx_IDirectSound3DBuffer8_GetPosition(buffer, NULL), DX_E_POINTER);
}

TEST(the_listener_refuses_bad_values_and_keeps_its_defaults)
{
    const DX_HRESULT results[] = {
        dx_IDirectSound3DListener8_SetPosition(listener, 0, 0, NAN, NOW),
        dx_IDirectSound3DListener8_SetOrientation(listener, 0, 2, 0, 0, -1, 0, NOW),
        dx_IDirectSound3DListener8_SetOrientation(listener, 0, 0, 0, 0, 1, 0, NOW),
        dx_IDirectSound3DListener8_SetRolloffFactor(listener, 10.5f, NOW),
        dx_IDirectSound3DListener8_SetDopplerFactor(listener, NAN, NOW),
        dx_IDirectSound3DListener8_SetDistanceFactor(listener, 0, NOW),
    };
    for (int32_t i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(results[i], DX_E_INVALIDARG);
    }
    DX_D3DVECTOR position, velocity, front, top, factors;
    dx_IDirectSound3DListener8_GetPosition(listener, &position);
    dx_IDirectSound3DListener8_GetVelocity(listener, &velocity);
    dx_IDirectSound3DListener8_GetOrientation(listener, &front, &top);
    dx_IDirectSound3DListener8_GetRolloffFactor(listener, &factors.x);
    dx_IDirectSound3DListener8_GetDopplerFactor(listener, &factors.y);
    dx_IDirectSound3DListener8_GetDistanceFactor(listener, &factors.z);
    assert_vector(position, 0, 0, 0);
    assert_vector(velocity, 0, 0, 0);
    assert_vector(front, 0, 0, 1);
    assert_vector(top, 0, 1, 0);
    assert_vector(factors, 1, 1, 1);
}

#define WITH_TONE(test) cmocka_unit_test_setup_teardown(test, start_tone, stop_tone)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_TONE(the_level_halves_with_each_doubling_of_distance_past_the_minimum),
        WITH_TONE(a_larger_minimum_distance_carries_further),
        WITH_TONE(the_rolloff_factor_scales_the_fading),
        WITH_TONE(there_is_silence_past_the_maximum_distance),
        WITH_TONE(negative_x_is_on_the_left),
        WITH_TONE(turning_round_swaps_the_ears),
        WITH_TONE(a_cone_does_nothing_until_its_outside_volume_is_set),
        WITH_TONE(a_cone_fades_in_decibels_from_its_inner_to_its_outer_angle),
        WITH_TONE(a_source_rises_in_pitch_as_it_nears_and_falls_as_it_leaves),
        WITH_TONE(the_listeners_speed_and_factors_shift_the_pitch),
        WITH_TONE(a_deferred_value_can_be_read_at_once_and_heard_after_the_commit),
        WITH_TONE(an_immediate_value_replaces_a_deferred_one),
        WITH_TONE(a_source_at_the_listener_has_no_side_cone_or_shift),
        WITH_TONE(the_shift_ends_at_an_octave_however_large_the_numbers),
        WITH_TONE(a_jump_from_ear_to_ear_does_not_click),
        WITH_TONE(a_buffer_refuses_bad_values_and_keeps_its_defaults),
        WITH_TONE(the_listener_refuses_bad_values_and_keeps_its_defaults),
    };
    scratch_use("sound_3d");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
