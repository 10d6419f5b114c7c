// What is written over the field during play. All of it lies under the enemies' bullets.
#include "hud.h"

#include <math.h>

enum { CARD_TICKS = 210, FADE_TICKS = 20, MARGIN = 14 };

static const float MIDDLE = FIELD_WIDTH / 2.0f;

// 0 to 1: it fades in at the start of a span and out at its end.
static float presence(int32_t elapsed, int32_t span)
{
    return unit_clamp((float)int_min(elapsed, span - elapsed) / FADE_TICKS);
}

static void paint_line(const Painter *painter, float y, int32_t size, float spacing, Colour colour, float opacity,
                       const char *text)
{
    paint_text_within(painter, MIDDLE, y, FIELD_WIDTH - 2 * MARGIN,
                      (TextStyle){size, colour_faded(colour, opacity), TEXT_CENTRE, spacing, .outline = true}, text);
}

static void paint_band(const Painter *painter, float y, float height, Colour edge, float opacity)
{
    paint_rect(painter, 0, y, FIELD_WIDTH, height, colour_faded(0xB0050B16U, opacity));
    paint_rect(painter, 0, y, FIELD_WIDTH, 1.5f, colour_faded(edge, opacity));
    paint_rect(painter, 0, y + height - 1.5f, FIELD_WIDTH, 1.5f, colour_faded(edge, opacity));
}

static void paint_card(const Painter *painter)
{
    const Progress *progress = &painter->frame->world->progress;
    const StageDef *stage = &painter->frame->content->stages[progress->stage];
    const float opacity = presence(progress->stage_ticks, CARD_TICKS);
    if (opacity > 0) {
        paint_band(painter, 226, 108, COLOUR_ACCENT, opacity);
        paint_line(painter, 247, 13, 6, COLOUR_ACCENT, opacity, words_format("STAGE %d", stage->number).text);
        paint_line(painter, 279, 36, 5, COLOUR_TEXT, opacity, words_capitals(stage->title).text);
        paint_line(painter, 313, 14, 0, 0xFFB8CCE0U, opacity, stage->briefing);
    }
}

static void paint_alarm(const Painter *painter, const Notice *alarm)
{
    const float opacity = presence(ALARM_TICKS - alarm->left, ALARM_TICKS);
    const float throb = 0.75f + 0.25f * cosf((float)alarm->left * (TAU / 40));
    paint_band(painter, 250, 100, COLOUR_DANGER, opacity);
    for (int32_t i = -1; i < FIELD_WIDTH / 24 + 1; i++) {
        const float shift = (float)(alarm->left % 24);
        const Colour stripe = colour_faded(COLOUR_DANGER, opacity * 0.9f);
        paint_figure(painter, FIGURE_CELL, (float)i * 24 + shift, 255, 16, 8, stripe);
        paint_figure(painter, FIGURE_CELL, (float)i * 24 - shift, 337, 16, 8, stripe);
    }
    paint_line(painter, 290, 38, 12, COLOUR_DANGER, opacity * throb, "WARNING");
    paint_line(painter, 321, 13, 4, COLOUR_TEXT, opacity, words_capitals(alarm->text).text);
}

static void paint_results(const Painter *painter)
{
    const World *world = painter->frame->world;
    const Ship *ship = &world->ships[0];
    const int32_t ticks = world->progress.phase_ticks;
    const float opacity = presence(ticks, RESULTS_TICKS);
    const int64_t counted = ship->bonus * int_clamp(ticks - 40, 0, 60) / 60;
    paint_band(painter, 200, 136, COLOUR_GOLD, opacity);
    paint_line(painter, 236, 36, 5, COLOUR_TEXT, opacity, "STAGE CLEAR");
    paint_line(painter, 276, 12, 3, COLOUR_LABEL, opacity,
               ship->tally.hits == ship->hits_before_stage ? "BONUS FOR HULL, BOMBS AND NO HITS"
                                                           : "BONUS FOR HULL AND BOMBS");
    paint_line(painter, 305, 28, 2, COLOUR_GOLD, opacity, words_number(counted).text);
}

static void paint_boss_bar(const Painter *painter)
{
    const Target *target = &painter->frame->scene->target;
    const Enemy *enemy = world_enemy(painter->frame->world, target->handle);
    const EnemyDef *def = enemy ? &painter->frame->content->enemies[enemy->def] : NULL;
    if (!def || !def->boss) {
        return;
    }
    const float width = FIELD_WIDTH - 2 * MARGIN;
    paint_figure(painter, FIGURE_PLATE, MARGIN, 0, width, 35, COLOUR_PANEL);
    paint_figure(painter, FIGURE_PLATE_EDGE, MARGIN, 0, width, 35, 0x90FF3D8EU);
    paint_text_within(painter, 24, 11, 330, (TextStyle){11, COLOUR_TEXT, .spacing = 2},
                      words_capitals(def->title).text);
    if (def->form_count > 1) {
        paint_text(painter, FIELD_WIDTH - 28, 11, (TextStyle){11, COLOUR_ENEMY, TEXT_RIGHT, .spacing = 1},
                   words_format("FORM %d/%d", int_max(enemy->form, 1), def->form_count).text);
    }
    paint_gauge(painter, (Gauge){26, 21, width - 22, 8, 1, target->hull, target->hull_trail,
                                 enemy->armour == ARMOUR_ON ? COLOUR_LABEL : 0xFFFF1070U});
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
                       popup->text ? popup->text : words_format("+%s", words_number(popup->score).text).text);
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
        paint_gauge(painter, (Gauge){x - painter->frame->scene->camera.pan - 22, fminf(y + 34, FIELD_HEIGHT - 8), 46, 4,
                                     1, share, look->hull_trail, hull_colour(share)});
    }
}

// All that matters from the left column, in two corners.
static void paint_essentials(const Painter *painter)
{
    const Ship *ship = &painter->frame->world->ships[0];
    const float share = (float)ship->hull.points / (float)ship->hull.full;
    const TextStyle small = {13, COLOUR_TEXT, .spacing = 1, .outline = true};
    paint_text(painter, MARGIN, 18, (TextStyle){20, COLOUR_TEXT, .outline = true}, words_number(ship->score).text);
    if (ship->chain > 0) {
        paint_text(painter, FIELD_WIDTH - MARGIN, 18, (TextStyle){18, COLOUR_GOLD, TEXT_RIGHT, .outline = true},
                   words_format("%d  \xC3\x97%d", ship->chain, ship_multiplier(ship, painter->frame->content)).text);
    }
    paint_text(painter, MARGIN, FIELD_HEIGHT - 32, small,
               words_format("SHIPS %d   BOMBS %d   POWER %d", ship->reserve, ship->bombs, ship->power).text);
    paint_gauge(painter, (Gauge){MARGIN, FIELD_HEIGHT - 20, 200, 10, 20, share,
                                 painter->frame->scene->ships[0].hull_trail, hull_colour(share)});
}

void overlay_paint(const Painter *painter, bool alone)
{
    const Frame *frame = painter->frame;
    const Scene *scene = frame->scene;
    const Painter bar = painter_at(painter, 0, alone ? 34 : 8);
    paint_popups(painter);
    paint_boss_bar(&bar);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        paint_hull_by_ship(painter, &frame->world->ships[player], &scene->ships[player]);
    }
    if (alone) {
        paint_essentials(painter);
    }
    if (frame->badge) {
        paint_text(painter, FIELD_WIDTH - MARGIN, FIELD_HEIGHT - 16,
                   (TextStyle){13, COLOUR_GOLD, TEXT_RIGHT, 3, .outline = true}, frame->badge);
    }
    if (frame->screen != SCREEN_PLAY) {
        return;
    }
    paint_card(painter);
    if (scene->saying.left > 0) {
        const float opacity = presence(SAYING_TICKS - scene->saying.left, SAYING_TICKS);
        paint_band(painter, 92, 34, COLOUR_AMBER, opacity);
        paint_line(painter, 109, 16, 1, COLOUR_AMBER, opacity, scene->saying.text);
    }
    if (scene->alarm.left > 0) {
        paint_alarm(painter, &scene->alarm);
    }
    if (frame->world->progress.phase == PHASE_RESULTS) {
        paint_results(painter);
    }
}
