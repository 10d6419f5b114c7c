// MIDI as on Windows, whose synthesiser takes SDL_mixer's music volume for that of the whole process.
//
// The linker's --wrap makes FluidSynth pass for that synthesiser, so that its notes can still be measured.
#include "audio_fixture.h"

#include <SDL_mixer.h>

static int lowest_process_volume = MIX_MAX_VOLUME;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
const char *__wrap_SDL_GetPlatform(void);
Mix_Chunk *__wrap_Mix_LoadWAV_RW(SDL_RWops *file, int close);
int __real_Mix_VolumeMusic(int volume), __wrap_Mix_VolumeMusic(int volume);

const char *__wrap_SDL_GetPlatform(void)
{
    return "Windows";
}

// A system's own synthesiser cannot decode into memory.
Mix_Chunk *__wrap_Mix_LoadWAV_RW(SDL_RWops *file, int close)
{
    if (close) {
        SDL_RWclose(file);
    }
    return NULL;
}

int __wrap_Mix_VolumeMusic(int volume)
{
    lowest_process_volume = int_min(lowest_process_volume, volume);
    return __real_Mix_VolumeMusic(volume / 4); // so that the limiter stays out of it
}
// NOLINTEND(bugprone-reserved-identifier)

static Segment *play_note(Path *path, DX_LONG volume, DX_DWORD repeats)
{
    assert_int_equal(dx_SetSoundFont(SOUND_FONT), DX_S_OK);
    write_midi("note.mid");
    Segment *note = load("note.mid", repeats);
    dx_IDirectMusicAudioPath8_SetVolume(path, volume, 0);
    assert_int_equal(play(note, 0, path), DX_S_OK);
    return note;
}

// The real synthesiser's sound does not pass through our mixer, so this takes the mixer's gain out again.
static double peak_of_note_at(DX_LONG volume)
{
    audio_open_to_disk(NULL);
    play_note(make_path(DX_DMUS_APATH_DYNAMIC_STEREO), volume, 0);
    audio_await_blocks(20);
    return peak(audio_finish()) / (double)mixer_gain(volume);
}

TEST(the_volume_at_the_start_is_written_into_the_notes)
{
    const double full = peak_of_note_at(0);
    assert_true(full > 1000);
    assert_between(lrint(100 * peak_of_note_at(-1204) / full), 15, 35);
    assert_int_equal(lowest_process_volume, MIX_MAX_VOLUME);
}

TEST(a_fade_to_silence_stops_the_notes_and_leaves_the_process_at_full_volume)
{
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    Segment *note = play_note(path, 0, DX_DMUS_SEG_REPEAT_INFINITE);
    for (DX_LONG volume = 0; volume >= DX_AUDIOPATH_VOLUME_MIN; volume -= 400) {
        dx_IDirectMusicAudioPath8_SetVolume(path, volume, 0);
    }
    assert_true(Mix_PausedMusic() && is_playing(note));
    dx_IDirectMusicAudioPath8_SetVolume(path, -600, 0);
    assert_false(Mix_PausedMusic());
    assert_int_equal(lowest_process_volume, MIX_MAX_VOLUME);
}

TEST(midi_that_starts_silent_is_heard_once_its_volume_is_raised)
{
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    play_note(path, DX_AUDIOPATH_VOLUME_MIN, DX_DMUS_SEG_REPEAT_INFINITE);
    assert_true(Mix_PausedMusic());
    dx_IDirectMusicAudioPath8_SetVolume(path, 0, 0);
    audio_await_blocks(20);
    assert_true(peak(audio_finish()) > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_volume_at_the_start_is_written_into_the_notes, audio_close),
        TO_DISK(a_fade_to_silence_stops_the_notes_and_leaves_the_process_at_full_volume),
        TO_DISK(midi_that_starts_silent_is_heard_once_its_volume_is_raised),
    };
    scratch_use("windows_midi");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
