// Plans the trials that between them have every ship, weapon, difficulty, checkpoint and mode of a pack, and flies
// them.
#include "check.h"

#include "ionwake/game/hand_worlds.h"
#include "ionwake/game/mode.h"
#include "ionwake/game/trial.h"

#include <string.h>

enum {
    ANY_DATE = 20270101,
    ROUND_TRIALS = 32, // that are shared among the cores, before what they found is told
};

typedef struct FlightPlan {
    const Content *content;
    const Options *options;
    ARRAY(Trial) trials;
    int32_t turn; // which ship flies next, where any will do
} FlightPlan;

// Of the ships or the difficulties: only one, if the command line names it.
static int32_t choices(const FlightPlan *plan, ContentKind kind)
{
    return option_given(plan->options, kind == KIND_SHIP ? OPTION_SHIP : OPTION_DIFFICULTY)
               ? 1
               : content_count(plan->content, kind);
}

static Name choice(const FlightPlan *plan, ContentKind kind, int32_t index)
{
    const Start *given = &plan->options->start;
    const Name named = kind == KIND_SHIP ? given->ships[0] : given->difficulty;
    return named.text[0] ? named : content_declaration(plan->content, kind, index % choices(plan, kind))->name;
}

// Each trial has a seed of its own, so that scripts draw many different numbers.
static void add_trial(FlightPlan *plan, Trial trial, const ModeDef *mode, int32_t ship, int32_t difficulty)
{
    Start *start = &trial.start;
    const Name checkpoint = start->checkpoint;
    start->seed = plan->options->start.seed + (uint64_t)plan->trials.count;
    start->players = int_max(start->players, 1);
    start->ships[0] = choice(plan, KIND_SHIP, ship);
    start->difficulty = choice(plan, KIND_DIFFICULTY, difficulty);
    if (mode) {
        start_choose_mode(start, mode, ANY_DATE + plan->trials.count % 28);
        start->checkpoint = checkpoint;
    }
    ARRAY_PUSH(plan->trials, trial);
}

// With a mode, `stage` is its only leg, or null if it has several.
static void plan_game(FlightPlan *plan, const StageDef *stage, const ModeDef *mode)
{
    const int32_t difficulties = mode && mode->difficulty != NOT_FOUND ? 1 : choices(plan, KIND_DIFFICULTY);
    const int32_t ships = mode && mode->ship != NOT_FOUND ? 1 : choices(plan, KIND_SHIP);
    const Start start = {.stage = stage ? stage->number : 0};
    for (int32_t i = 0; i < (stage ? stage->checkpoint_count : 1); i++) {
        Trial trial = {TRIAL_PATIENT, start, 0};
        if (stage) {
            trial.start.checkpoint =
                content_declaration(plan->content, KIND_CHECKPOINT, stage->first_checkpoint + i)->name;
        }
        for (int32_t difficulty = 0; difficulty < difficulties; difficulty++) {
            add_trial(plan, trial, mode, plan->turn++, difficulty);
        }
    }
    for (int32_t i = 0; i < int_max(ships, difficulties); i++) {
        Trial trial = {TRIAL_EAGER, start, 0};
        trial.start.players = i == 1 ? MAX_PLAYERS : 1;
        add_trial(plan, trial, mode, i, i);
    }
}

static bool is_of_pack(const FlightPlan *plan, ContentKind kind, int32_t index)
{
    return content_declaration(plan->content, kind, index)->overlay;
}

static bool pack_has_any(const FlightPlan *plan, ContentKind kind)
{
    for (int32_t i = 0; i < content_count(plan->content, kind); i++) {
        if (is_of_pack(plan, kind, i)) {
            return true;
        }
    }
    return false;
}

static void plan_weapons(FlightPlan *plan, int32_t difficulty)
{
    const Content *content = plan->content;
    const Trial plain = {TRIAL_WEAPONS, {.stage = 1}, 0};
    const bool arms_all = pack_has_any(plan, KIND_WEAPON) || pack_has_any(plan, KIND_SHOT);
    for (int32_t i = 0; i < choices(plan, KIND_SHIP); i++) {
        if (arms_all || is_of_pack(plan, KIND_SHIP, i) || choices(plan, KIND_SHIP) == 1) {
            add_trial(plan, plain, NULL, i, difficulty);
        }
    }
    for (int32_t i = 0; i < content_count(content, KIND_WEAPON); i++) {
        if (is_of_pack(plan, KIND_WEAPON, i)) {
            Trial trial = plain;
            trial.start.weapon = content_declaration(content, KIND_WEAPON, i)->name;
            add_trial(plan, trial, NULL, plan->turn++, difficulty);
        }
    }
    for (int32_t i = 0; i < content_count(content, KIND_UPGRADE); i++) {
        if (is_of_pack(plan, KIND_UPGRADE, i) && content->upgrades[i].weapon != NOT_FOUND) {
            add_trial(plan, (Trial){TRIAL_WEAPONS, plain.start, (uint32_t)BIT(i)}, NULL, plan->turn++, difficulty);
        }
    }
}

static void plan_all(FlightPlan *plan)
{
    const Content *content = plan->content;
    for (int32_t number = 1; content_stage(content, number) != NOT_FOUND; number++) {
        plan_game(plan, &content->stages[content_stage(content, number)], NULL);
    }
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        if (mode->of_pack) {
            plan_game(plan, mode->leg_count == 1 ? &content->stages[mode->legs[0].stage] : NULL, mode);
        }
    }
    for (int32_t difficulty = 0; difficulty < choices(plan, KIND_DIFFICULTY); difficulty++) {
        plan_weapons(plan, difficulty);
    }
}

static Words describe(const Start *start)
{
    const Words game =
        start->mode.text[0] ? words_format("%s", start->mode.text) : words_format("stage %d", start->stage);
    const char *const details[] = {start->checkpoint.text, start->difficulty.text, start->ships[0].text,
                                   start->weapon.text, start->players > 1 ? "two players" : ""};
    Words words = game;
    for (int32_t i = 0; i < COUNT_OF(details); i++) {
        words = *details[i] ? words_format("%s, %s", words.text, details[i]) : words;
    }
    return words;
}

// `met` has a row for each hand.
static void note_forms_not_met(const Content *content, const bool *met, Findings *findings)
{
    const int32_t count = content_count(content, KIND_FORM);
    for (int32_t form = 0; form < count; form++) {
        bool was_met = false;
        for (int32_t hand = 0; hand < PARALLEL_HANDS; hand++) {
            was_met |= met[hand * count + form];
        }
        const Declaration *declaration = content_declaration(content, KIND_FORM, form);
        Error note;
        if (declaration->overlay && !was_met) {
            const bool is_first = content->enemies[declaration->parent].first_form == form;
            program_error(&content->program, declaration->place, &note,
                          "no flight came to the form \"%s\", so it is untried%s", tool_form_name(content, form).text,
                          is_first ? "; its enemy must be spawned, and its script must reach \"fight\"" : "");
            findings_add_note(findings, &note);
        }
    }
}

typedef struct TrialRound {
    const Content *content;
    const Trial *trials;
    HandWorlds worlds;
    bool *forms_met; // a row for each hand, with one for each of the content's forms
    FindingLog logs[ROUND_TRIALS];
} TrialRound;

static void fly_trial(void *context, int32_t index, int32_t hand)
{
    TrialRound *round = context;
    FindingLog *log = &round->logs[index];
    const TrialWatcher watcher = {{log_add_problem, log},
                                  {log_add_note, log},
                                  round->forms_met + (ptrdiff_t)hand * content_count(round->content, KIND_FORM),
                                  {log_add_print, log}};
    trial_play(hand_world(&round->worlds, hand), round->content, &round->trials[index], &watcher);
}

void fly_trials(const Content *content, const Options *options, Findings *findings)
{
    FlightPlan plan = {.content = content, .options = options};
    plan_all(&plan);
    const size_t forms = (size_t)content_count(content, KIND_FORM);
    TrialRound round = {.content = content, .forms_met = memory_alloc(PARALLEL_HANDS * forms, sizeof(bool))};
    for (int32_t first = 0; first < plan.trials.count && findings->problems < PROGRAM_MAX_FAULTS;
         first += ROUND_TRIALS) {
        const int32_t count = int_min(ROUND_TRIALS, plan.trials.count - first);
        round.trials = plan.trials.items + first;
        const Words progress = words_format("Trying %d to %d of %d, from %s", first + 1, first + count,
                                            plan.trials.count, describe(&round.trials->start).text);
        findings_show_progress(findings, progress.text);
        parallel_for(count, fly_trial, &round);
        for (int32_t i = 0; i < count; i++) {
            findings->doing = describe(&round.trials[i].start);
            findings_take_log(findings, &round.logs[i]);
        }
    }
    findings->doing = (Words){""};
    findings_show_progress(findings, "");
    if (findings->problems == 0) {
        note_forms_not_met(content, round.forms_met, findings);
    }
    free(round.forms_met);
    hand_worlds_free(&round.worlds);
    free(plan.trials.items);
}
