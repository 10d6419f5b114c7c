#include "ionwake/engine/graphics/picture.h"

#include "ionwake/engine/core/parallel.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_WITH_CELLS = 48 * 48, // pixels; in less, passing over cells costs more than it saves
    PIXELS_A_BAND = 1 << 17,       // threads take a band of a large image each
    MOST_BANDS = 2 * PARALLEL_HANDS,
    SPARE_BYTES = 8, // after the last row, since the blitter reads that many for a pair of pixels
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

// An image on its way to becoming a picture.
typedef struct Intake {
    Image *image;
    Picture *picture;
    int32_t bands;
    // Of each band's visible pixels: the bits that all have, and those in which any one's channels differ.
    Pixel common[MOST_BANDS], differences[MOST_BANDS];
} Intake;

static int32_t band_start(const Intake *intake, int32_t band, int32_t rows)
{
    return band * rows / intake->bands;
}

// Finds a span for each row of the image.
static void scan_band(void *context, int32_t band, int32_t hand)
{
    (void)hand;
    Intake *intake = context;
    const Image *image = intake->image;
    Pixel common = COLOUR_WHITE;
    Pixel differences = 0;
    for (int32_t y = band_start(intake, band, image->height); y < band_start(intake, band + 1, image->height); y++) {
        Pixel *row = image->pixels + y * image->width;
        const PixelRect seen = image_visible_rect(&(Image){image->width, 1, row});
        intake->picture->spans[y] = (RowSpan){(uint16_t)seen.x, (uint16_t)(seen.x + seen.width)};
        const bool is_settled = common < COLOUR_BLACK && (differences & 0xFFFFFF) != 0;
        for (int32_t x = seen.x, end = is_settled ? 0 : seen.x + seen.width; x < end; x++) {
            common &= row[x];
            differences |= row[x] ^ row[x] >> 8;
        }
    }
    intake->common[band] = common;
    intake->differences[band] = differences & 0xFFFFFF;
}

// Finds the visible part from the spans of all the image's rows, and makes them those of that part.
static void crop_spans(Picture *picture)
{
    RowSpan *spans = picture->spans;
    int32_t left = picture->width, right = 0, top = picture->height, bottom = 0;
    for (int32_t y = 0; y < picture->height; y++) {
        if (spans[y].end > 0) {
            left = int_min(left, spans[y].start);
            right = int_max(right, spans[y].end);
            top = int_min(top, y);
            bottom = y + 1;
        }
    }
    picture->visible = bottom > 0 ? (PixelRect){left, top, right - left, bottom - top} : (PixelRect){0};
    for (int32_t y = top; y < bottom; y++) {
        const RowSpan span = spans[y];
        picture->opaque = picture->opaque && span.end - span.start == right - left;
        spans[y - top] = span.end > 0 ? (RowSpan){(uint16_t)(span.start - left), (uint16_t)(span.end - left)} : span;
    }
}

static size_t size_in_bytes(const Picture *picture)
{
    return (size_t)picture->pitch * (size_t)(picture->visible.height + 2) * (size_t)picture->depth + SPARE_BYTES;
}

static void copy_stencil_band(void *context, int32_t band, int32_t hand)
{
    (void)hand;
    const Intake *intake = context;
    const Image *image = intake->image;
    const PixelRect visible = intake->picture->visible;
    for (int32_t y = band_start(intake, band, visible.height); y < band_start(intake, band + 1, visible.height); y++) {
        const Pixel *restrict row = image->pixels + (visible.y + y) * image->width + visible.x;
        uint8_t *restrict bytes = picture_bytes_at(intake->picture, 0, y);
        const RowSpan span = intake->picture->spans[y];
        for (int32_t x = span.start; x < span.end; x++) {
            bytes[x] = (uint8_t)row[x];
        }
    }
}

// The rows are moved within the image's own memory, since fresh memory costs more to touch than they do to move. Those
// that move forwards go first to last, and those that move backwards last to first, so none is overwritten.
static void take_colours(Picture *picture, Image *image)
{
    const PixelRect visible = picture->visible;
    const size_t size = size_in_bytes(picture);
    const bool grows = size > (size_t)image->width * (size_t)image->height * sizeof(Pixel);
    Pixel *pixels = grows ? memory_resize(image->pixels, size, 1) : image->pixels;
    for (int32_t i = 0; i < 2 * visible.height; i++) {
        const bool forwards = i < visible.height;
        const ptrdiff_t y = forwards ? i : 2 * visible.height - 1 - i;
        const Pixel *from = pixels + (visible.y + y) * image->width + visible.x;
        Pixel *to = pixels + (y + 1) * picture->pitch + 1;
        if ((to < from) == forwards) {
            memmove(to, from, (size_t)visible.width * sizeof(Pixel));
        }
    }
    const size_t row_bytes = (size_t)picture->pitch * sizeof(Pixel);
    memset(pixels, 0, row_bytes);
    for (ptrdiff_t y = 1; y <= visible.height; y++) {
        pixels[y * picture->pitch] = pixels[(y + 1) * picture->pitch - 1] = 0;
    }
    memset(pixels + (ptrdiff_t)(visible.height + 1) * picture->pitch, 0, row_bytes + SPARE_BYTES);
    picture->bytes = memory_resize(pixels, size, 1);
    *image = (Image){0};
}

static uint8_t greater(uint8_t a, uint8_t b)
{
    return a > b ? a : b;
}

// Neighbouring cells share a row or a column of pixels, since filtering reads one to the right and one below.
static void find_cells(void *context, int32_t band, int32_t hand)
{
    (void)hand;
    const Intake *intake = context;
    const Picture *picture = intake->picture;
    const int32_t columns = picture->cell_columns, rows = picture->visible.height / PICTURE_CELL + 1;
    const size_t depth = (size_t)picture->depth, row_bytes = (size_t)picture->pitch * depth,
                 cell_bytes = PICTURE_CELL * depth;
    uint8_t *restrict peaks = memory_alloc(row_bytes + cell_bytes, 1); // of each column of bytes, in one row of cells
    for (int32_t row = band_start(intake, band, rows); row < band_start(intake, band + 1, rows); row++) {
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

// It may take over the image's memory.
static void fill(Picture *picture, Image *image)
{
    Intake intake = {image, picture, .bands = int_clamp(image->width * image->height / PIXELS_A_BAND, 1, MOST_BANDS)};
    picture->width = image->width;
    picture->height = image->height;
    picture->spans = memory_alloc((size_t)image->height, sizeof(RowSpan));
    parallel_for(intake.bands, scan_band, &intake);
    picture->opaque = true;
    picture->depth = PICTURE_STENCIL;
    for (int32_t band = 0; band < intake.bands; band++) {
        picture->opaque = picture->opaque && intake.common[band] >= COLOUR_BLACK;
        picture->depth = intake.differences[band] ? PICTURE_COLOURED : picture->depth;
    }
    crop_spans(picture);
    const PixelRect visible = picture->visible;
    picture->pitch = visible.width + 2;
    if (picture->depth == PICTURE_STENCIL) {
        picture->bytes = memory_alloc(size_in_bytes(picture), 1);
        parallel_for(intake.bands, copy_stencil_band, &intake);
    } else {
        take_colours(picture, image);
    }
    if (!picture->opaque && visible.width * visible.height >= SMALLEST_WITH_CELLS) {
        picture->cell_columns = visible.width / PICTURE_CELL + 1;
        picture->cells = memory_alloc((size_t)picture->cell_columns, (size_t)visible.height / PICTURE_CELL + 1);
        parallel_for(intake.bands, find_cells, &intake);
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
    const int32_t depth = picture->depth;
    for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++) {
        image.pixels[i] = pixel_from_bytes(bytes + i * (size_t)depth, depth);
    }
    return image;
}
