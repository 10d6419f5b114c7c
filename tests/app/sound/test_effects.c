// Effects, from real fights. Where one is to be measured, a pure tone stands in for its file.
#include "sound_fixture.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

enum { MINUS_1_DBFS = 29204 };

static void replace_sound(const char *name, double hertz, double peak, double seconds)
{
    const int32_t index = program_find(&game.content->program, KIND_SOUND, name);
    assert_int_not_equal(index, NOT_FOUND);
    write_tone(file_path_join("assets", game.content->sounds[index].file).text, hertz, peak, seconds);
}

static const Hum *find_hum(const Sounds *sounds, const char *name, uint64_t key)
{
    for (const Hum *hum = sounds->hums; hum < sounds->hums + sounds->hum_count; hum++) {
        if (strcmp(hum->sound, name) == 0 && (key == 0 || hum->key == key)) {
            return hum;
        }
    }
    return NULL;
}

static Hum fight_until_hum(const char *name)
{
    for (;;) {
        const Hum *hum = find_hum(fight_step(), name, 0);
        if (hum) {
            return *hum;
        }
    }
}

static void play_hum(Hum hum, SoundPlace listener)
{
    audio_play(game.audio, &(Sounds){listener, .hum_count = 1, .hums = {hum}});
}

// Plays on until the tick's only kill is well to that side of the ship, and returns its explosion alone.
static Sounds fight_until_kill(int32_t side)
{
    for (;;) {
        const Sounds *sounds = fight_step();
        const EventList *events = game.run->events;
        int32_t kills = 0;
        int32_t offset = 0;
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->kind == EVENT_ENEMY_DESTROYED) {
                kills++;
                offset = fixed_floor(event->position.x - game.run->world->ships[0].position.x);
            }
        }
        for (int32_t i = 0; kills == 1 && offset * side > 120 && i < sounds->cue_count; i++) {
            if (strcmp(sounds->cues[i].sound, "explode_small") == 0) {
                return (Sounds){sounds->listener, .cue_count = 1, .cues = {sounds->cues[i]}};
            }
        }
    }
}

TEST(an_explosion_comes_from_its_side_of_the_ship)
{
    sound_open();
    for (int32_t side = -1; side <= 1; side += 2) {
        fight_start("launch");
        const Sounds sounds = fight_until_kill(side);
        audio_play(game.audio, &sounds);
        hear(NULL, TICKS_PER_SECOND);
        const Stereo level = rms(take_recording());
        print_message("left over right: %+.1f dB\n", 20 * log10f(level.left / level.right));
        assert_true(side < 0 ? level.left > 1.2 * level.right : level.right > 1.2 * level.left);
    }
}

static double heard_frequency(Recording recording)
{
    const double hertz = frequency(recording);
    assert_true(hertz > 0);
    return hertz;
}

// With a ship that waits, and holds its fire, three quarters of the way down the field.
static void assert_pitch_falls_in_passing(const char *checkpoint, const char *name)
{
    replace_sound(name, 1000, TONE_PEAK, 1);
    sound_open();
    fight_start(checkpoint);
    const Sounds *sounds = &game.scene->sounds;
    uint64_t key = 0;
    for (const Hum *hum = NULL; hum || key == 0;) {
        game.run->world->ships[0].position.y = fixed_from_int(FIELD_HEIGHT * 3 / 4);
        game.run->world->ships[0].safe_ticks = TICKS_PER_SECOND;
        assert_true(game.run->world->progress.tick < 120 * TICKS_PER_SECOND);
        step_game((TickInput){0});
        hum = find_hum(sounds, name, key);
        if (hum) {
            key = hum->key;
            play_hum(*hum, sounds->listener);
            hear(NULL, 1);
        }
    }
    const Recording flight = take_recording();
    const double seconds = (double)flight.length / AUDIO_RATE;
    double highest = 0;
    for (int32_t tenth = 2; tenth + 1 < seconds * 10; tenth++) {
        highest = fmax(highest, heard_frequency(slice(flight, tenth / 10.0, (tenth + 1) / 10.0)));
    }
    const double leaving = heard_frequency(slice(flight, seconds - 0.1, seconds));
    print_message("1000 Hz is heard at %.0f, then %.0f\n", highest, leaving);
    assert_between(highest, 1030, 1500); // half a semitone at least, and a fifth at most
    assert_between(leaving, 667, 970);
}

// Half way on a slider is a quarter of the amplitude.
TEST(each_volume_turns_down_its_own_sounds_at_once)
{
    replace_sound("pause", 500, TONE_PEAK, 1);
    replace_sound("splash", 900, TONE_PEAK, 1);
    write_tone("assets/music/coast.ogg", 100, TONE_PEAK, 2);
    sound_open();
    static const int32_t VOLUMES[][2] = {{100, 100}, {50, 100}, {100, 50}, {0, 0}};
    static const double HERTZ[] = {100, 500, 900};
    double full[COUNT_OF(HERTZ)];
    for (int32_t i = 0; i < COUNT_OF(VOLUMES); i++) {
        audio_set_volumes(game.audio, VOLUMES[i][0], VOLUMES[i][1]);
        audio_play(game.audio, &(Sounds){.cue_count = 2, .cues = {{.sound = "pause"}, {"splash", .placed = true}}});
        hear("coast", 2 * TICKS_PER_SECOND);
        const Recording heard = slice(take_recording(), 0.4, 0.9);
        for (int32_t tone = 0; tone < COUNT_OF(HERTZ); tone++) {
            const double share = VOLUMES[i][tone > 0] / 100.0;
            full[tone] = i == 0 ? strength(heard, HERTZ[tone]) : full[tone];
            assert_true(full[tone] > 1000);
            assert_near(strength(heard, HERTZ[tone]), full[tone] * share * share, (int64_t)full[tone] / 20);
        }
    }
}

TEST(a_passing_dart_falls_in_pitch)
{
    assert_pitch_falls_in_passing("launch", "engine_loop");
}

TEST(a_passing_rocket_falls_in_pitch)
{
    assert_pitch_falls_in_passing("harbour", "rocket_loop");
}

static float loudness_of_hum(Hum hum, float right, float down)
{
    play_hum(hum, (SoundPlace){.x = hum.spot.x + right, .y = hum.spot.y + down});
    hear(NULL, LATENCY_TICKS);
    (void)take_recording();
    hear(NULL, 6);
    const Stereo level = rms(take_recording());
    return hypotf(level.left, level.right);
}

TEST(the_bosses_beam_is_a_cone_and_a_pause_stops_it)
{
    replace_sound("beam_loop", 1000, TONE_PEAK, 1);
    sound_open();
    fight_start("morrigan");
    const Hum beam = fight_until_hum("beam_loop");
    const float right = 300 * sinf(beam.direction);
    const float down = -300 * cosf(beam.direction);
    const float before = loudness_of_hum(beam, right, down);
    const float aslant = loudness_of_hum(beam, -right / 2, down);
    const float behind = loudness_of_hum(beam, -right, -down);
    print_message("before over behind: %.1f dB\n", 20 * log10f(before / behind));
    assert_true(behind > 0 && before > 4 * behind);
    assert_true(behind < aslant && aslant < before);

    audio_hush(game.audio);
    hear(NULL, 30);
    assert_int_equal(peak(slice(take_recording(), 0.2, 0.5)), 0);
}

// The limiter would keep any mix under -1 dBFS, so a good one must also seldom get there.
TEST(a_whole_stage_on_insane_never_passes_minus_1_dbfs_and_seldom_reaches_it)
{
    sound_open();
    fight_start("launch");
    const Progress *progress = &game.run->world->progress;
    int32_t highest = 0;
    int32_t limited_ticks = 0;
    while (progress->phase == PHASE_PLAYING) {
        const Sounds *sounds = fight_step();
        audio_play(game.audio, sounds);
        hear(sounds->music, 1);
        const int32_t level = peak(take_recording());
        highest = int_max(highest, level);
        limited_ticks += level > MINUS_1_DBFS * 99 / 100;
    }
    print_message("peak %.1f dBFS; at the limit in %d of %d ticks\n", 20 * log10(highest / 32768.0), limited_ticks,
                  progress->tick);
    assert_between(highest, MINUS_1_DBFS / 2, MINUS_1_DBFS);
    assert_true(limited_ticks < progress->tick / 100);
}

// There are 32 voices.
static void fire_forty_shots_from_each_side(void)
{
    const Sounds volley = {.cue_count = 2, .cues = {{.sound = "shot"}, {.sound = "enemy_shot", .placed = true}}};
    for (int32_t i = 0; i < 40; i++) {
        audio_play(game.audio, &volley);
    }
}

TEST(warnings_and_hits_are_heard_whole_however_many_shots_are_fired)
{
    static const char *const vital[] = {"alert", "siren", "ship_hit", "hull_low", "crash", "ship_lost"};
    Sounds sounds = {0};
    for (int32_t i = 0; i < COUNT_OF(vital); i++) {
        replace_sound(vital[i], 1000 * (i + 1), 2000, 1);
        sounds_cue(&sounds, (Cue){.sound = vital[i], .placed = i == 0});
    }
    replace_sound("shot", 100, 100, 1);
    replace_sound("enemy_shot", 100, 100, 1);
    sound_open();
    fire_forty_shots_from_each_side();
    audio_play(game.audio, &sounds);
    for (int32_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
        fire_forty_shots_from_each_side();
        hear(NULL, 1);
    }
    const Recording ending = slice(take_recording(), 0.8, 0.9);
    for (int32_t i = 0; i < COUNT_OF(vital); i++) {
        assert_true(strength(ending, 1000 * (i + 1)) > 1000);
    }
}

TEST(an_effect_may_be_compressed)
{
    const int32_t index = program_find(&game.content->program, KIND_SOUND, "alert");
    const FilePath path = file_path_join("assets", game.content->sounds[index].file);
    assert_true(unlink(path.text) == 0 && symlink(SOURCE_DIR "/tests/platform/dx/sounds/steps.ogg", path.text) == 0);
    sound_open();
    audio_cue(game.audio, "alert");
    hear(NULL, 30);
    assert_true(strength(slice(take_recording(), 0.2, 0.3), 440) > 8000); // it begins with 440 Hz at half scale
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SOUND_TEST(an_explosion_comes_from_its_side_of_the_ship),
        SOUND_TEST(each_volume_turns_down_its_own_sounds_at_once),
        SOUND_TEST(a_passing_dart_falls_in_pitch),
        SOUND_TEST(a_passing_rocket_falls_in_pitch),
        SOUND_TEST(the_bosses_beam_is_a_cone_and_a_pause_stops_it),
        SOUND_TEST(a_whole_stage_on_insane_never_passes_minus_1_dbfs_and_seldom_reaches_it),
        SOUND_TEST(warnings_and_hits_are_heard_whole_however_many_shots_are_fired),
        SOUND_TEST(an_effect_may_be_compressed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
