// MIDI through FluidSynth, with the sound font of Debian's timgm6mb-soundfont.
#include "audio_fixture.h"

#include <math.h>

#define SOUND_FONT "/usr/share/sounds/sf2/TimGM6mb.sf2"

// How strong one frequency is.
static double strength(Recording part, double hertz)
{
    double sine = 0, cosine = 0;
    for (int32_t i = 0; i < part.length; i++) {
        const double angle = 2 * acos(-1) * hertz * i / AUDIO_RATE;
        sine += part.frames[i].left * sin(angle);
        cosine += part.frames[i].left * cos(angle);
    }
    return hypot(sine, cosine);
}

static Segment *load_note(DX_DWORD repeats)
{
    assert_int_equal(dx_SetSoundFont(SOUND_FONT), DX_S_OK);
    write_midi("note.mid");
    return load("note.mid", repeats);
}

TEST(a_note_with_two_repeats_is_heard_three_times_at_its_pitch)
{
    Segment *note = load_note(2);
    assert_int_equal(play(note, 0, NULL), DX_S_OK);
    AWAIT(!is_playing(note));
    const Recording out = audio_finish();
    assert_int_equal(count_onsets(out), 3);
    const Recording first = slice(from_onset(out), 0, 0.1);
    assert_true(strength(first, 440) > 5 * fmax(strength(first, 392), strength(first, 494))); // A, not G or B
}

TEST(midi_that_is_played_again_starts_from_its_beginning)
{
    Segment *note = load_note(0);
    play(note, 0, NULL);
    audio_await_blocks(45); // into the silence after the note
    play(note, 0, NULL);
    AWAIT(!is_playing(note));
    assert_int_equal(count_onsets(audio_finish()), 2);
}

TEST(midi_follows_its_paths_volume)
{
    Path *path = make_path(DX_DMUS_APATH_DYNAMIC_STEREO);
    dx_IDirectMusicAudioPath8_SetVolume(path, DX_AUDIOPATH_VOLUME_MIN, 0);
    play(load_note(0), 0, path);
    audio_await_blocks(20);
    assert_between(peak(audio_finish()), 0, 4); // FluidSynth dithers
}

TEST(cut_midi_is_refused_and_damaged_midi_never_hangs_the_audio_thread)
{
    load_note(0); // which also keeps the sound font in memory
    Error error;
    FileData file;
    assert_true(file_read(scratch_path("note.mid").text, 100, &file, &error));
    for (size_t i = 0; i < file.size; i++) {
        Segment *segment;
        scratch_write("bad.mid", file.bytes, i);
        assert_int_equal(try_load("bad.mid", &segment), DX_DMUS_E_UNSUPPORTED_STREAM);
    }
    static const size_t places[] = {9, 11, 21, 24, 26, 30, 37, 41, 44, 47};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        Segment *segment;
        file.bytes[places[i]] ^= 0x09;
        scratch_write("bad.mid", file.bytes, file.size);
        file.bytes[places[i]] ^= 0x09;
        if (try_load("bad.mid", &segment) == DX_S_OK) {
            dx_IDirectMusicSegment8_SetRepeats(segment, DX_DMUS_SEG_REPEAT_INFINITE);
            dx_IDirectMusicSegment8_Download(segment, audio.performance);
            assert_int_equal(play(segment, 0, NULL), DX_S_OK);
            audio_await_blocks(1);
            dx_IDirectMusicSegment8_Release(segment);
        }
    }
    file_data_free(&file);
}

TEST(a_sound_font_must_be_one)
{
    write_tone("tone.wav", AUDIO_RATE, 1000, 1000, 100, 0);
    assert_int_equal(dx_SetSoundFont(scratch_path("tone.wav").text), DX_DMUS_E_LOADER_FAILEDOPEN);
    assert_int_equal(dx_SetSoundFont(scratch_path("missing.sf2").text), DX_DMUS_E_LOADER_FAILEDOPEN);
}

TEST(without_a_synthesiser_midi_is_refused_with_a_code_of_its_own)
{
    Segment *segment;
    audio_close(NULL); // the environment may not change while the audio thread can read it
    dx_SetSoundFont(NULL);
    SDL_setenv("SDL_SOUNDFONTS", scratch_path("missing.sf2").text, 1);
    SDL_setenv("SDL_MIXER_DISABLE_TIMIDITY", "1", 1);
    audio_open();
    write_midi("note.mid");
    assert_int_equal(try_load("note.mid", &segment), DX_DMUS_E_LOADER_FORMATNOTSUPPORTED);
    assert_null(segment);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TO_DISK(a_note_with_two_repeats_is_heard_three_times_at_its_pitch),
        TO_DISK(midi_that_is_played_again_starts_from_its_beginning),
        TO_DISK(midi_follows_its_paths_volume),
        TO_DISK(cut_midi_is_refused_and_damaged_midi_never_hangs_the_audio_thread),
        TO_DISK(a_sound_font_must_be_one),
        TO_DISK(without_a_synthesiser_midi_is_refused_with_a_code_of_its_own),
    };
    scratch_use("midi");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
