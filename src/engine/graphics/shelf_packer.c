#include "ionwake/engine/graphics/shelf_packer.h"

#include <assert.h>

// Multiples of 8, and further apart for tall rectangles, which so lose at most a fifth of their shelf.
static int32_t shelf_height(int32_t height)
{
    int32_t step = 8;
    while (step * 8 < height) {
        step *= 2;
    }
    return (height + step - 1) / step * step;
}

static void add_gap(ShelfPacker *packer, PixelRect gap)
{
    if (gap.width > 0 && packer->gap_count < SHELF_PACKER_MAX_GAPS) {
        packer->gaps[packer->gap_count++] = gap;
    }
}

static PixelRect remove_gap(ShelfPacker *packer, int32_t index)
{
    const PixelRect gap = packer->gaps[index];
    packer->gaps[index] = packer->gaps[--packer->gap_count];
    return gap;
}

// -1 if none is wide enough.
static int32_t narrowest_gap(const ShelfPacker *packer, int32_t width, int32_t shelf)
{
    int32_t best = -1;
    for (int32_t i = 0; i < packer->gap_count; i++) {
        const PixelRect gap = packer->gaps[i];
        if (gap.height == shelf && gap.width >= width && (best < 0 || gap.width < packer->gaps[best].width)) {
            best = i;
        }
    }
    return best;
}

void shelf_packer_reset(ShelfPacker *packer, int32_t side)
{
    packer->side = side;
    packer->used_height = 0;
    packer->gap_count = 0;
}

bool shelf_packer_take(ShelfPacker *packer, int32_t width, int32_t height, PixelRect *place)
{
    assert(width > 0 && height > 0);
    const int32_t shelf = shelf_height(height);
    const int32_t index = narrowest_gap(packer, width, shelf);
    PixelRect gap = {0, packer->used_height, packer->side, shelf};
    if (index >= 0) {
        gap = remove_gap(packer, index);
    } else if (width <= packer->side && packer->used_height + shelf <= packer->side) {
        packer->used_height += shelf;
    } else {
        return false;
    }
    *place = (PixelRect){gap.x, gap.y, width, height};
    add_gap(packer, (PixelRect){gap.x + width, gap.y, gap.width - width, shelf});
    return true;
}

void shelf_packer_release(ShelfPacker *packer, PixelRect place)
{
    place.height = shelf_height(place.height);
    for (int32_t i = packer->gap_count - 1; i >= 0; i--) {
        const PixelRect gap = packer->gaps[i];
        if (gap.y == place.y && (gap.x + gap.width == place.x || place.x + place.width == gap.x)) {
            remove_gap(packer, i);
            place.x = int_min(place.x, gap.x);
            place.width += gap.width;
        }
    }
    add_gap(packer, place);
}
