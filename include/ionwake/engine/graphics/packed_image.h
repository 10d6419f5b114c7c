// An image that is kept for long but seldom read. With 256 colours or fewer it takes a quarter of the memory.
#pragma once

#include "ionwake/engine/graphics/image.h"

enum { PALETTE_SIZE = 256 };

typedef struct PackedImage {
    int32_t width, height;
    uint8_t *indices; // into `pixels`; null if there are too many colours, and then `pixels` is the image itself
    Pixel *pixels;
} PackedImage;

// With a palette. Every index is 0, and every colour clear.
PackedImage packed_image_create(int32_t width, int32_t height);
// Takes over the image's memory, so the caller must not use or free it afterwards.
PackedImage packed_image_from(Image image);
void packed_image_free(PackedImage *packed);
// Writes out `count` pixels of a row, from column x on.
void packed_image_read(const PackedImage *packed, int32_t x, int32_t y, int32_t count, Pixel *to);
// A new image of a part that lies wholly inside.
Image packed_image_cut(const PackedImage *packed, PixelRect part);
