#include "blit_command.h"

#include "blit_kernels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Up to this width, skipping the clear ends of each row costs more in mispredicted branches than it saves.
enum { NARROW_PICTURE = 48 };

static Canvas canvas_part(Canvas canvas, PixelRect rect)
{
    return (Canvas){canvas.pixels + rect.y * canvas.pitch + rect.x, rect.width, rect.height, canvas.pitch};
}

void blit_clear(Canvas canvas, PixelRect rect, Pixel pixel)
{
    const Canvas target = canvas_part(canvas, rect);
    for (int32_t y = 0; y < target.height; y++) {
        Pixel *row = target.pixels + y * target.pitch;
        for (int32_t x = 0; x < target.width; x++) {
            row[x] = pixel;
        }
    }
}

static void draw_aligned(Canvas canvas, const DrawCommand *command, const Picture *picture)
{
    const PixelRect rect = command->bounds;
    const Canvas target = canvas_part(canvas, rect);
    const int32_t left = rect.x - (int32_t)command->x, top = rect.y - (int32_t)command->y;
    const Pixel *source = picture->pixels + top * picture->pitch + left;

    if (picture->opaque && command->tint == COLOUR_WHITE) {
        for (int32_t y = 0; y < rect.height; y++) {
            memcpy(target.pixels + y * target.pitch, source + y * picture->pitch, (size_t)rect.width * sizeof(Pixel));
        }
    } else if (rect.width <= NARROW_PICTURE && !picture->lamp) {
        blit_blend(target, source, picture->pitch, command->tint);
    } else {
        for (int32_t y = 0; y < rect.height; y++) {
            const int32_t start = int_max(picture->spans[top + y].start - left, 0);
            const int32_t end = int_min(picture->spans[top + y].end - left, rect.width);
            if (start < end && picture->lamp) {
                blit_light(target.pixels + y * target.pitch + start, source + y * picture->pitch + start, end - start,
                           command->tint);
            } else if (start < end) {
                blit_blend(canvas_part(target, (PixelRect){start, y, end - start, 1}),
                           source + y * picture->pitch + start, picture->pitch, command->tint);
            }
        }
    }
}

// One coordinate of the picture, u or v, as it changes over a command's bounds.
typedef struct Axis {
    float start; // at the first pixel, in a Walk's terms
    float per_x, per_y;
    float limit;      // the picture lies between 0 and this
    float x_per_unit; // 0 if the coordinate hardly changes along a row
} Axis;

static Axis axis_make(const DrawCommand *command, float per_x, float per_y, int32_t size)
{
    const float x = (float)command->bounds.x + 0.5F - command->x;
    const float y = (float)command->bounds.y + 0.5F - command->y;
    return (Axis){x * per_x + y * per_y + 0.5F, per_x, per_y, (float)size + 1, fabsf(per_x) > 1e-6F ? 1 / per_x : 0};
}

typedef struct BlitStretch {
    float start, end;
} BlitStretch;

// Narrows a stretch of a row, at whose column 0 the coordinate is `value`, to where that lies on the picture.
static BlitStretch axis_narrow(const Axis *axis, float value, BlitStretch stretch)
{
    if (axis->x_per_unit == 0) {
        return value > -1 && value < axis->limit + 1 ? stretch : (BlitStretch){0, 0};
    }
    const float at_zero = -value * axis->x_per_unit;
    const float at_limit = (axis->limit - value) * axis->x_per_unit;
    const float start = at_zero < at_limit ? at_zero : at_limit;
    const float end = at_zero > at_limit ? at_zero : at_limit;
    return (BlitStretch){start > stretch.start ? start : stretch.start, end < stretch.end ? end : stretch.end};
}

static int32_t to_fixed(float value)
{
    return (int32_t)(value * 65536 + (value < 0 ? -0.5F : 0.5F));
}

// How many steps of a walk, in eights, touch at most two cells each way. 0 if the picture's cells are of no use.
static int32_t stride_of(const Picture *picture, const Walk *walk)
{
    const int32_t step = int_max(int_max(abs(walk->step_u), abs(walk->step_v)), 1 << 13);
    return picture->cells ? ((PICTURE_CELL << 16) / step + 1) & ~7 : 0;
}

static int32_t cell_at(int32_t position, int32_t size)
{
    return (int32_t)((uint32_t)int_clamp(position, 0, size << 16) / (PICTURE_CELL << 16));
}

static bool finds_anything(const Picture *picture, const Walk *walk, int32_t first, int32_t last)
{
    const int32_t width = picture->visible.width, height = picture->visible.height;
    const int32_t from = cell_at(walk->u + first * walk->step_u, width),
                  to = cell_at(walk->u + last * walk->step_u, width);
    const bool *one = picture->cells + cell_at(walk->v + first * walk->step_v, height) * picture->cell_columns;
    const bool *other = picture->cells + cell_at(walk->v + last * walk->step_v, height) * picture->cell_columns;
    return one[from] + one[to] + other[from] + other[to] > 0;
}

// As blit_walk, but strides over what is clear, such as the inside of a ring.
static void walk_sparse(Pixel *target, int32_t count, const Picture *picture, const Walk *walk, Pixel tint,
                        int32_t stride)
{
    for (int32_t x = 0; x < count; x += stride) {
        const int32_t start = x;
        while (x < count && finds_anything(picture, walk, x, x + stride - 1)) {
            x += stride;
        }
        if (x > start) {
            const Walk part = {walk->u + start * walk->step_u, walk->v + start * walk->step_v, walk->step_u,
                               walk->step_v};
            blit_walk(target + start, int_min(x, count) - start, picture, &part, tint);
        }
    }
}

static void draw_filtered(Canvas canvas, const DrawCommand *command, const Picture *picture)
{
    const Canvas target = canvas_part(canvas, command->bounds);
    const PictureSteps steps = draw_command_steps(command);
    const Axis u = axis_make(command, steps.u_per_x, steps.u_per_y, picture->visible.width);
    const Axis v = axis_make(command, steps.v_per_x, steps.v_per_y, picture->visible.height);
    const float rounding = 0.5F / 256; // the kernels keep 8 bits of a position's fraction
    Walk walk = {.step_u = to_fixed(u.per_x), .step_v = to_fixed(v.per_x)};
    const int32_t stride = stride_of(picture, &walk);
    for (int32_t y = 0; y < target.height; y++) {
        const float row_u = u.start + (float)y * u.per_y;
        const float row_v = v.start + (float)y * v.per_y;
        const BlitStretch stretch =
            axis_narrow(&v, row_v, axis_narrow(&u, row_u, (BlitStretch){0, (float)target.width}));
        if (stretch.start < stretch.end) {
            const int32_t start = (int32_t)stretch.start;
            const int32_t in_fours = ((int32_t)stretch.end - start + 4) & ~3;
            walk.u = (int32_t)((row_u + (float)start * u.per_x + rounding) * 65536);
            walk.v = (int32_t)((row_v + (float)start * v.per_x + rounding) * 65536);
            Pixel *row = target.pixels + y * target.pitch + start;
            const int32_t count = int_min(in_fours, target.width - start);
            if (stride > 0) {
                walk_sparse(row, count, picture, &walk, command->tint, stride);
            } else {
                blit_walk(row, count, picture, &walk, command->tint);
            }
        }
    }
}

PictureId picture_add_turned(PictureStore *store, PictureId upright, float angle)
{
    const Picture *picture = picture_get(store, upright);
    if (!picture) {
        return 0;
    }
    const float cosine = cosf(angle), sine = sinf(angle);
    const float width = (float)picture->visible.width, height = (float)picture->visible.height;
    const Image image = image_create(4 + (int32_t)(width * fabsf(cosine) + height * fabsf(sine)),
                                     4 + (int32_t)(width * fabsf(sine) + height * fabsf(cosine)));
    // The picture's middle goes to the image's, give or take what puts the pivot on a whole pixel.
    const float u = picture->pivot_x - (float)picture->visible.x, v = picture->pivot_y - (float)picture->visible.y;
    const float pivot_x = roundf((float)image.width / 2 + (u - width / 2) * cosine - (v - height / 2) * sine);
    const float pivot_y = roundf((float)image.height / 2 + (u - width / 2) * sine + (v - height / 2) * cosine);
    const DrawCommand command = {image_rect(&image),
                                 upright,
                                 COLOUR_WHITE,
                                 pivot_x - u * cosine + v * sine,
                                 pivot_y - u * sine - v * cosine,
                                 cosine,
                                 sine,
                                 -sine,
                                 cosine};
    draw_filtered((Canvas){image.pixels, image.width, image.height, image.width}, &command, picture);
    return picture_add(store, image, pivot_x, pivot_y);
}

void blit_command(Canvas canvas, const DrawCommand *command, const PictureStore *pictures)
{
    const Picture *picture = picture_get(pictures, command->picture);
    if (picture && draw_command_is_aligned(command)) {
        draw_aligned(canvas, command, picture);
    } else if (picture) {
        draw_filtered(canvas, command, picture);
    } else if (command->picture == 0 && command->tint >> 24 == 255) {
        blit_clear(canvas, command->bounds, command->tint);
    } else if (command->picture == 0) {
        blit_fill(canvas_part(canvas, command->bounds), command->tint);
    }
}

bool blit_command_hides(const DrawCommand *command, const PictureStore *pictures)
{
    const Picture *picture = picture_get(pictures, command->picture);
    return command->tint >> 24 == 255 &&
           (picture ? picture->opaque && draw_command_is_aligned(command) : command->picture == 0);
}
