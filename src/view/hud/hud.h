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
// overlay.c and screens.c, in field pixels. With no columns, the field must show what they would.
void overlay_paint(const Painter *painter, bool alone);
void screens_paint(const Painter *over_field, bool alone, PixelRect menu_rects[MENU_MAX_ITEMS]);

// Each panel's origin is its top left corner.
void panel_score(const Painter *painter);
void panel_hull(const Painter *painter);
void panel_weapons(const Painter *painter);
void panel_extra_ship(const Painter *painter);
void panel_target(const Painter *painter);
void panel_stage(const Painter *painter, Chart *chart);
void panel_controls(const Painter *painter);
void panel_pickups(const Painter *painter);
void panel_advice(const Painter *painter);

// widgets.c
Words words_capitals(const char *text);
// In groups of three digits.
Words words_number(int64_t number);
Words words_format(const char *format, ...) PRINTF_LIKE(1, 2);
TextStyle style_label(Colour colour, TextAlign align);
Colour hull_colour(float share);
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
