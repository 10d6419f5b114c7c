// The shapes that the rules really test, for practice.
#include "../figures.h"
#include "field.h"

#include <math.h>

enum { BEAM_DOTS = 100, BEAM_DOT_PITCH = 8 };

static void paint_circle(const Painter *painter, FramePoint at, Fixed radius, Colour colour)
{
    const float reach = fixed_to_float(radius);
    paint_figure(painter, reach < 12 ? FIGURE_NOUGHT : FIGURE_CIRCLE, at.x - reach, at.y - reach, 2 * reach, 2 * reach,
                 colour);
}

static void paint_box(const Painter *painter, FramePoint at, Vec2 half, Colour colour)
{
    const float width = 2 * fixed_to_float(half.x);
    const float height = 2 * fixed_to_float(half.y);
    const Painter corner = painter_at(painter, at.x - width / 2, at.y - height / 2);
    paint_rect(&corner, 0, 0, width, 1, colour);
    paint_rect(&corner, 0, height - 1, width, 1, colour);
    paint_rect(&corner, 0, 0, 1, height, colour);
    paint_rect(&corner, width - 1, 0, 1, height, colour);
}

static Image rim_of(const Mask *mask)
{
    const Image image = image_create(mask->width, mask->height);
    for (int32_t y = 0; y < mask->height; y++) {
        for (int32_t x = 0; x < mask->width; x++) {
            const uint64_t row = mask_row(mask, x - 1, y);
            const bool inner = (row & 7) == 7 && (mask_row(mask, x, y - 1) & mask_row(mask, x, y + 1) & 1);
            image.pixels[y * mask->width + x] = row & 2 && !inner ? COLOUR_WHITE : 0;
        }
    }
    return image;
}

static void paint_mask(const Painter *painter, FramePoint at, const Mask *mask, Colour colour)
{
    uint64_t hash = hash_bytes(mask->words, (size_t)((mask->width + 63) / 64 * mask->height) * sizeof(uint64_t));
    hash = hash_add(hash_add(hash_add(hash_add(hash, mask->width), mask->height), mask->pivot_x), mask->pivot_y);
    PictureId *picture = art_slot(painter->art, art_key(ART_MASK, hash));
    if (!*picture && art_affords(painter->art, mask->width, mask->height)) {
        *picture = picture_add(painter->art->pictures, rim_of(mask), (float)mask->pivot_x, (float)mask->pivot_y);
    }
    paint_sprite(painter, (Sprite){*picture, .scale = painter->unit}, at.x, at.y, colour);
}

// Red is fatal to touch, amber hurts, and white is only a target.
static void paint_enemy(const Painter *painter, const Enemy *enemy)
{
    const EnemyDef *def = &painter->frame->content->enemies[enemy->def];
    const bool touches = enemy_can_touch_ships(def);
    if (enemy->state != ENEMY_ALIVE || (!touches && enemy->hull.full == 0)) {
        return;
    }
    const Colour colour = !touches ? COLOUR_WHITE : def->large ? COLOUR_DANGER : COLOUR_AMBER;
    const Shape shape = enemy_shape(enemy, painter->frame->content);
    const FramePoint at = field_place(painter, enemy->position, enemy->travel);
    if (shape.kind == SHAPE_MASK) {
        paint_mask(painter, at, shape.mask, colour);
    } else if (shape.kind == SHAPE_BOX) {
        paint_box(painter, at, shape.half, colour);
    } else {
        paint_circle(painter, at, shape.half.x, colour);
    }
}

static void paint_beam_edges(const Painter *painter, const Beam *beam)
{
    const float across = sinf(radians(beam->direction));
    const float down = -cosf(radians(beam->direction));
    const FramePoint at = field_place(painter, beam->position, (Vec2){0});
    for (int32_t i = 0; i < 2 * BEAM_DOTS; i++) {
        const float along = (float)((i >> 1) * BEAM_DOT_PITCH);
        const float aside = fixed_to_float(beam->width) * (i % 2 ? 0.5f : -0.5f);
        paint_rect(painter, at.x + across * along - down * aside - 1, at.y + down * along + across * aside - 1, 2, 2,
                   COLOUR_GREEN);
    }
}

void hit_shapes_paint(const Painter *field)
{
    const Painter painter = painter_on(field, DEPTH_HIT_SHAPES);
    const World *world = painter.frame->world;
    const Content *content = painter.frame->content;
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        paint_enemy(&painter, &world->enemies.items[i]);
    }
    for (int32_t i = 0; i < pool_count(world->beams.pool); i++) {
        paint_beam_edges(&painter, &world->beams.items[i]);
    }
    const Bullets *bullets = &world->bullets;
    for (int32_t i = 0; i < pool_count(bullets->pool); i++) {
        const FramePoint at =
            field_place(&painter, (Vec2){bullets->x[i], bullets->y[i]}, (Vec2){bullets->vx[i], bullets->vy[i]});
        paint_circle(&painter, at, content->bullets[bullets->def[i]].radius, 0xFF005028U);
    }
    for (const Ship *ship = world->ships; ship < world->ships + MAX_PLAYERS; ship++) {
        if (ship_is_present(ship)) {
            const FramePoint at = field_place(&painter, ship->position, ship->travel);
            paint_circle(&painter, at, content->ships[ship->def].body_radius, COLOUR_GREEN);
            paint_circle(&painter, at, content->ships[ship->def].radius, COLOUR_DANGER);
        }
    }
}
