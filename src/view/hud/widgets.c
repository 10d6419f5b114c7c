// The pieces that panels and menus are made of: plates, gauges, and fitted text.
#include "hud.h"

enum { HEADING_HEIGHT = 28, CELL_GAP = 3 };

TextStyle style_label(Colour colour, TextAlign align)
{
    return (TextStyle){.size = 15, .colour = colour, .align = align, .spacing = 1.5f};
}

Colour hull_colour(float share)
{
    return share > 0.6f ? COLOUR_GREEN : share > 0.34f ? COLOUR_AMBER : COLOUR_DANGER;
}

void paint_panel(const Painter *painter, float height, const char *heading, const char *note, Colour colour)
{
    watch_box(painter, PLACED_PLATE, 0, 0, PANEL_WIDTH, height, "");
    Sprite plate = figure_sprite(painter, FIGURE_PLATE, PANEL_WIDTH, height, 0);
    paint_sprite(painter, plate, 0, 0, COLOUR_PANEL);
    plate.clip = painter_rect(painter, 0, 0, PANEL_WIDTH, HEADING_HEIGHT);
    paint_sprite(painter, plate, 0, 0, colour_faded(colour, 0.14f));
    paint_figure(painter, FIGURE_PLATE_EDGE, 0, 0, PANEL_WIDTH, height, COLOUR_EDGE);
    paint_rect(painter, 0, 0, 4, HEADING_HEIGHT, colour);
    paint_rect(painter, PANEL_WIDTH - 26, height - 2, 26, 2, colour);
    paint_rect(painter, PANEL_WIDTH - 2, height - 14, 2, 14, colour);
    const TextStyle close = {.size = 15};
    const float room = PANEL_WIDTH - 56 - fminf(text_width(painter, close, note), PANEL_WIDTH / 2.0f);
    const float used =
        paint_text_within(painter, PANEL_INSET, 14, room, (TextStyle){15, colour, .spacing = 3}, heading);
    paint_text_within(painter, PANEL_WIDTH - 22, 14, PANEL_WIDTH - 56 - used, style_label(COLOUR_TEXT, TEXT_RIGHT),
                      note);
}

static void paint_cells(const Painter *painter, const Gauge *gauge, float share, Colour colour)
{
    const float pitch = gauge->width / (float)gauge->cells;
    const float slant = gauge->height * 0.3f;
    const Sprite cell = figure_sprite(painter, FIGURE_CELL, pitch - CELL_GAP + slant, gauge->height, 0);
    const float filled = unit_clamp(share) * (float)gauge->cells;
    for (int32_t i = 0; (float)i < filled - 0.001f; i++) {
        const float x = gauge->x + pitch * (float)i;
        Sprite sprite = cell;
        if (gauge->cells == 1) { // a plain bar, which is cut off rather than counted
            sprite.clip = painter_rect(painter, x, gauge->y - 1, (pitch + slant) * filled, gauge->height + 2);
        }
        paint_sprite(painter, sprite, x, gauge->y, colour);
    }
}

void paint_gauge(const Painter *painter, Gauge gauge)
{
    watch_box(painter, PLACED_GAUGE, gauge.x, gauge.y, gauge.width, gauge.height, "");
    paint_cells(painter, &gauge, 1, COLOUR_WELL);
    if (gauge.trail > gauge.value) {
        paint_cells(painter, &gauge, gauge.trail, COLOUR_WHITE);
    }
    paint_cells(painter, &gauge, gauge.value, colour_mixed(gauge.colour, COLOUR_WHITE, 0.22f));
}

Colour player_colour(int32_t player)
{
    return player == 0 ? COLOUR_ACCENT : COLOUR_GREEN;
}

Words seat_label(const Painter *painter, int32_t player)
{
    const Crew *crew = &painter->frame->crew;
    return crew->online && crew->own == player ? words_format("%s", tr(painter, "YOU"))
                                               : words_format("P%d", player + 1);
}

bool has_two_players(const Frame *frame)
{
    return frame->world->ships[1].state != SHIP_ABSENT;
}

bool field_is_uncovered(const Frame *frame)
{
    return frame->screen == SCREEN_PLAY || frame->screen == SCREEN_VIEWER;
}

bool ships_are_endless(const Frame *frame)
{
    return frame_mode(frame) && frame_mode(frame)->respawns;
}

void paint_line(const Painter *painter, float y, int32_t size, float spacing, Colour colour, const char *text)
{
    paint_text_within(painter, FIELD_WIDTH / 2.0f, y, FIELD_WIDTH - 28,
                      (TextStyle){size, colour, TEXT_CENTRE, spacing, .outline = true}, text);
}

void paint_sentence(const Painter *painter, float y, float height, int32_t size, Colour colour, const char *text)
{
    paint_block(painter, FIELD_WIDTH / 2.0f, y, FIELD_WIDTH - 2 * FIELD_MARGIN, height,
                (TextStyle){size, colour, TEXT_CENTRE, .outline = true}, text);
}

float paint_heading(const Painter *painter, float y, int32_t size, Colour colour, const char *text)
{
    const float rule = y + (float)size * 0.76f;
    paint_glow(painter, FIELD_WIDTH / 2.0f, y, 260, colour_faded(colour, 0.35f));
    paint_line(painter, y, size, 5, COLOUR_TEXT, capitals(painter, text).text);
    paint_rect(painter, FIELD_WIDTH / 2.0f - 130, rule, 260, 2, colour);
    return rule;
}

void paint_standing(const Painter *painter, float x, float y, TextStyle style, int32_t player)
{
    const Standing *standing = &painter->frame->standings[player];
    const ModeDef *mode = frame_mode(painter->frame);
    if (standing->best <= 0 || (mode && (mode->measure != MEASURE_SCORE || mode->least))) {
        return;
    }
    const World *world = painter->frame->world;
    const bool beaten = (mode ? world_measure(world, MEASURE_SCORE) : world->ships[player].score) > standing->best;
    const Words best = beaten ? words_format("%s", tr(painter, "NEW BEST"))
                              : WORDS_FILL(tr(painter, "BEST {1}"), words_number(standing->best).text);
    style.colour = beaten ? COLOUR_GOLD : style.colour;
    const float used = paint_text(painter, x, y, style, best.text) + (float)style.size * 0.7f;
    if (standing->compared && !beaten) {
        const bool ahead = standing->lead >= 0;
        style.colour = ahead ? COLOUR_GREEN : COLOUR_BEHIND;
        paint_text(painter, style.align == TEXT_RIGHT ? x - used : x + used, y, style,
                   words_format("%s%s", ahead ? "+" : "", words_number(standing->lead).text).text);
    }
}

void paint_named_model(const Painter *painter, const char *name, int32_t frame, float x, float y, float size)
{
    const Content *content = painter->frame->content;
    paint_model(painter, art_model(painter->art, content, program_find(&content->program, KIND_MODEL, name)), frame, x,
                y, size, COLOUR_WHITE);
}

void paint_ship_portrait(const Painter *painter, const ShipDef *def, float x, float y, float size)
{
    const Model *model = art_model(painter->art, painter->frame->content, def->model);
    const float flicker = (float)(painter->frame->screen_ticks % 3) * 0.05f;
    for (const Fitting *engine = def->fittings.items; engine < def->fittings.items + def->fittings.count; engine++) {
        const float scale = fixed_to_float(engine->size) * size * (1 + flicker);
        const Sprite jet =
            art_stretched(painter->art, painter->art->props[PROP_JET], 0, painter_art_scale(painter, scale));
        if (engine->kind == FITTING_ENGINE) {
            paint_light(painter, jet, x + fixed_to_float(engine->offset.x) * size,
                        y + fixed_to_float(engine->offset.y) * size + 20 * scale, COLOUR_WHITE);
        }
    }
    paint_model(painter, model, model ? model->layout.frames / 2 : 0, x, y, size, COLOUR_WHITE);
}

void paint_plate(const Painter *painter, float x, float y, float width, float height, Colour fill, Colour edge)
{
    watch_box(painter, PLACED_PLATE, x, y, width, height, "");
    paint_figure(painter, FIGURE_PLATE, x, y, width, height, fill);
    paint_figure(painter, FIGURE_PLATE_EDGE, x, y, width, height, edge);
}
