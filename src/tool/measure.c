// measure: how one autopilot's game goes, a row for each checkpoint and each form, for whoever is tuning a stage.
#include "tool.h"

#include "ionwake/game/stage_metrics.h"

#include <inttypes.h>
#include <string.h>

// All that a row is the change in.
typedef struct Totals {
    StageMetrics metrics;
    Tally tally;
    int64_t score, wake_score;
    uint32_t fired;
} Totals;

static Totals totals_of(const StageMetrics *metrics, const World *world)
{
    const Ship *ship = &world->ships[0];
    return (Totals){*metrics, ship->tally, ship->score, ship->wake_score, world->progress.bullets_fired};
}

static void print_row(const char *name, const Totals *from, const Totals *to)
{
    const StageMetrics *a = &from->metrics;
    const StageMetrics *b = &to->metrics;
    const int64_t fired = to->fired - from->fired;
    printf("%-28s %5.1f %7.0f %5.0f %5.1f %5d %4.0f %4d %8.0f %7.0f %4d %9" PRId64 " %9" PRId64 "\n", name,
           ratio(b->length - a->length, TICKS_PER_SECOND), ratio(b->bullets - a->bullets, b->length - a->length),
           ratio(b->open_bullets - a->open_bullets, b->open_ticks - a->open_ticks),
           100 * ratio(b->fast_bullets - a->fast_bullets, b->bullets - a->bullets), b->kills - a->kills,
           100 * ratio(b->high_kills - a->high_kills, b->kills - a->kills), to->tally.hits - from->tally.hits,
           100 * ratio(to->tally.ionised - from->tally.ionised, fired), 100 * ratio(b->struck - a->struck, fired),
           to->tally.arcs - from->tally.arcs, to->wake_score - from->wake_score, to->score - from->score);
}

static Words name_of(const Content *content, Milestone place)
{
    if (place.form != NOT_FOUND) {
        return words_format("  %s", tool_form_name(content, place.form).text);
    }
    const int32_t number = content->stages[place.stage].number;
    const char *checkpoint = content_name(content, KIND_CHECKPOINT, place.checkpoint);
    return number > 0 ? words_format("%d %s", number, checkpoint)
                      : words_format("%s %s", content_name(content, KIND_STAGE, place.stage), checkpoint);
}

static void measure(Run *run, int32_t limit)
{
    const World *world = run->world;
    StageMetrics metrics = {0};
    const Totals first = totals_of(&metrics, world);
    Totals before = first;
    Milestone place = world_milestone(world, run->content);
    printf("%-28s  secs bullets  open fast%% kills top%% hits ionised%% struck%% arcs      wake     score\n", "");
    while (run_status(run) == RUN_GOING && run_tick(run) < limit) {
        const RunTick tick = run_step(run, (TickInput){0});
        stage_metrics_watch(&metrics, world, run->content, tick.events);
        const Milestone now = world_milestone(world, run->content);
        if (memcmp(&now, &place, sizeof now) != 0 || run_status(run) != RUN_GOING || run_tick(run) == limit) {
            const Totals after = totals_of(&metrics, world);
            print_row(name_of(run->content, place).text, &before, &after);
            before = after;
            place = now;
        }
    }
    print_row(world->progress.phase == PHASE_WON ? "all: won" : "all: not won", &first, &before);
    printf("longest arc %d, power at the end %d, most bullets at once %d\n", world->ships[0].tally.longest_arc,
           world->ships[0].power, world->progress.peak_bullets);
    printf("the two longest spells with an empty field: %.1f s and %.1f s\n", ratio(metrics.lull, TICKS_PER_SECOND),
           ratio(metrics.next_lull, TICKS_PER_SECOND));
    printf("enemies that could ram and came in low with no warning: %d\n", metrics.ambushes);
    printf("things left out for want of room: %" PRIu32 "\n", world_refused_spawns(world));
    if (world_mode(world, run->content)) {
        printf("figure %" PRId64 ", medal %s\n", world_figure(world, run->content),
               medal_name(world_medal(world, run->content)));
    }
}

int tool_measure(const Options *options, Error *error)
{
    Content *content = tool_content(options->pack, error);
    if (!content) {
        return EXIT_FAILURE;
    }
    Run *run = tool_begin_run(options, content, pilot_create(options->pilot), error);
    int status = EXIT_USAGE;
    if (run) {
        measure(run, tool_tick_limit(options));
        status = tool_record(options, run, error) && tool_check_run(run, NULL, error) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    run_free(run);
    content_free(content);
    return status;
}
