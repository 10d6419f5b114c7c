// The ship on offer, with how it compares with the others.
#include "menus.h"

#include <math.h>

enum { LEFT = 216, RIGHT = 446, VALUE_X = 296 };

static void paint_label(const Painter *painter, float y, const char *label)
{
    paint_text(painter, LEFT, y, (TextStyle){12, COLOUR_LABEL, .spacing = 1}, tr(painter, label));
}

static void paint_rating(const Painter *painter, float y, const char *label, float share)
{
    paint_label(painter, y, label);
    paint_gauge(painter, (Gauge){VALUE_X, y - 5, RIGHT - VALUE_X, 10, 12, roundf(share * 12) / 12, 0, COLOUR_ACCENT});
}

void hangar_paint(const Painter *field)
{
    Frame frame = *field->frame;
    frame.content = frame.menu->catalogue; // the demonstration behind it may have another
    Painter raised = painter_at(field, 0, -36);
    raised.frame = &frame;
    const Painter *painter = &raised;
    static const char *const ROLES[ROLE_COUNT] = {PHRASE("GUN"), PHRASE("MISSILES"), PHRASE("CHARGE"), PHRASE("BOMB")};
    const Content *content = painter->frame->content;
    const ShipDef *def = &content->ships[painter->frame->menu->ship];
    ShipDef best = *def;
    for (int32_t i = 0; i < content_count(content, KIND_SHIP); i++) {
        best.speed = int_max(best.speed, content->ships[i].speed);
        best.hull = int_max(best.hull, content->ships[i].hull);
    }
    paint_plate(painter, 16, 56, FIELD_WIDTH - 32, 316, COLOUR_PANEL, COLOUR_EDGE);
    paint_line(painter, 96, 36, 6, COLOUR_TEXT, capitals(painter, tr(painter, def->title)).text);
    paint_line(painter, 132, 15, 0, COLOUR_GOLD, tr(painter, def->briefing));

    paint_glow(painter, 112, 250, 250, 0xA01450FFU);
    paint_figure(painter, FIGURE_CIRCLE, 28, 166, 168, 168, colour_faded(COLOUR_ACCENT, 0.35f));
    paint_ship_portrait(painter, def, 112, 242 + 3 * sinf((float)(painter->frame->screen_ticks % 180) * (TAU / 180)),
                        2);

    const float speed = (float)def->speed / (float)best.speed;
    paint_rating(painter, 180, PHRASE("SPEED"), speed * speed); // squared, or all would look alike
    paint_rating(painter, 204, PHRASE("HULL"), (float)def->hull / (float)best.hull);
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        const float y = 244 + 26 * (float)role;
        const char *title = tr(painter, content->weapons[def->weapons[role]].title);
        paint_label(painter, y, ROLES[role]);
        paint_text_within(painter, VALUE_X, y, RIGHT - VALUE_X, (TextStyle){.size = 16, COLOUR_TEXT},
                          role == ROLE_BOMB ? words_format("%s \xC3\x97%d", title, def->bombs).text : title);
    }
}
