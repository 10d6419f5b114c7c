// sim and verify: whole games with nothing drawn, summed up in one line of JSON.
#include "tool.h"

#include <inttypes.h>

static const char *outcome(const World *world)
{
    return world->progress.phase == PHASE_WON ? "won" : world->progress.phase == PHASE_LOST ? "lost" : "stopped";
}

static void print_summary(const World *world)
{
    Tally all = {0};
    int64_t score = 0;
    for (const Ship *ship = world->ships; ship < world->ships + MAX_PLAYERS; ship++) {
        score += ship->score;
        all.hits += ship->tally.hits;
        all.damage += ship->tally.damage;
        all.deaths += ship->tally.deaths;
        all.bombs += ship->tally.bombs;
        all.continues += ship->tally.continues;
        all.kills += ship->tally.kills;
    }
    printf("{\"outcome\":\"%s\",\"ticks\":%d,\"score\":%" PRId64
           ",\"hits\":%d,\"damage\":%d,\"deaths\":%d,\"bombs\":%d,"
           "\"continues\":%d,\"kills\":%d,\"peak_bullets\":%d,\"refused_spawns\":%" PRIu32 ",\"hash\":\"%016" PRIx64
           "\",\"players\":[",
           outcome(world), world->progress.tick, score, all.hits, all.damage, all.deaths, all.bombs, all.continues,
           all.kills, world->progress.peak_bullets, world_refused_spawns(world), world_hash(world));
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &world->ships[player];
        if (ship->state != SHIP_ABSENT) {
            printf("%s{\"x\":%d,\"y\":%d,\"shots\":%d}", player ? "," : "", fixed_floor(ship->position.x),
                   fixed_floor(ship->position.y), ship->tally.shots);
        }
    }
    puts("]}");
}

static int simulate(const Options *options, const Content *content, Error *error)
{
    Run *run = tool_begin_run(options, content, pilot_create(options->pilot), error);
    if (!run) {
        return EXIT_USAGE;
    }
    const int32_t limit = option_given(options, OPTION_TICKS) ? options->ticks : REPLAY_MAX_TICKS;
    run_show_nothing(run);
    while (run_status(run) == RUN_GOING && run_tick(run) < limit) {
        (void)run_step(run, (TickInput){0});
    }
    print_summary(run->world);
    const bool ok = tool_record(options, run, error) && tool_check_run(run, NULL, error);
    run_free(run);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

int tool_sim(const Options *options, Error *error)
{
    Content *content = tool_content(options->pack, error);
    const int status = content ? simulate(options, content, error) : EXIT_FAILURE;
    content_free(content);
    return status;
}

int tool_verify(const Options *options, Error *error)
{
    Run *run = tool_play_replay(options->file, error);
    if (!run) {
        return EXIT_FAILURE;
    }
    run_show_nothing(run);
    while (run_status(run) == RUN_GOING) {
        (void)run_step(run, (TickInput){0});
    }
    print_summary(run->world);
    const bool ok = tool_check_run(run, options->file, error);
    run_free(run);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
