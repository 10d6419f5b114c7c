// prove: finds input that clears a stage with no hit and no bomb.
#include "tool.h"

#include "ionwake/game/proof.h"
#include "ionwake/storage/assets.h"
#include "ionwake/storage/replays.h"

// A search that failed is worth watching too: it ends at the hit that could not be avoided.
static bool record(const char *path, const Replay *proof, World *world, const Content *content, Error *error)
{
    Replay replay = {.start = proof->start};
    for (int32_t tick = 0; tick < proof->inputs.count; tick++) {
        world_step(world, content, proof->inputs.items[tick], NULL);
        replay_record(&replay, proof->inputs.items[tick], world);
    }
    const bool ok = replay_save(path, &replay, world, content, error);
    replay_free(&replay);
    return ok;
}

static bool prove(const Options *options, World *world, const Content *content, Error *error)
{
    Replay proof = {.start = options->start};
    bool ok = proof_search(&proof, content, error);
    if (ok && options->out) {
        ByteWriter writer = proof_encode(&proof);
        ok = file_write(options->out, writer.bytes, writer.size, error);
        free(writer.bytes);
    }
    if (ok) {
        printf("stage %d is cleared unhit in %d ticks\n", proof.start.stage, proof.inputs.count);
    }
    ok = (!options->record || record(options->record, &proof, world, content, error)) && ok;
    replay_free(&proof);
    return ok;
}

int tool_prove(const Options *options, Error *error)
{
    Content *content = assets_load_own_content(error);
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
