// A sound device that is absent, fails or appears. The disk driver's file is the device: it cannot be opened while a
// folder is in its way, and it fails at the first write if it leads to /dev/full.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "audio_fixture.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

static const char *device;
static bool hides_fluidsynth;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names
void *__real_SDL_LoadObject(const char *name), *__wrap_SDL_LoadObject(const char *name);

// It is loaded all the same, or SDL_mixer might unload it under its own threads.
void *__wrap_SDL_LoadObject(const char *name)
{
    void *library = __real_SDL_LoadObject(name);
    return hides_fluidsynth ? NULL : library;
}
// NOLINTEND(bugprone-reserved-identifier)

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

static void report_removal(SDL_AudioDeviceID which)
{
    SDL_Event event = {.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = which}};
    audio_core_handle_event(&event);
}

// The driver makes a new file when it is opened again.
static void remove_open_device(void)
{
    assert_int_equal(remove(device), 0);
    report_removal(2);
    AWAIT(file_exists(device));
}

TEST(music_goes_on_with_no_notice_when_a_removed_device_can_be_replaced)
{
    audio_open();
    play(load(LOOPING_OGG, DX_DMUS_SEG_REPEAT_INFINITE), 0, NULL);
    audio_await_blocks(40);
    for (int32_t i = 0; i < 3; i++) { // as when a dock with several outputs is pulled out
        remove_open_device();
    }
    audio_await_blocks(40);
    assert_true(audio.losses == 0 && audio.finds == 0);
    assert_near(lrint(frequency(slice(from_onset(audio_finish()), 0.02, 0.25))), 880, 3);
}

TEST(music_of_every_kind_that_was_loaded_before_a_change_plays_after_it)
{
    assert_int_equal(dx_SetSoundFont(SOUND_FONT), DX_S_OK);
    write_midi("note.mid");
    audio_open();
    Segment *segments[] = {load(STEPS_OGG, 0), load("note.mid", 0)};
    const Graph graphs[] = {make_graph(STEPS_MP3), make_graph(STEPS_FLAC)};
    remove_open_device();
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(play(segments[i], 0, NULL), DX_S_OK);
        AWAIT(!is_playing(segments[i]));
        assert_int_equal(dx_IGraphBuilder_SetVolume(graphs[i].builder, -602), DX_S_OK);
        assert_int_equal(dx_IMediaControl_Run(graphs[i].control), DX_S_OK);
        AWAIT(graph_has_ended(graphs[i]));
    }
    const Recording out = audio_finish();
    int32_t sounds = 0;
    bool sounding = false;
    for (int32_t at = 0; at + BLOCK_FRAMES <= out.length; at += BLOCK_FRAMES) {
        const int32_t level = peak((Recording){out.frames + at, BLOCK_FRAMES});
        sounds += !sounding && level > 1000;
        sounding = level > (sounding ? 100 : 1000);
    }
    assert_int_equal(sounds, 4);
}

TEST(midi_goes_on_from_where_it_was_on_a_new_device)
{
    static const char a_then_b[] = "\0\xC0\x10\0\x90\x45\x7F\x20\x80\x45\0\0\x90\x47\x7F\x83\xFF\x7F\x80\x47\0";
    write_track("two.mid", a_then_b, sizeof a_then_b - 1);
    audio_open();
    play(load("two.mid", 0), 0, NULL);
    audio_await_blocks(40);
    remove_open_device();
    audio_await_blocks(20);
    const Recording out = slice(from_onset(audio_finish()), 0, 0.15);
    assert_true(strength(out, 494) > 5 * strength(out, 440));
}

// This must be the first test to load MIDI, since FluidSynth cannot be hidden once it has been found.
TEST(endless_midi_in_the_music_slot_is_heard_again_after_a_time_with_no_device)
{
    Error error;
    assert_int_equal(dx_SetSoundFont(SOUND_FONT), DX_S_OK);
    write_midi("note.mid");
    audio_open();
    hides_fluidsynth = true;
    Segment *note = load("note.mid", DX_DMUS_SEG_REPEAT_INFINITE);
    hides_fluidsynth = false;
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    play(note, 0, path);
    assert_true(remove(device) == 0 && folder_create(device, &error));
    report_removal(2);
    AWAIT(audio.losses > 0);

    assert_int_equal(remove(device), 0);
    AWAIT(device_is_back(note, path));
    audio_await_blocks(20);
    assert_true(peak(audio_finish()) > 1000);
}

#define WITH_DEVICE(test) cmocka_unit_test_setup_teardown(test, name_device, audio_close)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_DEVICE(endless_midi_in_the_music_slot_is_heard_again_after_a_time_with_no_device),
        WITH_DEVICE(without_a_device_sounds_still_play_and_end_and_a_new_device_is_taken_up),
        WITH_DEVICE(a_device_that_fails_is_reported_once_and_replaced),
        WITH_DEVICE(music_goes_on_with_no_notice_when_a_removed_device_can_be_replaced),
        WITH_DEVICE(music_of_every_kind_that_was_loaded_before_a_change_plays_after_it),
        WITH_DEVICE(midi_goes_on_from_where_it_was_on_a_new_device),
    };
    scratch_use("sound_device");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
