#include "painter.h"

#include <math.h>

PixelRect painter_rect(const Painter *painter, float x, float y, float width, float height)
{
    const int32_t left = (int32_t)roundf(painter->x + x * painter->unit);
    const int32_t top = (int32_t)roundf(painter->y + y * painter->unit);
    return (PixelRect){left, top, (int32_t)ceilf(width * painter->unit - 0.01f),
                       (int32_t)ceilf(height * painter->unit - 0.01f)};
}

void paint_sprite(const Painter *painter, Sprite sprite, float x, float y, Colour tint)
{
    sprite.x = painter->x + x * painter->unit;
    sprite.y = painter->y + y * painter->unit;
    sprite.tint = tint;
    draw_sprite(painter->list, (int32_t)painter->depth, &sprite);
}

void paint_light(const Painter *painter, Sprite sprite, float x, float y, Colour tint)
{
    sprite.blend = BLEND_ADD;
    paint_sprite(painter, sprite, x, y, tint);
}

void paint_model(const Painter *painter, const Model *model, int32_t frame, float x, float y, float size, Colour tint)
{
    paint_sprite(painter, art_sprite(painter->art, model, frame, painter_art_scale(painter, size)), x, y, tint);
}

void paint_glow(const Painter *painter, float x, float y, float diameter, Colour colour)
{
    const Model *glow = painter->art->props[PROP_GLOW];
    paint_light(painter, art_stepped(painter->art, glow, 0, diameter * painter->unit / (float)glow->cell_width), x, y,
                colour);
}

void paint_rect(const Painter *painter, float x, float y, float width, float height, Colour colour)
{
    draw_rect(painter->list, (int32_t)painter->depth, painter_rect(painter, x, y, width, height), colour, BLEND_OVER);
}
