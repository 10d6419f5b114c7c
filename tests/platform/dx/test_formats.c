// Each format that a pack may use is heard, as music and as an effect, and passes the check for packs.
#include "audio_fixture.h"

#include "ionwake/engine/core/bytes.h"
#include "ionwake/platform/sound_check.h"
#include "sound_length.h"

#define SOUNDS SOURCE_DIR "/tests/platform/dx/sounds/"
#define BYTES(text) text, sizeof(text) - 1

static const char *const compressed[] = {STEPS_OGG, STEPS_MP3, STEPS_FLAC, STEPS_OPUS};

static bool passes_check(const char *path, bool is_music, Error *error)
{
    FileData file;
    SoundFacts facts;
    const bool ok = file_read(path, 32 << 20, &file, error) && sound_check(&file, path, is_music, &facts, error);
    file_data_free(&file);
    return ok;
}

static void assert_steps_were_heard(void)
{
    const Recording out = from_onset(audio_finish());
    assert_near(lrint(frequency(slice(out, 0.05, 0.35))), 440, 3);
    assert_near(lrint(frequency(slice(out, 0.45, 0.75))), 880, 3);
    assert_near(rms(slice(out, 0.05, 0.35)).left, 11585, 1200);
    audio_open_to_disk(NULL);
}

static void assert_plays_as_music_and_as_an_effect(const char *path)
{
    Error error;
    assert_true(passes_check(path, true, &error) && passes_check(path, false, &error));

    const Graph graph = make_graph(path);
    assert_int_equal(dx_IMediaControl_Run(graph.control), DX_S_OK);
    AWAIT(graph_has_ended(graph));
    assert_steps_were_heard();

    Segment *effect;
    assert_int_equal(dx_IDirectMusicLoader8_LoadEffect(audio.loader, path, &effect), DX_S_OK);
    dx_IDirectMusicSegment8_Download(effect, audio.performance);
    assert_int_equal(play(effect, DX_DMUS_SEGF_SECONDARY, NULL), DX_S_OK);
    AWAIT(!is_playing(effect));
    dx_IDirectMusicSegment8_Release(effect);
    assert_steps_were_heard();
}

static FilePath write_with_prefix(const char *name, const char *prefix, size_t size, size_t zeros, const char *source)
{
    Error error;
    FileData file;
    assert_true(file_read(source, 100000, &file, &error));
    uint8_t *bytes = memory_alloc(size + zeros + file.size, 1);
    memcpy(bytes, prefix, size);
    memcpy(bytes + size + zeros, file.bytes, file.size);
    scratch_write(name, bytes, size + zeros + file.size);
    free(bytes);
    file_data_free(&file);
    return scratch_path(name);
}

static void assert_check_refuses(const char *path, bool is_music, const char *cause)
{
    Error error;
    assert_false(passes_check(path, is_music, &error));
    assert_contains(error.text, path);
    assert_contains(error.text, cause);
}

TEST(vorbis_mp3_flac_and_opus_play)
{
    for (int32_t i = 0; i < COUNT_OF(compressed); i++) {
        assert_plays_as_music_and_as_an_effect(compressed[i]);
    }
}

TEST(zeros_or_a_tag_in_front_are_passed_over_whatever_the_name)
{
    assert_plays_as_music_and_as_an_effect(write_with_prefix("a", BYTES(""), 100000, STEPS_MP3).text);
    assert_plays_as_music_and_as_an_effect(write_with_prefix("a", BYTES("ID3\3\0\0\0\0\1\0"), 500, STEPS_MP3).text);
    assert_plays_as_music_and_as_an_effect(write_with_prefix("a", BYTES("ID3\3\0\0\0\0\1\0"), 128, STEPS_FLAC).text);
}

TEST(an_mp3_may_follow_junk_or_a_wav_header)
{
    assert_plays_as_music_and_as_an_effect(write_with_prefix("a.MP3", BYTES("ICY 200 OK\r\n"), 0, STEPS_MP3).text);
    assert_plays_as_music_and_as_an_effect(
        write_with_prefix("a.wav", BYTES("RIFF\0\20\0\0WAVEfmt \36\0\0\0\x55"), 37, STEPS_MP3).text);
}

TEST(a_long_compressed_file_is_music_but_no_effect)
{
    Error error;
    Segment *effect;
    assert_true(passes_check(SOUNDS "long_silence.flac", true, &error));
    assert_check_refuses(SOUNDS "long_silence.flac", false, "lasts 31.0 s");
    assert_int_equal(dx_IDirectMusicLoader8_LoadEffect(audio.loader, SOUNDS "long_silence.flac", &effect),
                     DX_DMUS_E_UNSUPPORTED_STREAM);
    assert_null(effect);
}

// Each copy's header tells of under a second, and together they last nearly half an hour.
TEST(an_effect_that_lasts_far_longer_than_it_says_is_not_decoded)
{
    for (int32_t i = 0; i < COUNT_OF(compressed); i++) {
        Error error;
        FileData file;
        ByteWriter copies = {0};
        assert_true(file_read(compressed[i], 100000, &file, &error));
        for (int32_t copy = 0; copy < 2000; copy++) {
            write_bytes(&copies, file.bytes, file.size);
        }
        SoundFile sound;
        sound_file_adopt(file, "a", &sound);
        file_data_free(&sound.data);
        sound.data = (FileData){copies.bytes, copies.size};
        assert_false(sound_length_is_credible(&sound, 1));
        sound.data.size = copies.size / 50; // as long as an effect may be
        assert_true(sound_length_is_credible(&sound, 32));
        scratch_write("long", copies.bytes, copies.size);
        assert_check_refuses(scratch_path("long").text, false, "");
        free(copies.bytes);
    }
}

TEST(the_check_refuses_what_would_not_play_and_needs_no_open_output)
{
    Error error;
    FileData file;
    for (int32_t i = 0; i < COUNT_OF(compressed); i++) {
        assert_true(passes_check(compressed[i], false, &error));
        assert_true(file_read(compressed[i], 100000, &file, &error));
        scratch_write("cut", file.bytes, 30);
        assert_check_refuses(scratch_path("cut").text, true, "is damaged");
        assert_check_refuses(scratch_path("cut").text, false, "is damaged");
        file_data_free(&file);
    }
    write_midi("note.mid");
    assert_true(passes_check(scratch_path("note.mid").text, true, &error));
    assert_check_refuses(scratch_path("note.mid").text, false, "not an effect");
    scratch_write("rest.mid", BYTES("MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\4\x60\xFF\x2F\0"));
    assert_check_refuses(scratch_path("rest.mid").text, true, "has no notes");
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TO_DISK(vorbis_mp3_flac_and_opus_play),
        TO_DISK(zeros_or_a_tag_in_front_are_passed_over_whatever_the_name),
        TO_DISK(an_mp3_may_follow_junk_or_a_wav_header),
        TO_DISK(a_long_compressed_file_is_music_but_no_effect),
        cmocka_unit_test(an_effect_that_lasts_far_longer_than_it_says_is_not_decoded),
        cmocka_unit_test(the_check_refuses_what_would_not_play_and_needs_no_open_output),
    };
    scratch_use("formats");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
