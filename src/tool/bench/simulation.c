// Benchmarks of the simulation and the compiler, which draw nothing.
#include "bench.h"

#include "ionwake/engine/text/words.h"
#include "ionwake/game/pilot.h"
#include "ionwake/game/replay.h"

#include <string.h>

enum {
    BULLET_TICKS = 40000000, // in each run of the plain bullets
    PATTERN_TICKS = 3600,    // as in tests/peers/bulletml_peer.cpp
    MADE_UP_WAVES = 5,
    BULLET_ROWS = 500, // of the field, from its top: the ships are below
};

Content *bench_empty_stage(World *world, Error *error)
{
    Content *content = tool_content_with(
        "bench.wake", "stage bench { number 1  margin 0  checkpoint only { pace 60; loop { wait 60s } } }", error);
    if (content && !world_start(world, content, &(Start){.stage = 1, .players = 2}, error)) {
        content_free(content);
        return NULL;
    }
    return content;
}

void bench_fill_bullets(World *world, const Content *content, int32_t count, Random *random)
{
    Bullets *bullets = &world->bullets;
    const int32_t orb =
        pool_count(bullets->pool) > 0 ? bullets->def[0] : program_find(&content->program, KIND_BULLET, "orb");
    while (pool_count(bullets->pool) < count) {
        const int32_t i = pool_spawn(bullets->pool);
        bullets->x[i] = random_between(random, 0, fixed_from_int(FIELD_WIDTH));
        bullets->y[i] = random_between(random, 0, fixed_from_int(BULLET_ROWS));
        bullets->vx[i] = random_between(random, -2 * FIXED_ONE, 2 * FIXED_ONE);
        bullets->vy[i] = random_between(random, -2 * FIXED_ONE, 0);
        bullets->speed[i] = UNKNOWN_SPEED;
        bullets->def[i] = orb;
    }
}

bool bench_bullets(Error *error)
{
    World *world = world_create();
    Content *content = bench_empty_stage(world, error);
    for (int32_t count = 1000; content && count <= 10000; count *= 10) {
        int64_t best = INT64_MAX;
        Random random = {1};
        for (int32_t run = 0; run < BENCH_RUNS; run++) {
            const int64_t began = clock_thread_time();
            for (int32_t tick = 0; tick < BULLET_TICKS / count; tick++) {
                bench_fill_bullets(world, content, count, &random);
                world_step(world, content, (TickInput){0}, NULL);
            }
            best = quicker(best, began);
        }
        bench_row(words_format("%d plain bullets", count).text, (double)best / BULLET_TICKS, "ns a bullet a tick");
    }
    content_free(content);
    free(world);
    return content != NULL;
}

static bool time_verify(const Replay *replay, World *world, const Content *content, Error *error)
{
    int64_t best = INT64_MAX;
    bool ok = true;
    for (int32_t run = 0; ok && run < BENCH_RUNS; run++) {
        const int64_t began = clock_thread_time();
        ok = world_start(world, content, &replay->start, error);
        while (ok && replay_has_more(replay, world)) {
            ok = replay_step(replay, world, content, NULL, error);
        }
        best = quicker(best, began);
    }
    if (ok) {
        bench_row("verify of the bot's campaign", replay->inputs.count * 1e9 / TICKS_PER_SECOND / (double)best,
                  "times real time");
    }
    return ok;
}

bool bench_verify(Error *error)
{
    World *world = world_create();
    Pilot *pilot = pilot_create(PILOT_BOT);
    Replay replay = {.start = {.seed = 1, .stage = 1, .campaign = true, .players = 1}};
    Content *content = tool_content(NULL, error);
    bool ok = content && world_start(world, content, &replay.start, error);
    while (ok && !world_is_over(world)) {
        const TickInput input = pilot_input(pilot, world, content);
        world_step(world, content, input, NULL);
        replay_record(&replay, input, world);
    }
    if (ok) {
        replay_finish(&replay, world, content);
        ok = time_verify(&replay, world, content, error);
    }
    replay_free(&replay);
    content_free(content);
    pilot_free(pilot);
    free(world);
    return ok;
}

// Bullets, routines and enemies, each with a name of its own, until there are `size` bytes of them. Each enemy has
// several waves, so that the largest pack stays within the limit on declarations of a kind.
static ByteWriter made_up_source(size_t size)
{
    ByteWriter text = {0};
    for (int32_t i = 0; text.size < size; i++) {
        char part[1024];
        int length = snprintf(
            part, sizeof part,
            "bullet bench_b%d(n) { sprite orb  radius 3  strength 20; turn n * 2, over 30; move speed 90 + n }\n"
            "routine bench_r%d(n) { repeat n as k { fire bench_b%d(k), count 3, spread 40, speed 120; wait 6 } }\n"
            "enemy bench_e%d {\n    sprite orb  hull 30  circle 9  score 100\n    glide to 240, 120, over 2s\n"
            "    meanwhile { loop { fire orb, angle aim + random(-9, 9), speed 200; wait 20 } }\n",
            i, i, i, i);
        write_bytes(&text, part, (size_t)length);
        for (int32_t waves_left = MADE_UP_WAVES - 1; waves_left >= 0; waves_left--) {
            length = snprintf(part, sizeof part,
                              "    repeat 4 as wave {\n        if visible and hull > 0.5 { bench_r%d(4 + wave) } else "
                              "{ fire orb, ring, "
                              "count 12, speed 90 }\n"
                              "        wait 1s\n    }\n    move angle 0, speed 160, over 1s\n%s",
                              i, waves_left > 0 ? "" : "}\n");
            write_bytes(&text, part, (size_t)length);
        }
    }
    return text;
}

// The game's own content, with made-up text that makes it `times` as long.
static bool time_compile(const Content *own, int32_t times, Error *error)
{
    const int32_t count = own->source_count;
    Source *sources = memory_alloc((size_t)count + 1, sizeof *sources);
    size_t size = 0;
    for (int32_t i = 0; i < count; i++) {
        sources[i] = own->sources[i];
        size += sources[i].size;
    }
    const ByteWriter text = made_up_source(size * (size_t)times);
    sources[count] = (Source){"bench.wake", (const char *)text.bytes, text.size, .overlay = true};
    int64_t best = INT64_MAX;
    bool ok = true;
    for (int32_t run = 0; ok && run < BENCH_RUNS; run++) {
        const int64_t began = clock_thread_time();
        Content *content = content_compile(sources, count + (times > 0), error);
        best = quicker(best, began);
        ok = content != NULL;
        content_free(content);
    }
    if (ok) {
        bench_row(words_format("compile the campaign and a pack %d times its size", times).text, (double)best / 1e6,
                  "ms");
    }
    free(text.bytes);
    free(sources);
    return ok;
}

bool bench_compile(Error *error)
{
    Content *own = tool_content(NULL, error);
    const bool ok = own && time_compile(own, 0, error) && time_compile(own, 1, error) && time_compile(own, 5, error);
    content_free(own);
    return ok;
}

// Returns the time that it takes, and counts its bullets in each tick.
static int64_t time_pattern(World *world, const Content *content, int64_t *bullet_ticks)
{
    int64_t best = INT64_MAX;
    for (int32_t run = 0; run < BENCH_RUNS; run++) {
        const int64_t began = clock_thread_time();
        pattern_start(world, content);
        do {
            *bullet_ticks += run == 0 ? pool_count(world->bullets.pool) : 0;
        } while (pattern_step(world, content) && world->progress.tick < PATTERN_TICKS);
        best = quicker(best, began);
    }
    return best;
}

bool bench_patterns(const Options *options, Error *error)
{
    World *world = world_create();
    int64_t time = 0;
    int64_t bullet_ticks = 0;
    bool ok = true;
    for (int32_t i = 0; ok && i < options->operand_count; i++) {
        Content *content = pattern_import(options->operands[i], error);
        time += content ? time_pattern(world, content, &bullet_ticks) : 0;
        ok = content && (world->progress.phase != PHASE_FAULT || error_set(error, "%s", world->fault.text));
        content_free(content);
    }
    if (ok) {
        bench_row(words_format("%d patterns", options->operand_count).text, (double)time / 1e6, "ms");
        bench_row("their bullets", (double)bullet_ticks / 1e6, "million bullet-ticks");
        bench_row("their cost", bullet_ticks ? (double)time / (double)bullet_ticks : 0, "ns a bullet a tick");
    }
    free(world);
    return ok;
}
