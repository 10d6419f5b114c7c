// A pack's pictures, sounds and music.
#pragma once

#include "ionwake/storage/packs.h"

// Checks the file of each model, sound and music that the pack declares, fills its library of models, and gives the
// content its masks. What is wrong becomes a fault of the content's program.
void media_load(Pack *pack, const Inventory *inventory, Groundwork ground);
void media_free(Pack *pack);

// As image_file_measure, but it refuses a side over PACK_MAX_IMAGE_SIDE.
bool media_measure_image(const FileData *file, const char *name, int32_t *width, int32_t *height, Error *error);
