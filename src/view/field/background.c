// A picture in place of the ground, repeated for as far as it has to reach. The scene says which, and fades between
// two.
#include "field.h"

#include "ionwake/engine/core/hash.h"

#include <math.h>

enum {
    BEYOND = CAMERA_MAX_PAN + CAMERA_MAX_SHAKE, // field pixels past the edges that the camera can show
    SMALLEST_TILE = 24,                         // field pixels a side
    BRIDGE_SHARE = 10,                          // a bridge is this part of its picture's height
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

// A strip that goes between two copies of a picture that was not made to tile, so that no edge shows: the reflection of
// the one's bottom, fading into that of the other's top.
static PictureId bridge_picture(Art *art, const Model *model, int32_t width, int32_t height)
{
    PictureId *slot = art_slot(art, art_key(ART_DECOR, hash_add(hash_add(DECOR_BRIDGE, model->number), width)));
    if (*slot || !art_has_sheet(art, model) || !art_affords(art, width, 2 * height)) {
        return *slot;
    }
    Image whole = model_frame(model, 0);
    const int32_t rows = int_max(1, whole.height / BRIDGE_SHARE);
    Image top = image_scaled(&whole, (PixelRect){0, 0, whole.width, rows}, width, height);
    Image bottom = image_scaled(&whole, (PixelRect){0, whole.height - rows, whole.width, rows}, width, height);
    const Image bridge = image_create(width, height);
    for (int32_t y = 0; y < height; y++) {
        const int32_t reflected = (height - 1 - y) * width;
        for (int32_t x = 0; x < width; x++) {
            bridge.pixels[y * width + x] =
                colour_mixed(bottom.pixels[reflected + x], top.pixels[reflected + x], (float)y / (float)height);
        }
    }
    image_free(&whole);
    image_free(&top);
    image_free(&bottom);
    *slot = picture_add(art->pictures, bridge, 0, 0);
    return *slot;
}

// Field pixels, downward.
static double distance_moved(const Frame *frame, const Background *background)
{
    const double ticks = (double)frame->world->progress.stage_ticks - frame->lag;
    return background->has_speed ? ticks * fixed_to_float(background->speed) : field_distance(frame);
}

// Repeats a sprite over the field, so many window pixels apart, with one at x, y.
static void paint_repeated(const Painter *field, Sprite sprite, double x, double y, int32_t step_x, int32_t step_y)
{
    const double first_x = x - step_x * (1 + ceil((x - field->x + BEYOND * field->unit) / step_x));
    const double first_y = y - step_y * (1 + ceil((y - field->y + BEYOND * field->unit) / step_y));
    const int32_t columns = 4 + (int32_t)((FIELD_WIDTH + 2 * BEYOND) * field->unit) / step_x;
    const int32_t rows = 4 + (int32_t)((FIELD_HEIGHT + 2 * BEYOND) * field->unit) / step_y;
    for (int32_t i = 0; i < columns * rows; i++) {
        const int32_t row = i / columns;
        sprite.x = (float)(first_x + i % columns * step_x);
        sprite.y = (float)(first_y + row * step_y);
        draw_sprite(field->list, DEPTH_GROUND, &sprite);
    }
}

// Each copy lands on whole window pixels, so that they join without a seam and are quick to draw. Before it has moved,
// one is in the middle of the field.
static void paint_copies(const Painter *field, const Background *background, float opacity)
{
    const Model *model = model_of(field, background);
    Sprite sprite = model ? art_sprite(field->art, model, 0, size_of(background, model) * field->unit) : (Sprite){0};
    const Picture *picture = picture_get(field->art->pictures, sprite.picture);
    if (!model || !picture) {
        return;
    }
    const int32_t width = picture->width, height = picture->height;
    const bool stands = background->has_speed && background->speed == 0;
    const int32_t gap = background->tiled || stands ? 0 : height / BRIDGE_SHARE;
    const int32_t least = 1 + (int32_t)(SMALLEST_TILE * field->unit / 2); // for a picture that is a sliver
    const int32_t step_x = int_max(width, least), step_y = int_max(height + gap, least);
    const double left = roundf(field->x + (FIELD_WIDTH * field->unit - (float)width) / 2);
    const double top =
        round(field->y + (FIELD_HEIGHT / 2.0 + distance_moved(field->frame, background)) * field->unit - height / 2.0);
    sprite.tint = colour_faded(sky_light(field->frame), opacity);
    paint_repeated(field, sprite, left + (double)fixed_to_float(model->layout.pivot.x) * width / model->cell_width,
                   top + (double)fixed_to_float(model->layout.pivot.y) * height / model->cell_height, step_x, step_y);
    if (gap > 0) {
        sprite.picture = bridge_picture(field->art, model, width, gap);
        paint_repeated(field, sprite, left, top + height, step_x, step_y);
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
        paint_copies(field, &frame->scene->backgrounds.before, model_of(field, &now) ? 1 : 1 - change);
    }
    paint_copies(field, &now, change);
}
