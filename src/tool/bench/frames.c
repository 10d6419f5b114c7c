// Benchmarks of whole frames with no GPU: a tick, its scene, its draw list and its pixels. Only the window is left out.
// Threads share a heavy frame, so these go by the clock and not by processor time.
#include "bench.h"

#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/engine/text/words.h"

#include <string.h>

enum {
    SWARM_BULLETS = 10000,
    SWARM_PARTICLES = 5000,
    STRETCH = 10 * TICKS_PER_SECOND,
    // The search for the heaviest stretch:
    SURVEY_GAP = 30,               // ticks from one frame that it paints to the next
    SURVEY_HEIGHT = 540,           // pixels
    CANDIDATES = 2,                // stretches that are then drawn whole, at full size
    WARM_UP = TICKS_PER_SECOND,    // drawn before each, and not counted
    LEEWAY = TICKS_PER_SECOND / 2, // on either side of each
};

typedef struct Rig {
    Drawing drawing;
    Scene *scene;
    Blitter *blitter;
    Image window;
    ARRAY(int64_t) work; // of each frame
} Rig;

static bool rig_open(Rig *rig, const char *pack, int32_t width, int32_t height, Error *error)
{
    *rig = (Rig){.scene = scene_create(), blitter_create(), image_create(width, height)};
    return drawing_open(&rig->drawing, pack, error);
}

static void rig_close(Rig *rig)
{
    free(rig->work.items);
    image_free(&rig->window);
    blitter_destroy(rig->blitter);
    free(rig->scene);
    drawing_close(&rig->drawing);
}

static const DrawList *list_frame(Rig *rig, const World *world, const Content *content)
{
    const Frame frame = {world, content, rig->scene, .screen = SCREEN_PLAY};
    return view_draw(rig->drawing.view, &frame, rig->window.width, rig->window.height);
}

static void paint_frame(Rig *rig, const DrawList *list)
{
    const Image *window = &rig->window;
    blitter_paint(rig->blitter, list, (Canvas){window->pixels, window->width, window->height, window->width});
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
    Content *content =
        rig_open(&rig, NULL, options->width, options->height, error) ? bench_empty_stage(world, error) : NULL;
    Random random = {1};
    int64_t particles = 0;
    for (int32_t tick = 0; content && tick < BUILD_UP + STRETCH; tick++) {
        const int64_t began = clock_now();
        bench_fill_bullets(world, content, SWARM_BULLETS, &random);
        world_step(world, content, (TickInput){0}, events);
        const int32_t lacking = SWARM_PARTICLES * 6 / 5 - rig.scene->particles.count;
        for (int32_t i = 0; i < int_min(lacking / PARTICLES_A_HIT, MAX_EVENTS / 4); i++) {
            const Vec2 at =
                vec2_from_ints(random_between(&random, 0, FIELD_WIDTH), random_between(&random, 0, FIELD_HEIGHT));
            events->items[events->count++] =
                (Event){EVENT_ENEMY_HIT, .position = at, .normal = {0, FIXED_ONE}, .strength = 8};
        }
        scene_step(rig.scene, world, content, events);
        paint_frame(&rig, list_frame(&rig, world, content));
        ARRAY_PUSH(rig.work, clock_now() - began);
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

// Where the run of `length` with the greatest sum begins.
static int32_t heaviest_run(const int64_t *work, int32_t count, int32_t length)
{
    int64_t sum = 0;
    int64_t most = 0;
    int32_t heaviest = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += work[i] - (i >= length ? work[i - length] : 0);
        heaviest = sum > most ? int_max(i - length + 1, 0) : heaviest;
        most = sum > most ? sum : most;
    }
    return heaviest;
}

// Plays the replay, and fills the rig's work with the time that each tick took: 0 for one that is not drawn. With no
// `drawn`, all are. A survey counts only the painting, since the view must catch up on the ticks that it missed.
static bool play_replay(Rig *rig, const char *path, const bool *drawn, bool survey, Error *error)
{
    Run *run = tool_play_replay(path, error);
    bool ok = run && (run->replay.inputs.count > 1 || error_set(error, "%s: is too short to measure", path));
    while (ok && run_status(run) == RUN_GOING) {
        int64_t began = clock_now();
        const RunTick tick = run_step(run, (TickInput){0});
        scene_step(rig->scene, tick.shown, run->content, tick.events);
        const bool draws = survey ? rig->work.count % SURVEY_GAP == 0 : !drawn || drawn[rig->work.count];
        if (draws) {
            const DrawList *list = list_frame(rig, tick.shown, run->content);
            began = survey ? clock_now() : began;
            paint_frame(rig, list);
        }
        ARRAY_PUSH(rig->work, draws ? clock_now() - began : 0);
    }
    ok = ok && tool_check_run(run, path, error);
    run_free(run);
    return ok;
}

// Paints a sample of the frames, small, and marks the ticks of the few stretches that took longest. Null on failure.
static bool *mark_heavy_ticks(const Options *options, Error *error)
{
    Rig rig;
    const int32_t height = int_min(options->height, SURVEY_HEIGHT);
    const bool ok =
        rig_open(&rig, options->pack, int_max(options->width * height / options->height, 1), height, error) &&
        play_replay(&rig, options->replay, NULL, true, error);
    const int32_t count = rig.work.count;
    bool *marks = ok ? memory_alloc((size_t)count, sizeof *marks) : NULL;
    for (int32_t found = 0; ok && found < CANDIDATES; found++) {
        const int32_t first = heaviest_run(rig.work.items, count, STRETCH);
        for (int32_t i = int_max(first - LEEWAY - WARM_UP, 0); i < int_min(first + STRETCH + LEEWAY, count); i++) {
            marks[i] = true;
            rig.work.items[i] = 0;
        }
    }
    rig_close(&rig);
    return marks;
}

static void report_late_frames(const int64_t *work, int32_t count)
{
    int32_t late = 0;
    for (int32_t i = 1; i < count; i++) {
        if (work[i] > NANOSECONDS_PER_SECOND / TICKS_PER_SECOND) {
            bench_row(words_format("late: tick %d", i + 1).text, (double)work[i] / 1e6, "ms");
            late++;
        }
    }
    bench_row("late frames", late, words_format("of %d", count - 1).text);
}

// The first frame makes everything, and does not count. Nor do those that follow a gap, which make what a whole game
// would have kept.
bool bench_replay(const Options *options, Error *error)
{
    const bool samples = option_given(options, OPTION_HEAVIEST);
    bool *drawn = samples ? mark_heavy_ticks(options, error) : NULL;
    if (samples && !drawn) {
        return false;
    }
    Rig rig;
    const bool ok = rig_open(&rig, options->pack, options->width, options->height, error) &&
                    play_replay(&rig, options->replay, drawn, false, error);
    int64_t *work = rig.work.items;
    const int32_t count = rig.work.count;
    if (ok && !samples) {
        report_late_frames(work, count);
        report("all frames", work + 1, count - 1);
    }
    for (int32_t i = WARM_UP; ok && samples && i < count; i++) {
        work[i] = drawn[i - WARM_UP] ? work[i] : 0;
    }
    if (ok) {
        const int32_t length = int_min(STRETCH, count - 1), first = 1 + heaviest_run(work + 1, count - 1, length);
        report(words_format("heaviest ten seconds, from tick %d", first).text, work + first, length);
    }
    free(drawn);
    rig_close(&rig);
    return ok;
}
