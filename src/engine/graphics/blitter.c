#include "ionwake/engine/graphics/blitter.h"

#include "blit_command.h"
#include "ionwake/engine/core/array.h"
#include "ionwake/engine/core/parallel.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    BAND_AREA = 40 * 1024, // pixels; they fit the second-level cache, with the pictures that are drawn on them
    SHARED_WORK = 6 << 20, // pixels of commands; a frame with fewer is not worth waking other threads for
    TURN_TILE = 32,        // pixels a side; a tile's rows and columns both stay in the first-level cache
    SLICES = 32,           // of a pane, from top to bottom; one that has not changed is not repainted
};

typedef struct Rows {
    int32_t top, bottom;
} Rows;

// Sprites land all over a pane, and would each wait for memory. So it is painted in bands, each of which stays in the
// cache until it is finished. No two share a pixel, so threads can paint them side by side.
typedef struct Band {
    const DrawPane *pane;
    PixelRect rect;
    bool is_covered; // by opaque pictures, so that it needs no clearing
} Band;

struct Blitter {
    Canvas canvas; // the last one; no pixels when it is forgotten
    FrameTurn turn;
    int32_t pane_count;
    PixelRect pane_rects[DRAW_MAX_PANES];
    uint64_t slice_hashes[DRAW_MAX_PANES][SLICES];
    Image upright; // a turned frame is drawn here first

    // The frame that is being painted.
    const DrawList *list;
    ARRAY(Band) bands;
    int64_t work;                 // pixels in the commands of the panes that changed
    Rows rows[DRAW_MAX_COMMANDS]; // of the commands, in order: quicker to search than they are
};

Blitter *blitter_create(void)
{
    return memory_alloc(1, sizeof(Blitter));
}

void blitter_destroy(Blitter *blitter)
{
    if (blitter) {
        image_free(&blitter->upright);
        free(blitter->bands.items);
        free(blitter);
    }
}

void blitter_forget(Blitter *blitter)
{
    blitter->canvas.pixels = NULL;
}

static Canvas canvas_of(const Image *image)
{
    return (Canvas){image->pixels, image->width, image->height, image->width};
}

static uint64_t hash_step(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

// As a power of two.
static int32_t slice_height_bits(const DrawPane *pane)
{
    int32_t bits = 0;
    while (SLICES << bits < pane->rect.height) {
        bits++;
    }
    return bits;
}

// Adds each command to the hashes of the slices that it touches.
static void hash_slices(const DrawList *list, const DrawPane *pane, uint64_t hashes[SLICES])
{
    uint64_t words[6];
    static_assert(sizeof words == sizeof(DrawCommand), "a command is hashed as its bytes, so it can have no padding");
    const int32_t bits = slice_height_bits(pane);
    for (int32_t i = pane->first; i < pane->first + pane->count; i++) {
        const DrawCommand *command = &list->commands[list->order[i]];
        uint64_t own = picture_get(list->pictures, command->picture) != NULL;
        memcpy(words, command, sizeof words);
        for (int32_t w = 0; w < COUNT_OF(words); w++) {
            own = hash_step(own * 3, words[w]);
        }
        const int32_t top = command->bounds.y - pane->rect.y;
        for (int32_t slice = top >> bits; slice <= (top + command->bounds.height - 1) >> bits; slice++) {
            hashes[slice] = hash_step(hashes[slice] + 1, own);
        }
    }
}

static PixelRect rect_in_window(const DrawList *list, PixelRect rect)
{
    const FramePoint a = draw_list_to_window(list, (FramePoint){(float)rect.x, (float)rect.y});
    const FramePoint b =
        draw_list_to_window(list, (FramePoint){(float)(rect.x + rect.width), (float)(rect.y + rect.height)});
    return (PixelRect){int_min((int32_t)a.x, (int32_t)b.x), int_min((int32_t)a.y, (int32_t)b.y),
                       abs((int32_t)(b.x - a.x)), abs((int32_t)(b.y - a.y))};
}

// Which pixel of the upright frame shows at x, y of the window. Linear in both.
static int32_t upright_offset(const DrawList *list, int32_t x, int32_t y)
{
    const FramePoint point = draw_list_from_window(list, (FramePoint){(float)x + 0.5F, (float)y + 0.5F});
    return (int32_t)(point.y - 0.5F) * list->width + (int32_t)(point.x - 0.5F);
}

static void copy_turned(Canvas canvas, PixelRect rect, const Image *upright, const DrawList *list)
{
    const int32_t corner = upright_offset(list, 0, 0);
    const int32_t per_x = upright_offset(list, 1, 0) - corner;
    const int32_t per_y = upright_offset(list, 0, 1) - corner;
    for (int32_t left = rect.x; left < rect.x + rect.width; left += TURN_TILE) {
        const int32_t right = int_min(left + TURN_TILE, rect.x + rect.width);
        for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
            for (int32_t x = left; x < right; x++) {
                canvas.pixels[y * canvas.pitch + x] = upright->pixels[corner + y * per_y + x * per_x];
            }
        }
    }
}

static bool layout_is_unchanged(const Blitter *blitter, const DrawList *list, Canvas canvas)
{
    bool same = blitter->canvas.pixels == canvas.pixels && blitter->canvas.width == canvas.width &&
                blitter->canvas.height == canvas.height && blitter->canvas.pitch == canvas.pitch &&
                blitter->turn == list->turn && blitter->pane_count == list->pane_count;
    for (int32_t i = 0; same && i < list->pane_count; i++) {
        same = pixel_rect_equal(blitter->pane_rects[i], list->panes[i].rect);
    }
    return same;
}

static void start_afresh(Blitter *blitter, const DrawList *list, Canvas canvas)
{
    blitter->canvas = canvas;
    blitter->turn = list->turn;
    blitter->pane_count = list->pane_count;
    for (int32_t i = 0; i < list->pane_count; i++) {
        blitter->pane_rects[i] = list->panes[i].rect;
    }
    image_free(&blitter->upright);
    if (list->turn != FRAME_UPRIGHT) {
        blitter->upright = image_create(list->width, list->height);
    }
    blit_clear(canvas, (PixelRect){0, 0, canvas.width, canvas.height}, COLOUR_BLACK);
}

static void paint_band(void *context, int32_t index, int32_t hand)
{
    (void)hand;
    const Blitter *blitter = context;
    const DrawList *list = blitter->list;
    const Band band = blitter->bands.items[index];
    const Canvas frame = list->turn == FRAME_UPRIGHT ? blitter->canvas : canvas_of(&blitter->upright);
    if (!band.is_covered) {
        blit_clear(frame, band.rect, COLOUR_BLACK);
    }
    const int32_t top = band.rect.y, bottom = top + band.rect.height, end = band.pane->first + band.pane->count;
    for (int32_t i = band.pane->first; i < end; i++) {
        if (int_max(blitter->rows[i].top, top) < int_min(blitter->rows[i].bottom, bottom)) {
            blit_command(frame, band.rect, &list->commands[list->order[i]], list->pictures);
        }
    }
    if (list->turn != FRAME_UPRIGHT) {
        copy_turned(blitter->canvas, rect_in_window(list, band.rect), &blitter->upright, list);
    }
}

// Notes the rows and the work of each command. Returns the rows that lie under pictures which span the pane, such as
// the ground's strips, and so need no clearing.
static Rows survey_pane(Blitter *blitter, const DrawList *list, const DrawPane *pane)
{
    Rows hidden = {0, 0};
    for (int32_t i = pane->first; i < pane->first + pane->count; i++) {
        const DrawCommand *command = &list->commands[list->order[i]];
        blitter->work += command->bounds.width * command->bounds.height;
        const Rows rows = blitter->rows[i] = (Rows){command->bounds.y, command->bounds.y + command->bounds.height};
        if (command->bounds.width == pane->rect.width && blit_command_hides(command, list->pictures)) {
            const bool joins = rows.top <= hidden.bottom && rows.bottom >= hidden.top;
            hidden = joins ? (Rows){int_min(rows.top, hidden.top), int_max(rows.bottom, hidden.bottom)} : rows;
        }
    }
    return hidden;
}

static void add_bands(Blitter *blitter, const DrawPane *pane, Rows rows, Rows hidden)
{
    const int32_t bottom = int_min(rows.bottom, pane->rect.y + pane->rect.height);
    const int32_t height = (BAND_AREA / int_max(pane->rect.width, 1) / PICTURE_CELL + 1) * PICTURE_CELL;
    for (int32_t y = rows.top; y < bottom; y += height) {
        const PixelRect rect = {pane->rect.x, y, pane->rect.width, int_min(height, bottom - y)};
        const Band band = {pane, rect, y >= hidden.top && y + rect.height <= hidden.bottom};
        ARRAY_PUSH(blitter->bands, band);
    }
}

// Adds bands for the slices that have changed, and returns whether there are any.
static bool plan_pane(Blitter *blitter, const DrawList *list, int32_t index, bool fresh)
{
    const DrawPane *pane = &list->panes[index];
    uint64_t *old = blitter->slice_hashes[index];
    uint64_t hashes[SLICES] = {0};
    hash_slices(list, pane, hashes);
    if (!fresh && memcmp(hashes, old, sizeof hashes) == 0) {
        return false;
    }
    const Rows hidden = survey_pane(blitter, list, pane);
    const int32_t bits = slice_height_bits(pane);
    int32_t first = 0; // of the run of changed slices that ends here
    for (int32_t slice = 0; slice <= SLICES; slice++) {
        if (slice == SLICES || (!fresh && hashes[slice] == old[slice])) {
            add_bands(blitter, pane, (Rows){pane->rect.y + (first << bits), pane->rect.y + (slice << bits)}, hidden);
            first = slice + 1;
        }
    }
    memcpy(old, hashes, sizeof hashes);
    return true;
}

Damage blitter_paint(Blitter *blitter, const DrawList *list, Canvas canvas)
{
    const PixelRect all = {0, 0, canvas.width, canvas.height};
    assert(list->ended && pixel_rect_equal(all, draw_list_window(list)));
    const bool fresh = !layout_is_unchanged(blitter, list, canvas);
    if (fresh) {
        start_afresh(blitter, list, canvas);
    }
    blitter->list = list;
    blitter->bands.count = 0;
    blitter->work = 0;
    Damage damage = {.count = 0};
    for (int32_t i = 0; i < list->pane_count; i++) {
        if (plan_pane(blitter, list, i, fresh)) {
            damage.rects[damage.count++] = rect_in_window(list, list->panes[i].rect);
        }
    }
    if (blitter->work >= SHARED_WORK) {
        parallel_for(blitter->bands.count, paint_band, blitter);
    } else {
        for (int32_t i = 0; i < blitter->bands.count; i++) {
            paint_band(blitter, i, 0);
        }
    }
    return fresh ? (Damage){{all}, 1} : damage;
}

Image blit_screenshot(const DrawList *list)
{
    const PixelRect window = draw_list_window(list);
    const Image image = image_create(window.width, window.height);
    Blitter *blitter = blitter_create();
    blitter_paint(blitter, list, canvas_of(&image));
    blitter_destroy(blitter);
    return image;
}
