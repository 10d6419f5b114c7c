#include "light.h"

#include <math.h>

enum {
    STROKE_ROWS = 4, // stretched to a stroke's length, so each end fades over a quarter of that
    WIDEST = 1024,   // window pixels
    EXACT_UP_TO = 16 // wider shapes come in eight sizes an octave, so that few are kept
};

typedef enum Soft { SOFT_STROKE, SOFT_DAB, SOFT_LAMP, SOFT_RIM } Soft;

static float bell(float away)
{
    const float rest = unit_clamp(1 - away * away);
    return rest * rest;
}

// At x, y from the middle of a shape `side` pixels wide.
static Pixel shade(Soft soft, float x, float y, float side, float unit)
{
    const float away = soft == SOFT_STROKE ? x : sqrtf(x * x + y * y);
    if (soft != SOFT_RIM) {
        return 0x01010101U * (uint32_t)(255 * bell(2 * away / side) + 0.5f);
    }
    const float off = fabsf(away - (side / 2 - 3 * unit));
    const float line = unit_clamp(0.75f * unit + 0.5f - off);
    const float edge = fmaxf(line, 0.6f * bell(off / (3 * unit)));
    return (uint32_t)(255 * edge) << 24 | 0x010101U * (uint32_t)(255 * line);
}

static int32_t kept_side(float pixels)
{
    const int32_t side = (int32_t)fmaxf(2, fminf(pixels + 0.5f, WIDEST));
    int32_t step = 1;
    while (side > EXACT_UP_TO * step) {
        step *= 2;
    }
    return (side + step / 2) / step * step;
}

static Sprite soft_sprite(const Painter *painter, Soft soft, float diameter)
{
    const int32_t width = kept_side(diameter * painter->unit);
    const int32_t height = soft == SOFT_STROKE ? STROKE_ROWS : width;
    PictureId *picture = art_slot(painter->art, art_key(ART_LIGHT, (uint64_t)width << 2 | (uint64_t)soft));
    if (!*picture && art_affords(painter->art, width, height)) {
        const Image image = image_create(width, height);
        const float middle = (float)width / 2;
        for (int32_t y = 0; y < height; y++) {
            for (int32_t x = 0; x < width; x++) {
                image.pixels[y * width + x] =
                    shade(soft, (float)x + 0.5f - middle, (float)y + 0.5f - middle, (float)width, painter->unit);
            }
        }
        *picture = (soft == SOFT_LAMP ? picture_add_lamp : picture_add)(painter->art->pictures, image, middle,
                                                                        (float)height / 2);
    }
    return (Sprite){.picture = *picture};
}

void paint_stroke(const Painter *painter, FramePoint from, FramePoint to, Stroke stroke)
{
    const float length = frame_distance(from, to) * painter->unit;
    if (length > 0.1f) {
        Sprite sprite = soft_sprite(painter, SOFT_STROKE, stroke.width);
        sprite.angle = atan2f(to.x - from.x, from.y - to.y);
        sprite.scale_y = length / STROKE_ROWS;
        sprite.blend = stroke.blend;
        paint_sprite(painter, sprite, (from.x + to.x) / 2, (from.y + to.y) / 2, stroke.colour);
    }
}

void paint_dab(const Painter *painter, FramePoint at, Stroke stroke)
{
    Sprite sprite = soft_sprite(painter, SOFT_DAB, stroke.width);
    sprite.blend = stroke.blend;
    paint_sprite(painter, sprite, at.x, at.y, stroke.colour);
}

void paint_lamp(const Painter *painter, FramePoint at, float diameter, Colour colour)
{
    paint_sprite(painter, soft_sprite(painter, SOFT_LAMP, diameter), at.x, at.y, colour);
}

Sprite rim_sprite(const Painter *painter, float radius)
{
    return soft_sprite(painter, SOFT_RIM, 2 * (radius + 3));
}
