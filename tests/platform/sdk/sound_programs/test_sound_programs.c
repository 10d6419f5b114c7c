// Whole programs in the SDK's spelling, run under a window manager and judged by what SDL's disk driver writes.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "ionwake/platform/files.h"
#include "support/recording.h"

#include <SDL.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

// Waits until the condition holds; fails after 30 s.
#define AWAIT(condition)                                                                                               \
    for (const Uint64 deadline = SDL_GetTicks64() + 30000; !(condition); SDL_Delay(10)) {                              \
        assert_true(SDL_GetTicks64() < deadline);                                                                      \
    }

static FilePath output;
static FileData recorded;
static pid_t window_manager, program;

// The arguments are for execlp, and end at the first null.
static pid_t start(const char *name, const char *first, const char *second)
{
    const pid_t child = fork();
    if (child == 0) {
        execlp(name, name, first, second, (char *)NULL);
        _exit(127);
    }
    assert_true(child > 0);
    return child;
}

static bool succeeds(const char *command)
{
    int status = -1;
    return waitpid(start("sh", "-c", command), &status, 0) > 0 && status == 0;
}

static void end(pid_t *child)
{
    if (*child > 0) {
        kill(*child, SIGKILL);
        waitpid(*child, NULL, 0);
    }
    *child = 0;
}

static int open_desktop(void **state)
{
    (void)state;
    output = file_path_join(SCRATCH_DIR, "sound_programs.raw");
    assert_int_equal(chdir(SOURCE_DIR "/examples/sdk"), 0);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", output.text, 1);
    SDL_setenv("SDL_SOUNDFONTS", "/usr/share/sounds/sf2/TimGM6mb.sf2", 1);
    SDL_setenv("XDG_CONFIG_HOME", SCRATCH_DIR, 1); // so that it has its default settings
    window_manager = start("openbox", "--sm-disable", NULL);
    AWAIT(succeeds("xdotool get_num_desktops >/dev/null 2>&1"));
    return 0;
}

static int close_desktop(void **state)
{
    (void)state;
    end(&program);
    end(&window_manager);
    file_data_free(&recorded);
    return 0;
}

static void run(const char *name)
{
    end(&program);
    (void)unlink(output.text);
    program = start(file_path_join(PROGRAMS_DIR, name).text, NULL, NULL);
}

// All that has been written so far, from its first sound on. It lasts until the next call.
static Recording heard(void)
{
    Error error;
    file_data_free(&recorded);
    (void)file_read(output.text, INT32_MAX, &recorded, &error);
    return from_onset((Recording){(const PcmFrame *)recorded.bytes, (int32_t)(recorded.size / sizeof(PcmFrame))});
}

static Recording heard_at_exit(void)
{
    int status = -1;
    AWAIT(waitpid(program, &status, WNOHANG) == program);
    program = 0;
    assert_int_equal(status, 0);
    return heard();
}

static Recording last_part(Recording out, double seconds)
{
    const double length = (double)out.length / AUDIO_RATE;
    return slice(out, fmax(length - seconds, 0), length);
}

// When that frequency first stands out, in seconds; negative if it never does.
static double time_of(Recording out, double hertz, double level)
{
    enum { STEP = AUDIO_RATE / 100, WINDOW = 2 * STEP };
    for (int32_t at = 0; at + WINDOW <= out.length; at += STEP) {
        if (strength((Recording){out.frames + at, WINDOW}, hertz) > level) {
            return (double)at / AUDIO_RATE;
        }
    }
    return -1;
}

static void press(const char *key)
{
    char command[64];
    (void)snprintf(command, sizeof command, "xdotool key %s", key);
    AWAIT(succeeds("xdotool getactivewindow >/dev/null 2>&1"));
    assert_true(succeeds(command));
}

TEST(the_chapters_code_plays_midi_on_the_left_with_a_wav_and_an_mp3)
{
    run("sdk_chapter_sound");
    const Recording out = heard_at_exit(), start = slice(out, 0.1, 0.3);
    PcmFrame only_left[AUDIO_RATE / 5], only_right[AUDIO_RATE / 5];
    for (int32_t i = 0; i < start.length; i++) {
        only_left[i] = (PcmFrame){start.frames[i].left, start.frames[i].left};
        only_right[i] = (PcmFrame){start.frames[i].right, start.frames[i].right};
    }
    const Recording left = {only_left, start.length}, right = {only_right, start.length};
    assert_true(strength(left, 440) > 500 && strength(right, 440) < strength(left, 440) / 10); // the flute
    assert_true(strength(right, 2093) > 500);                                                  // the chime
    assert_true(strength(right, 550) > 3000 && time_of(out, 880, 5000) > 0.7);                 // the MP3
}

TEST(the_midi_example_plays_its_tune_and_a_chime_on_the_beat_after_space)
{
    run("example_sdk_midi_and_wav");
    AWAIT(heard().length > AUDIO_RATE / 5);
    assert_true(time_of(heard(), 2093, 4000) < 0);
    press("space");
    AWAIT(time_of(heard(), 2093, 4000) > 0);
    press("Escape");
    const Recording out = heard_at_exit(), first_note = slice(out, 0.1, 0.4);
    assert_true(strength(first_note, 440) > 5 * strength(first_note, 494));
    assert_near(lrint(1000 * remainder(time_of(out, 2093, 4000), 0.5)), -20, 30); // the flute is slow to speak
}

TEST(the_3d_example_passes_from_left_to_right_and_falls_in_pitch)
{
    run("example_sdk_moving_sound");
    const Recording out = heard_at_exit(), coming = slice(out, 0, 0.2), going = slice(last_part(out, 0.3), 0, 0.2);
    assert_true(rms(coming).left > 2 * rms(coming).right && rms(going).right > 2 * rms(going).left);
    assert_near(lrint(frequency(coming)), 318, 2); // 300 Hz, at nearly 20 m/s
    assert_near(lrint(frequency(going)), 284, 2);
    assert_true(peak(out) > 2 * peak(coming));
}

TEST(the_mp3_example_pauses_goes_on_and_ends_with_its_song)
{
    run("example_sdk_mp3");
    AWAIT(heard().length > 0);
    press("space");
    AWAIT(peak(last_part(heard(), 0.2)) == 0);
    assert_true(time_of(heard(), 880, 5000) < 0);
    press("space");
    const Recording out = heard_at_exit();
    assert_near(lrint(frequency(slice(out, 0, 0.01))), 440, 10);
    assert_true(time_of(out, 550, 5000) < time_of(out, 660, 5000) && time_of(out, 880, 5000) > 1.35);
}

TEST(with_no_display_each_example_ends_with_a_failure)
{
    assert_true(succeeds("unset DISPLAY; export SDL_VIDEODRIVER=x11; "
                         "for name in midi_and_wav moving_sound mp3; do timeout 20 '" PROGRAMS_DIR
                         "'/example_sdk_$name 2>/dev/null; [ $? = 1 ] || exit 1; done"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chapters_code_plays_midi_on_the_left_with_a_wav_and_an_mp3),
        cmocka_unit_test(the_midi_example_plays_its_tune_and_a_chime_on_the_beat_after_space),
        cmocka_unit_test(the_3d_example_passes_from_left_to_right_and_falls_in_pitch),
        cmocka_unit_test(the_mp3_example_pauses_goes_on_and_ends_with_its_song),
        cmocka_unit_test(with_no_display_each_example_ends_with_a_failure),
    };
    return cmocka_run_group_tests(tests, open_desktop, close_desktop);
}
