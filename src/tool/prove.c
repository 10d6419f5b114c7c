// prove: finds input that clears a stage with no hit and no bomb, or that wins a mission's gold.
#include "tool.h"

#include "ionwake/platform/stop_requests.h"

#include <inttypes.h>
#include <string.h>

// A clock for a Deadline at 0, which therefore passes when the program is told to stop.
static int64_t stop_clock(void)
{
    return stop_is_requested();
}

static bool can_save_proof(const char *path, Error *error)
{
    return tool_can_save(path, PROOF_MAGIC, "proof", error);
}

static bool save_proof(const char *path, const Replay *proof, Error *error)
{
    const ByteWriter writer = proof_encode(proof);
    const bool ok = can_save_proof(path, error) && file_write(path, writer.bytes, writer.size, error);
    free(writer.bytes);
    return ok;
}

// A search that failed is worth watching too: it ends at the hit that could not be avoided.
static void follow(const Replay *proof, Run *run)
{
    run_show_nothing(run);
    for (int32_t tick = 0; tick < proof->inputs.count; tick++) {
        (void)run_step(run, proof->inputs.items[tick]);
    }
}

static void print_success(const Run *run)
{
    const ModeDef *mode = world_mode(run->world, run->content);
    if (!mode) {
        printf("stage %d is cleared unhit in %d ticks\n", run->replay.start.stage, run_tick(run));
    } else if (mode->mission) {
        printf("mission %s is won with gold, and a figure of %" PRId64 ", in %d ticks\n", mode->name.text,
               world_figure(run->world, run->content), run_tick(run));
    } else {
        printf("%s is %s unhit %s %d ticks\n", options_mode_word(mode).text, mode->endless ? "flown" : "cleared",
               mode->endless ? "for" : "in", run_tick(run));
    }
}

static bool prove(const Options *options, Run *run, Error *error)
{
    Replay proof = {.start = run->replay.start};
    bool ok = proof_search(&proof, run->content, (Deadline){stop_clock, 0}, error);
    if (!ok && stop_is_requested()) {
        error_set(error, "the search was stopped at tick %d; %s leads there", proof.inputs.count, options->record);
    }
    ok = ok && (!options->out || save_proof(options->out, &proof, error));
    follow(&proof, run);
    if (ok) {
        print_success(run);
    }
    ok = tool_record(options, run, error) && ok;
    replay_free(&proof);
    return ok;
}

int tool_prove(const Options *options, Error *error)
{
    if (options->start.campaign) {
        error_set(error, "something is missing; prove needs --stage N, --mission NAME, or a --mode but the campaign");
        return EXIT_USAGE;
    }
    if (options->out && options->record && strcmp(options->out, options->record) == 0) {
        error_set(error, "--out writes a proof and --record a replay, so they need a file each");
        return EXIT_USAGE;
    }
    if ((options->out && !can_save_proof(options->out, error)) || !tool_prepare_to_record(options, error)) {
        return EXIT_FAILURE;
    }
    Content *content = tool_content(options->pack, error);
    if (!content) {
        return EXIT_FAILURE;
    }
    Run *run = tool_begin_run(options, content, NULL, error);
    const int status = !run ? EXIT_USAGE : prove(options, run, error) ? EXIT_SUCCESS : EXIT_FAILURE;
    run_free(run);
    content_free(content);
    return status;
}
