// prove: finds input that clears a stage with no hit and no bomb.
#include "tool.h"

// A search that failed is worth watching too: it ends at the hit that could not be avoided.
static bool record(const Options *options, const Replay *proof, Run *run, Error *error)
{
    for (int32_t tick = 0; tick < proof->inputs.count; tick++) {
        (void)run_step(run, proof->inputs.items[tick]);
    }
    return tool_record(options, run, error);
}

static bool prove(const Options *options, Run *run, Error *error)
{
    Replay proof = {.start = options->start};
    bool ok = proof_search(&proof, run->content, NO_DEADLINE, error);
    if (ok && options->out) {
        ByteWriter writer = proof_encode(&proof);
        ok = file_write(options->out, writer.bytes, writer.size, error);
        free(writer.bytes);
    }
    if (ok) {
        printf("stage %d is cleared unhit in %d ticks\n", proof.start.stage, proof.inputs.count);
    }
    ok = (!options->record || record(options, &proof, run, error)) && ok;
    replay_free(&proof);
    return ok;
}

int tool_prove(const Options *options, Error *error)
{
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
