// Auto-bomb and auto-discharge. They only press buttons that a player could, so a replay needs to know nothing of them.
#pragma once

#include "ionwake/game/replay.h"

// The players' input for the World's next tick, with what `aids`, a set of BIT(Aid), press or let go for them.
// `scratch` is a World in which to look ahead.
TickInput aids_apply(uint32_t aids, TickInput input, const World *world, const Content *content, World *scratch);
