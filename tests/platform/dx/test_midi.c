// MIDI through FluidSynth, with the sound font of Debian's timgm6mb-soundfont.
#include "audio_fixture.h"
#include "midi.h"

#include <SDL_mixer.h>
#include <math.h>

// Pieces of files. The note is an organ's A, held for one beat of half a second.
#define HEADER(tracks) "MThd\0\0\0\6\0\1\0" tracks "\0\x60"
#define NOTE "\0\xC0\x10\0\x90\x45\x7F\x60\x80\x45\0"
#define END "\0\xFF\x2F\0"
#define TRACK "MTrk\0\0\0\x0F" NOTE END
#define BYTES(text) text, sizeof(text) - 1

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

TEST(midi_plays_for_its_length_and_then_only_rings)
{
    write_organ("organ.mid", 69, 5);
    Segment *organ = load("organ.mid", 0);
    DX_MUSIC_TIME length;
    assert_int_equal(dx_IDirectMusicSegment8_GetLength(organ, &length), DX_S_OK);
    assert_int_equal(length, 5 * DX_DMUS_PPQ);
    play(organ, 0, NULL);
    audio_render(215); // 2.496 s
    assert_true(is_playing(organ));
    audio_render(1);
    assert_false(is_playing(organ));
    assert_true(peak(audio_render(2)) > 100);
    assert_int_equal(peak(slice(audio_render(280), 3.1, 3.2)), 0);
}

TEST(repeats_and_changes_of_tempo_keep_time_to_the_block_of_the_synthesiser)
{
    // A wood block, then a beat at 120 a minute and one at 300: 0.7 s.
    write_track("tick.mid", BYTES("\0\x99\x4C\x7F\x60\xFF\x51\3\x03\x0D\x40\x60\x89\x4C\0"));
    play(load("tick.mid", 9), 0, NULL);
    const Recording out = audio_render(620);
    const PcmFrame *first = from_onset(out).frames, *last = from_onset(slice(out, 6.2, 6.5)).frames;
    assert_near(last - first, 9 * 30870, 64);
}

TEST(the_tracks_of_a_file_play_together)
{
    assert_int_equal(dx_SetSoundFont(SOUND_FONT), DX_S_OK);
    scratch_write("two.mid", BYTES(HEADER("\2") TRACK "MTrk\0\0\0\x0F\0\xC1\x10\x30\x91\x47\x7F\x60\x81\x47\0" END));
    play(load("two.mid", 0), 0, NULL);
    const Recording out = audio_render(50), alone = slice(out, 0.05, 0.24), both = slice(out, 0.3, 0.49);
    assert_true(strength(alone, 440) > 5 * strength(alone, 494));
    assert_true(strength(both, 440) > 5 * strength(alone, 494) && strength(both, 494) > 5 * strength(alone, 494));
}

TEST(a_file_hears_nothing_of_the_one_that_had_its_synthesiser_before)
{
    write_track("bent.mid", BYTES("\0\xC0\x10\0\xE0\x7F\x7F\0\x90\x3C\x7F\x7F\xB0\7\0"));
    write_track("late.mid", BYTES("\0\xC0\x10\x30\x90\x45\x7F\x60\x80\x45\0"));
    Segment *bent = load("bent.mid", 0), *late = load("late.mid", 0);
    play(bent, 0, NULL);
    assert_true(peak(audio_render(20)) > 1000);
    play(late, 0, NULL);
    const Recording out = audio_render(50), held = slice(out, 0.3, 0.5);
    assert_between(peak(slice(out, 0.01, 0.24)), 0, 4);
    assert_true(strength(held, 440) > 5 * strength(held, 494));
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

static void assert_organ_note_is_heard(const char *bytes, size_t size)
{
    scratch_write("organ.mid", bytes, size);
    assert_int_equal(play(load("organ.mid", 0), 0, NULL), DX_S_OK);
    audio_await_blocks(80);
    const Recording out = from_onset(audio_finish());
    const Recording held = slice(out, 0.3, 0.45);
    assert_true(strength(held, 440) > 5 * fmax(strength(held, 392), strength(held, 494)));
    assert_true(peak(slice(out, 0.7, 0.8)) < peak(held) / 3);
    audio_open_to_disk(NULL);
}

TEST(midi_plays_in_the_unusual_forms_that_programs_save)
{
    assert_int_equal(dx_SetSoundFont(SOUND_FONT), DX_S_OK);
    assert_organ_note_is_heard(BYTES(HEADER("\1") "XTRA\0\0\0\4abcd" TRACK));
    assert_organ_note_is_heard(BYTES(HEADER("\2") "MTrk\0\0\0\0XFIH\0\0\0\1?" TRACK "junk"));
    assert_organ_note_is_heard(BYTES("RIFF\x31\0\0\0RMIDdata\x25\0\0\0" HEADER("\1") TRACK));
    assert_organ_note_is_heard(BYTES("MThd\0\0\0\x08\0\0\0\1\0\x60\0\0" TRACK)); // a longer header
    assert_organ_note_is_heard(BYTES("MThd\0\0\0\6\0\0\0\1\xE8\x08" TRACK));     // 24 frames a second, of 8 ticks
    assert_organ_note_is_heard(BYTES(HEADER("\3") TRACK));                       // fewer tracks than it says
    assert_organ_note_is_heard(BYTES(HEADER("\1") "MTrk\0\0\1\0" NOTE END));     // a length that is too great
    assert_organ_note_is_heard(BYTES(HEADER("\1") "MTrk\0\0\0\x0F" NOTE "\x7F\x80\x45\0")); // no mark at the end
    // A key signature of the wrong size, and an escape.
    assert_organ_note_is_heard(BYTES(HEADER("\1") "MTrk\0\0\0\x18\0\xFF\x59\1\0\0\xF7\1\xFA" NOTE END));
}

TEST(with_no_sound_font_of_ours_midi_plays_with_the_systems)
{
    load_note(0); // which must not make SDL_mixer forget the system's
    assert_int_equal(dx_SetSoundFont(NULL), DX_S_OK);
    if (!Mix_GetSoundFonts()) {
        audio_close(NULL);
        audio_open_to_disk(NULL);
        assert_null(Mix_GetSoundFonts()); // this build of SDL_mixer has none of its own
        Mix_SetSoundFonts(SOUND_FONT);
    }
    assert_organ_note_is_heard(BYTES(HEADER("\1") TRACK));
}

TEST(any_midi_that_is_accepted_is_rewritten_into_a_form_that_needs_no_rewriting)
{
    static const char original[] =
        HEADER("\2") "MTrk\0\0\0\x14\0\xFF\x51\3\7\xA1\x20\x81\0\xF0\2\x7E\xF7\0\xD0\1" END TRACK;
    uint32_t random = 1;
    int32_t accepted = 0;
    for (int32_t round = 0; round < 20000; round++) {
        uint8_t bytes[sizeof original - 1];
        memcpy(bytes, original, sizeof bytes);
        for (int32_t i = 0; i <= round % 3; i++) {
            random = random * 1664525 + 1013904223;
            bytes[(random >> 8 & 0xFFFF) % sizeof bytes] = (uint8_t)(random >> 24);
        }
        FileData once, twice;
        MidiNote note;
        if (midi_rewrite(bytes, sizeof bytes, 1, &once, &note)) {
            assert_true(midi_rewrite(once.bytes, once.size, 1, &twice, &note));
            assert_int_equal(twice.size, once.size);
            const int64_t length = midi_length(&once).frames;
            assert_in_range(midi_next_boundary(&once, length / 2, (Boundary)(round % 3)), length / 2, length);
            assert_memory_equal(twice.bytes, once.bytes, once.size);
            file_data_free(&once);
            file_data_free(&twice);
            accepted++;
        }
    }
    assert_between(accepted, 2000, 18000);
}

TEST(a_sound_font_that_is_cut_or_makes_no_sound_is_refused)
{
    Segment *segment;
    scratch_write("cut.sf2", BYTES("RIFF\0\1\0\0sfbkLIST"));
    assert_int_equal(dx_SetSoundFont(scratch_path("cut.sf2").text), DX_DMUS_E_LOADER_FAILEDOPEN);
    scratch_write("empty.sf2", BYTES("RIFF\x08\0\0\0sfbkLIST"));
    assert_int_equal(dx_SetSoundFont(scratch_path("empty.sf2").text), DX_S_OK);
    write_midi("note.mid");
    assert_int_equal(try_load("note.mid", &segment), DX_DMUS_E_LOADER_FORMATNOTSUPPORTED);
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
        BY_HAND(midi_plays_for_its_length_and_then_only_rings),
        BY_HAND(repeats_and_changes_of_tempo_keep_time_to_the_block_of_the_synthesiser),
        BY_HAND(the_tracks_of_a_file_play_together),
        BY_HAND(a_file_hears_nothing_of_the_one_that_had_its_synthesiser_before),
        TO_DISK(midi_follows_its_paths_volume),
        TO_DISK(cut_midi_is_refused_and_damaged_midi_never_hangs_the_audio_thread),
        TO_DISK(midi_plays_in_the_unusual_forms_that_programs_save),
        TO_DISK(with_no_sound_font_of_ours_midi_plays_with_the_systems),
        cmocka_unit_test(any_midi_that_is_accepted_is_rewritten_into_a_form_that_needs_no_rewriting),
        TO_DISK(a_sound_font_that_is_cut_or_makes_no_sound_is_refused),
        TO_DISK(a_sound_font_must_be_one),
        TO_DISK(without_a_synthesiser_midi_is_refused_with_a_code_of_its_own),
    };
    scratch_use("midi");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
