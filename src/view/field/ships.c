// The players' ships.
#include "../wake/wake.h"

#include <math.h>

enum { SHIP_HEIGHT = 28, DEPARTURE_TICKS = 70, ARRIVAL_TICKS = 30 };

float ships_departure(const Frame *frame)
{
    const Progress *progress = &frame->world->progress;
    if (progress->phase == PHASE_CHOOSING) {
        const float way = unit_clamp(1 - (float)progress->phase_ticks / ARRIVAL_TICKS);
        return -130 * way * way;
    }
    if (frame_mode(frame)) { // a player may fly on through a rest, and its length is the mode's own
        return 0;
    }
    const int32_t ticks = progress->phase == PHASE_WON       ? DEPARTURE_TICKS
                          : progress->phase == PHASE_RESULTS ? progress->phase_ticks - (RESULTS_TICKS - DEPARTURE_TICKS)
                                                             : 0;
    return ticks > 0 ? (float)(ticks * ticks) * 0.17f : 0;
}

static void paint_shield(const Painter *painter, const Ship *ship, FramePoint at)
{
    const float left = unit_clamp((float)ship->safe_ticks / 60);
    const Sprite ring =
        art_stretched(painter->art, painter->art->props[PROP_RING], 0, painter_art_scale(painter, 0.42f + 0.2f * left));
    paint_light(painter, ring, at.x, at.y, colour_faded(COLOUR_ACCENT, 0.3f + 0.6f * left));
}

static void paint_guns(const Painter *painter, const Ship *ship, FramePoint at)
{
    const Content *content = painter->frame->content;
    if (ship->charge > 0) {
        const float full = (float)ship->charge / (float)ship_reload_ticks(ship, content, ROLE_CHARGE);
        const float throb = full < 1 ? 0 : 8 * sinf((float)(painter->frame->world->progress.tick % 60) * (TAU / 15));
        paint_glow(painter, at.x, at.y - 32, 30 + 70 * full + throb, 0xFF2890FFU);
        paint_glow(painter, at.x, at.y - 32, 12 + 36 * full, COLOUR_WHITE);
    } else if (ship->reload[ROLE_GUN] * 2 > ship_reload_ticks(ship, content, ROLE_GUN)) {
        paint_glow(painter, at.x - 11.5f, at.y - 14, 26, COLOUR_ACCENT);
        paint_glow(painter, at.x + 11.5f, at.y - 14, 26, COLOUR_ACCENT);
    }
}

static void paint_hull(const Painter *painter, const ShipDef *def, const ShipLook *look, FramePoint at, float thrust)
{
    const Model *model = art_model(painter->art, painter->frame->content, def->model);
    const int32_t last = model ? model->layout.frames - 1 : 0;
    const Craft craft = {model, (int32_t)roundf((look->bank + 1) / 2 * (float)last), at, 0};
    const Sprite sprite = craft_sprite(painter, &craft, 1);
    craft_paint_shadow(painter, &craft, SHIP_HEIGHT);
    craft_paint_fittings(painter, &def->fittings, at, 0, 0, PROP_JET, thrust);
    paint_sprite(painter, sprite, at.x, at.y, look->hurt > 0 ? 0xFFFF9080U : COLOUR_WHITE);
    if (look->hurt > 0) {
        paint_light(painter, sprite, at.x, at.y, colour_faded(COLOUR_DANGER, (float)look->hurt / 45));
    }
}

static void paint_lock(const Painter *painter, Handle handle, float size, Colour colour)
{
    const World *world = painter->frame->world;
    const Enemy *enemy = world_enemy(world, handle);
    if (enemy && enemy_is_vulnerable(world, enemy)) {
        const FramePoint at = field_place(painter, enemy_middle(enemy, painter->frame->content), enemy->travel);
        paint_model(painter, painter->art->props[PROP_CROSSHAIR], 0, at.x, at.y, size, colour);
    }
}

static void paint_pods(const Painter *painter, const Ship *ship, int32_t player, FramePoint at)
{
    const Content *content = painter->frame->content;
    const Model *model = art_model(painter->art, content, content->ships[ship->def].pods.model);
    for (int32_t side = -1; model && side <= 1; side += 2) {
        const Craft pod = {model,
                           painter->frame->world->progress.tick / 4,
                           {at.x + (float)side * fixed_to_float(ship->pod.x), at.y + fixed_to_float(ship->pod.y)},
                           0};
        craft_paint_shadow(painter, &pod, SHIP_HEIGHT);
        paint_glow(painter, pod.at.x, pod.at.y + 3, 44, colour_faded(hues_of(player).bright, 0.6f));
        paint_sprite(painter, craft_sprite(painter, &pod, 1), pod.at.x, pod.at.y, COLOUR_WHITE);
    }
}

static void paint_ship(const Painter *painter, int32_t player)
{
    const Ship *ship = &painter->frame->world->ships[player];
    const ShipLook *look = &painter->frame->scene->ships[player];
    const ShipDef *def = &painter->frame->content->ships[ship->def];
    const float away = ships_departure(painter->frame);
    FramePoint at = field_place(painter, ship->position, ship->travel);
    at.y -= away;
    paint_hull(painter, def, look, at, away > 0 ? 2.2f : 1 - fixed_to_float(ship->travel.y) / 12);
    paint_pods(painter, ship, player, at);
    paint_guns(painter, ship, at);
    gauge_paint(painter, player, at);
    paint_lock(painter, ship->quarry, 1.2f, 0xA058F0C0U);
    paint_lock(painter, ship->lock, 1.9f, 0xF070FF90U);
    if (ship->safe_ticks > 0) {
        paint_shield(painter, ship, at);
    }
    if (look->focus > 0) {
        const Painter top = painter_on(painter, DEPTH_HIT_POINTS);
        paint_model(&top, top.art->props[PROP_HIT_POINT], 0, at.x, at.y, 1, colour_faded(COLOUR_WHITE, look->focus));
    }
}

void ships_paint(const Painter *field)
{
    const Painter painter = painter_on(field, DEPTH_SHIPS);
    const ModeDef *mode = frame_mode(painter.frame);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &painter.frame->world->ships[player];
        if (ship_is_present(ship)) {
            paint_ship(&painter, player);
        } else if (ship->state == SHIP_WRECKED && (ship->reserve > 0 || (mode && mode->respawns)) &&
                   ship->timer < ARRIVAL_TICKS) {
            const float way = (float)ship->timer / ARRIVAL_TICKS; // the next one flies in
            paint_hull(&painter, &painter.frame->content->ships[ship->def], &(ShipLook){0},
                       (FramePoint){FIELD_WIDTH / 2.0f, SHIP_HOME_Y + 130 * way * way}, 2);
        }
    }
}
