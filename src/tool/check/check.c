#include "check.h"

#include "ionwake/game/proof.h"
#include "ionwake/platform/clock.h"

// Of the machine's time, so that no pack can keep the check waiting.
#define PROOF_TIME (120 * NANOSECONDS_PER_SECOND)

static void prove_stages(const Content *content, const Options *options, Findings *findings)
{
    for (int32_t number = 1; content_stage(content, number) != NOT_FOUND; number++) {
        Replay proof = {.start = options->start};
        proof.start.stage = number;
        proof.start.campaign = false;
        findings->doing = words_format("stage %d", number);
        findings_show_progress(findings, words_format("Searching for a way through stage %d", number).text);
        Error problem;
        if (proof_search(&proof, content, (Deadline){clock_now, clock_now() + PROOF_TIME}, &problem)) {
            findings_show_progress(findings, "");
            printf("stage %d is cleared unhit in %d ticks\n", number, proof.inputs.count);
        } else {
            findings_add_problem(findings, &problem);
        }
        replay_free(&proof);
    }
}

static bool examine(const Pack *pack, const Options *options, Error *error)
{
    Findings findings = {0};
    bool ok = review_pack(pack, &findings, error);
    if (ok) {
        fly_trials(pack->content, options, &findings);
        if (findings.problems == 0 && option_given(options, OPTION_PROVE)) {
            prove_stages(pack->content, options, &findings);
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
