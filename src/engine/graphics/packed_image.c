#include "ionwake/engine/graphics/packed_image.h"

#include <stdlib.h>
#include <string.h>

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

PackedImage packed_image_create(int32_t width, int32_t height)
{
    return (PackedImage){width, height, memory_alloc((size_t)width * (size_t)height, 1),
                         memory_alloc(PALETTE_SIZE, sizeof(Pixel))};
}

PackedImage packed_image_from(Image image)
{
    ColourTable palette = {0};
    PackedImage packed = packed_image_create(image.width, image.height);
    for (int32_t i = 0, index = 0, count = image.width * image.height; i < count; i++) {
        index = i > 0 && image.pixels[i] == image.pixels[i - 1] ? index : index_of(&palette, image.pixels[i]);
        if (index == PALETTE_SIZE) {
            packed_image_free(&packed);
            return (PackedImage){image.width, image.height, NULL, image.pixels};
        }
        packed.indices[i] = (uint8_t)index;
    }
    memcpy(packed.pixels, palette.colours, sizeof palette.colours);
    image_free(&image);
    return packed;
}

void packed_image_free(PackedImage *packed)
{
    free(packed->indices);
    free(packed->pixels);
    *packed = (PackedImage){0};
}

void packed_image_read(const PackedImage *packed, int32_t x, int32_t y, int32_t count, Pixel *to)
{
    const ptrdiff_t start = (ptrdiff_t)y * packed->width + x;
    const uint8_t *indices = packed->indices;
    const Pixel *pixels = packed->pixels;
    if (!indices) {
        memcpy(to, pixels + start, (size_t)count * sizeof *to);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        to[i] = pixels[indices[start + i]];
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
