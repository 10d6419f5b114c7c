#include "check.h"

#include "ionwake/game/proof.h"
#include "ionwake/platform/clock.h"

// Of the machine's time, so that no pack can keep the check waiting.
#define PROOF_TIME (120 * NANOSECONDS_PER_SECOND)

// `success` is what to say of the game if a way is found.
static void prove_game(const Content *content, const Start *start, Words name, const char *success, Findings *findings)
{
    Replay proof = {.start = *start};
    findings->doing = name;
    findings_show_progress(findings, words_format("Searching for a way through %s", name.text).text);
    Error problem;
    if (proof_search(&proof, content, (Deadline){clock_now, clock_now() + PROOF_TIME}, &problem)) {
        findings_show_progress(findings, "");
        printf("%s is %s in %d ticks\n", name.text, success, proof.inputs.count);
    } else {
        findings_add_problem(findings, &problem);
    }
    replay_free(&proof);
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

static void prove_games(const Content *content, const Options *options, Findings *findings)
{
    for (int32_t number = 1; content_stage(content, number) != NOT_FOUND; number++) {
        Start start = options->start;
        start.stage = number;
        start.campaign = false;
        if (is_worth_proving(content, content_stage(content, number))) {
            prove_game(content, &start, words_format("stage %d", number), "cleared unhit", findings);
        }
    }
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        if (mode->of_pack && mode->mission) {
            Start start = options->start;
            start_choose_mode(&start, mode, 0);
            prove_game(content, &start, words_format("mission %s", mode->name.text), "won with gold", findings);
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
