// The screens that cover the field, and their menus. All of them draw in field pixels.
#pragma once

#include "../hud/hud.h"

// Where a menu's items were drawn, and the parts of them that show their values.
typedef struct MenuPlaces {
    int32_t count;
    PixelRect items[MENU_MAX_ITEMS], values[MENU_MAX_ITEMS];
} MenuPlaces;

// Field pixels.
typedef struct MenuLayout {
    float top, width, pitch;
    float row_pitch; // of a table
    float bottom;    // a menu that would go below this is squeezed; 0 is just above the hint
} MenuLayout;

void hangar_paint(const Painter *painter);
// From the middle of its left edge.
void card_paint(const Painter *painter, const MenuItem *item, float width, float height, bool selected);
void missions_paint(const Painter *painter);
void briefing_paint(const Painter *painter);
void records_paint(const Painter *painter);
void showcase_paint(const Painter *painter);
void ending_paint(const Painter *painter);
void credits_paint(const Painter *painter);
void console_paint(const Painter *painter);
void faults_paint(const Painter *painter);
void graph_paint(const Painter *painter);
void menu_paint(const Painter *painter, MenuLayout layout, MenuPlaces *places);
void timeline_paint(const Painter *painter, float width, bool selected); // from the origin, rightwards
void screens_paint(const Painter *over_field, MenuPlaces *places);
