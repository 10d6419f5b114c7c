// The panels beside the field, and all that is written over it.
#pragma once

#include "../figures.h"

enum { PANEL_WIDTH = 372, PANEL_INSET = 18 }; // units

// The stage's overview map, kept between frames. Starts zeroed.
typedef struct Chart {
    uint64_t terrain; // its fingerprint
    PictureId picture;
} Chart;

typedef struct Words {
    char text[TEXT_MAX_LENGTH + 1];
} Words;

// columns.c: everything outside the field
void columns_paint(const Painter *painter, const Layout *layout, Chart *chart);
// These are in field pixels. The field must show what any missing column would.
void overlay_paint(const Painter *painter, int32_t columns);
void banners_paint(const Painter *painter);
void upgrades_paint(const Painter *painter);
void hangar_paint(const Painter *painter);
void ending_paint(const Painter *painter);
void screens_paint(const Painter *over_field, bool alone, PixelRect menu_rects[MENU_MAX_ITEMS]);

// Each panel's origin is its top left corner.
void panel_score(const Painter *painter);
void panel_hull(const Painter *painter);
void panel_weapons(const Painter *painter);
void panel_extra_ship(const Painter *painter);
void panel_target(const Painter *painter);
void panel_stage(const Painter *painter, Chart *chart);
void panel_controls(const Painter *painter);
void panel_second_player(const Painter *painter);
void panel_pickups(const Painter *painter);
void panel_advice(const Painter *painter);

// widgets.c
Words words_capitals(const char *text);
// In groups of three digits.
Words words_number(int64_t number);
Words words_format(const char *format, ...) PRINTF_LIKE(1, 2);
TextStyle style_label(Colour colour, TextAlign align);
Colour hull_colour(float share);
Colour player_colour(int32_t player);
bool has_two_players(const Frame *frame);
// Centred on the field, and made smaller if it would not fit.
void paint_line(const Painter *painter, float y, int32_t size, float spacing, Colour colour, const char *text);
// The ship, level, with its engines burning.
void paint_ship_portrait(const Painter *painter, const ShipDef *def, float x, float y, float size);
// A frame with a heading, and a note at the heading's right.
void paint_panel(const Painter *painter, float height, const char *heading, const char *note, Colour colour);
// A row of slanted cells. Those between `value` and `trail`, both 0 to 1, show white.
typedef struct Gauge {
    float x, y, width, height;
    int32_t cells;
    float value, trail;
    Colour colour;
} Gauge;
void paint_gauge(const Painter *painter, Gauge gauge);
