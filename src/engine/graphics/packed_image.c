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

PackedImage packed_image_from(Image image)
{
    ColourTable palette = {0};
    const int32_t count = image.width * image.height;
    uint8_t *indices = memory_alloc((size_t)count, 1);
    for (int32_t i = 0, index = 0; i < count; i++) {
        index = i > 0 && image.pixels[i] == image.pixels[i - 1] ? index : index_of(&palette, image.pixels[i]);
        if (index == PALETTE_SIZE) {
            free(indices);
            return (PackedImage){image.width, image.height, NULL, image.pixels};
        }
        indices[i] = (uint8_t)index;
    }
    const PackedImage packed = {image.width, image.height, indices, memory_alloc(PALETTE_SIZE, sizeof(Pixel))};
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

Image packed_image_cut(const PackedImage *packed, PixelRect part)
{
    const Image image = image_create(part.width, part.height);
    for (int32_t y = 0; y < part.height; y++) {
        const int32_t start = (part.y + y) * packed->width + part.x;
        for (int32_t x = 0; x < part.width; x++) {
            image.pixels[y * part.width + x] = packed->pixels[packed->indices ? packed->indices[start + x] : start + x];
        }
    }
    return image;
}
