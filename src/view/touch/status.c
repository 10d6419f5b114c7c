// The player's standing: in a strip over the field, or in a wide window as the usual panels at one side.
#include "touch.h"

enum { STRIP_MARGIN = 10, STRIP_BUTTONS = 100, WIDEST_STRIP = 340, PANEL_ROOM = PANEL_WIDTH + 44 };

// From the middle of its left edge.
static void paint_strip(const Painter *painter, float width)
{
    const Frame *frame = painter->frame;
    const Ship *ship = &frame->world->ships[0];
    const Model *model = art_model(painter->art, frame->content, frame->content->ships[ship->def].model);
    const float share = (float)ship->hull.points / (float)ship->hull.full;
    const float used =
        paint_text(painter, 0, -9, (TextStyle){21, COLOUR_TEXT, .spacing = 1}, words_number(ship->score).text);
    if (ship->chain > 0) {
        paint_text(painter, used + 8, -9, (TextStyle){.size = 16, COLOUR_GOLD},
                   words_format("\xC3\x97%d", ship_multiplier(ship, frame->content)).text);
    }
    paint_text_within(painter, width, -9, 90, (TextStyle){13, COLOUR_QUIET, TEXT_RIGHT, .spacing = 1},
                      words_format("%s %d", tr(painter, "POWER"), ship->power).text);
    paint_gauge(painter,
                (Gauge){0, 6, width - 56, 11, 20, share, frame->scene->ships[0].hull_trail, hull_colour(share)});
    if (!ships_are_endless(frame)) {
        paint_model(painter, model, model ? model->layout.frames / 2 : 0, width - 36, 11, 0.38f, COLOUR_WHITE);
        paint_text(painter, width - 22, 11, (TextStyle){.size = 15, COLOUR_TEXT},
                   words_format("\xC3\x97%d", ship->reserve).text);
    }
}

// As many as there is room for, next to the field.
static void paint_panels(Painter painter, const Layout *layout)
{
    static const struct {
        void (*paint)(const Painter *painter);
        float pitch[2]; // in a game without the Wake, and with it
    } PANELS[] = {
        {panel_score, {170, 192}}, {panel_hull, {272, 156}}, {panel_wake, {0, 128}}, {panel_weapons, {218, 218}}};
    const PixelRect room = layout->status;
    painter.unit =
        fminf((float)room.width / PANEL_ROOM, fmaxf(0.7f * layout->point, (float)room.height / COLUMN_HEIGHT));
    painter.x = roundf((float)(room.x > 0 ? room.x : room.width) +
                       (room.x > 0 ? RAIL_WIDTH : -(RAIL_WIDTH + PANEL_WIDTH)) * painter.unit);
    painter.y = roundf(14 * painter.unit);
    for (int32_t i = 0; i < COUNT_OF(PANELS); i++) {
        const float pitch = roundf(PANELS[i].pitch[painter.frame->world->progress.has_wake] * painter.unit);
        if (pitch > 0 && painter.y + pitch <= (float)room.height) {
            PANELS[i].paint(&painter);
            painter.y += pitch;
        }
    }
}

void touch_status_paint(const Painter *painter, const Layout *layout)
{
    if (layout_has_thumb_sides(layout)) {
        paint_panels(*painter, layout);
        return;
    }
    Painter strip = *painter;
    strip.unit = layout->point;
    strip.x = (float)layout->field.x + STRIP_MARGIN * strip.unit;
    strip.y = (float)layout->status.height / 2;
    paint_strip(&strip, fminf(WIDEST_STRIP, (float)layout->field.width / strip.unit - STRIP_MARGIN - STRIP_BUTTONS));
}
