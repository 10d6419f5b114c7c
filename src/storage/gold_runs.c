#include "ionwake/storage/gold_runs.h"

#include "ionwake/engine/text/words.h"
#include "ionwake/game/proof.h"

#include <stdlib.h>

enum { MAX_PROOF_BYTES = 1 << 20 };

Pilot *assets_gold_pilot(const Assets *assets, const ModeDef *mission, Error *error)
{
    const Words name = words_format("missions/%s.proof", mission->name.text);
    const FilePath path = file_path_join(mission->of_pack ? assets->pack.folder.text : assets->folder.text, name.text);
    FileData file;
    if (!file_read(path.text, MAX_PROOF_BYTES, &file, error)) {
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
