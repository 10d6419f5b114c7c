// The game's own music, and the player's. Pure tones stand in for the built-in tracks, so that each is known by ear.
#include "sound_fixture.h"

#include "ionwake/platform/dx/dmusic.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// These begin with 0.4 s of 440 Hz.
#define STEPS_MP3 SOURCE_DIR "/tests/platform/dx/sounds/steps.mp3"
#define STEPS_OGG SOURCE_DIR "/tests/platform/dx/sounds/steps.ogg"
#define STEPS_FLAC SOURCE_DIR "/tests/platform/dx/sounds/steps.flac"
#define SOUND_FONT "/usr/share/sounds/sf2/TimGM6mb.sf2"

enum { COAST = 100, BOSS = 150, WON = 200, LOST = 250, OWN = 440 }; // Hz

static void open_with_tones(void)
{
    write_tone("assets/music/coast.ogg", COAST, TONE_PEAK, 2);
    write_tone("assets/music/boss.ogg", BOSS, TONE_PEAK, 2);
    write_tone("assets/music/won.ogg", WON, TONE_PEAK, 2);
    write_tone("assets/music/lost.ogg", LOST, TONE_PEAK, 2);
    sound_open();
}

// The highest tone moves by 285 from one sample to the next; a cut at any but the quietest point moves further.
static void assert_no_click(Recording recording)
{
    for (int32_t i = 1; i < recording.length; i++) {
        assert_near(recording.frames[i].left, recording.frames[i - 1].left, 350);
    }
}

static void assert_music_becomes(double hertz)
{
    hear(game.scene->sounds.music, TICKS_PER_SECOND);
    const Recording change = take_recording();
    assert_no_click(change);
    assert_near(strength(slice(change, 0.6, 1), hertz), TONE_PEAK, TONE_PEAK / 20);
}

static void fight_until_the_music_changes(void)
{
    const char *before = game.scene->sounds.music;
    for (const char *now = before; now && strcmp(now, before) == 0;) {
        now = fight_step()->music;
    }
    while (!game.scene->sounds.music) {
        (void)fight_step();
    }
}

TEST(the_music_changes_for_the_boss_and_the_win_without_a_click)
{
    open_with_tones();
    fight_start("gates");
    (void)fight_step();
    assert_music_becomes(COAST);
    fight_until_the_music_changes();
    assert_music_becomes(BOSS);
    fight_until_the_music_changes();
    assert_music_becomes(WON);
}

TEST(the_music_changes_for_a_lost_game_without_a_click_and_then_ends)
{
    open_with_tones();
    fight_start("gates");
    (void)fight_step();
    assert_music_becomes(COAST);
    while (run_status(game.run) == RUN_GOING) {
        step_game((TickInput){0});
    }
    assert_music_becomes(LOST);
    hear("lost", 2 * TICKS_PER_SECOND);
    assert_int_equal(peak(slice(take_recording(), 1.7, 2)), 0);
}

static int32_t read_tag(const char *path, const char *tag)
{
    FileData file;
    Error error;
    assert_true(file_read(path, 8 << 20, &file, &error));
    const char *found = memmem(file.bytes, file.size, tag, strlen(tag));
    const long value = found ? strtol(found + strlen(tag), NULL, 10) : 0;
    file_data_free(&file);
    assert_true(value > 0);
    return (int32_t)value;
}

static bool repeats_after(const PcmFrame *frames, int32_t count, int32_t period)
{
    for (int32_t i = 0; i < count; i++) {
        if (abs(frames[i].left - frames[i + period].left) > 2) {
            return false;
        }
    }
    return true;
}

TEST(a_shipped_track_goes_back_to_its_loop_start_and_not_to_its_introduction)
{
    const int32_t start = read_tag("assets/music/boss.ogg", "LOOPSTART=");
    const int32_t length = read_tag("assets/music/boss.ogg", "LOOPLENGTH=");
    sound_open();
    hear("boss", ((start + length) / AUDIO_RATE + 3) * TICKS_PER_SECOND);
    const Recording music = take_recording();
    const PcmFrame *loop = music.frames + start + LATENCY_TICKS * AUDIO_RATE / TICKS_PER_SECOND;
    assert_true(peak((Recording){loop, AUDIO_RATE}) > 1000);
    assert_true(repeats_after(loop, AUDIO_RATE, length));
    assert_false(repeats_after(loop - AUDIO_RATE, AUDIO_RATE, length));
}

static void write_file(const char *path, const void *bytes, size_t size)
{
    Error error;
    (void)unlink(path); // it may be a link to one of the real assets, which a save would follow
    assert_true(file_write(path, bytes, size, &error));
}

// An organ holds an A for half a second.
static void write_midi(const char *path)
{
    // clang-format off
    static const uint8_t bytes[] = {
        'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, 96,
        'M', 'T', 'r', 'k', 0, 0, 0, 15,
        0, 0xC0, 19,
        0, 0x90, 69, 120,
        96, 0x80, 69, 0,
        96, 0xFF, 0x2F, 0,
    };
    // clang-format on
    write_file(path, bytes, sizeof bytes);
}

// Each of these files lasts a second, so the second sound of it shows that it repeats.
static void assert_own_file_replaces_coast(void)
{
    open_with_tones();
    assert_int_equal(game.notices.count, 0);
    hear("coast", 4 * TICKS_PER_SECOND);
    const Recording own = take_recording();
    const Recording first = slice(own, 0.2, 0.3);
    assert_true(strength(first, OWN) > 100 && strength(first, OWN) > 10 * strength(first, COAST));
    assert_true(peak(slice(own, 2, 4)) > peak(first) / 2);
    assert_int_equal(game.notices.count, 0);

    hear("boss", TICKS_PER_SECOND);
    const Recording other = slice(take_recording(), 0.6, 1);
    assert_near(strength(other, BOSS), TONE_PEAK, TONE_PEAK / 20);
    assert_true(strength(other, OWN) < 10);
}

TEST(a_wav_file_replaces_a_track)
{
    write_tone("user/music/coast.wav", OWN, TONE_PEAK, 1);
    assert_own_file_replaces_coast();
}

TEST(an_ogg_file_replaces_a_track)
{
    assert_int_equal(symlink(STEPS_OGG, "user/music/coast.ogg"), 0);
    assert_own_file_replaces_coast();
}

TEST(a_flac_file_replaces_a_track)
{
    assert_int_equal(symlink(STEPS_FLAC, "user/music/coast.flac"), 0);
    assert_own_file_replaces_coast();
}

TEST(an_mp3_file_replaces_a_track_in_any_letter_case_and_with_its_ending_doubled)
{
    assert_int_equal(symlink(STEPS_MP3, "user/music/Coast.MP3.mp3"), 0);
    assert_own_file_replaces_coast();
}

TEST(a_midi_file_replaces_a_track_with_the_sound_font_beside_it)
{
    write_midi("user/music/coast.mid");
    assert_int_equal(symlink(SOUND_FONT, "user/music/general.sf2"), 0);
    assert_own_file_replaces_coast();
}

static void assert_built_in_track_plays_after(const char *notice)
{
    open_with_tones();
    assert_true(game.notices.count > 0);
    assert_string_equal(game.notices.lines[0], notice);
    hear("coast", 30);
    assert_near(strength(slice(take_recording(), 0.2, 0.5), COAST), TONE_PEAK, TONE_PEAK / 20);
}

TEST(a_junk_file_is_named_with_the_reason_and_the_built_in_track_plays)
{
    write_file("user/music/coast.mp3", "<html>Not found</html>", 22);
    assert_built_in_track_plays_after("music/coast.mp3: the file is damaged, or is in a format that cannot be played");
}

TEST(a_misspelt_file_is_told_the_nearest_name_and_other_files_are_left_alone)
{
    write_file("user/music/.DS_Store", "", 0);
    write_file("user/music/README.txt", "", 0);
    write_tone("user/music/caost.wav", OWN, TONE_PEAK, 1);
    assert_built_in_track_plays_after("music/caost.wav: no track has this name; name it after one, such as \"coast\"");
}

TEST(midi_without_a_synthesiser_says_what_is_missing_and_the_built_in_track_plays)
{
    assert_int_equal(dx_SetSoundFont(NULL), DX_S_OK);
    SDL_setenv("SDL_MIXER_DISABLE_TIMIDITY", "1", 1);
    write_midi("user/music/coast.mid");
    assert_built_in_track_plays_after(
        "music/coast.mid: MIDI needs a synthesiser and a sound font, and one of them is missing");
}

TEST(a_file_that_ends_after_its_header_is_named_and_the_built_in_track_takes_over)
{
    FileData flac;
    Error error;
    assert_true(file_read(STEPS_FLAC, 100000, &flac, &error));
    write_file("user/music/coast.flac", flac.bytes, 100);
    file_data_free(&flac);
    open_with_tones();
    hear("coast", 90);
    assert_contains(game.notices.lines[0], "music/coast.flac: the file is damaged");
    assert_near(strength(slice(take_recording(), 1, 1.5), COAST), TONE_PEAK, TONE_PEAK / 20);
}

// libvorbis stops at the hole, and stb_vorbis plays on past it.
TEST(a_file_with_a_hole_in_it_plays_on_or_is_named_and_replaced)
{
    FileData ogg;
    Error error;
    assert_true(file_read("assets/music/boss.ogg", 8 << 20, &ogg, &error));
    memset(ogg.bytes + 20000, 0, 1000); // in its second second
    write_file("user/music/coast.ogg", ogg.bytes, ogg.size);
    file_data_free(&ogg);
    open_with_tones();
    assert_int_equal(game.notices.count, 0); // the file's header is sound
    hear("coast", 4 * TICKS_PER_SECOND);
    const Recording end = slice(take_recording(), 3.5, 4);
    assert_true(peak(end) > 1000);
    assert_int_equal(game.notices.count, strength(end, COAST) > 0.9 * TONE_PEAK);
}

// Makes the track a pack's, with its file in the folder "pack".
static void give_to_pack(const char *track, const char *file)
{
    const int32_t index = program_find(&game.content->program, KIND_MUSIC, track);
    game.content->program.declarations[KIND_MUSIC].items[index].overlay = true;
    game.content->music[index].file = file;
}

TEST(a_packs_midi_without_a_synthesiser_says_what_is_missing_and_the_built_in_track_plays)
{
    assert_int_equal(dx_SetSoundFont(NULL), DX_S_OK);
    SDL_setenv("SDL_MIXER_DISABLE_TIMIDITY", "1", 1);
    assert_true(folder_create("pack", &(Error){""}));
    write_midi("pack/moon.mid");
    give_to_pack("boss", "moon.mid");
    give_to_pack("canyon", "moon.mid");
    assert_int_equal(unlink("assets/music/canyon.ogg"), 0); // as if only the pack had a track of that name
    open_with_tones();
    assert_contains(game.notices.lines[0], "moon.mid: MIDI needs a synthesiser");
    hear("boss", 30);
    assert_near(strength(slice(take_recording(), 0.2, 0.5), BOSS), TONE_PEAK, TONE_PEAK / 20);
    hear("canyon", TICKS_PER_SECOND);
    assert_near(strength(slice(take_recording(), 0.6, 1), COAST), TONE_PEAK, TONE_PEAK / 20);
}

TEST(the_music_gives_way_to_a_great_moment_by_9_decibels_and_comes_back_without_a_click)
{
    open_with_tones();
    hear("coast", TICKS_PER_SECOND / 2);
    take_recording();
    audio_play(game.audio, &(Sounds){.duck_ticks = 40});
    hear("coast", 2 * TICKS_PER_SECOND);
    const Recording recording = take_recording();
    assert_no_click(recording);
    assert_near(strength(slice(recording, 0.3, 0.6), COAST), TONE_PEAK * 0.355, TONE_PEAK / 40);
    assert_near(strength(slice(recording, 1.7, 2), COAST), TONE_PEAK, TONE_PEAK / 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SOUND_TEST(the_music_changes_for_the_boss_and_the_win_without_a_click),
        SOUND_TEST(the_music_changes_for_a_lost_game_without_a_click_and_then_ends),
        SOUND_TEST(the_music_gives_way_to_a_great_moment_by_9_decibels_and_comes_back_without_a_click),
        SOUND_TEST(a_shipped_track_goes_back_to_its_loop_start_and_not_to_its_introduction),
        SOUND_TEST(a_wav_file_replaces_a_track),
        SOUND_TEST(an_ogg_file_replaces_a_track),
        SOUND_TEST(a_flac_file_replaces_a_track),
        SOUND_TEST(an_mp3_file_replaces_a_track_in_any_letter_case_and_with_its_ending_doubled),
        SOUND_TEST(a_midi_file_replaces_a_track_with_the_sound_font_beside_it),
        SOUND_TEST(a_junk_file_is_named_with_the_reason_and_the_built_in_track_plays),
        SOUND_TEST(a_misspelt_file_is_told_the_nearest_name_and_other_files_are_left_alone),
        SOUND_TEST(midi_without_a_synthesiser_says_what_is_missing_and_the_built_in_track_plays),
        SOUND_TEST(a_file_that_ends_after_its_header_is_named_and_the_built_in_track_takes_over),
        SOUND_TEST(a_file_with_a_hole_in_it_plays_on_or_is_named_and_replaced),
        SOUND_TEST(a_packs_midi_without_a_synthesiser_says_what_is_missing_and_the_built_in_track_plays),
    };
    SDL_setenv("SDL_SOUNDFONTS", "missing.sf2", 1); // hides the system's own
    return cmocka_run_group_tests(tests, NULL, NULL);
}
