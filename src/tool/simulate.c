// sim and verify: whole games with nothing drawn, summed up in one line of JSON.
#include "tool.h"

#include "ionwake/storage/replays.h"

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

static int conclude(const World *world, bool ok, Error *error)
{
    print_summary(world);
    if (ok && world->progress.phase == PHASE_FAULT) {
        *error = world->fault;
        return EXIT_FAILURE;
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int simulate(const Options *options, const Content *content, World *world, Error *error)
{
    Replay replay = {options->start,
                     .label = {RUN_AUTOPILOT, .pack = options->pack ? pack_name(options->pack) : (Name){""}}};
    replay.start.campaign = !option_given(options, OPTION_STAGE);
    if (!world_start(world, content, &replay.start, error)) {
        return EXIT_USAGE;
    }
    const int32_t limit = option_given(options, OPTION_TICKS) ? options->ticks : REPLAY_MAX_TICKS;
    Pilot *pilot = pilot_create(options->pilot);
    while (!world_is_over(world) && world->progress.tick < limit) {
        const TickInput input = pilot_input(pilot, world, content);
        world_step(world, content, input, NULL);
        replay_record(&replay, input, world);
    }
    pilot_free(pilot);
    const bool ok = !options->record || replay_save(options->record, &replay, world, content, error);
    replay_free(&replay);
    return conclude(world, ok, error);
}

int tool_sim(const Options *options, Error *error)
{
    Content *content = tool_content(options->pack, error);
    if (!content) {
        return EXIT_FAILURE;
    }
    World *world = world_create();
    const int status = simulate(options, content, world, error);
    free(world);
    content_free(content);
    return status;
}

int tool_verify(const Options *options, Error *error)
{
    Replay replay;
    World *world = world_create();
    Content *content = replay_load(options->file, &replay, world, error);
    int status = EXIT_FAILURE;
    if (content) {
        Error cause;
        bool ok = true;
        while (ok && replay_has_more(&replay, world)) {
            ok = replay_step(&replay, world, content, NULL, &cause) ||
                 error_set(error, "%s: %s", options->file, cause.text);
        }
        status = conclude(world, ok, error);
        replay_free(&replay);
        content_free(content);
    }
    free(world);
    return status;
}
