#include "check.h"

#include "ionwake/engine/core/parallel.h"
#include "ionwake/game/proof.h"
#include "ionwake/platform/clock.h"

// Of the machine's time, so that no pack can keep the check waiting.
#define PROOF_TIME (120 * NANOSECONDS_PER_SECOND)

// The search for a way through one stage or mission.
typedef struct Attempt {
    const Content *content;
    Start start;
    Words name;
    int32_t ticks; // of the way, or NOT_FOUND
    Error problem;
} Attempt;

static void search(void *attempts, int32_t index, int32_t hand)
{
    (void)hand;
    Attempt *attempt = (Attempt *)attempts + index;
    Replay proof = {.start = attempt->start};
    const Deadline deadline = {clock_now, clock_now() + PROOF_TIME};
    attempt->ticks =
        proof_search(&proof, attempt->content, deadline, &attempt->problem) ? proof.inputs.count : NOT_FOUND;
    replay_free(&proof);
}

// Searches for these side by side. `success` is what to say of a game if a way is found.
static void prove_together(Attempt *attempts, int32_t count, const char *success, Findings *findings)
{
    const Words games = count == 1 ? attempts->name : words_format("%d stages", count);
    findings_show_progress(findings, words_format("Searching for a way through %s", games.text).text);
    parallel_for(count, search, attempts);
    findings_show_progress(findings, "");
    for (int32_t i = 0; i < count; i++) {
        findings->doing = attempts[i].name;
        if (attempts[i].ticks != NOT_FOUND) {
            printf("%s is %s in %d ticks\n", attempts[i].name.text, success, attempts[i].ticks);
        } else {
            findings_add_problem(findings, &attempts[i].problem);
        }
    }
}

// A pack that brings modes or missions is about those, and the game's own stages would take minutes to search.
static bool is_worth_proving(const Content *content, int32_t stage)
{
    bool has_modes = false;
    for (int32_t i = 0; i < content->mode_count; i++) {
        has_modes |= content->modes[i].of_pack;
    }
    return !has_modes || content_declaration(content, KIND_STAGE, stage)->overlay;
}

// Missions go one at a time, since the search for gold has a use for every core.
static void prove_games(const Content *content, const Options *options, Findings *findings)
{
    ARRAY(Attempt) stages = {0};
    for (int32_t number = 1; content_stage(content, number) != NOT_FOUND; number++) {
        Attempt attempt = {content, options->start, .name = words_format("stage %d", number)};
        attempt.start.stage = number;
        attempt.start.campaign = false;
        if (is_worth_proving(content, content_stage(content, number))) {
            ARRAY_PUSH(stages, attempt);
        }
    }
    prove_together(stages.items, stages.count, "cleared unhit", findings);
    free(stages.items);
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        if (mode->of_pack && mode->mission) {
            Attempt attempt = {content, options->start, .name = words_format("mission %s", mode->name.text)};
            start_choose_mode(&attempt.start, mode, 0);
            prove_together(&attempt, 1, "won with gold", findings);
        }
    }
}

static bool examine(const Pack *pack, const Options *options, Error *error)
{
    Findings findings = {0};
    bool ok = review_pack(pack, &findings, error);
    if (ok) {
        fly_trials(pack->content, options, &findings);
        if (findings.problems == 0 && option_given(options, OPTION_PROVE)) {
            prove_games(pack->content, options, &findings);
        }
        ok = findings.problems == 0 || error_set(error, "%s: %d %s", options->file, findings.problems,
                                                 findings.problems == 1 ? "fault" : "faults");
    }
    free(findings.told.items);
    return ok;
}

int tool_check(const Options *options, Error *error)
{
    Pack pack;
    if (!tool_load_pack(&pack, options->file, error)) {
        return EXIT_FAILURE;
    }
    const int status = !tool_can_start(options, pack.content, error) ? EXIT_USAGE
                       : examine(&pack, options, error)              ? EXIT_SUCCESS
                                                                     : EXIT_FAILURE;
    if (status == EXIT_SUCCESS) {
        printf("%s: no faults\n", options->file);
    }
    pack_free(&pack);
    return status;
}
