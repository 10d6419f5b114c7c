// A sound device that is absent, fails or appears. The disk driver's file is the device: it cannot be opened while a
// folder is in its way, and it fails at the first write if it leads to /dev/full.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "audio_fixture.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

static const char *device;

static int name_device(void **state)
{
    (void)state;
    device = audio_aim_at_disk();
    (void)remove(device);
    return 0;
}

// All the while the calls that a game makes each frame go on, so some of them fall within the change of device.
static bool device_is_back(Segment *music, Path *path)
{
    assert_true(is_playing(music));
    assert_int_equal(dx_IDirectMusicAudioPath8_SetVolume(path, -602, 0), DX_S_OK);
    return audio.finds > 0;
}

TEST(without_a_device_sounds_still_play_and_end_and_a_new_device_is_taken_up)
{
    Error error;
    assert_true(folder_create(device, &error));
    audio_open();
    assert_int_equal(audio.init_result, DX_S_FALSE);
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    Segment *music = load(LOOPING_OGG, DX_DMUS_SEG_REPEAT_INFINITE);
    write_tone("beep.wav", AUDIO_RATE, 1000, 1000, 22050, 0);
    Segment *beep = load("beep.wav", 0);
    assert_int_equal(play(music, 0, path), DX_S_OK);
    assert_int_equal(play(beep, DX_DMUS_SEGF_SECONDARY, NULL), DX_S_OK);
    AWAIT(!is_playing(beep));

    assert_int_equal(remove(device), 0);
    AWAIT(device_is_back(music, path));
    audio_await_blocks(30);
    assert_true(audio.losses == 1 && audio.finds == 1);
    const Recording out = slice(from_onset(audio_finish()), 0.02, 0.25);
    assert_near(lrint(frequency(out)), 880, 3); // it goes on past its 440 Hz opening, and does not start again
    assert_near(rms(out).left, 11585 / 2, 500);
}

TEST(a_device_that_fails_is_reported_once_and_replaced)
{
    assert_int_equal(symlink("/dev/full", device), 0);
    audio_open();
    assert_int_equal(audio.init_result, DX_S_OK);
    write_tone("hum.wav", AUDIO_RATE, 100, 20000, 441, 0);
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    Segment *hum = load("hum.wav", DX_DMUS_SEG_REPEAT_INFINITE);
    play(hum, 0, path);
    AWAIT(audio.losses > 0);

    assert_int_equal(remove(device), 0);
    AWAIT(device_is_back(hum, path));
    audio_await_blocks(10);
    assert_true(audio.losses == 1 && audio.finds == 1);
    assert_near(peak(audio_finish()), 10000, 10);
}

#define WITH_DEVICE(test) cmocka_unit_test_setup_teardown(test, name_device, audio_close)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_DEVICE(without_a_device_sounds_still_play_and_end_and_a_new_device_is_taken_up),
        WITH_DEVICE(a_device_that_fails_is_reported_once_and_replaced),
    };
    scratch_use("sound_device");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
