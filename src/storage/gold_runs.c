#include "ionwake/storage/gold_runs.h"

#include "ionwake/engine/text/words.h"
#include "ionwake/game/proof.h"
#include "ionwake/storage/inventory.h"

#include <stdlib.h>

enum { MAX_PROOF_BYTES = 1 << 20 };

static bool read_from_pack(const Pack *pack, const char *name, FileData *file, Error *error)
{
    Inventory inventory;
    const PackEntry *entry =
        inventory_open(&inventory, pack->folder.text, error) ? inventory_find(&inventory, name, "", error) : NULL;
    const bool ok = entry && inventory_read(&inventory, entry, MAX_PROOF_BYTES, file, error);
    inventory_close(&inventory);
    return ok;
}

Pilot *assets_gold_pilot(const Assets *assets, const ModeDef *mission, Error *error)
{
    const Words name = words_format("missions/%s.proof", mission->name.text);
    FileData file;
    if (mission->of_pack
            ? !read_from_pack(&assets->pack, name.text, &file, error)
            : !file_read(file_path_join(assets->folder.text, name.text).text, MAX_PROOF_BYTES, &file, error)) {
        return NULL;
    }
    World *world = world_create();
    Replay proof;
    Error cause;
    const bool ok = (proof_decode(&proof, file.bytes, file.size, &cause) &&
                     proof_wins_gold(&proof, mission, assets->content, world, &cause)) ||
                    error_set(error, "%s: %s", name.text, cause.text);
    Pilot *pilot = ok ? pilot_follow(proof.inputs.items, proof.inputs.count) : NULL;
    replay_free(&proof);
    free(world);
    file_data_free(&file);
    return pilot;
}
