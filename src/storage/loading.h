// What loading the game's own content and loading a pack have in common.
#pragma once

#include "ionwake/game/content.h"

// Hidden files are editors' and archivers' own.
bool is_source_name(const char *name);
bool load_model(const char *folder, const Content *content, int32_t index, ModelLibrary *library, Error *error);
