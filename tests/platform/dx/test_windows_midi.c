// MIDI as on Windows, whose synthesiser takes SDL_mixer's music volume for that of the whole process.
//
// The linker's --wrap hides FluidSynth from us, and makes SDL_mixer's pass for that synthesiser, so that its notes can
// still be measured.
#include "audio_fixture.h"

#include <SDL_mixer.h>

static int lowest_process_volume = MIX_MAX_VOLUME;
static bool can_decode_midi; // as TiMidity can

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_SDL_LoadObject(const char *name), *__wrap_SDL_LoadObject(const char *name);
const char *__wrap_SDL_GetPlatform(void);
Mix_Chunk *__real_Mix_LoadWAV_RW(SDL_RWops *file, int close), *__wrap_Mix_LoadWAV_RW(SDL_RWops *file, int close);
int __real_Mix_VolumeMusic(int volume), __wrap_Mix_VolumeMusic(int volume);

// It is loaded all the same, or SDL_mixer might unload it under its own threads.
void *__wrap_SDL_LoadObject(const char *name)
{
    __real_SDL_LoadObject(name);
    return NULL;
}

const char *__wrap_SDL_GetPlatform(void)
{
    return "Windows";
}

// A system's own synthesiser cannot decode into memory.
Mix_Chunk *__wrap_Mix_LoadWAV_RW(SDL_RWops *file, int close)
{
    const bool is_midi = SDL_ReadU8(file) == 'M';
    SDL_RWseek(file, 0, RW_SEEK_SET);
    if (!is_midi || can_decode_midi) {
        return __real_Mix_LoadWAV_RW(file, close);
    }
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

TEST(an_mp3_makes_way_in_the_slot_and_plays_on_but_a_second_midi_file_cannot)
{
    const Graph graph = make_graph(STEPS_MP3);
    dx_IGraphBuilder_SetLooping(graph.builder, 1);
    assert_int_equal(dx_IMediaControl_Run(graph.control), DX_S_OK);
    Segment *note = play_note(make_path(DX_DMUS_APATH_DYNAMIC_STEREO), 0, DX_DMUS_SEG_REPEAT_INFINITE);
    assert_int_equal(play(load("note.mid", 0), DX_DMUS_SEGF_SECONDARY, NULL), DX_E_NOTIMPL);
    assert_int_equal(play(note, 0, make_path(DX_DMUS_APATH_DYNAMIC_3D)), DX_E_NOTIMPL);
    audio_await_blocks(100);
    assert_true(is_playing(note));
    assert_false(graph_has_ended(graph));
}

TEST(a_synthesiser_that_decodes_into_memory_plays_two_files_together)
{
    can_decode_midi = true;
    write_organ("a.mid", 69, 12);
    write_organ("b.mid", 71, 12);
    Segment *b = load("b.mid", DX_DMUS_SEG_REPEAT_INFINITE);
    assert_int_equal(play(load("a.mid", DX_DMUS_SEG_REPEAT_INFINITE), 0, NULL), DX_S_OK);
    assert_int_equal(play(b, DX_DMUS_SEGF_SECONDARY, NULL), DX_S_OK);
    audio_await_blocks(30);
    const Recording out = audio_finish(), end = {out.frames + out.length - 8192, 8192};
    assert_true(strength(end, 440) > 5 * strength(end, 392) && strength(end, 494) > 5 * strength(end, 392));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_volume_at_the_start_is_written_into_the_notes, audio_close),
        TO_DISK(a_fade_to_silence_stops_the_notes_and_leaves_the_process_at_full_volume),
        TO_DISK(midi_that_starts_silent_is_heard_once_its_volume_is_raised),
        TO_DISK(an_mp3_makes_way_in_the_slot_and_plays_on_but_a_second_midi_file_cannot),
        TO_DISK(a_synthesiser_that_decodes_into_memory_plays_two_files_together),
    };
    scratch_use("windows_midi");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
