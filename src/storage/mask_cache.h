// masks.dat, in the assets, holds the masks that the game's content needs, because decoding the bosses' sheets for them
// would be a third of the start. Each is found by a print of the sheet's file and layout. So a sheet that has been
// redrawn is not found, and has its masks made as if there were no cache.
#pragma once

#include "ionwake/engine/graphics/model.h"
#include "ionwake/platform/files.h"

uint64_t mask_cache_print(const FileData *sheet, const SheetLayout *layout);
// False if the cache is missing or damaged, or has no such masks.
bool mask_cache_find(const char *assets_folder, uint64_t print, MaskSet *masks);
