// The ship on offer, with how it compares with the others.
#include "menus.h"

#include <math.h>

enum { LEFT = 202, RIGHT = 446, VALUE_X = 296, PORTRAIT_X = 112, PORTRAIT_Y = 184, WAKE_Y = 286, WAKE_PITCH = 104 };

static void paint_label(const Painter *painter, float y, const char *label)
{
    paint_text_within(painter, LEFT, y, VALUE_X - LEFT - 6, (TextStyle){12, COLOUR_LABEL, .spacing = 1},
                      tr(painter, label));
}

static void paint_rating(const Painter *painter, float y, const char *label, float share)
{
    paint_label(painter, y, label);
    paint_gauge(painter, (Gauge){VALUE_X, y - 5, RIGHT - VALUE_X, 10, 12, roundf(share * 12) / 12, 0, COLOUR_ACCENT});
}

static void paint_portrait(const Painter *painter, const ShipDef *def, bool locked)
{
    const Content *content = painter->frame->content;
    const float y = PORTRAIT_Y - 12 + 3 * sinf((float)(painter->frame->screen_ticks % 180) * (TAU / 180));
    const float size = def->pods.model == NOT_FOUND ? 1.8f : 1.5f;
    const Colour tint = locked ? COLOUR_BLACK : COLOUR_WHITE;
    paint_glow(painter, PORTRAIT_X, PORTRAIT_Y, 240, 0xA01450FFU);
    paint_figure(painter, FIGURE_CIRCLE, PORTRAIT_X - 78, PORTRAIT_Y - 78, 156, 156,
                 colour_faded(COLOUR_ACCENT, 0.35f));
    for (int32_t side = -1; side <= 1; side += 2) {
        paint_model(painter, art_model(painter->art, content, def->pods.model), 0,
                    PORTRAIT_X + (float)side * fixed_to_float(def->pods.spread.x) * size,
                    y + fixed_to_float(def->pods.spread.y) * size, size, tint);
    }
    if (!locked) {
        paint_ship_portrait(painter, def, PORTRAIT_X, y, size);
        return;
    }
    const Model *model = art_model(painter->art, content, def->model);
    paint_model(painter, model, model ? model->layout.frames / 2 : 0, PORTRAIT_X, y, size, tint);
    paint_text_within(painter, PORTRAIT_X, PORTRAIT_Y + 54, 110,
                      (TextStyle){15, COLOUR_AMBER, TEXT_CENTRE, 3, .outline = true}, tr(painter, "LOCKED"));
}

static void paint_equipment(const Painter *painter, const ShipDef *def)
{
    static const char *const ROLES[ROLE_COUNT] = {PHRASE("GUN"), PHRASE("MISSILES"), PHRASE("CHARGE"), PHRASE("BOMB")};
    const Content *content = painter->frame->content;
    ShipDef best = *def;
    for (int32_t i = 0; i < content_count(content, KIND_SHIP); i++) {
        best.speed = int_max(best.speed, content->ships[i].speed);
        best.hull = int_max(best.hull, content->ships[i].hull);
    }
    const float speed = (float)def->speed / (float)best.speed;
    paint_rating(painter, 120, PHRASE("SPEED"), speed * speed); // squared, or all would look alike
    paint_rating(painter, 143, PHRASE("HULL"), (float)def->hull / (float)best.hull);
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        const float y = 176 + 24 * (float)role;
        const char *title = tr(painter, content->weapons[def->weapons[role]].title);
        paint_label(painter, y, ROLES[role]);
        paint_text_within(painter, VALUE_X, y, RIGHT - VALUE_X, (TextStyle){.size = 16, COLOUR_TEXT},
                          role == ROLE_BOMB ? words_format("%s \xC3\x97%d", title, def->bombs).text : title);
    }
}

// The most of each figure that any ship's wake has.
static WakeDef best_wake(const Content *content)
{
    WakeDef best = {.ribbon_ticks = 1, .width = 1, .gauge = 1, .jump = 1};
    for (int32_t i = 0; i < content_count(content, KIND_SHIP); i++) {
        const WakeDef *def = content->ships[i].wake == NOT_FOUND ? &best : &content->wakes[content->ships[i].wake];
        best.ribbon_ticks = int_max(best.ribbon_ticks, def->ribbon_ticks);
        best.width = int_max(best.width, def->width);
        best.gauge = int_max(best.gauge, def->gauge);
        best.jump = int_max(best.jump, def->jump);
    }
    return best;
}

// From the figures, so that it is also true of a pack's ships.
static const char *wake_advice(const ShipDef *ship, const WakeDef *def, const WakeDef *best)
{
    return ribbon_strands(ship) > 1                  ? PHRASE("Three ribbons. Focus swings two out into the fire.")
           : def->linger_ticks > 0                   ? PHRASE("Lay it across the fire, and stand still.")
           : def->jump == best->jump                 ? PHRASE("One arc can cross from pattern to pattern.")
           : def->ribbon_ticks == best->ribbon_ticks ? PHRASE("Fly loops round the fire, and save up.")
                                                     : PHRASE("Cut across in front of the fire.");
}

static void paint_wake_figure(const Painter *painter, int32_t column, const char *label, Words value, float share)
{
    const Painter cell = painter_at(painter, 34 + WAKE_PITCH * (float)column, WAKE_Y + 28);
    const float used = paint_text(&cell, 0, 0, (TextStyle){.size = 16, COLOUR_TEXT}, value.text) + 5;
    paint_text_within(&cell, used, 1, WAKE_PITCH - 16 - used, (TextStyle){11, COLOUR_LABEL, .spacing = 1},
                      tr(painter, label));
    paint_gauge(&cell, (Gauge){0, 12, WAKE_PITCH - 16, 8, 1, share, 0, COLOUR_GOLD});
}

static void paint_wake(const Painter *painter, const ShipDef *ship)
{
    const WakeDef *def = &painter->frame->content->wakes[ship->wake];
    const WakeDef best = best_wake(painter->frame->content);
    const int32_t length = (int32_t)(fixed_to_float(ship->speed) * (float)def->ribbon_ticks);
    paint_rect(painter, 34, WAKE_Y - 16, RIGHT - 34, 1, COLOUR_EDGE);
    const float used = paint_text(painter, 34, WAKE_Y, (TextStyle){13, COLOUR_GOLD, .spacing = 3}, tr(painter, "WAKE"));
    paint_block(painter, 48 + used, WAKE_Y + 1, RIGHT - 48 - used, 30, (TextStyle){.size = 14, COLOUR_TEXT},
                tr(painter, wake_advice(ship, def, &best)));
    paint_wake_figure(painter, 0, PHRASE("LENGTH"), words_number(length),
                      (float)def->ribbon_ticks / (float)best.ribbon_ticks);
    paint_wake_figure(painter, 1, PHRASE("WIDTH"), words_number(fixed_floor(def->width)),
                      (float)def->width / (float)best.width);
    paint_wake_figure(painter, 2, PHRASE("JUMP"), words_number(def->jump), (float)def->jump / (float)best.jump);
    paint_wake_figure(painter, 3, PHRASE("GAUGE"), words_number(def->gauge), (float)def->gauge / (float)best.gauge);
}

static void paint_ship(const Painter *painter)
{
    const Menu *menu = painter->frame->menu;
    const ShipDef *def = &painter->frame->content->ships[menu->ship];
    const bool locked = menu->note.text[0];
    paint_plate(painter, 16, 16, FIELD_WIDTH - 32, 336, COLOUR_PANEL, COLOUR_EDGE);
    paint_line(painter, 50, 36, 6, locked ? COLOUR_LABEL : COLOUR_TEXT,
               capitals(painter, tr(painter, def->title)).text);
    paint_block(painter, FIELD_WIDTH / 2.0f, 86, RIGHT - 34, 32,
                (TextStyle){.size = 15, locked ? COLOUR_AMBER : COLOUR_GOLD, TEXT_CENTRE},
                locked ? menu->note.text : tr(painter, def->briefing));
    paint_portrait(painter, def, locked);
    paint_equipment(painter, def);
    if (def->wake != NOT_FOUND) {
        paint_wake(painter, def);
    }
}

void title_bar_paint(const Painter *painter)
{
    const Menu *menu = painter->frame->menu;
    const TextStyle aside = {.size = 14, COLOUR_GOLD, TEXT_RIGHT};
    const float used = fminf(text_width(painter, aside, menu->aside.text), 250);
    paint_plate(painter, 16, 8, FIELD_WIDTH - 32, 29, COLOUR_PANEL, COLOUR_EDGE);
    paint_text_within(painter, RIGHT, 22, 250, aside, menu->aside.text);
    paint_text_within(painter, 34, 22, RIGHT - 46 - used, (TextStyle){15, COLOUR_ACCENT, .spacing = 3},
                      capitals(painter, menu->heading.text).text);
}

void hangar_paint(const Painter *painter)
{
    const Painter lower = painter_at(painter, 0, 26);
    title_bar_paint(painter);
    paint_ship(&lower);
}
