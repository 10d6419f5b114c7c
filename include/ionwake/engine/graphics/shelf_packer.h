// Finds room for rectangles in a texture, and takes it back.
//
// The area is cut from the top into shelves, each for one class of height. A freed place joins its free neighbours on
// its shelf, so pictures that come and go, like terrain strips, use the same room for ever.
#pragma once

#include "ionwake/engine/graphics/image.h"

enum { SHELF_PACKER_MAX_GAPS = 2048 }; // room freed beyond this many gaps is lost until the next reset

typedef struct ShelfPacker {
    int32_t side;
    int32_t used_height; // by the shelves
    int32_t gap_count;
    PixelRect gaps[SHELF_PACKER_MAX_GAPS]; // each as high as its shelf
} ShelfPacker;

// Starts again with an empty square.
void shelf_packer_reset(ShelfPacker *packer, int32_t side);
// Returns whether there was room; if so, fills *place with a rectangle of exactly that size.
bool shelf_packer_take(ShelfPacker *packer, int32_t width, int32_t height, PixelRect *place);
void shelf_packer_release(ShelfPacker *packer, PixelRect place);
