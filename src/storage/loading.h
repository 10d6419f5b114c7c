// What loading the game's own content and loading a pack have in common.
#pragma once

#include "ionwake/game/content.h"

// Whether a file is content: its name ends in .wake, and it is not one of the hidden files that editors leave.
bool is_source_name(const char *name);
// Makes a model's masks from its outline, the cache of masks, or else its sheet, which is not kept.
bool load_masks(const char *folder, Content *content, int32_t index, Error *error);
