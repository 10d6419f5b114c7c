// A picture that a player supplies: PNG or JPEG, told apart by its bytes and not by its name. Needs no window.
//
// `name` only begins an error.
#pragma once

#include "ionwake/engine/graphics/image.h"
#include "ionwake/platform/files.h"

// The size that it will have, with nothing decoded. It refuses a file that is cut short.
bool image_file_measure(const FileData *file, const char *name, int32_t *width, int32_t *height, Error *error);
// A JPEG is turned the way up that its camera noted. As for PNG, a side over PNG_MAX_SIDE is refused.
bool image_file_decode(const FileData *file, const char *name, Image *image, Error *error);
