// A ghost's ships: pale, with no shadow, flame or shots, and under everything that can hurt.
#include "field.h"

#include <math.h>

enum { FADE_TICKS = 20, CLEAR_OF_SHIP = 48 };

// It thins out over a player's ship, which must never be in doubt.
static float clearance(const Painter *painter, FramePoint at)
{
    float nearest = CLEAR_OF_SHIP;
    for (const Ship *ship = painter->frame->world->ships; ship < painter->frame->world->ships + MAX_PLAYERS; ship++) {
        if (ship_is_present(ship)) {
            nearest = fminf(nearest, frame_distance(at, field_place(painter, ship->position, ship->travel)));
        }
    }
    return 0.3f + 0.7f * nearest / CLEAR_OF_SHIP;
}

void ghosts_paint(const Painter *field)
{
    const Painter painter = painter_on(field, DEPTH_SMOKE);
    const Frame *frame = painter.frame;
    const Race *race = &frame->race;
    const float presence =
        unit_clamp((float)(race->settled < 0 ? FADE_TICKS + race->settled : race->settled) / FADE_TICKS);
    for (const GhostShip *ship = race->ships; ship < race->ships + MAX_PLAYERS; ship++) {
        const Model *model = art_model(painter.art, frame->content, frame->content->ships[ship->def].model);
        if (!ship->present || !model || presence <= 0) {
            continue;
        }
        FramePoint at = field_place(&painter, ship->position, ship->travel);
        at.y -= ships_departure(frame);
        const float opacity = presence * clearance(&painter, at);
        const Sprite sprite = craft_sprite(&painter, &(Craft){model, model->layout.frames / 2, at, 0}, 1);
        paint_sprite(&painter, sprite, at.x, at.y, colour_faded(0xFF5080C0U, 0.2f * opacity));
        paint_light(&painter, sprite, at.x, at.y, colour_faded(COLOUR_GHOST, 0.4f * opacity));
        paint_glow(&painter, at.x, at.y, 80, colour_faded(COLOUR_GHOST, 0.14f * opacity));
    }
}
