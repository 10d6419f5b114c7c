// balance: the tables by which the campaign is tuned, in Markdown. docs/balance.md says how each figure is taken.
#include "tool.h"

#include "ionwake/engine/core/parallel.h"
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

typedef struct PlannedFlight {
    const Content *content;
    Start start;
    FlightResult result;
    PilotKind pilot;
    bool failed;
    Error error;
} PlannedFlight;

// A lost game is continued, so that every pilot is measured over the whole stage.
static void play(void *flights, int32_t index, int32_t hand)
{
    (void)hand;
    PlannedFlight *flight = (PlannedFlight *)flights + index;
    FlightResult *result = &flight->result;
    Run *run = run_begin(MODE_AUTOPILOT, flight->content, &flight->start, NULL, &flight->error);
    if (!run) {
        flight->failed = true;
        return;
    }
    const Progress *progress = &run->world->progress;
    Pilot *pilot = pilot_create(flight->pilot);
    while (progress->phase != PHASE_WON && progress->phase != PHASE_FAULT && progress->tick < LONGEST_RUN) {
        TickInput input = pilot_input(pilot, run->world, run->content);
        input.players[0].request = REQUEST_CONTINUE;
        const RunTick tick = run_step(run, input);
        stage_metrics_watch(&result->metrics, tick.shown, run->content, tick.events);
    }
    result->tally = run->world->ships[0].tally;
    result->peak_bullets = progress->peak_bullets;
    result->score = run->world->ships[0].score;
    result->wake_score = run->world->ships[0].wake_score;
    flight->failed = !check_flight(run, &flight->error);
    pilot_free(pilot);
    run_free(run);
}

// The flights of a row go side by side. After a failure there are no more.
static void play_all(Bench *bench, PlannedFlight *flights, int32_t count)
{
    parallel_for(bench->failed ? 0 : count, play, flights);
    for (int32_t i = 0; i < count && !bench->failed; i++) {
        bench->failed = flights[i].failed;
        *bench->error = flights[i].error;
    }
}

static void print_novice(const PlannedFlight *flights, int32_t runs)
{
    double rate = 0;
    int32_t clears = 0;
    for (int32_t run = 0; run < runs; run++) {
        const FlightResult *flight = &flights[run].result;
        rate += flight->tally.damage * 60 / seconds(int_max(flight->metrics.length, 1)) / runs;
        clears += flight->tally.continues == 0;
    }
    printf(" %.0f | %d of %d |\n", rate, clears, runs);
}

static void print_pace(Bench *bench, const Start *start)
{
    const int32_t runs = bench->options->runs;
    PlannedFlight *flights = memory_alloc((size_t)runs + 1, sizeof *flights);
    for (int32_t i = 0; i <= runs; i++) {
        flights[i] = (PlannedFlight){bench->content, *start, .pilot = i == 0 ? PILOT_BOT : PILOT_NOVICE};
        flights[i].start.seed += (uint64_t)int_max(i - 1, 0);
    }
    play_all(bench, flights, runs + 1);
    const FlightResult flight = flights[0].result;
    const StageMetrics *metrics = &flight.metrics;
    const int32_t length = metrics->length / TICKS_PER_SECOND;
    printf("| %d | %s | %d:%02d | %.0f, %.0f | %.0f | %d | %.1f | %.0f | %d |", start->stage, start->difficulty.text,
           length / 60, length % 60, seconds(metrics->mid_boss), seconds(metrics->boss),
           ratio(metrics->open_bullets, metrics->open_ticks), flight.peak_bullets,
           100 * ratio(metrics->fast_bullets, metrics->bullets), 100 * ratio(metrics->high_kills, metrics->kills),
           flight.tally.hits);
    print_novice(flights + 1, runs);
    free(flights);
}

static void print_scores(Bench *bench, const Start *start)
{
    static const PilotKind PILOTS[] = {PILOT_ACE, PILOT_BOT, PILOT_TIMER, PILOT_EAGER, PILOT_SWAY}; // the slowest first
    PlannedFlight flights[COUNT_OF(PILOTS)];
    for (int32_t i = 0; i < COUNT_OF(PILOTS); i++) {
        flights[i] = (PlannedFlight){bench->content, *start, .pilot = PILOTS[i]};
    }
    play_all(bench, flights, COUNT_OF(PILOTS));
    const FlightResult ace = flights[0].result, bot = flights[1].result, timer = flights[2].result,
                       eager = flights[3].result, sway = flights[4].result;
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
