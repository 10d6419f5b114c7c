// A picture in place of the ground, repeated for as far as it has to reach. The scene says which, and fades between
// two.
#include "field.h"

#include <math.h>

enum {
    BEYOND = CAMERA_MAX_PAN + CAMERA_MAX_SHAKE, // field pixels past the edges that the camera can show
    SMALLEST_TILE = 24,                         // field pixels a side
    LARGEST_TILE = 4 * FIELD_HEIGHT,
};

// Null for none, and for one that is not installed: a replay without its pack shows the ground.
static const Model *model_of(const Painter *painter, const Background *background)
{
    return art_installed(painter->art, painter->frame->content, background->model);
}

// Field pixels for a pixel of the picture.
static float size_of(const Background *background, const Model *model)
{
    const float width = (float)model->cell_width, height = (float)model->cell_height;
    const float filling = fmaxf((FIELD_WIDTH + 2 * BEYOND) / width, (FIELD_HEIGHT + 2 * CAMERA_MAX_SHAKE) / height);
    const float wanted = background->tiled ? 1.0f / MODEL_PIXELS_PER_FIELD_PIXEL : filling;
    return fminf(fmaxf(wanted, SMALLEST_TILE / fminf(width, height)), LARGEST_TILE / fmaxf(width, height));
}

// Each tile lands on whole window pixels, so that they join without a seam and are quick to draw. Before it has moved,
// one is in the middle of the field.
static void paint_tiles(const Painter *field, const Background *background, float opacity)
{
    const Frame *frame = field->frame;
    const Model *model = model_of(field, background);
    if (!model) {
        return;
    }
    Sprite sprite = art_sprite(field->art, model, 0, size_of(background, model) * field->unit);
    const Picture *picture = picture_get(field->art->pictures, sprite.picture);
    if (!picture) {
        return;
    }
    const double moved = background->has_speed ? ((double)frame->world->progress.stage_ticks - frame->lag) *
                                                     fixed_to_float(background->speed)
                                               : field_distance(frame);
    const double width = picture->width, height = picture->height, unit = field->unit;
    const double step_x = fmax(width, floor(SMALLEST_TILE * unit / 2)),
                 step_y = fmax(height, floor(SMALLEST_TILE * unit / 2));
    const double left = round(field->x + FIELD_WIDTH * unit / 2 - width / 2);
    const double top = round(field->y + (FIELD_HEIGHT / 2.0 + moved) * unit - height / 2);
    const double first_x = left - step_x * ceil((left - field->x + BEYOND * unit) / step_x);
    const double first_y = top - step_y * ceil((top - field->y + BEYOND * unit) / step_y);
    const double pivot_x = fixed_to_float(model->layout.pivot.x) * width / model->cell_width;
    const double pivot_y = fixed_to_float(model->layout.pivot.y) * height / model->cell_height;
    sprite.tint = colour_faded(sky_light(frame), opacity);
    for (int32_t row = 0; first_y + row * step_y < field->y + (FIELD_HEIGHT + BEYOND) * unit; row++) {
        for (int32_t column = 0; first_x + column * step_x < field->x + (FIELD_WIDTH + BEYOND) * unit; column++) {
            sprite.x = (float)(first_x + column * step_x + pivot_x);
            sprite.y = (float)(first_y + row * step_y + pivot_y);
            draw_sprite(field->list, DEPTH_GROUND, &sprite);
        }
    }
}

// From 0, the background before, to 1.
static float change_of(const Frame *frame)
{
    return 1 - (float)frame->scene->backgrounds.left / BACKGROUND_FADE_TICKS;
}

float background_cover(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const Background now = background_now(frame->world, frame->content);
    const float change = change_of(frame);
    const bool had_one = change < 1 && model_of(painter, &frame->scene->backgrounds.before);
    return model_of(painter, &now) ? (had_one ? 1 : change) : had_one ? 1 - change : 0;
}

void background_paint(const Painter *field)
{
    const Frame *frame = field->frame;
    const Background now = background_now(frame->world, frame->content);
    const float change = change_of(frame);
    if (change < 1) {
        paint_tiles(field, &frame->scene->backgrounds.before, model_of(field, &now) ? 1 : 1 - change);
    }
    paint_tiles(field, &now, change);
}
