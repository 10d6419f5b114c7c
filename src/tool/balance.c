// balance: the tables by which the campaign is tuned, in Markdown. docs/balance.md says how each figure is taken.
#include "tool.h"

#include "ionwake/game/stage_metrics.h"

#include <string.h>

enum { LONGEST_RUN = 10 * 60 * TICKS_PER_SECOND, MAX_LOADOUTS = 64 };

typedef struct Bench {
    const Options *options;
    const Content *content;
    Error *error;
    bool failed;
} Bench;

// A ship and a gun, and the time that they have taken over all bosses.
typedef struct Loadout {
    int32_t ship, gun;
    int32_t ticks;
} Loadout;

static double seconds(int32_t ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

// What one flight through a stage came to.
typedef struct Flight {
    StageMetrics metrics;
    Tally tally;
    int32_t peak_bullets;
} Flight;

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
static Flight play(Bench *bench, const Start *start, PilotKind kind)
{
    Flight flight = {0};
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
        const Flight flight = play(bench, &start, PILOT_NOVICE);
        rate += flight.tally.hits * 60 / seconds(int_max(flight.metrics.length, 1)) / runs;
        clears += flight.tally.continues == 0;
    }
    printf(" %.1f | %d of %d |\n", rate, clears, runs);
}

static void print_pace(Bench *bench, const Start *start)
{
    const Flight flight = play(bench, start, PILOT_BOT);
    const StageMetrics *metrics = &flight.metrics;
    const int32_t length = metrics->length / TICKS_PER_SECOND;
    printf("| %d | %s | %d:%02d | %.1f, %.1f | %d | %.0f | %.0f | %d | %d |", start->stage, start->difficulty.text,
           length / 60, length % 60, seconds(metrics->lull), seconds(metrics->next_lull), flight.peak_bullets,
           seconds(metrics->mid_boss), seconds(metrics->boss), flight.tally.hits, metrics->ambushes);
    print_novice(bench, *start);
}

static int32_t list_loadouts(const Content *content, Loadout loadouts[MAX_LOADOUTS])
{
    int32_t count = 0;
    for (int32_t ship = 0; ship < content_count(content, KIND_SHIP); ship++) {
        for (int32_t gun = 0; gun < content_count(content, KIND_WEAPON) && count < MAX_LOADOUTS; gun++) {
            if (content->weapons[gun].role == ROLE_GUN) {
                loadouts[count++] = (Loadout){ship, gun, 0};
            }
        }
    }
    return count;
}

static void print_boss_times(Bench *bench, Start start, Loadout *loadouts, int32_t count)
{
    const Content *content = bench->content;
    const StageDef *stage = &content->stages[content_stage(content, start.stage)];
    start.checkpoint =
        name_from(content_name(content, KIND_CHECKPOINT, stage->first_checkpoint + stage->checkpoint_count - 1));
    start.power = int_max(start.power, int_min(stage->power + 3, MAX_POWER)); // about what the stage hands out
    printf("| %d | %s |", start.stage, start.difficulty.text);
    for (Loadout *loadout = loadouts; loadout < loadouts + count; loadout++) {
        start.ships[0] = name_from(content_name(content, KIND_SHIP, loadout->ship));
        start.weapon = name_from(content_name(content, KIND_WEAPON, loadout->gun));
        const int32_t ticks = play(bench, &start, PILOT_BOT).metrics.boss;
        loadout->ticks += ticks;
        printf(" %.0f |", seconds(ticks));
    }
    putchar('\n');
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

static void print_rule(int32_t columns)
{
    for (int32_t i = 0; i < columns; i++) {
        printf("|---");
    }
    puts("|");
}

static void print_boss_table(Bench *bench)
{
    Loadout loadouts[MAX_LOADOUTS];
    const int32_t count = list_loadouts(bench->content, loadouts);
    printf("\n| Stage | Difficulty |");
    for (int32_t i = 0; i < count; i++) {
        printf(" %s, %s |", content_name(bench->content, KIND_SHIP, loadouts[i].ship),
               content_name(bench->content, KIND_WEAPON, loadouts[i].gun));
    }
    putchar('\n');
    print_rule(2 + count);
    Start start;
    for (int32_t pair = 0; next_start(bench, &pair, &start);) {
        print_boss_times(bench, start, loadouts, count);
    }
    int32_t least = INT32_MAX;
    int32_t most = 0;
    printf("| All | |");
    for (int32_t i = 0; i < count; i++) {
        printf(" %.0f |", seconds(loadouts[i].ticks));
        least = int_min(least, loadouts[i].ticks);
        most = int_max(most, loadouts[i].ticks);
    }
    printf("\n\nThe slowest takes %.2f times as long as the fastest.\n", (double)most / int_max(least, 1));
}

static int print_tables(Bench *bench)
{
    if (!tool_can_start(bench->options, bench->content, bench->error)) {
        return EXIT_USAGE;
    }
    puts("| Stage | Difficulty | Length | Empty spells, s | Peak bullets | Mid-boss, s | Boss, s | Bot's hits | "
         "Ambushes | Novice's hits a minute | Novice's clears |");
    print_rule(11);
    Start start;
    for (int32_t pair = 0; next_start(bench, &pair, &start);) {
        print_pace(bench, &start);
    }
    if (!option_given(bench->options, OPTION_SHIP)) {
        print_boss_table(bench);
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
