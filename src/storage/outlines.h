// An outline is all that the rules can ask of a sprite sheet: its size and its masks. Where sheets may arrive late, as
// in a browser, the assets have outlines, so that a game and its replay are the same whichever sheets are there.
#pragma once

#include "ionwake/game/content.h"

// Each is a folder of the assets, with a file for every model.
typedef enum OutlineKind {
    OUTLINE_FOR_GAME,  // has masks only if the game's own content needs them, which few do
    OUTLINE_FOR_PACKS, // always has them, since a pack may make an enemy of any model
} OutlineKind;

typedef struct SheetSize {
    int32_t width, height;
} SheetSize;

bool outlines_exist(const char *assets_folder);
// Also gives the model its masks, if it needs them.
bool outline_load(const char *assets_folder, OutlineKind kind, Content *content, int32_t model, SheetSize *size,
                  Error *error);
