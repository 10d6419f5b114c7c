#include "ionwake/engine/graphics/draw_list.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Sprites outside these limits are dropped, which keeps the blitter's fixed point from overflowing.
static const float MIN_SCALE = 1.0F / 256;
static const float MAX_REACH = 1 << 22; // pixels from the frame's corner

DrawList *draw_list_create(const PictureStore *pictures)
{
    DrawList *list = memory_alloc(1, sizeof *list);
    list->pictures = pictures;
    return list;
}

void draw_list_destroy(DrawList *list)
{
    free(list);
}

static bool is_sideways(FrameTurn turn)
{
    return turn == FRAME_TURN_90 || turn == FRAME_TURN_270;
}

void draw_list_begin(DrawList *list, int32_t window_width, int32_t window_height, FrameTurn turn)
{
    list->width = is_sideways(turn) ? window_height : window_width;
    list->height = is_sideways(turn) ? window_width : window_height;
    list->turn = turn;
    list->refused = 0;
    memset(list->covered, 0, sizeof list->covered);
    list->pane_count = 0;
    list->count = 0;
    list->ended = false;
}

// A counting sort, which keeps commands of one key in the order that they came in.
void draw_list_end(DrawList *list)
{
    uint16_t next[DRAW_MAX_PANES * DRAW_LAYERS];
    memset(next, 0, (size_t)list->pane_count * DRAW_LAYERS * sizeof *next);
    for (int32_t i = 0; i < list->count; i++) {
        next[list->keys[i]]++;
    }
    int32_t placed = 0;
    for (int32_t pane = 0; pane < list->pane_count; pane++) {
        list->panes[pane].first = placed;
        for (int32_t key = pane * DRAW_LAYERS; key < (pane + 1) * DRAW_LAYERS; key++) {
            const int32_t count = next[key];
            next[key] = (uint16_t)placed;
            placed += count;
        }
        list->panes[pane].count = placed - list->panes[pane].first;
    }
    for (int32_t i = 0; i < list->count; i++) {
        list->order[next[list->keys[i]]++] = (uint16_t)i;
    }
    list->ended = true;
}

void draw_pane(DrawList *list, PixelRect rect)
{
    rect = pixel_rect_overlap(rect, (PixelRect){0, 0, list->width, list->height});
    rect = pixel_rect_is_empty(rect) ? (PixelRect){0} : rect;
    list->clip = rect;
    for (int32_t i = 0; i < list->pane_count; i++) {
        if (pixel_rect_equal(list->panes[i].rect, rect)) {
            list->open_pane = i;
            return;
        }
        assert(pixel_rect_is_empty(pixel_rect_overlap(list->panes[i].rect, rect)));
    }
    assert(list->pane_count < DRAW_MAX_PANES);
    list->open_pane = list->pane_count++;
    list->panes[list->open_pane] = (DrawPane){.rect = rect};
}

void draw_clip(DrawList *list, PixelRect rect)
{
    list->clip = pixel_rect_overlap(rect, list->panes[list->open_pane].rect);
}

static Pixel blending_tint(Colour colour, Blend blend)
{
    const Pixel tint = pixel_from_colour(colour);
    return blend == BLEND_ADD ? tint & 0xFFFFFF : tint;
}

static void submit(DrawList *list, int32_t layer, DrawCommand command)
{
    assert(!list->ended && list->pane_count > 0 && layer >= 0 && layer < DRAW_LAYERS);
    command.bounds = pixel_rect_overlap(command.bounds, list->clip);
    if (command.tint == 0 || pixel_rect_is_empty(command.bounds)) {
        return;
    }
    list->covered[layer] += command.bounds.width * command.bounds.height;
    if (list->count == DRAW_MAX_COMMANDS ||
        list->covered[layer] > (int64_t)DRAW_MAX_COVER * list->width * list->height) {
        list->refused++;
        return;
    }
    list->keys[list->count] = (uint16_t)(list->open_pane * DRAW_LAYERS + layer);
    list->commands[list->count++] = command;
}

static float or_one(float value)
{
    return value != 0 ? value : 1;
}

// floorf is a call on plain x86-64.
static int32_t round_down(float value)
{
    const int32_t whole = (int32_t)value;
    return whole - (value < (float)whole);
}

// Returns false for a sprite that is too small, too far away or not a number.
static bool place(DrawCommand *command, const Sprite *sprite, const Picture *picture)
{
    const float scale_x = or_one(sprite->scale) * or_one(sprite->scale_x);
    const float scale_y = or_one(sprite->scale) * or_one(sprite->scale_y);
    const float cosine = sprite->angle != 0 ? cosf(sprite->angle) : 1;
    const float sine = sprite->angle != 0 ? sinf(sprite->angle) : 0;
    command->ux = cosine * scale_x;
    command->uy = sine * scale_x;
    command->vx = -sine * scale_y;
    command->vy = cosine * scale_y;
    const float u = (float)picture->visible.x - picture->pivot_x;
    const float v = (float)picture->visible.y - picture->pivot_y;
    command->x = sprite->x + u * command->ux + v * command->vx;
    command->y = sprite->y + u * command->uy + v * command->vy;
    const float reach = fabsf(command->x) + fabsf(command->y) + fabsf(scale_x) * (float)picture->visible.width +
                        fabsf(scale_y) * (float)picture->visible.height;
    return reach < MAX_REACH && fabsf(scale_x) >= MIN_SCALE && fabsf(scale_y) >= MIN_SCALE;
}

static void snap_to_pixels(DrawCommand *command, const Picture *picture)
{
    command->bounds = (PixelRect){round_down(command->x + 0.5F), round_down(command->y + 0.5F), picture->visible.width,
                                  picture->visible.height};
    command->x = (float)command->bounds.x;
    command->y = (float)command->bounds.y;
}

// The pixels whose centres the picture can reach. Filtering smears it by half of its own pixel on every side.
static PixelRect filtered_bounds(const DrawCommand *command, const Picture *picture)
{
    const float u = (float)picture->visible.width / 2;
    const float v = (float)picture->visible.height / 2;
    const float centre_x = command->x + u * command->ux + v * command->vx;
    const float centre_y = command->y + u * command->uy + v * command->vy;
    const float reach_x = (u + 0.5F) * fabsf(command->ux) + (v + 0.5F) * fabsf(command->vx);
    const float reach_y = (u + 0.5F) * fabsf(command->uy) + (v + 0.5F) * fabsf(command->vy);
    const int32_t left = round_down(centre_x - reach_x + 0.5F);
    const int32_t top = round_down(centre_y - reach_y + 0.5F);
    return (PixelRect){left, top, round_down(centre_x + reach_x + 0.5F) - left,
                       round_down(centre_y + reach_y + 0.5F) - top};
}

void draw_sprite(DrawList *list, int32_t layer, const Sprite *sprite)
{
    const Picture *picture = picture_get(list->pictures, sprite->picture);
    DrawCommand command = {.picture = sprite->picture};
    if (!picture || pixel_rect_is_empty(picture->visible) || !place(&command, sprite, picture)) {
        return;
    }
    assert(!picture->lamp || draw_command_is_aligned(&command));
    if (draw_command_is_aligned(&command)) {
        snap_to_pixels(&command, picture);
    } else {
        command.bounds = filtered_bounds(&command, picture);
    }
    if (!pixel_rect_equal(sprite->clip, (PixelRect){0})) {
        command.bounds = pixel_rect_overlap(command.bounds, sprite->clip);
    }
    command.tint = blending_tint(sprite->tint != 0 ? sprite->tint : COLOUR_WHITE, sprite->blend);
    submit(list, layer, command);
}

void draw_rect(DrawList *list, int32_t layer, PixelRect rect, Colour colour, Blend blend)
{
    submit(list, layer, (DrawCommand){.bounds = rect, .tint = blending_tint(colour, blend)});
}

PictureSteps draw_command_steps(const DrawCommand *command)
{
    const float per_area = 1 / (command->ux * command->vy - command->uy * command->vx);
    return (PictureSteps){command->vy * per_area, -command->vx * per_area, -command->uy * per_area,
                          command->ux * per_area};
}

FramePoint draw_list_to_window(const DrawList *list, FramePoint point)
{
    switch (list->turn) {
    case FRAME_TURN_90:
        return (FramePoint){(float)list->height - point.y, point.x};
    case FRAME_TURN_180:
        return (FramePoint){(float)list->width - point.x, (float)list->height - point.y};
    case FRAME_TURN_270:
        return (FramePoint){point.y, (float)list->width - point.x};
    default:
        return point;
    }
}

FramePoint draw_list_from_window(const DrawList *list, FramePoint point)
{
    switch (list->turn) {
    case FRAME_TURN_90:
        return (FramePoint){point.y, (float)list->height - point.x};
    case FRAME_TURN_270:
        return (FramePoint){(float)list->width - point.y, point.x};
    default: // the other two undo themselves
        return draw_list_to_window(list, point);
    }
}

PixelRect draw_list_window(const DrawList *list)
{
    return is_sideways(list->turn) ? (PixelRect){0, 0, list->height, list->width}
                                   : (PixelRect){0, 0, list->width, list->height};
}
