// The buttons under the thumb that does not steer, and the two small ones at the top.
#include "touch.h"

enum {
    ROW_HEIGHT = 84,      // that a row of buttons needs under the field
    CLUSTER_HEIGHT = 214, // and a cluster
    CLUSTER_LIFT = 20,    // off the bottom edge, where there is room, since a thumb reaches that badly
    SMALL_RADIUS = 18,
};

// From a bottom corner of the window, inwards and upwards.
typedef struct ButtonSpot {
    float x, y, radius;
} ButtonSpot;

static const Action THUMB_ACTIONS[] = {ACTION_CHARGE, ACTION_BOMB, ACTION_FOCUS};
static const ButtonSpot CLUSTER[] = {{56, 70, 46}, {54, 174, 36}, {146, 48, 32}};
static const ButtonSpot ROW[] = {{48, 43, 39}, {128, 43, 34}, {202, 43, 32}};
static const ButtonSpot COLUMN[] = {{48, 54, 42}, {42, 140, 34}, {42, 216, 32}}; // over the field, so close to its side

static void offer(TouchButtons *buttons, const TouchControls *touch, TouchButton button)
{
    if (touch->offered & BIT(button.action)) {
        buttons->items[buttons->count++] = button;
    }
}

TouchButtons touch_buttons_for(const Layout *layout, const TouchControls *touch)
{
    TouchButtons buttons = {0};
    const float point = layout->point;
    const float width = (float)layout->window.width;
    const float height = (float)layout->window.height;
    const bool wide = layout_has_thumb_sides(layout);
    const float room = (wide ? height : height - (float)(layout->field.y + layout->field.height)) / point;
    const ButtonSpot *spots = room >= CLUSTER_HEIGHT ? CLUSTER : room >= ROW_HEIGHT ? ROW : COLUMN;
    const float lift = spots == CLUSTER ? fminf(CLUSTER_LIFT, room - CLUSTER_HEIGHT)
                       : spots == ROW   ? (room - ROW_HEIGHT) / 2
                                        : 0;
    for (int32_t i = 0; i < COUNT_OF(THUMB_ACTIONS); i++) {
        const FramePoint centre = {touch->on_right ? width - spots[i].x * point : spots[i].x * point,
                                   height - (spots[i].y + lift) * point};
        offer(&buttons, touch, (TouchButton){THUMB_ACTIONS[i], centre, spots[i].radius * point});
    }

    const float y = wide ? 32 * point : (float)layout->status.height / 2;
    const bool on_left = wide && !touch->on_right;
    const float x = on_left ? 30 * point : width - 26 * point;
    offer(&buttons, touch, (TouchButton){ACTION_PAUSE, {x, y}, SMALL_RADIUS * point});
    offer(&buttons, touch,
          (TouchButton){ACTION_REWIND, {x + (on_left ? 56.0f : -48.0f) * point, y}, SMALL_RADIUS * point});
    return buttons;
}

// The rest draw about the button's centre, in units of which its radius has RADIUS.
enum { RADIUS = 40 };

static void paint_disc(const Painter *painter, Colour colour, bool lit, float opacity)
{
    const Colour fill = colour_mixed(0xFF0A1628U, colour, lit ? 0.6f : 0.16f);
    paint_figure(painter, FIGURE_COIN, -RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS, colour_faded(fill, opacity));
    paint_figure(painter, FIGURE_CIRCLE, -RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS, colour);
}

static void paint_ring(const Painter *painter, float radius, float share, Colour colour)
{
    const int32_t percent = 4 * (int32_t)ceilf(unit_clamp(share) * 25); // each length is a picture, so there are few
    if (percent > 0) {
        paint_sprite(painter, figure_sprite(painter, FIGURE_ARC, 2 * radius, 2 * radius, percent), -radius, -radius,
                     colour);
    }
}

static void paint_name(const Painter *painter, Action action, int32_t size, Colour colour)
{
    paint_text_within(painter, 0, 17, 58, (TextStyle){size, colour, TEXT_CENTRE, .outline = true},
                      capitals(painter, tr(painter, action_label(action))).text);
}

// The outer ring is the gauge, and the inner one the charge shot.
static void paint_charge(const Painter *painter, const Ship *ship, bool held, float opacity)
{
    const Content *content = painter->frame->content;
    const WakeDef *wake = ship_wake(ship, content);
    const float gauge = wake ? (float)ship->wake.gauge / (float)int_max(wake->gauge, 1) : 0;
    const float charge = (float)ship->charge / (float)int_max(ship_reload_ticks(ship, content, ROLE_CHARGE), 1);
    const Colour colour = gauge >= 1 ? COLOUR_GOLD : COLOUR_ACCENT;
    paint_disc(painter, gauge > 0 || held ? colour : COLOUR_LABEL, held || gauge >= 1, opacity);
    paint_ring(painter, RADIUS, gauge, colour);
    paint_ring(painter, RADIUS - 5, charge, charge >= 1 ? COLOUR_GOLD : COLOUR_WHITE);
    paint_text(painter, 0, -7, (TextStyle){26, COLOUR_TEXT, TEXT_CENTRE, .outline = true},
               wake ? words_number(ship->wake.gauge).text : "");
    paint_name(painter, ACTION_CHARGE, 12, COLOUR_TEXT);
}

static void paint_bomb(const Painter *painter, const Ship *ship, bool held, float opacity)
{
    const bool armed = ship->bombs > 0;
    const Colour lettering = armed ? COLOUR_TEXT : COLOUR_LABEL;
    paint_disc(painter, armed ? COLOUR_AMBER : COLOUR_EDGE, armed && (held || ship->state == SHIP_DOOMED), opacity);
    paint_model(painter, painter->art->props[PROP_BOMB], 0, -13, -9, 1.05f, armed ? COLOUR_WHITE : 0x80607088U);
    paint_text_within(painter, 15, -9, 26, (TextStyle){24, lettering, TEXT_CENTRE, .outline = true},
                      words_number(ship->bombs).text);
    paint_name(painter, ACTION_BOMB, 14, lettering);
}

static void paint_focus(const Painter *painter, bool held, float opacity)
{
    paint_disc(painter, held ? COLOUR_GREEN : COLOUR_LABEL, held, opacity);
    paint_figure(painter, FIGURE_NOUGHT, -14, -25, 28, 28, COLOUR_TEXT);
    paint_figure(painter, FIGURE_DIAMOND, -5, -16, 10, 10, COLOUR_TEXT);
    paint_name(painter, ACTION_FOCUS, 15, COLOUR_TEXT);
}

static void paint_small(const Painter *painter, Action action, bool held)
{
    paint_disc(painter, COLOUR_LABEL, held, 1);
    for (int32_t i = 0; i < 2; i++) {
        if (action == ACTION_PAUSE) {
            paint_rect(painter, -14 + 18 * (float)i, -16, 10, 32, COLOUR_TEXT);
        } else {
            paint_figure(painter, FIGURE_LEFT, -24 + 20 * (float)i, -15, 20, 30, COLOUR_TEXT);
        }
    }
}

void touch_buttons_paint(const Painter *painter, const Layout *layout, const TouchButtons *buttons)
{
    const Ship *ship = &painter->frame->world->ships[painter->frame->crew.own];
    for (const TouchButton *button = buttons->items; button < buttons->items + buttons->count; button++) {
        Painter own = painter_on(painter, DEPTH_SHOTS); // the ship and all that can hurt it show over them
        own.x = button->centre.x;
        own.y = button->centre.y;
        own.unit = button->radius / RADIUS;
        const bool held = painter->frame->touch.held & BIT(button->action);
        const PixelRect covered = painter_rect(&own, -RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS);
        const float opacity = pixel_rect_is_empty(pixel_rect_overlap(covered, layout->field)) ? 1 : 0.4f;
        if (button->action == ACTION_CHARGE) {
            paint_charge(&own, ship, held, opacity);
        } else if (button->action == ACTION_BOMB) {
            paint_bomb(&own, ship, held, opacity);
        } else if (button->action == ACTION_FOCUS) {
            paint_focus(&own, held, opacity);
        } else {
            paint_small(&own, button->action, held);
        }
    }
}
