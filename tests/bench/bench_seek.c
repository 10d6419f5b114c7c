// How long the replay viewer takes to index a replay, and then to show any tick of it at 1280x720 with no GPU.
//
//     ionwake-tool sim --pilot bot --record campaign.replay
//     bench_seek campaign.replay
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/clock.h"
#include "tool.h"

enum { SEEKS = 300, WIDTH = 1280, HEIGHT = 720 };

static void report(const char *work, int64_t *times)
{
    const TimeSummary summary = times_summarise(times, SEEKS);
    printf("%s: median %.1f ms, worst %.1f ms\n", work, (double)summary.median / 1e6, (double)summary.worst / 1e6);
}

static void finish_work(Run *run, Scene *scene)
{
    for (RunTick tick; run_work(run, NO_DEADLINE, &tick);) {
        if (tick.jumped) {
            scene_reset(scene);
        }
        if (tick.shown) {
            scene_step(scene, tick.shown, run->content, tick.events);
        }
    }
}

static void measure(Run *run, View *view)
{
    Scene *scene = scene_create();
    const int64_t start = clock_now();
    run_index(run);
    finish_work(run, scene);
    printf("index of %d ticks: %.0f ms, %.1f MiB\n", run->timeline.end, (double)(clock_now() - start) / 1e6,
           (double)run->timeline.bytes / (1 << 20));
    Image window = image_create(WIDTH, HEIGHT);
    Blitter *blitter = blitter_create();
    Random random = {1};
    int64_t sought[SEEKS];
    int64_t shown[SEEKS];
    for (int32_t i = -1; i < SEEKS; i++) { // the first is the viewer's opening frame
        const int64_t began = clock_now();
        run_seek(run, i < 0 ? 0 : random_between(&random, 0, run->timeline.end));
        finish_work(run, scene);
        sought[int_max(i, 0)] = clock_now() - began;
        const DrawList *list = view_draw(view, &(Frame){run->world, run->content, .scene = scene}, WIDTH, HEIGHT);
        blitter_paint(blitter, list, (Canvas){window.pixels, WIDTH, HEIGHT, WIDTH});
        shown[int_max(i, 0)] = clock_now() - began;
    }
    report("seek", sought);
    report("seek and draw", shown);
    blitter_destroy(blitter);
    image_free(&window);
    free(scene);
}

int main(int argc, char **argv)
{
    Drawing drawing = {0};
    Error error = {"usage: bench_seek REPLAY"};
    Run *run = argc == 2 && drawing_open(&drawing, NULL, &error) ? tool_play_replay(argv[1], &error) : NULL;
    const bool ok = run != NULL;
    if (ok) {
        measure(run, drawing.view);
    } else {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    run_free(run);
    drawing_close(&drawing);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
