// The enemies' bullets: in their own pictures, dyed, as plain balls of a colour, or marked for colour-blind players.
#include "field.h"

#include "ionwake/engine/core/hash.h"

#include <math.h>
#include <string.h>

enum {
    FAST_BULLET = 5,  // pixels a tick
    HEAVY_BULLET = 5, // its radius
};

static const float ORB_RADIUS = 3.5f; // of the hit circle that the picture of an orb suits
static const Colour RIM = 0xFF100418U;

// 1 is red.
static Colour colour_of_hue(int32_t hue)
{
    Colour colour = COLOUR_BLACK;
    for (int32_t channel = 0; channel < 3; channel++) { // red, green and blue peak a third of a turn apart
        const float away = fabsf(fmodf((float)(hue - 1) * 6 / BULLET_HUES + (float)(9 - 2 * channel), 6) - 3);
        colour |= (uint32_t)(24 + 231 * unit_clamp(2 - away)) << (16 - 8 * channel);
    }
    return colour;
}

// As the game's own bullets are painted: a white core, the colour, a dark rim that shows on any ground, and a glow.
// `reach` is 1 where the glow ends, and `blur` is a pixel of that.
static Pixel ball_pixel(Colour colour, float reach, float blur)
{
    const Colour body = colour_mixed(COLOUR_WHITE, colour, unit_clamp((reach - 0.2f) / 0.22f));
    const float rim = fminf(unit_clamp((reach - 0.5f) / blur + 0.5f), unit_clamp((0.6f - reach) / blur + 0.5f));
    const float solid = unit_clamp((0.6f - reach) / blur + 0.5f);
    const float glow = unit_clamp((1 - reach) / 0.4f);
    return pixel_from_colour(colour_faded(colour_mixed(body, RIM, 0.85f * rim), fmaxf(solid, 0.7f * glow * glow)));
}

// One that turns is a grain of rice. The hit circle is about two thirds of what looks solid.
static Sprite ball_sprite(const Painter *painter, const BulletDef *def, Colour colour)
{
    const float radius = fixed_to_float(def->radius);
    const float across = (1.25f * radius + 1.8f) / 0.6f * 2 * painter->unit;
    const int32_t width = (int32_t)ceilf(across * (def->turns ? 0.75f : 1));
    const int32_t height = (int32_t)ceilf(across * (def->turns ? 1.45f : 1));
    PictureId *slot = art_slot(painter->art, art_key(ART_BULLET, hash_add(hash_add(colour, width), height)));
    if (!*slot && art_affords(painter->art, 2 * width, 2 * height)) {
        const Image image = image_create(width, height);
        for (int32_t y = 0; y < height; y++) {
            for (int32_t x = 0; x < width; x++) {
                const float right = (float)(2 * x + 1) / (float)width - 1,
                            down = (float)(2 * y + 1) / (float)height - 1;
                image.pixels[y * width + x] = ball_pixel(colour, sqrtf(right * right + down * down), 2 / (float)width);
            }
        }
        *slot = picture_add(painter->art->pictures, image, (float)width / 2, (float)height / 2);
    }
    return (Sprite){.picture = *slot};
}

static Sprite own_sprite(const Painter *painter, const BulletDef *def, BulletLook look)
{
    const Colour colour = look.hue ? colour_of_hue(look.hue) : def->colour;
    if (def->model == NOT_FOUND) {
        return ball_sprite(painter, def, colour);
    }
    return art_dyed(painter->art, art_bullet(painter->art, painter->frame->content, def->model), look.frame,
                    painter_art_scale(painter, 1), colour);
}

// Every colour is marked alike, and a ball as an orb of its size.
static Sprite marked_sprite(const Painter *painter, const BulletDef *def, BulletLook look)
{
    const float size = def->model == NOT_FOUND ? (fixed_to_float(def->radius) + 1) / (ORB_RADIUS + 1) : 1;
    return art_marked(painter->art, art_bullet(painter->art, painter->frame->content, def->model), look.frame,
                      painter_art_scale(painter, size));
}

// For players who cannot tell the families by colour: what is fast has a tail, what is heavy a black eye, and what is
// inert keeps its own face inside the outline.
static void paint_marked(const Painter *painter, int32_t index, Sprite marked, FramePoint at)
{
    Art *art = painter->art;
    const Bullets *bullets = &painter->frame->world->bullets;
    const BulletDef *def = &painter->frame->content->bullets[bullets->def[index]];
    const float vx = fixed_to_float(bullets->vx[index]), vy = fixed_to_float(bullets->vy[index]);
    if (vx * vx + vy * vy >= FAST_BULLET * FAST_BULLET) {
        const float back = 16 / hypotf(vx, vy);
        Sprite tail = art_marked(art, art->props[PROP_SPARK], 0, painter_art_scale(painter, 2.2f));
        tail.angle = atan2f(vx, -vy);
        paint_sprite(painter, tail, at.x - vx * back, at.y - vy * back, COLOUR_WHITE);
    }
    paint_sprite(painter, marked, at.x, at.y, def->inert ? COLOUR_BLACK : COLOUR_WHITE);
    if (def->inert) {
        Sprite own = own_sprite(painter, def, bullets->look[index]);
        own.angle = marked.angle;
        paint_sprite(painter, own, at.x, at.y, COLOUR_WHITE);
    } else if (def->radius >= fixed_from_int(HEAVY_BULLET)) {
        paint_model(painter, art->props[PROP_ORB], 0, at.x, at.y, 0.5f, COLOUR_BLACK);
    }
}

void bullets_paint(const Painter *field)
{
    const Painter painter = painter_on(field, DEPTH_BULLETS);
    const Bullets *bullets = &painter.frame->world->bullets;
    const bool marked = painter.frame->looks.marked_bullets;
    Sprite sprite = {0};
    for (int32_t i = 0; i < pool_count(bullets->pool); i++) {
        const BulletDef *def = &painter.frame->content->bullets[bullets->def[i]];
        const BulletLook look = bullets->look[i];
        if (i == 0 || bullets->def[i] != bullets->def[i - 1] ||
            memcmp(&look, &bullets->look[i - 1], sizeof look) != 0) {
            sprite = (marked ? marked_sprite : own_sprite)(&painter, def, look);
        }
        const FramePoint at =
            field_place(&painter, (Vec2){bullets->x[i], bullets->y[i]}, (Vec2){bullets->vx[i], bullets->vy[i]});
        const float angle = !def->turns                          ? 0
                            : bullets->speed[i] == UNKNOWN_SPEED ? atan2f((float)bullets->vx[i], (float)-bullets->vy[i])
                                                                 : radians(bullets->direction[i]);
        if (marked) {
            sprite.angle = angle;
            paint_marked(&painter, i, sprite, at);
        } else {
            paint_sprite(&painter, def->turns ? art_turned(painter.art, sprite, angle) : sprite, at.x, at.y,
                         COLOUR_WHITE);
        }
    }
}
