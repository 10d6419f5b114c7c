// How long the replay viewer takes to index a replay, then to show any tick of it with no GPU, and to show that again
// with none of its pictures kept, as after a change of the window's size.
//
//     ionwake-tool sim --pilot bot --record campaign.replay
//     bench_seek campaign.replay [WIDTH HEIGHT]
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/background.h"
#include "ionwake/platform/clock.h"
#include "ionwake/platform/heap.h"
#include "tool.h"

enum { SEEKS = 100 };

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

static void draw(View *view, const Frame *frame, Blitter *blitter, Image window)
{
    const DrawList *list = view_draw(view, frame, window.width, window.height);
    blitter_paint(blitter, list, (Canvas){window.pixels, window.width, window.height, window.width});
}

static void measure(Run *run, View *view, Image window)
{
    Scene *scene = scene_create();
    const int64_t start = clock_now();
    run_index(run);
    finish_work(run, scene);
    printf("index of %d ticks: %.0f ms, %.1f MiB\n", run->timeline.end, (double)(clock_now() - start) / 1e6,
           (double)run->timeline.bytes / (1 << 20));
    Blitter *blitter = blitter_create();
    Random random = {1};
    int64_t sought[SEEKS];
    int64_t shown[SEEKS];
    int64_t afresh[SEEKS];
    for (int32_t i = -1; i < SEEKS; i++) { // the first is the viewer's opening frame
        const int64_t began = clock_now();
        run_seek(run, i < 0 ? 0 : random_between(&random, 0, run->timeline.end));
        finish_work(run, scene);
        sought[int_max(i, 0)] = clock_now() - began;
        const Frame frame = {run->world, run->content, .scene = scene};
        draw(view, &frame, blitter, window);
        const int64_t drawn = clock_now();
        shown[int_max(i, 0)] = drawn - began;
        view_forget(view);
        draw(view, &frame, blitter, window);
        afresh[int_max(i, 0)] = clock_now() - drawn;
    }
    report("seek", sought);
    report("seek and draw", shown);
    report("draw afresh", afresh);
    blitter_destroy(blitter);
    free(scene);
}

int main(int argc, char **argv)
{
    Drawing drawing = {0};
    Error error = {"usage: bench_seek REPLAY [WIDTH HEIGHT]"};
    Run *run =
        (argc == 2 || argc == 4) && drawing_open(&drawing, NULL, &error) ? tool_play_replay(argv[1], &error) : NULL;
    const bool ok = run != NULL;
    if (ok) {
        Image window = argc == 4 ? image_create(int_clamp(atoi(argv[2]), 1, 8192), int_clamp(atoi(argv[3]), 1, 8192))
                                 : image_create(1280, 720);
        heap_map_large_blocks();
        helper_threads_start();
        measure(run, drawing.view, window);
        helper_threads_stop();
        image_free(&window);
    } else {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    run_free(run);
    drawing_close(&drawing);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
