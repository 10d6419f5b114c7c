// What surrounds the field. Each panel has a pane of its own, so that the blitter repaints only those that change.
#include "hud.h"

#include <math.h>

enum { PANEL_MARGIN = (COLUMN_WIDTH - PANEL_WIDTH) / 2, PANE_LEAD = 6, BAND_GAP = 14 };

typedef struct Row {
    float top; // units
    void (*paint)(const Painter *painter);
} Row;

typedef struct Column {
    const Row *rows;
    int32_t count;
} Column;

#define COLUMN(rows) ((Column){rows, COUNT_OF(rows)})

static void paint_invitation(const Painter *painter)
{
    const Frame *frame = painter->frame;
    if (frame->takes_players && !world_is_over(frame->world)) {
        paint_block(painter, PANEL_WIDTH / 2.0f, 11, PANEL_WIDTH, 32, style_label(COLOUR_LABEL, TEXT_CENTRE),
                    WORDS_FILL(tr(painter, "PLAYER 2 JOINS: {1}, OR {2} ON A PAD"),
                               key_cap(frame->keys, 1, ACTION_FIRE), key_cap(frame->keys, 1, ACTION_JOIN))
                        .text);
    }
}

static void paint_masthead(const Painter *painter)
{
    if (has_two_players(painter->frame)) {
        const char *name = painter->frame->crew.names[painter->player];
        paint_text_within(painter, PANEL_WIDTH / 2.0f, 76, PANEL_WIDTH,
                          (TextStyle){44, player_colour(painter->player), TEXT_CENTRE, .spacing = 8},
                          name && *name     ? name
                          : name            ? tr(painter, "PARTNER")
                          : painter->player ? tr(painter, "PLAYER 2")
                                            : tr(painter, "PLAYER 1"));
        return;
    }
    const Model *logo = painter->art->props[PROP_LOGO];
    paint_sprite(painter, art_sprite(painter->art, logo, 0, painter->unit * 430 / (float)logo->cell_width),
                 PANEL_WIDTH / 2.0f, 66, COLOUR_WHITE);
}

// Online, nobody can join at this keyboard.
static void paint_second_player(const Painter *painter)
{
    const Screen screen = painter->frame->screen;
    if (screen < SCREEN_ONLINE || screen > SCREEN_PARTED) {
        panel_second_player(painter);
    }
}

static const Row PLAYER_ROWS[] = {
    {0, paint_masthead}, {132, panel_score}, {308, panel_hull}, {586, panel_weapons}, {810, panel_extra_ship},
};
static const Row WAKE_ROWS[] = {
    {0, paint_masthead}, {124, panel_score},   {316, panel_wake},
    {444, panel_hull},   {600, panel_weapons}, {818, panel_extra_ship},
};
static const Row TARGET_ROWS[] = {
    {22, panel_target}, {432, NULL}, {870, paint_invitation}}; // the second is the stage's
static const Row MODE_ROWS[] = {{22, panel_mode}, {298, panel_race}, {468, panel_target}};
static const Row CONTROLS_ROWS[] = {{70, panel_controls}, {590, paint_second_player}};
static const Row ADVICE_ROWS[] = {{70, panel_lesson}, {470, panel_advice}};

// Opens a pane, and fills it with its part of the backdrop, which covers the window.
static void open_pane(const Painter *painter, const Layout *layout, PixelRect rect)
{
    if (pixel_rect_is_empty(rect)) {
        return;
    }
    const Model *backdrop = painter->art->props[PROP_BACKDROP];
    const float width = (float)layout->window.width;
    const float height = (float)layout->window.height;
    Sprite sprite = art_sprite(painter->art, backdrop, 0,
                               fmaxf(width / (float)backdrop->cell_width, height / (float)backdrop->cell_height));
    sprite.x = width / 2;
    sprite.y = height / 2;
    draw_pane(painter->list, rect);
    draw_sprite(painter->list, DEPTH_GROUND, &sprite);
}

static void paint_rail(const Painter *painter, const Layout *layout, bool right)
{
    const Model *rail = painter->art->props[PROP_RAIL];
    const float scale = RAIL_WIDTH * layout->unit / (float)rail->cell_width;
    const int32_t pitch = int_max(1, (int32_t)roundf((float)rail->cell_height * scale));
    const float half = RAIL_WIDTH * layout->unit / 2;
    Sprite sprite = art_sprite(painter->art, rail, 0, scale);
    sprite.x = right ? (float)(layout->field.x + layout->field.width) + half : (float)layout->field.x - half;
    sprite.tint = 0xFF90A4C0U;
    for (int32_t top = 0; top < layout->window.height; top += pitch) {
        sprite.y = (float)top + (float)pitch / 2;
        draw_sprite(painter->list, DEPTH_CRATERS, &sprite);
    }
}

static void paint_side(const Painter *over_field, const Layout *layout, bool right, const Row *rows, int32_t count,
                       Chart *chart)
{
    const int32_t field_end = layout->field.x + layout->field.width;
    const int32_t height = layout->window.height;
    PixelRect pane = {right ? field_end : 0, 0, right ? layout->window.width - field_end : layout->field.x, height};
    if (pane.width <= 0) {
        return;
    }
    Painter column = *over_field;
    column.unit = layout->unit;
    column.player = right;
    column.x = right ? (float)field_end + (RAIL_WIDTH + PANEL_MARGIN) * column.unit
                     : (float)layout->field.x - (RAIL_WIDTH + PANEL_MARGIN + PANEL_WIDTH) * column.unit;
    column.y = ((float)height - COLUMN_HEIGHT * column.unit) / 2;
    for (int32_t i = 0; i < int_max(count, 1); i++) {
        const int32_t end = i + 1 < count ? (int32_t)(column.y + (rows[i + 1].top - PANE_LEAD) * column.unit) : height;
        pane.height = end - pane.y;
        open_pane(&column, layout, pane);
        paint_rail(&column, layout, right);
        pane.y = end;
        if (i < count) {
            Painter panel = painter_at(&column, 0, rows[i].top);
            panel.x = roundf(panel.x);
            panel.y = roundf(panel.y);
            if (rows[i].paint) {
                rows[i].paint(&panel);
            } else {
                panel_stage(&panel, chart);
            }
        }
    }
}

// In a tall window, a player's panels stand side by side. The band with nobody's has the logo, and a challenge's
// panels.
static void paint_band(const Painter *over_field, const Layout *layout, int32_t player, PixelRect rect)
{
    open_pane(over_field, layout, rect);
    if (player >= layout->bands) {
        return;
    }
    Painter band = *over_field;
    band.unit = layout->unit;
    band.player = player;
    band.x = (float)rect.x + ((float)rect.width - BAND_WIDTH * band.unit) / 2;
    band.y = player ? (float)rect.y : (float)rect.height - BAND_HEIGHT * band.unit;
    Painter places[3];
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        places[i] = painter_at(&band, BAND_GAP + (PANEL_WIDTH + BAND_GAP) * (float)i, 12);
    }
    const bool has_wake = band.frame->world->progress.has_wake;
    const Painter lower = painter_at(&places[0], 0, has_wake ? 196 : 174);
    const Painter hull = painter_at(&places[1], 0, has_wake ? 124 : 0);
    const Painter middle = painter_at(&places[1], 0, 60);
    const Painter foot = painter_at(&places[1], 0, 220);
    const Frame *frame = band.frame;
    if (!frame->demonstration && (player == 0 || has_two_players(frame))) {
        panel_score(&places[0]);
        panel_extra_ship(&lower);
        if (has_wake) {
            panel_wake(&places[1]);
        }
        panel_hull(&hull);
        panel_weapons(&places[2]);
    } else if (!frame->demonstration && frame_mode(frame)) {
        Painter logo = painter_at(&places[2], PANEL_WIDTH * 0.1f, 70);
        logo.unit *= 0.8f;
        panel_race(&places[0]);
        panel_mode(&places[1]);
        paint_masthead(&logo);
    } else if (!frame->demonstration) {
        paint_masthead(&middle);
        paint_invitation(&foot);
    }
}

void columns_paint(const Painter *painter, const Layout *layout, Chart *chart)
{
    const bool before = painter->frame->demonstration;
    const Column own = painter->frame->world->progress.has_wake ? COLUMN(WAKE_ROWS) : COLUMN(PLAYER_ROWS);
    const Column left = before ? COLUMN(CONTROLS_ROWS) : own;
    const Column about = frame_mode(painter->frame) ? COLUMN(MODE_ROWS) : COLUMN(TARGET_ROWS);
    const Column right = before ? COLUMN(ADVICE_ROWS) : has_two_players(painter->frame) ? own : about;
    paint_side(painter, layout, false, left.rows, layout->columns >= 1 ? left.count : 0, chart);
    paint_side(painter, layout, true, right.rows, layout->columns == 2 ? right.count : 0, chart);

    const PixelRect field = layout->field;
    const int32_t foot = field.y + field.height;
    paint_band(painter, layout, 0, (PixelRect){field.x, 0, field.width, field.y});
    paint_band(painter, layout, 1, (PixelRect){field.x, foot, field.width, layout->window.height - foot});
}
