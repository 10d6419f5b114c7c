// How long the replay viewer takes to index a replay, and then to show any tick of it at 1280x720 with no GPU.
//
//     ionwake-tool sim --pilot bot --record campaign.replay
//     bench_seek campaign.replay
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/clock.h"
#include "ionwake/storage/replays.h"
#include "ionwake/storage/studio.h"
#include "run.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEEKS = 300, WIDTH = 1280, HEIGHT = 720 };

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double milliseconds_since(int64_t began)
{
    return (double)(clock_now() - began) / 1e6;
}

static void report(const char *work, double *times)
{
    qsort(times, SEEKS, sizeof *times, compare_times);
    printf("%s: median %.1f ms, worst %.1f ms\n", work, times[SEEKS / 2], times[SEEKS - 1]);
}

static void measure(Run *run, View *view)
{
    const int64_t start = clock_now();
    run_scout(run, INT64_MAX);
    printf("index of %d ticks: %.0f ms, %.1f MiB\n", run->timeline.end, milliseconds_since(start),
           (double)run->timeline.bytes / (1 << 20));
    Image window = image_create(WIDTH, HEIGHT);
    Blitter *blitter = blitter_create();
    Random random = {1};
    double sought[SEEKS];
    double shown[SEEKS];
    for (int32_t i = -1; i < SEEKS; i++) { // the first is the viewer's opening frame
        const int64_t began = clock_now();
        run_seek(run, i < 0 ? 0 : random_between(&random, 0, run->timeline.end));
        run_approach(run, INT64_MAX);
        sought[int_max(i, 0)] = milliseconds_since(began);
        const DrawList *list = view_draw(view, &(Frame){run->world, run->content, .scene = run->scene}, WIDTH, HEIGHT);
        blitter_paint(blitter, list, (Canvas){window.pixels, WIDTH, HEIGHT, WIDTH});
        shown[int_max(i, 0)] = milliseconds_since(began);
    }
    report("seek", sought);
    report("seek and draw", shown);
    blitter_destroy(blitter);
    image_free(&window);
}

int main(int argc, char **argv)
{
    Studio studio = {0};
    Replay replay;
    Error error = {"usage: bench_seek REPLAY"};
    World *world = world_create();
    Content *content = argc == 2 && studio_open(&studio, &error) ? replay_load(argv[1], &replay, world, &error) : NULL;
    if (content) {
        Run run;
        run_init(&run);
        run_watch(&run, &replay, content, world);
        measure(&run, studio.view);
        run_free(&run);
    } else {
        (void)fprintf(stderr, "%s\n", error.text);
        free(world);
    }
    studio_close(&studio);
    return content ? EXIT_SUCCESS : EXIT_FAILURE;
}
