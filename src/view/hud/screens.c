// The screens that cover the field: title, hangar, pause, win and lose.
#include "hud.h"

#include <string.h>

enum { ITEM_WIDTH = 260, ITEM_HEIGHT = 38, ITEM_PITCH = 46, ROW_PITCH = 27 };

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
        paint_text_within(
            painter, MIDDLE, middle, ITEM_WIDTH - 60, style,
            words_capitals(
                words_format("%s%s", menu->items[i].prefix ? menu->items[i].prefix : "", menu->items[i].label).text)
                .text);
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
    paint_note(painter, y, COLOUR_TEXT, words_format("Arrows fly   \xC2\xB7   %s fires", keys->fire.text).text);
    paint_note(painter, y + 22, COLOUR_TEXT,
               words_format("%s bombs   \xC2\xB7   %s charges   \xC2\xB7   %s focuses", keys->bomb.text,
                            keys->charge.text, keys->focus.text)
                   .text);
    paint_note(painter, y + 52, COLOUR_GREEN,
               words_format("Player 2: %s fly, %s joins and fires, %s bombs, %s charges, %s focuses",
                            keys->second_fly.text, keys->second_fire.text, keys->second_bomb.text,
                            keys->second_charge.text, keys->second_focus.text)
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

// A column of figures, which ends at x.
static void paint_figures(const Painter *painter, const Ship *ship, float x, float top, Colour colour)
{
    const int32_t seconds = painter->frame->world->progress.tick / TICKS_PER_SECOND;
    const Words figures[] = {
        words_number(ship->tally.kills),
        words_number(ship->tally.best_chain),
        words_number(ship->tally.hits),
        words_number(ship->tally.deaths),
        words_format("%d:%02d", seconds / 60, seconds % 60),
    };
    for (int32_t i = 0; i < COUNT_OF(figures); i++) {
        paint_text(painter, x, top + ROW_PITCH * (float)i, (TextStyle){.size = 18, colour, TEXT_RIGHT},
                   figures[i].text);
    }
}

static void paint_tally(const Painter *painter, float top)
{
    static const char *const LABELS[] = {"ENEMIES DOWN", "BEST CHAIN", "HITS TAKEN", "SHIPS LOST", "TIME"};
    const Ship *ships = painter->frame->world->ships;
    paint_line(painter, top, 36, 2, COLOUR_GOLD, words_number(ships[0].score + ships[1].score).text);
    for (int32_t i = 0; i < COUNT_OF(LABELS); i++) {
        paint_text(painter, MIDDLE - 130, top + 48 + ROW_PITCH * (float)i, (TextStyle){14, 0xFFA0B8D0U, .spacing = 2},
                   LABELS[i]);
    }
    if (has_two_players(painter->frame)) {
        paint_figures(painter, &ships[0], MIDDLE + 62, top + 48, player_colour(0));
        paint_figures(painter, &ships[1], MIDDLE + 130, top + 48, player_colour(1));
    } else {
        paint_figures(painter, &ships[0], MIDDLE + 130, top + 48, COLOUR_TEXT);
    }
}

void screens_paint(const Painter *over_field, bool alone, PixelRect menu_rects[MENU_MAX_ITEMS])
{
    const Painter painter = painter_on(over_field, DEPTH_SCREENS);
    const Screen screen = painter.frame->screen;
    memset(menu_rects, 0, MENU_MAX_ITEMS * sizeof *menu_rects);
    if (screen != SCREEN_PLAY && screen != SCREEN_ENDING) {
        paint_rect(&painter, 0, 0, FIELD_WIDTH + 1, FIELD_HEIGHT + 1,
                   screen_is_before_play(screen) ? 0x70030814U : 0xC0030814U);
    }
    if (screen == SCREEN_TITLE) {
        paint_title(&painter);
        paint_menu(&painter, 306, menu_rects);
    } else if (screen == SCREEN_HANGAR) {
        hangar_paint(&painter);
        paint_menu(&painter, 392, menu_rects);
    } else if (screen == SCREEN_PAUSED) {
        paint_heading(&painter, 190, COLOUR_ACCENT, "PAUSED");
        paint_menu(&painter, 266, menu_rects);
    } else if (screen == SCREEN_WON || screen == SCREEN_LOST) {
        const bool won = screen == SCREEN_WON;
        paint_heading(&painter, 110, won ? COLOUR_GOLD : COLOUR_DANGER, won ? "VICTORY" : "GAME OVER");
        paint_tally(&painter, 186);
        paint_menu(&painter, 390, menu_rects);
    }
    if (screen == SCREEN_PAUSED || (screen == SCREEN_TITLE && alone)) {
        paint_keys(&painter, 504);
    }
    if (painter.frame->message) {
        paint_rect(&painter, 0, 578, FIELD_WIDTH + 1, 26, COLOUR_PANEL);
        paint_note(&painter, 591, COLOUR_AMBER, painter.frame->message);
    }
}
