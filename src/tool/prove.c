// prove: finds input that clears a stage with no hit and no bomb.
#include "tool.h"

#include "ionwake/game/proof.h"

#include "ionwake/storage/replays.h"

// A search that failed is worth watching too: it ends at the hit that could not be avoided.
static bool record(const Options *options, const Replay *proof, World *world, const Content *content, Error *error)
{
    Replay replay = {proof->start,
                     .label = {RUN_AUTOPILOT, .pack = options->pack ? pack_name(options->pack) : (Name){""}}};
    for (int32_t tick = 0; tick < proof->inputs.count; tick++) {
        world_step(world, content, proof->inputs.items[tick], NULL);
        replay_record(&replay, proof->inputs.items[tick], world);
    }
    const bool ok = replay_save(options->record, &replay, world, content, error);
    replay_free(&replay);
    return ok;
}

static bool prove(const Options *options, World *world, const Content *content, Error *error)
{
    Replay proof = {.start = options->start};
    bool ok = proof_search(&proof, content, (Deadline){0}, error);
    if (ok && options->out) {
        ByteWriter writer = proof_encode(&proof);
        ok = file_write(options->out, writer.bytes, writer.size, error);
        free(writer.bytes);
    }
    if (ok) {
        printf("stage %d is cleared unhit in %d ticks\n", proof.start.stage, proof.inputs.count);
    }
    ok = (!options->record || record(options, &proof, world, content, error)) && ok;
    replay_free(&proof);
    return ok;
}

int tool_prove(const Options *options, Error *error)
{
    Content *content = tool_content(options->pack, error);
    if (!content) {
        return EXIT_FAILURE;
    }
    World *world = world_create();
    const int status = !world_start(world, content, &options->start, error) ? EXIT_USAGE
                       : prove(options, world, content, error)              ? EXIT_SUCCESS
                                                                            : EXIT_FAILURE;
    free(world);
    content_free(content);
    return status;
}
