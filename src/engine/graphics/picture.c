#include "ionwake/engine/graphics/picture.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_WITH_CELLS = 48 * 48, // pixels; in less, passing over cells costs more than it saves
    SPARE_BYTES = 8,               // after the last row, since the blitter reads that many for a pair of pixels
};

// A handle is a generation, never 0, in its high half and a slot in its low half.
typedef struct Slot {
    Picture picture; // its id is 0 while the slot is free
    uint16_t generation;
    int32_t next_free;
} Slot;

struct PictureStore {
    Slot *slots;
    int32_t count, capacity;
    int32_t first_free; // -1: none
};

static RowSpan row_span(const Pixel *row, int32_t width)
{
    RowSpan span = {0, (uint16_t)width};
    while (span.start < span.end && row[span.start] == 0) {
        span.start++;
    }
    while (span.end > span.start && row[span.end - 1] == 0) {
        span.end--;
    }
    return span;
}

static bool row_is_opaque(const Pixel *row, int32_t width)
{
    Pixel common = COLOUR_WHITE;
    for (int32_t x = 0; x < width; x++) {
        common &= row[x];
    }
    return common >> 24 == 255;
}

static bool is_stencil(const Image *image)
{
    Pixel differences = 0;
    for (int32_t y = 0; y < image->height && differences == 0; y++) {
        const Pixel *row = image->pixels + y * image->width;
        for (int32_t x = 0; x < image->width; x++) {
            differences |= (row[x] ^ row[x] >> 8) & 0xFFFFFF;
        }
    }
    return differences == 0;
}

static void copy_row(uint8_t *restrict bytes, const Pixel *restrict row, int32_t width, PictureDepth depth)
{
    if (depth == PICTURE_COLOURED) {
        memcpy(bytes, row, (size_t)width * sizeof(Pixel));
        return;
    }
    for (int32_t x = 0; x < width; x++) {
        bytes[x] = (uint8_t)row[x];
    }
}

static uint8_t greater(uint8_t a, uint8_t b)
{
    return a > b ? a : b;
}

// Neighbouring cells share a row or a column of pixels, since filtering reads one to the right and one below.
static void find_cells(Picture *picture)
{
    const int32_t columns = picture->visible.width / PICTURE_CELL + 1,
                  rows = picture->visible.height / PICTURE_CELL + 1;
    const size_t depth = picture->depth, row_bytes = (size_t)picture->pitch * depth, cell_bytes = PICTURE_CELL * depth;
    picture->cells = memory_alloc((size_t)columns * (size_t)rows, 1);
    picture->cell_columns = columns;
    uint8_t *restrict peaks = memory_alloc(row_bytes + cell_bytes, 1); // of each column of bytes, in one row of cells
    for (int32_t row = 0; row < rows; row++) {
        memset(peaks, 0, row_bytes);
        for (int32_t y = row * PICTURE_CELL; y <= int_min((row + 1) * PICTURE_CELL, picture->visible.height); y++) {
            const uint8_t *restrict bytes = picture->bytes + (size_t)y * row_bytes;
            for (size_t i = 0; i < row_bytes; i++) {
                peaks[i] = greater(peaks[i], bytes[i]);
            }
        }
        for (int32_t column = 0; column < columns; column++) {
            const uint8_t *own = peaks + (size_t)column * cell_bytes;
            uint8_t peak = 0;
            for (size_t i = 0; i < cell_bytes; i++) {
                peak = greater(peak, greater(own[i], own[i + depth]));
            }
            picture->cells[row * columns + column] = peak;
        }
    }
    free(peaks);
}

static void fill(Picture *picture, const Image *image)
{
    const PixelRect visible = image_visible_rect(image);

    picture->width = image->width;
    picture->height = image->height;
    picture->visible = visible;
    picture->pitch = visible.width + 2;
    picture->depth = is_stencil(image) ? PICTURE_STENCIL : PICTURE_COLOURED;
    picture->bytes =
        memory_alloc((size_t)picture->pitch * (size_t)(visible.height + 2) * (size_t)picture->depth + SPARE_BYTES, 1);
    picture->spans = memory_alloc((size_t)visible.height, sizeof(RowSpan));
    picture->opaque = true;
    for (int32_t y = 0; y < visible.height; y++) {
        const Pixel *row = image->pixels + (visible.y + y) * image->width + visible.x;
        copy_row(picture_bytes_at(picture, 0, y), row, visible.width, picture->depth);
        picture->spans[y] = row_span(row, visible.width);
        picture->opaque = picture->opaque && row_is_opaque(row, visible.width);
    }
    if (!picture->opaque && visible.width * visible.height >= SMALLEST_WITH_CELLS) {
        find_cells(picture);
    }
}

static void free_pixels(Picture *picture)
{
    free(picture->bytes);
    free(picture->spans);
    free(picture->cells);
}

PictureStore *picture_store_create(void)
{
    PictureStore *store = memory_alloc(1, sizeof *store);
    store->first_free = -1;
    return store;
}

void picture_store_destroy(PictureStore *store)
{
    if (store) {
        picture_store_clear(store);
        free(store->slots);
        free(store);
    }
}

void picture_store_clear(PictureStore *store)
{
    for (int32_t i = store->count - 1; i >= 0; i--) {
        picture_remove(store, store->slots[i].picture.id);
    }
}

// -1 if the store is full.
static int32_t take_slot(PictureStore *store)
{
    if (store->first_free >= 0) {
        const int32_t index = store->first_free;
        store->first_free = store->slots[index].next_free;
        return index;
    }
    if (store->count == PICTURE_CAPACITY) {
        return -1;
    }
    if (store->count == store->capacity) {
        store->capacity = int_max(store->capacity * 2, 256);
        store->slots = memory_resize(store->slots, (size_t)store->capacity, sizeof(Slot));
    }
    store->slots[store->count] = (Slot){0};
    return store->count++;
}

static bool size_is_allowed(const Image *image)
{
    return image->width <= PICTURE_MAX_SIDE && image->height <= PICTURE_MAX_SIDE;
}

PictureId picture_add(PictureStore *store, Image image, float pivot_x, float pivot_y)
{
    const int32_t index = size_is_allowed(&image) ? take_slot(store) : -1;
    PictureId id = 0;
    if (index >= 0) {
        Slot *slot = &store->slots[index];
        slot->generation = (uint16_t)(slot->generation % UINT16_MAX + 1);
        id = (PictureId)slot->generation << 16 | (PictureId)index;
        slot->picture = (Picture){.id = id, .pivot_x = pivot_x, .pivot_y = pivot_y};
        fill(&slot->picture, &image);
    }
    image_free(&image);
    return id;
}

PictureId picture_add_lamp(PictureStore *store, Image image, float pivot_x, float pivot_y)
{
    const PictureId id = picture_add(store, image, pivot_x, pivot_y);
    if (id != 0) {
        store->slots[picture_slot(id)].picture.lamp = true;
        store->slots[picture_slot(id)].picture.opaque = false;
    }
    return id;
}

void picture_remove(PictureStore *store, PictureId id)
{
    if (picture_get(store, id)) {
        Slot *slot = &store->slots[picture_slot(id)];
        free_pixels(&slot->picture);
        slot->picture = (Picture){0};
        slot->next_free = store->first_free;
        store->first_free = picture_slot(id);
    }
}

const Picture *picture_get(const PictureStore *store, PictureId id)
{
    const int32_t index = picture_slot(id);
    return id != 0 && index < store->count && store->slots[index].picture.id == id ? &store->slots[index].picture
                                                                                   : NULL;
}

Image picture_with_border(const Picture *picture)
{
    const Image image = image_create(picture->pitch, picture->visible.height + 2);
    const uint8_t *bytes = picture->bytes;
    const PictureDepth depth = picture->depth;
    for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++) {
        image.pixels[i] = pixel_from_bytes(bytes + i * depth, depth);
    }
    return image;
}
