// Which sprite sheets the view can come to draw, worked out from what the content's declarations name. Loading and
// downloading go by this. A sheet that is drawn all the same, as by a replay of another release, is only late.
//
// Each function sets `needed[i]` for models of the library, and clears none.
#pragma once

#include "ionwake/game/content.h"

// The least that makes a title screen.
void sheets_needed_by_title(const Content *content, const ModelLibrary *library, bool *needed);
// What the menus want next: the scenery behind the panels, and the hangar's ships.
void sheets_needed_by_menus(const Content *content, const ModelLibrary *library, bool *needed);
// A game in the stage of this index, with any ship and any upgrades, but for the scenery behind the panels.
void sheets_needed_by_stage(const Content *content, int32_t stage, const ModelLibrary *library, bool *needed);
// The same for a game that begins at this checkpoint, until it comes to the next.
void sheets_needed_by_checkpoint(const Content *content, int32_t checkpoint, const ModelLibrary *library, bool *needed);
