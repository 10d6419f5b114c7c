// The field as a whole, and the simpler things on it: pick-ups and beams.
#include "field.h"

#include "../scene/effects.h"
#include "../wake/wake.h"

#include <math.h>

static void paint_pickups(const Painter *field)
{
    const Painter painter = painter_on(field, DEPTH_PICKUPS);
    const Pickups *pickups = &painter.frame->world->pickups;
    for (int32_t i = 0; i < pool_count(pickups->pool); i++) {
        const Pickup *pickup = &pickups->items[i];
        const PickupDef *def = &painter.frame->content->pickups[pickup->def];
        const FramePoint at = field_place(&painter, pickup->position, pickup->travel);
        if (def->gift != GIFT_SCORE) {
            paint_glow(&painter, at.x, at.y, 84, colour_faded(0xFF90E8FFU, 0.4f + 0.2f * sinf((float)pickup->age / 7)));
        }
        paint_model(&painter, art_model(painter.art, painter.frame->content, def->model),
                    def->offer_count > 0 ? pickup_offer(pickup, painter.frame->content) : pickup->age / 4, at.x, at.y,
                    1, COLOUR_WHITE);
    }
}

static void paint_beam(const Painter *painter, const Beam *beam)
{
    const float length = 900;
    const Model *model = painter->art->props[PROP_BEAM];
    const FramePoint at = field_place(painter, beam->position, (Vec2){0});
    const bool burning = beam->age >= BEAM_WARNING_TICKS;
    const float swell = unit_clamp((float)int_min(beam->age - BEAM_WARNING_TICKS + 2, beam->life - beam->age + 2) / 5);
    const float width = burning ? fixed_to_float(beam->width) * 1.9f * swell : 5;
    Sprite sprite = art_sprite(painter->art, model, 0, 1);
    sprite.angle = radians(beam->direction);
    sprite.scale_x = fmaxf(width, 1) * painter->unit / (float)model->cell_width;
    // In short overlapping tiles: filtering would fade the ends of one long picture.
    const float tile = 30;
    sprite.scale_y = tile * 1.15f * painter->unit / (float)model->cell_height;
    const float opacity = burning ? 1 : 0.35f + 0.65f * (float)beam->age / BEAM_WARNING_TICKS;
    for (int32_t i = 0; i < (int32_t)(length / tile); i++) {
        const float along = ((float)i + 0.5f) * tile;
        paint_sprite(painter, sprite, at.x + sinf(sprite.angle) * along, at.y - cosf(sprite.angle) * along,
                     colour_faded(COLOUR_WHITE, opacity));
    }
    const float flicker = (float)(beam->age % 3) * 6;
    paint_glow(painter, at.x, at.y, burning ? 130 + flicker : 30 + 2 * (float)beam->age, 0xFFFF50B0U);
    paint_glow(painter, at.x, at.y, burning ? 70 + flicker : (float)beam->age + 8, COLOUR_WHITE);
}

static void paint_crosshair(const Painter *painter)
{
    const Frame *frame = painter->frame;
    if (frame->has_crosshair) {
        const Painter top = painter_on(painter, DEPTH_HIT_POINTS);
        paint_model(&top, top.art->props[PROP_CROSSHAIR], 0, frame->crosshair.x, frame->crosshair.y, 0.9f, COLOUR_TEXT);
    }
}

void field_paint(const Painter *painter, Strips *strips)
{
    const Scene *scene = painter->frame->scene;
    const Painter ground = field_ground_painter(painter);
    if (background_cover(painter) < 1) {
        strips_paint(painter, strips);
    }
    background_paint(painter);
    decor_paint(painter);
    mazes_paint(&ground);
    sky_paint(painter);
    board_paint(painter);
    enemies_paint(painter);
    effects_paint(painter);
    ribbons_paint(painter);
    shots_paint(painter);
    arcs_paint(painter);
    ghosts_paint(painter);
    ships_paint(painter);
    paint_pickups(painter);
    const Beams *beams = &painter->frame->world->beams;
    const Painter over = painter_on(painter, DEPTH_BEAMS);
    for (int32_t i = 0; i < pool_count(beams->pool); i++) {
        paint_beam(&over, &beams->items[i]);
    }
    bullets_paint(painter);
    paint_crosshair(painter);
    const Looks *looks = &painter->frame->looks;
    const PixelRect all = {0, 0, painter->list->width, painter->list->height};
    if (looks->hit_shapes) {
        hit_shapes_paint(painter);
    }
    if (looks->dimming > 0) {
        draw_rect(painter->list, DEPTH_DIMMING, all, colour_faded(COLOUR_BLACK, looks->dimming), BLEND_OVER);
    }
    if (painter->frame->curtain > 0) {
        draw_rect(painter->list, DEPTH_FLASH, all, colour_faded(COLOUR_BLACK, painter->frame->curtain), BLEND_OVER);
    }
    if (scene->camera.flash > 0 && !looks->no_flashes) {
        draw_rect(painter->list, DEPTH_FLASH, all, colour_faded(scene->flash_colour, scene->camera.flash), BLEND_ADD);
    }
}
