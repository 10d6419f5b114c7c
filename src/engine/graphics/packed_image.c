#include "ionwake/engine/graphics/packed_image.h"

#include "ionwake/engine/core/sparse.h"

#include <stdlib.h>
#include <string.h>

enum { PIECE = 1024 }; // of a row, which is stored in pieces so that one can be read on the stack
enum { SLOT_BITS = 12, SLOTS = 1 << SLOT_BITS };

typedef struct ColourTable {
    Pixel colours[PALETTE_SIZE];
    int32_t count;
    uint16_t slots[SLOTS]; // a hash table of indices, each plus one
} ColourTable;

// PALETTE_SIZE if the colour is new and there is no room for it.
static int32_t index_of(ColourTable *palette, Pixel colour)
{
    uint32_t slot = colour * 0x9E3779B1U >> (32 - SLOT_BITS);
    for (; palette->slots[slot] != 0; slot = (slot + 1) % SLOTS) {
        if (palette->colours[palette->slots[slot] - 1] == colour) {
            return palette->slots[slot] - 1;
        }
    }
    if (palette->count == PALETTE_SIZE) {
        return PALETTE_SIZE;
    }
    palette->colours[palette->count] = colour;
    palette->slots[slot] = (uint16_t)(palette->count + 1);
    return palette->count++;
}

// Each index is XORed with that of the palette's first clear colour, which so becomes 0.
PackedImage packed_image_from_indices(int32_t width, int32_t height, uint8_t *indices, int32_t pitch,
                                      const Pixel palette[PALETTE_SIZE])
{
    PackedImage packed = {width, height, .rows = memory_alloc((size_t)height + 1, sizeof(uint32_t)),
                          .pixels = memory_alloc(PALETTE_SIZE, sizeof(Pixel))};
    uint8_t clear = 0;
    while (clear < PALETTE_SIZE - 1 && palette[clear] != 0) {
        clear++;
    }
    for (int32_t i = 0; i < PALETTE_SIZE; i++) {
        packed.pixels[i ^ clear] = palette[i];
    }
    ByteWriter writer = {0};
    for (int32_t y = 0; y < height; y++) {
        uint8_t *row = indices + (ptrdiff_t)y * pitch;
        for (int32_t x = 0; x < width; x++) {
            row[x] ^= clear;
        }
        for (int32_t x = 0; x < width; x += PIECE) {
            sparse_write(&writer, row + x, (size_t)int_min(PIECE, width - x));
        }
        packed.rows[y + 1] = (uint32_t)writer.size;
    }
    packed.indices = memory_resize(writer.bytes, writer.size, 1);
    return packed;
}

PackedImage packed_image_from(Image image)
{
    ColourTable palette = {0};
    const int32_t count = image.width * image.height;
    uint8_t *indices = memory_alloc((size_t)count, 1);
    for (int32_t i = 0, index = 0; i < count; i++) {
        index = i > 0 && image.pixels[i] == image.pixels[i - 1] ? index : index_of(&palette, image.pixels[i]);
        if (index == PALETTE_SIZE) {
            free(indices);
            return (PackedImage){image.width, image.height, .pixels = image.pixels};
        }
        indices[i] = (uint8_t)index;
    }
    const PackedImage packed =
        packed_image_from_indices(image.width, image.height, indices, image.width, palette.colours);
    free(indices);
    image_free(&image);
    return packed;
}

void packed_image_free(PackedImage *packed)
{
    free(packed->indices);
    free(packed->rows);
    free(packed->pixels);
    *packed = (PackedImage){0};
}

void packed_image_read(const PackedImage *packed, int32_t x, int32_t y, int32_t count, Pixel *to)
{
    const Pixel *pixels = packed->pixels;
    if (!packed->indices) {
        memcpy(to, pixels + (ptrdiff_t)y * packed->width + x, (size_t)count * sizeof *to);
        return;
    }
    ByteReader reader = {packed->indices + packed->rows[y], packed->rows[y + 1] - packed->rows[y], false};
    for (int32_t left = 0; left < x + count; left += PIECE) {
        uint8_t indices[PIECE];
        sparse_read(&reader, indices, (size_t)int_min(PIECE, packed->width - left));
        for (int32_t at = int_max(x, left), end = int_min(x + count, left + PIECE); at < end; at++) {
            to[at - x] = pixels[indices[at - left]];
        }
    }
}

Image packed_image_cut(const PackedImage *packed, PixelRect part)
{
    const Image image = image_create(part.width, part.height);
    for (int32_t y = 0; y < part.height; y++) {
        packed_image_read(packed, part.x, part.y + y, part.width, image.pixels + (ptrdiff_t)y * part.width);
    }
    return image;
}
