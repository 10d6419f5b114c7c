// balance: the tables by which the campaign is tuned, in Markdown. docs/balance.md says how each figure is taken.
#include "tool.h"

#include "ionwake/game/stage_metrics.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_RUN = 10 * 60 * TICKS_PER_SECOND };

typedef struct Bench {
    const Options *options;
    const Content *content;
    Error *error;
    bool failed;
} Bench;

static double seconds(int32_t ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

// What one flight through a stage came to.
typedef struct FlightResult {
    StageMetrics metrics;
    Tally tally;
    int32_t peak_bullets;
    int64_t score, wake_score;
} FlightResult;

static bool check_flight(const Run *run, Error *error)
{
    const Start *start = &run->replay.start;
    const bool won = run->world->progress.phase == PHASE_WON;
    return tool_check_run(run, NULL, error) &&
           ((won && world_refused_spawns(run->world) == 0) ||
            error_set(error, "stage %d on %s %s", start->stage, start->difficulty.text,
                      won ? "refused a spawn" : "did not end in ten minutes"));
}

// A lost game is continued, so that every pilot is measured over the whole stage.
static FlightResult play(Bench *bench, const Start *start, PilotKind kind)
{
    FlightResult flight = {0};
    Run *run = bench->failed ? NULL : run_begin(MODE_AUTOPILOT, bench->content, start, NULL, bench->error);
    if (!run) {
        bench->failed = true;
        return flight;
    }
    const Progress *progress = &run->world->progress;
    Pilot *pilot = pilot_create(kind);
    while (progress->phase != PHASE_WON && progress->phase != PHASE_FAULT && progress->tick < LONGEST_RUN) {
        TickInput input = pilot_input(pilot, run->world, run->content);
        input.players[0].request = REQUEST_CONTINUE;
        const RunTick tick = run_step(run, input);
        stage_metrics_watch(&flight.metrics, tick.shown, run->content, tick.events);
    }
    flight.tally = run->world->ships[0].tally;
    flight.peak_bullets = progress->peak_bullets;
    flight.score = run->world->ships[0].score;
    flight.wake_score = run->world->ships[0].wake_score;
    bench->failed = !check_flight(run, bench->error);
    pilot_free(pilot);
    run_free(run);
    return flight;
}

static void print_novice(Bench *bench, Start start)
{
    const int32_t runs = bench->options->runs;
    double rate = 0;
    int32_t clears = 0;
    for (int32_t run = 0; run < runs; run++, start.seed++) {
        const FlightResult flight = play(bench, &start, PILOT_NOVICE);
        rate += flight.tally.damage * 60 / seconds(int_max(flight.metrics.length, 1)) / runs;
        clears += flight.tally.continues == 0;
    }
    printf(" %.0f | %d of %d |\n", rate, clears, runs);
}

static void print_pace(Bench *bench, const Start *start)
{
    const FlightResult flight = play(bench, start, PILOT_BOT);
    const StageMetrics *metrics = &flight.metrics;
    const int32_t length = metrics->length / TICKS_PER_SECOND;
    printf("| %d | %s | %d:%02d | %.0f, %.0f | %.0f | %d | %.1f | %.0f | %d |", start->stage, start->difficulty.text,
           length / 60, length % 60, seconds(metrics->mid_boss), seconds(metrics->boss),
           ratio(metrics->open_bullets, metrics->open_ticks), flight.peak_bullets,
           100 * ratio(metrics->fast_bullets, metrics->bullets), 100 * ratio(metrics->high_kills, metrics->kills),
           flight.tally.hits);
    print_novice(bench, *start);
}

static void print_scores(Bench *bench, const Start *start)
{
    const FlightResult bot = play(bench, start, PILOT_BOT);
    const FlightResult ace = play(bench, start, PILOT_ACE);
    const FlightResult sway = play(bench, start, PILOT_SWAY);
    const FlightResult timer = play(bench, start, PILOT_TIMER);
    const FlightResult eager = play(bench, start, PILOT_EAGER);
    printf("| %d | %s | %.0f | %" PRId64 " | %" PRId64 " | %.0f | %d | %.0f | %.0f, %.0f |\n", start->stage,
           start->ships[0].text, seconds(bot.metrics.boss), bot.score / 1000, ace.score / 1000,
           100 * ratio(ace.wake_score, ace.score), ace.tally.longest_arc, 100 * ratio(sway.score, ace.score),
           100 * ratio(timer.wake_score, ace.wake_score), 100 * ratio(eager.wake_score, ace.wake_score));
}

// Steps through the pairs of stage and difficulty that were asked for. `*pair` starts at 0.
static bool next_start(const Bench *bench, int32_t *pair, Start *start)
{
    const int32_t levels = content_count(bench->content, KIND_DIFFICULTY);
    const Options *options = bench->options;
    (void)fflush(stdout);
    while (*pair < MAX_STAGES * levels && !bench->failed) {
        *start = options->start;
        start->campaign = false;
        start->stage = *pair / levels + 1;
        start->difficulty = name_from(content_name(bench->content, KIND_DIFFICULTY, (*pair)++ % levels));
        if (content_stage(bench->content, start->stage) != NOT_FOUND &&
            (!option_given(options, OPTION_STAGE) || start->stage == options->start.stage) &&
            (!option_given(options, OPTION_DIFFICULTY) ||
             strcmp(start->difficulty.text, options->start.difficulty.text) == 0)) {
            return true;
        }
    }
    return false;
}

static void print_pace_table(Bench *bench)
{
    puts("| Stage | Difficulty | Length | Mid-boss and boss, s | Bullets outside those | Most bullets | Fast, % | "
         "High kills, % | Bot's hits | Novice's damage a minute | Novice's clears |\n"
         "|---|---|---|---|---|---|---|---|---|---|---|");
    Start start;
    for (int32_t pair = 0; next_start(bench, &pair, &start);) {
        print_pace(bench, &start);
    }
}

// On the default difficulty, unless one is asked for.
static void print_score_table(Bench *bench)
{
    const Content *content = bench->content;
    puts(
        "\n| Stage | Ship | Bot's boss, s | Bot, thousands | Ace, thousands | By the Wake, % | Longest arc | Sway, % | "
        "Timer and eager, % |\n|---|---|---|---|---|---|---|---|---|");
    Start start;
    for (int32_t pair = 0; next_start(bench, &pair, &start);) {
        const bool wanted =
            option_given(bench->options, OPTION_DIFFICULTY) ||
            strcmp(start.difficulty.text, content_name(content, KIND_DIFFICULTY, content->default_difficulty)) == 0;
        for (int32_t ship = 0; wanted && ship < content_count(content, KIND_SHIP); ship++) {
            start.ships[0] = content_declaration(content, KIND_SHIP, ship)->name;
            print_scores(bench, &start);
        }
    }
}

static int print_tables(Bench *bench)
{
    if (!tool_can_start(bench->options, bench->content, bench->error)) {
        return EXIT_USAGE;
    }
    print_pace_table(bench);
    if (!option_given(bench->options, OPTION_SHIP)) {
        print_score_table(bench);
    }
    return bench->failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

int tool_balance(const Options *options, Error *error)
{
    Content *content = tool_content(options->pack, error);
    if (!content) {
        return EXIT_FAILURE;
    }
    Bench bench = {options, content, error, false};
    const int status = print_tables(&bench);
    content_free(content);
    return status;
}
