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

static Words proof_name(const ModeDef *mission)
{
    return words_format("missions/%s.proof", mission->name.text);
}

// Frees the file.
static Pilot *pilot_of_proof(FileData *file, const ModeDef *mission, const Content *content, Error *error)
{
    World *world = world_create();
    Replay proof;
    Error cause;
    const bool ok = (proof_decode(&proof, file->bytes, file->size, &cause) &&
                     proof_wins_gold(&proof, mission, content, world, &cause)) ||
                    error_set(error, "%s: %s", proof_name(mission).text, cause.text);
    Pilot *pilot = ok ? pilot_follow(proof.inputs.items, proof.inputs.count) : NULL;
    replay_free(&proof);
    free(world);
    file_data_free(file);
    return pilot;
}

Pilot *pack_gold_pilot(const Pack *pack, const ModeDef *mission, Error *error)
{
    FileData file;
    return read_from_pack(pack, proof_name(mission).text, &file, error)
               ? pilot_of_proof(&file, mission, pack->content, error)
               : NULL;
}

Pilot *assets_gold_pilot(const Assets *assets, const ModeDef *mission, Error *error)
{
    if (mission->of_pack) {
        return pack_gold_pilot(&assets->pack, mission, error);
    }
    const FilePath path = file_path_join(assets->folder.text, proof_name(mission).text);
    FileData file;
    return file_read(path.text, MAX_PROOF_BYTES, &file, error) ? pilot_of_proof(&file, mission, assets->content, error)
                                                               : NULL;
}
