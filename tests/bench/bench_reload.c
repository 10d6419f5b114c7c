// How long a save takes to reach the screen: scripts/with-display bench_reload FILE "OPTIONS"
//
// It plays with the options, saves the pack's FILE again and again as it is, and counts the frames until the pack has
// been loaded again and the processor time of the frame that does so, drawing included.
#include "app/window/game_fixture.h"
#include "ionwake/platform/clock.h"

#include <stdlib.h>

enum { SAVES = 15 };

int main(int argc, char **argv)
{
    FileData file;
    Error error = {"usage: bench_reload FILE \"OPTIONS\""};
    if (argc != 3 || !file_read(argv[1], PACK_MAX_FILE_BYTES, &file, &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    int64_t times[SAVES];
    game_open(argv[2]);
    for (int32_t i = 0; i < SAVES; i++) {
        game_frames(5 + i);
        assert_true(file_write(argv[1], file.bytes, file.size, &error));
        int64_t waited = 0;
        for (const uint64_t before = app->reload.fingerprint; app->reload.fingerprint == before;) {
            waited += NANOSECONDS_PER_SECOND / TICKS_PER_SECOND;
            const int64_t began = clock_thread_time();
            game_frames(1);
            times[i] = waited + clock_thread_time() - began;
        }
        assert_int_equal(game_screen(), SCREEN_PLAY);
    }
    const TimeSummary summary = times_summarise(times, SAVES);
    printf("from a save to the screen: median %.0f ms, worst %.0f ms\n", (double)summary.median / 1e6,
           (double)summary.worst / 1e6);
    file_data_free(&file);
    return game_close(NULL);
}
