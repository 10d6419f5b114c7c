// PNG of any colour type and depth to Image, and back. Needs no window, and any thread may decode.
#pragma once

#include "ionwake/engine/graphics/packed_image.h"

enum { PNG_MAX_SIDE = 8192 };

// The size of a PNG in memory, from its header, with nothing decoded. It refuses a file that is cut short.
bool png_measure(const void *file, size_t size, const char *name, int32_t *width, int32_t *height, Error *error);
// The same for a file, of which only the header is read. It may yet prove to be cut short.
bool png_measure_file(const char *path, int32_t *width, int32_t *height, Error *error);
// An image with a side over PNG_MAX_SIDE is refused before it is decoded. `name` only begins the error.
bool png_decode(const void *bytes, size_t size, const char *name, Image *image, Error *error);
bool png_load(const char *path, Image *image, Error *error);
// The same pixels. A file with a palette and a byte a pixel is decoded several times as quickly this way.
bool png_decode_packed(const void *bytes, size_t size, const char *name, PackedImage *packed, Error *error);
bool png_load_packed(const char *path, PackedImage *packed, Error *error);
// Replaces the file as file_write does.
bool png_save(const char *path, const Image *image, Error *error);
