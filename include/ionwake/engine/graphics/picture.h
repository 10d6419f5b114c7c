// The store of everything that can be drawn: sprite frames, glyphs, terrain strips, backdrops.
//
// A picture is an image at the size it has on screen, and a pivot. The store keeps it in the form that both the blitter
// and the GPU want: cut down to its visible pixels, inside a clear border.
//
// Most large pictures, such as mist, glows and lamps, are plain white that varies only in its alpha. All four channels
// of such a *stencil* are equal, so it is kept at one byte a pixel, and is that much quicker to fetch from memory.
#pragma once

#include "ionwake/engine/graphics/image.h"

#include <string.h>

enum { PICTURE_CAPACITY = 65535, PICTURE_MAX_SIDE = 16384, PICTURE_CELL = 8 };

// The two depths that a picture can have, in bytes a pixel.
enum { PICTURE_STENCIL = 1, PICTURE_COLOURED = 4 };

// 0 is null. The handle of a removed picture is dead: it draws nothing.
typedef uint32_t PictureId;

// The columns of a row from its first visible pixel up to, but not including, `end`.
typedef struct RowSpan {
    uint16_t start, end;
} RowSpan;

typedef struct Picture {
    PictureId id;

    int32_t width, height;  // of the image as it was added
    float pivot_x, pivot_y; // in that image; its centre is width / 2, height / 2

    PixelRect visible; // the part of that image which is kept; the rest was clear
    uint8_t *bytes;    // its pixels, with one clear pixel all round
    int32_t depth;     // bytes a pixel
    int32_t pitch;     // pixels from row to row
    RowSpan *spans;    // one a row
    bool opaque;       // so it can be copied instead of blended
    bool lamp;         // see picture_add_lamp

    // Lets the blitter pass over what is clear or too faint to see; null if the picture is small or opaque. For each
    // square of PICTURE_CELL from the border's corner, row by row: the greatest channel that filtering there can find.
    uint8_t *cells;
    int32_t cell_columns;
} Picture;

typedef struct PictureStore PictureStore;

PictureStore *picture_store_create(void);
void picture_store_destroy(PictureStore *store);
// Removes every picture, as when the window changes size.
void picture_store_clear(PictureStore *store);

// Takes over the image's memory. Returns 0 if the store is full or a side is over PICTURE_MAX_SIDE.
PictureId picture_add(PictureStore *store, Image image, float pivot_x, float pivot_y);
// The same for a lamp, which is not seen itself but lights up what lies under it: target += target * lamp * tint.
// A lamp is never scaled or turned.
PictureId picture_add_lamp(PictureStore *store, Image image, float pivot_x, float pivot_y);
// Does nothing to a null or dead handle.
void picture_remove(PictureStore *store, PictureId id);
// NULL for a null or dead handle. Good until the store next changes.
const Picture *picture_get(const PictureStore *store, PictureId id);

// A new image of its visible part and its border, in whole pixels even if it is a stencil.
Image picture_with_border(const Picture *picture);

// Below PICTURE_CAPACITY, and different for all live pictures: an index for tables kept beside the store.
static inline int32_t picture_slot(PictureId id)
{
    return (int32_t)(id & 0xFFFFU);
}

// Here x and y count from the first visible pixel, so the border begins at -1, -1.
static inline uint8_t *picture_bytes_at(const Picture *picture, int32_t x, int32_t y)
{
    return picture->bytes + ((ptrdiff_t)(y + 1) * picture->pitch + x + 1) * picture->depth;
}

static inline Pixel pixel_from_bytes(const uint8_t *bytes, int32_t depth)
{
    Pixel pixel = bytes[0] * 0x01010101U;
    if (depth == PICTURE_COLOURED) {
        memcpy(&pixel, bytes, sizeof pixel);
    }
    return pixel;
}

static inline Pixel picture_pixel(const Picture *picture, int32_t x, int32_t y)
{
    return pixel_from_bytes(picture_bytes_at(picture, x, y), picture->depth);
}
