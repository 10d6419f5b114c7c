// sim, verify and trace: whole games with nothing drawn, told in JSON.
#include "tool.h"

#include "ionwake/game/date.h"
#include "ionwake/platform/stop_requests.h"

#include <inttypes.h>

static const char *outcome(const World *world)
{
    return world->progress.phase == PHASE_WON ? "won" : world->progress.phase == PHASE_LOST ? "lost" : "stopped";
}

static void print_mode(const Run *run)
{
    const World *world = run->world;
    const ModeCourse *course = &world->progress.course;
    const ModeDef *mode = world_mode(world, run->content);
    if (!mode) {
        printf("\"mode\":\"campaign\",");
        return;
    }
    printf("\"mode\":\"%s\",", mode->mission ? "mission" : options_mode_word(mode).text);
    if (mode->mission) {
        printf("\"mission\":\"%s\",\"medal\":\"%s\",", mode->name.text, medal_name(world_medal(world, run->content)));
    }
    if (mode->dated) {
        printf("\"date\":\"%s\",", date_words(course->date).text);
    }
    printf("\"figure\":%" PRId64 ",\"time\":%d,\"legs\":%d,\"splits\":[", world_figure(world, run->content),
           course->time, course->cleared);
    for (int32_t leg = 0; leg < int_min(course->cleared, MAX_LEGS); leg++) {
        printf("%s%" PRId64, leg > 0 ? "," : "", course->splits[leg]);
    }
    printf("],");
}

static void print_result(const Run *run)
{
    const World *world = run->world;
    const ReplayLabel *label = &run->replay.label;
    Tally all = {0};
    int64_t score = 0;
    int64_t wake_score = 0;
    for (const Ship *ship = world->ships; ship < world->ships + MAX_PLAYERS; ship++) {
        score += ship->score;
        all.hits += ship->tally.hits;
        all.damage += ship->tally.damage;
        all.deaths += ship->tally.deaths;
        all.bombs += ship->tally.bombs;
        all.continues += ship->tally.continues;
        wake_score += ship->wake_score;
        all.arcs += ship->tally.arcs;
        all.longest_arc = int_max(all.longest_arc, ship->tally.longest_arc);
        all.kills += ship->tally.kills;
    }
    printf("{\"outcome\":\"%s\",\"ticks\":%d,\"score\":%" PRId64
           ",\"hits\":%d,\"damage\":%d,\"deaths\":%d,\"bombs\":%d,"
           "\"continues\":%d,\"kills\":%d,\"peak_bullets\":%d,\"refused_spawns\":%" PRIu32 ",\"hash\":\"%016" PRIx64
           "\",\"ranked\":%s,\"chosen_seed\":%s,\"arcs\":%d,\"longest_arc\":%d,\"wake_score\":%" PRId64 ",",
           outcome(world), world->progress.tick, score, all.hits, all.damage, all.deaths, all.bombs, all.continues,
           all.kills, world->progress.peak_bullets, world_refused_spawns(world), world_hash(world),
           label->kind == REPLAY_RANKED ? "true" : "false", label->chosen_seed ? "true" : "false", all.arcs,
           all.longest_arc, wake_score);
    print_mode(run);
    printf("\"players\":[");
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &world->ships[player];
        if (ship->state != SHIP_ABSENT) {
            printf("%s{\"x\":%d,\"y\":%d,\"shots\":%d}", player ? "," : "", fixed_floor(ship->position.x),
                   fixed_floor(ship->position.y), ship->tally.shots);
        }
    }
    puts("]}");
}

static bool may_go_on(const Run *run, int32_t limit)
{
    return run_status(run) == RUN_GOING && run_tick(run) < limit && !stop_is_requested();
}

void tool_show_prints(const Run *run)
{
    for (int32_t i = 0; run->events && i < printout_line_count(&run->events->printout); i++) {
        (void)fprintf(stderr, "%s\n", printout_line(&run->events->printout, &run->content->program, i).text);
    }
}

static void play_unseen(Run *run, int32_t limit)
{
    if (!content_prints(run->content)) {
        run_show_nothing(run);
    }
    while (may_go_on(run, limit)) {
        (void)run_step(run, (TickInput){0});
        tool_show_prints(run);
    }
}

// Ends with the pilot's input, or once the pilot no longer listens. Fails on a line that is no input.
static bool fly_by_pipe(Run *run, int32_t limit, Error *error)
{
    PipeInput pipe = {stdin, .players = run->replay.start.players};
    while (may_go_on(run, limit)) {
        tool_print_state(run);
        TickInput input;
        const PipeStatus status = fflush(stdout) == 0 ? pipe_input_read(&pipe, &input, error) : PIPE_ENDED;
        if (status != PIPE_READ) {
            return status == PIPE_ENDED;
        }
        (void)run_step(run, input);
        tool_show_prints(run);
    }
    return true;
}

int tool_end_sim(const Options *options, Run *run, bool ok, Error *error)
{
    ok = tool_record(options, run, error) && ok && tool_check_run(run, NULL, error);
    print_result(run);
    run_free(run);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int simulate(const Options *options, const Content *content, Error *error)
{
    Run *run = tool_begin_run(options, content, options->piped ? NULL : pilot_create(options->pilot), error);
    if (!run) {
        return EXIT_USAGE;
    }
    Error note;
    if (!options_seed_is_used(options, content, &note)) {
        (void)fprintf(stderr, "%s\n", note.text);
    }
    const int32_t limit = tool_tick_limit(options);
    bool ok = true;
    if (options->piped) {
        ok = fly_by_pipe(run, limit, error);
    } else {
        play_unseen(run, limit);
    }
    return tool_end_sim(options, run, ok, error);
}

int tool_sim(const Options *options, Error *error)
{
    if (!tool_prepare_to_record(options, error)) {
        return EXIT_FAILURE;
    }
    Content *content = tool_content(options->pack, error);
    const int status = !content                      ? EXIT_FAILURE
                       : options_are_online(options) ? tool_sim_online(options, content, error)
                                                     : simulate(options, content, error);
    content_free(content);
    return status;
}

int tool_verify(const Options *options, Error *error)
{
    Run *run = tool_play_replay(options->file, error);
    if (!run) {
        return EXIT_FAILURE;
    }
    play_unseen(run, REPLAY_MAX_TICKS);
    print_result(run);
    const bool ok = tool_check_run(run, options->file, error);
    run_free(run);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

int tool_trace(const Options *options, Error *error)
{
    Run *run = tool_play_replay(options->file, error);
    if (!run) {
        return EXIT_FAILURE;
    }
    while (run_status(run) == RUN_GOING && !ferror(stdout)) {
        (void)run_step(run, (TickInput){0});
        tool_print_state(run);
    }
    const bool ok = tool_check_run(run, options->file, error);
    run_free(run);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
