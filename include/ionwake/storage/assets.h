// The installed assets, from their files to data. Errors name the file.
#pragma once

#include "ionwake/game/content.h"
#include "ionwake/platform/files.h"

// They lie at a fixed place beside the program, so an installed game can be moved, and started from any folder.
bool assets_find(FilePath *folder, Error *error);

// Compiles content/*.wake in the order of their names, and makes the masks that the rules need. Null on failure.
Content *assets_load_content(const char *folder, Error *error);

// The same, and keeps the sheet of every model in an empty library. Free the library either way.
Content *assets_load_with_models(const char *folder, ModelLibrary *library, Error *error);
