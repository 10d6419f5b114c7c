// The screens that cover the field: title, pause, win and lose.
#include "hud.h"

#include <string.h>

enum { ITEM_WIDTH = 260, ITEM_HEIGHT = 38, ITEM_PITCH = 46 };

static const float MIDDLE = FIELD_WIDTH / 2.0f;

static void paint_menu(const Painter *painter, float top, PixelRect rects[MENU_MAX_ITEMS])
{
    const Menu *menu = &painter->frame->menu;
    const float left = MIDDLE - ITEM_WIDTH / 2.0f;
    for (int32_t i = 0; i < menu->count; i++) {
        const bool selected = i == menu->selected;
        const float y = top + ITEM_PITCH * (float)i;
        const float middle = y + ITEM_HEIGHT / 2.0f;
        const TextStyle style = {18, selected ? COLOUR_WHITE : 0xFFA0B8D0U, TEXT_CENTRE, .spacing = 3};
        paint_figure(painter, FIGURE_PLATE, left, y, ITEM_WIDTH, ITEM_HEIGHT, selected ? 0xF0104A78U : COLOUR_PANEL);
        paint_figure(painter, FIGURE_PLATE_EDGE, left, y, ITEM_WIDTH, ITEM_HEIGHT,
                     selected ? COLOUR_ACCENT : COLOUR_EDGE);
        paint_text_within(painter, MIDDLE, middle, ITEM_WIDTH - 60, style, words_capitals(menu->items[i].label).text);
        if (menu->items[i].has_choices) {
            paint_text(painter, left + 22, middle, style, "<");
            paint_text(painter, left + ITEM_WIDTH - 22, middle, style, ">");
        } else if (selected) {
            paint_figure(painter, FIGURE_DIAMOND, left + 14, middle - 5, 10, 10, COLOUR_ACCENT);
        }
        rects[i] = painter_rect(painter, left, y, ITEM_WIDTH, ITEM_HEIGHT);
    }
}

static void paint_note(const Painter *painter, float y, Colour colour, const char *text)
{
    paint_text_within(painter, MIDDLE, y, FIELD_WIDTH - 24, (TextStyle){14, colour, TEXT_CENTRE, .outline = true},
                      text);
}

static void paint_keys(const Painter *painter, float y)
{
    const KeyNames *keys = painter->frame->keys;
    paint_note(painter, y, COLOUR_TEXT, words_format("Arrows fly   \xC2\xB7   %s fires", keys->fire).text);
    paint_note(
        painter, y + 22, COLOUR_TEXT,
        words_format("%s bombs   \xC2\xB7   %s charges   \xC2\xB7   %s focuses", keys->bomb, keys->charge, keys->focus)
            .text);
}

static void paint_heading(const Painter *painter, float y, Colour colour, const char *text)
{
    paint_glow(painter, MIDDLE, y, 260, colour_faded(colour, 0.35f));
    paint_text_within(painter, MIDDLE, y, FIELD_WIDTH - 40,
                      (TextStyle){42, COLOUR_TEXT, TEXT_CENTRE, 5, .outline = true}, text);
    paint_rect(painter, MIDDLE - 130, y + 32, 260, 2, colour);
}

static void paint_title(const Painter *painter)
{
    const Model *logo = painter->art->props[PROP_LOGO];
    paint_sprite(painter, art_sprite(painter->art, logo, 0, painter->unit * 500 / (float)logo->cell_width), MIDDLE, 170,
                 COLOUR_WHITE);
    paint_note(painter, 470, COLOUR_GOLD, "Press Enter");
}

static void paint_tally(const Painter *painter, float top)
{
    const World *world = painter->frame->world;
    const Ship *ship = &world->ships[0];
    const int32_t seconds = world->progress.tick / TICKS_PER_SECOND;
    const struct {
        const char *label;
        Words value;
    } rows[] = {
        {"ENEMIES DOWN", words_number(ship->tally.kills)},
        {"BEST CHAIN", words_number(ship->tally.best_chain)},
        {"HITS TAKEN", words_number(ship->tally.hits)},
        {"SHIPS LOST", words_number(ship->tally.deaths)},
        {"TIME", words_format("%d:%02d", seconds / 60, seconds % 60)},
    };
    paint_text(painter, MIDDLE, top, (TextStyle){36, COLOUR_GOLD, TEXT_CENTRE, 2, .outline = true},
               words_number(ship->score).text);
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        const float y = top + 48 + 27 * (float)i;
        paint_text(painter, MIDDLE - 130, y, (TextStyle){14, 0xFFA0B8D0U, .spacing = 2}, rows[i].label);
        paint_text(painter, MIDDLE + 130, y, (TextStyle){.size = 18, COLOUR_TEXT, TEXT_RIGHT}, rows[i].value.text);
    }
}

void screens_paint(const Painter *over_field, bool alone, PixelRect menu_rects[MENU_MAX_ITEMS])
{
    const Painter painter = painter_on(over_field, DEPTH_SCREENS);
    const Screen screen = painter.frame->screen;
    memset(menu_rects, 0, MENU_MAX_ITEMS * sizeof *menu_rects);
    if (screen != SCREEN_PLAY) {
        paint_rect(&painter, 0, 0, FIELD_WIDTH + 1, FIELD_HEIGHT + 1,
                   screen == SCREEN_TITLE ? 0x70030814U : 0xC0030814U);
    }
    if (screen == SCREEN_TITLE) {
        paint_title(&painter);
        paint_menu(&painter, 306, menu_rects);
    } else if (screen == SCREEN_PAUSED) {
        paint_heading(&painter, 190, COLOUR_ACCENT, "PAUSED");
        paint_menu(&painter, 266, menu_rects);
    } else if (screen != SCREEN_PLAY) {
        const bool won = screen == SCREEN_WON;
        paint_heading(&painter, 110, won ? COLOUR_GOLD : COLOUR_DANGER, won ? "VICTORY" : "GAME OVER");
        paint_tally(&painter, 186);
        paint_menu(&painter, 390, menu_rects);
    }
    if (screen == SCREEN_PAUSED || (screen == SCREEN_TITLE && alone)) {
        paint_keys(&painter, 520);
    }
    if (painter.frame->message) {
        paint_rect(&painter, 0, 578, FIELD_WIDTH + 1, 26, COLOUR_PANEL);
        paint_note(&painter, 591, COLOUR_AMBER, painter.frame->message);
    }
}
