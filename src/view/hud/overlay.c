// What is written over the field during play. All of it lies under the enemies' bullets.
#include "../field/field.h"
#include "hud.h"

#include <math.h>

enum { CORNER_WIDTH = 200 };

// In the viewer, that is above its buttons, or above the timeline's marks while the buttons are put away.
static float foot_of(const Frame *frame)
{
    if (frame->screen != SCREEN_VIEWER) {
        return FIELD_HEIGHT;
    }
    return frame->menu->count > 0 ? VIEWER_TOP : FIELD_HEIGHT - 10;
}

static void paint_popups(const Painter *painter)
{
    const Scene *scene = painter->frame->scene;
    const Painter notices = painter_on(painter, DEPTH_NOTICES);
    for (const Notice *popup = scene->popups; popup < scene->popups + MAX_POPUPS; popup++) {
        if (popup->left > 0) {
            const float left = (float)popup->left / POPUP_TICKS;
            const Colour colour = colour_faded(popup->text ? COLOUR_GREEN : COLOUR_GOLD, unit_clamp(left * 3));
            paint_text(&notices, fmaxf(44, fminf(popup->x - scene->camera.pan, FIELD_WIDTH - 44)),
                       popup->y - 40 + 26 * left * left, (TextStyle){13, colour, TEXT_CENTRE, 1, .outline = true},
                       popup->text ? tr(painter, popup->text)
                                   : words_format("+%s", words_number(popup->score).text).text);
        }
    }
    for (const Notice *mark = scene->marks; mark < scene->marks + MAX_MARKS; mark++) {
        if (mark->left > 0) {
            paint_glow(&notices, mark->x - scene->camera.pan, mark->y, 90, 0xA0FF3010U);
            paint_model(&notices, painter->art->props[PROP_ALERT], 0, mark->x - scene->camera.pan, mark->y, 1.3f,
                        COLOUR_WHITE);
        }
    }
}

// The eyes are on the ship, not on the panels, so a hit shows its hull there for a moment.
static void paint_hull_by_ship(const Painter *painter, const Ship *ship, const ShipLook *look)
{
    const float share = (float)ship->hull.points / (float)int_max(ship->hull.full, 1);
    if (ship->state == SHIP_FLYING && (look->hull_trail > share || share <= 0.34f)) {
        const float x = fixed_to_float(ship->position.x) - fixed_to_float(ship->travel.x) * painter->frame->lag;
        const float y = fixed_to_float(ship->position.y) - fixed_to_float(ship->travel.y) * painter->frame->lag;
        paint_gauge(painter,
                    (Gauge){x - painter->frame->scene->camera.pan - 22,
                            fminf(y + (painter->frame->world->progress.has_wake ? 42.0f : 34.0f), FIELD_HEIGHT - 8), 46,
                            4, 1, share, look->hull_trail, hull_colour(share)});
    }
}

// All that matters from a player's column, in the two corners on their side.
static void paint_essentials(const Painter *painter, int32_t player)
{
    const float y = mode_bar_height(painter->frame) + 18;
    const Ship *ship = &painter->frame->world->ships[player];
    const float share = (float)ship->hull.points / (float)ship->hull.full;
    const float x = player ? FIELD_WIDTH - FIELD_MARGIN : FIELD_MARGIN;
    const TextAlign align = player ? TEXT_RIGHT : TEXT_LEFT;
    const float used =
        paint_text(painter, x, y, (TextStyle){20, COLOUR_TEXT, align, .outline = true}, words_number(ship->score).text);
    if (ship->chain > 0) {
        paint_text(painter, player ? x - used - 10 : x + used + 10, y,
                   (TextStyle){16, COLOUR_GOLD, align, .outline = true},
                   words_format("\xC3\x97%d", ship_multiplier(ship, painter->frame->content)).text);
    }
    const TextStyle best = {11, 0xFFB8CCE0U, align, .outline = true};
    if (has_two_players(painter->frame)) {
        paint_standing(painter, x, foot_of(painter->frame) - 48, best, player);
    } else {
        paint_standing(painter, FIELD_WIDTH - FIELD_MARGIN, y,
                       (TextStyle){best.size, best.colour, TEXT_RIGHT, .outline = true}, player);
    }
    paint_text_within(
        painter, x, foot_of(painter->frame) - 32, CORNER_WIDTH, (TextStyle){13, COLOUR_TEXT, align, 1, .outline = true},
        WORDS_FILL(ships_are_endless(painter->frame) ? tr(painter, "BOMBS {2}   POWER {3}")
                                                     : tr(painter, "SHIPS {1}   BOMBS {2}   POWER {3}"),
                   words_number(ship->reserve).text, words_number(ship->bombs).text, words_number(ship->power).text)
            .text);
    paint_gauge(painter, (Gauge){player ? x - CORNER_WIDTH : x, foot_of(painter->frame) - 20, CORNER_WIDTH, 10, 20,
                                 share, painter->frame->scene->ships[player].hull_trail, hull_colour(share)});
}

// With two players: a number under each ship, or an offer in place of one that is out.
static void paint_seat(const Painter *painter, int32_t player)
{
    const Frame *frame = painter->frame;
    const Ship *ship = &frame->world->ships[player];
    const TextStyle style = {13, player_colour(player), TEXT_CENTRE, 1, .outline = true};
    if (ship_is_present(ship) && frame->world->progress.phase != PHASE_RESULTS && field_is_uncovered(frame)) {
        const FramePoint at = field_place(painter, ship->position, ship->travel);
        const float x = at.x - frame->scene->camera.pan + (player ? 28.0f : -28.0f);
        paint_text(painter, fmaxf(18, fminf(x, FIELD_WIDTH - 18)), at.y - 24, style, seat_label(painter, player).text);
    } else if (ship->state == SHIP_OUT && (!frame->crew.online || player == frame->crew.own) && frame->takes_players &&
               frame->screen == SCREEN_PLAY) {
        paint_block(painter, FIELD_WIDTH * (0.25f + 0.5f * (float)player), FIELD_HEIGHT - 86,
                    FIELD_WIDTH / 2.0f - FIELD_MARGIN, 32, style,
                    WORDS_FILL(tr(painter, "P{1}: FIRE TO CONTINUE"), words_number(player + 1).text).text);
    }
}

void overlay_paint(const Painter *painter, int32_t columns)
{
    const Frame *frame = painter->frame;
    const int32_t players = 1 + has_two_players(frame);
    const Painter bar = painter_at(painter, 0, mode_bar_height(frame) + (columns < players ? 34.0f : 8.0f));
    paint_popups(painter);
    if (field_is_uncovered(frame) || frame->screen == SCREEN_PAUSED) {
        mode_bar_paint(painter);
    }
    boss_bar_paint(&bar);
    payouts_paint(&bar);
    for (int32_t player = 0; player < players; player++) {
        paint_hull_by_ship(painter, &frame->world->ships[player], &frame->scene->ships[player]);
        if (player >= columns) {
            paint_essentials(painter, player);
        }
        if (players > 1) {
            paint_seat(painter, player);
        }
    }
    if (frame->badge && frame->screen != SCREEN_FAULTS) {
        paint_text(painter, FIELD_WIDTH - FIELD_MARGIN,
                   foot_of(frame) - (players == 1 || columns >= players ? 16.0f
                                     : frame->standings[1].best > 0     ? 66.0f
                                                                        : 52.0f),
                   (TextStyle){13, COLOUR_GOLD, TEXT_RIGHT, 3, .outline = true}, frame->badge);
    }
    if (field_is_uncovered(frame) && frame->world->progress.phase == PHASE_CHOOSING) {
        upgrades_paint(painter);
    } else if (field_is_uncovered(frame)) {
        banners_paint(painter);
    }
}
