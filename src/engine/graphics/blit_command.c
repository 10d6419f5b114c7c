#include "blit_command.h"

#include "blit_kernels.h"

#include <math.h>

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

static int64_t to_fixed(double value)
{
    return (int64_t)(value * 65536 + (value < 0 ? -0.5 : 0.5));
}

// Places are counted in whole steps from the corner of the command's bounds, so they do not depend on the part.
static void draw_filtered(Canvas canvas, PixelRect part, const DrawCommand *command, const Picture *picture)
{
    const PictureSteps steps = draw_command_steps(command);
    const PixelRect bounds = command->bounds, rect = pixel_rect_overlap(bounds, part);
    Mapping mapping = {
        .rect = {rect.x - part.x, rect.y - part.y, rect.width, rect.height},
        .u_per_x = (int32_t)to_fixed(steps.u_per_x),
        .v_per_x = (int32_t)to_fixed(steps.v_per_x),
        .u_per_y = (int32_t)to_fixed(steps.u_per_y),
        .v_per_y = (int32_t)to_fixed(steps.v_per_y),
    };
    const double x = bounds.x + 0.5 - command->x, y = bounds.y + 0.5 - command->y;
    const int64_t across = rect.x - bounds.x, down = rect.y - bounds.y;
    mapping.u =
        to_fixed(x * steps.u_per_x + y * steps.u_per_y + 0.5) + across * mapping.u_per_x + down * mapping.u_per_y;
    mapping.v =
        to_fixed(x * steps.v_per_x + y * steps.v_per_y + 0.5) + across * mapping.v_per_x + down * mapping.v_per_y;
    blit_kernels()->filter(canvas_part(canvas, part), &mapping, picture, command->tint);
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
    draw_filtered((Canvas){image.pixels, image.width, image.height, image.width}, command.bounds, &command, picture);
    return picture_add(store, image, pivot_x, pivot_y);
}

void blit_command(Canvas canvas, PixelRect part, const DrawCommand *command, const PictureStore *pictures)
{
    const Picture *picture = picture_get(pictures, command->picture);
    const PixelRect rect = pixel_rect_overlap(command->bounds, part);
    if (picture && draw_command_is_aligned(command)) {
        blit_kernels()->place(canvas_part(canvas, rect), picture, rect.x - (int32_t)command->x,
                              rect.y - (int32_t)command->y, command->tint);
    } else if (picture) {
        draw_filtered(canvas, part, command, picture);
    } else if (command->picture == 0 && command->tint >> 24 == 255) {
        blit_clear(canvas, rect, command->tint);
    } else if (command->picture == 0) {
        blit_kernels()->fill(canvas_part(canvas, rect), command->tint);
    }
}

bool blit_command_hides(const DrawCommand *command, const PictureStore *pictures)
{
    const Picture *picture = picture_get(pictures, command->picture);
    return command->tint >> 24 == 255 &&
           (picture ? picture->opaque && draw_command_is_aligned(command) : command->picture == 0);
}
