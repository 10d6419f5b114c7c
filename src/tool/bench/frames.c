// Benchmarks of whole frames with no GPU: a tick, its scene, its draw list and its pixels. Only the window is left out.
#include "bench.h"

#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/engine/text/words.h"

#include <string.h>

enum { SWARM_BULLETS = 10000, SWARM_PARTICLES = 5000, STRETCH = 10 * TICKS_PER_SECOND };

typedef struct Rig {
    Drawing drawing;
    Scene *scene;
    Blitter *blitter;
    Image window;
    ARRAY(int64_t) work; // of each frame
} Rig;

static bool rig_open(Rig *rig, const Options *options, Error *error)
{
    *rig = (Rig){.scene = scene_create(), blitter_create(), image_create(options->width, options->height)};
    return drawing_open(&rig->drawing, NULL, error);
}

static void rig_close(Rig *rig)
{
    free(rig->work.items);
    image_free(&rig->window);
    blitter_destroy(rig->blitter);
    free(rig->scene);
    drawing_close(&rig->drawing);
}

static void finish_frame(Rig *rig, const World *world, const Content *content, const EventList *events, int64_t began)
{
    const Image *window = &rig->window;
    scene_step(rig->scene, world, content, events);
    const Frame frame = {world, content, rig->scene, .screen = SCREEN_PLAY};
    blitter_paint(rig->blitter, view_draw(rig->drawing.view, &frame, window->width, window->height),
                  (Canvas){window->pixels, window->width, window->height, window->width});
    ARRAY_PUSH(rig->work, clock_thread_time() - began);
}

static void report(const char *name, const int64_t *work, int32_t count)
{
    int64_t *sorted = memcpy(memory_alloc((size_t)count, sizeof *work), work, (size_t)count * sizeof *work);
    const TimeSummary summary = times_summarise(sorted, count);
    bench_row(words_format("%s: median", name).text, (double)summary.median / 1e6, "ms a frame");
    bench_row(words_format("%s: 99th percentile", name).text, (double)summary.p99 / 1e6, "ms a frame");
    bench_row(words_format("%s: worst", name).text, (double)summary.worst / 1e6, "ms a frame");
    free(sorted);
}

// Shots' hits all over the field throw the sparks and flares. The first seconds, in which they build up, do not count.
bool bench_swarm(const Options *options, Error *error)
{
    enum { BUILD_UP = 2 * TICKS_PER_SECOND, PARTICLES_A_HIT = 4 };
    Rig rig;
    World *world = world_create();
    EventList *events = memory_alloc(1, sizeof *events);
    Content *content = rig_open(&rig, options, error) ? bench_empty_stage(world, error) : NULL;
    Random random = {1};
    int64_t particles = 0;
    for (int32_t tick = 0; content && tick < BUILD_UP + STRETCH; tick++) {
        const int64_t began = clock_thread_time();
        bench_fill_bullets(world, content, SWARM_BULLETS, &random);
        world_step(world, content, (TickInput){0}, events);
        const int32_t lacking = SWARM_PARTICLES * 6 / 5 - rig.scene->particles.count;
        for (int32_t i = 0; i < int_min(lacking / PARTICLES_A_HIT, MAX_EVENTS / 4); i++) {
            const Vec2 at =
                vec2_from_ints(random_between(&random, 0, FIELD_WIDTH), random_between(&random, 0, FIELD_HEIGHT));
            events->items[events->count++] =
                (Event){EVENT_ENEMY_HIT, .position = at, .normal = {0, FIXED_ONE}, .strength = 8};
        }
        finish_frame(&rig, world, content, events, began);
        particles += tick < BUILD_UP ? 0 : rig.scene->particles.count;
    }
    if (content) {
        report(words_format("%d bullets, %d particles", SWARM_BULLETS, (int32_t)(particles / STRETCH)).text,
               rig.work.items + BUILD_UP, STRETCH);
    }
    content_free(content);
    free(events);
    free(world);
    rig_close(&rig);
    return content != NULL;
}

// The first frame, which makes everything, does not count.
static void report_replay(const int64_t *work, int32_t count)
{
    const int32_t length = int_min(STRETCH, count - 1);
    int64_t sum = 0;
    int64_t most = 0;
    int32_t heaviest = 1;
    int32_t late = 0;
    for (int32_t i = 1; i < count; i++) {
        sum += work[i] - (i > length ? work[i - length] : 0);
        heaviest = sum > most ? int_max(i - length + 1, 1) : heaviest;
        most = sum > most ? sum : most;
        if (work[i] > NANOSECONDS_PER_SECOND / TICKS_PER_SECOND) {
            bench_row(words_format("late: tick %d", i + 1).text, (double)work[i] / 1e6, "ms");
            late++;
        }
    }
    bench_row("late frames", late, words_format("of %d", count - 1).text);
    report("all frames", work + 1, count - 1);
    report(words_format("heaviest ten seconds, from tick %d", heaviest).text, work + heaviest, length);
}

bool bench_replay(const Options *options, Error *error)
{
    Rig rig;
    Run *run = rig_open(&rig, options, error) ? tool_play_replay(options->replay, error) : NULL;
    bool ok = run && (run->replay.inputs.count > 1 || error_set(error, "%s: is too short to measure", options->replay));
    while (ok && run_status(run) == RUN_GOING) {
        const int64_t began = clock_thread_time();
        const RunTick tick = run_step(run, (TickInput){0});
        finish_frame(&rig, tick.shown, run->content, tick.events, began);
    }
    ok = ok && tool_check_run(run, options->replay, error);
    if (ok) {
        report_replay(rig.work.items, rig.work.count);
    }
    run_free(run);
    rig_close(&rig);
    return ok;
}
