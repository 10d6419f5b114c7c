// The benchmarks. Each prints rows of one table; docs/performance.md says what they measure.
#pragma once

#include "../tool.h"

#include "ionwake/platform/clock.h"

enum { BENCH_RUNS = 5 }; // of which the quickest counts

// bench.c
void bench_row(const char *work, double figure, const char *unit);

static inline int64_t quicker(int64_t best, int64_t began)
{
    const int64_t spent = clock_thread_time() - began;
    return spent < best ? spent : best;
}

// simulation.c
// Starts the World on a stage with no enemies and two ships, and returns its content. Null on failure.
Content *bench_empty_stage(World *world, Error *error);
// Adds plain bullets until there are `count`. They fly up, so that every one must be tested.
void bench_fill_bullets(World *world, const Content *content, int32_t count, Random *random);
bool bench_bullets(Error *error);
bool bench_verify(Error *error);
bool bench_compile(Error *error);
bool bench_patterns(const Options *options, Error *error);

// frames.c
bool bench_swarm(const Options *options, Error *error);
bool bench_replay(const Options *options, Error *error);
