// The installed assets, from their files to data. Errors name the file.
#pragma once

#include "ionwake/game/content.h"
#include "ionwake/platform/files.h"

// They lie at a fixed place beside the program, so an installed game can be moved, and started from any folder.
bool assets_find(FilePath *folder, Error *error);

// Compiles content/*.wake in the order of their names, and makes the masks that the rules need. Null on failure.
Content *assets_load_content(const char *folder, Error *error);

// Only compiles, and declares every model in an empty library. Free the library either way.
Content *assets_begin_loading(const char *folder, ModelLibrary *library, Error *error);
// Decodes one of those models, and makes its masks. The content can be played once all are filled.
bool assets_fill_model(const char *folder, Content *content, ModelLibrary *library, int32_t index, Error *error);
