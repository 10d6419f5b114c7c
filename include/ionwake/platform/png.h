// PNG of any colour type and depth to Image, and back. Needs no window.
#pragma once

#include "ionwake/engine/graphics/image.h"

enum { PNG_MAX_SIDE = 8192 };

// The size of a PNG in memory, from its header, with nothing decoded. It refuses a file that is cut short.
bool png_measure(const void *file, size_t size, const char *name, int32_t *width, int32_t *height, Error *error);
// An image with a side over PNG_MAX_SIDE is refused before it is decoded. `name` only begins the error.
bool png_decode(const void *bytes, size_t size, const char *name, Image *image, Error *error);
bool png_load(const char *path, Image *image, Error *error);
// Replaces the file as file_write does.
bool png_save(const char *path, const Image *image, Error *error);
