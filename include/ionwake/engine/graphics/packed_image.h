// An image that is kept for long but seldom read. With 256 colours or fewer it takes a byte a pixel, and next to
// nothing where it is clear.
#pragma once

#include "ionwake/engine/graphics/image.h"

enum { PALETTE_SIZE = 256 };

typedef struct PackedImage {
    int32_t width, height;
    uint8_t *indices; // into `pixels`, as sparse.h has them, row by row; null if there are too many colours
    uint32_t *rows;   // where each row begins in `indices`, and where the last ends
    Pixel *pixels;    // the palette, or with no indices the image itself
} PackedImage;

// From rows of indices that lie `pitch` bytes apart, which it may overwrite.
PackedImage packed_image_from_indices(int32_t width, int32_t height, uint8_t *indices, int32_t pitch,
                                      const Pixel palette[PALETTE_SIZE]);
// Takes over the image's memory, so the caller must not use or free it afterwards.
PackedImage packed_image_from(Image image);
void packed_image_free(PackedImage *packed);
// Writes out `count` pixels of a row, from column x on.
void packed_image_read(const PackedImage *packed, int32_t x, int32_t y, int32_t count, Pixel *to);
// A new image of a part that lies wholly inside.
Image packed_image_cut(const PackedImage *packed, PixelRect part);
// The same at another size, as image_scaled makes it.
Image packed_image_scaled(const PackedImage *packed, PixelRect part, int32_t width, int32_t height);
