// The stored way to each mission's gold: a proof in missions/NAME.proof, among the assets or in the mission's pack.
#pragma once

#include "ionwake/game/pilot.h"
#include "ionwake/storage/assets.h"

// A pilot that flies it, for one player from the mission's start. Null if there is none, or if it no longer wins gold.
Pilot *assets_gold_pilot(const Assets *assets, const ModeDef *mission, Error *error);
// The same for one of a pack's own missions, whether or not the pack is in use.
Pilot *pack_gold_pilot(const Pack *pack, const ModeDef *mission, Error *error);
