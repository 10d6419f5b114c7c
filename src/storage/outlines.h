// An outline is all that the rules can ask of a sprite sheet: its size and its masks. Where sheets may arrive late, as
// in a browser, the assets have a folder of them, so that a game and its replay are the same whichever sheets are
// there. Every model has its masks in it, since a pack may make an enemy of any.
#pragma once

#include "ionwake/game/content.h"

typedef struct SheetSize {
    int32_t width, height;
} SheetSize;

bool outlines_exist(const char *assets_folder);
// Also gives the model of this name its masks, if it needs them.
bool outline_load(const char *assets_folder, const char *name, ModelDef *def, SheetSize *size, Error *error);
