// The screens that cover the field, and their menus. All of them draw in field pixels.
#pragma once

#include "../hud/hud.h"

enum { MENU_LOWEST = 604, HINT_Y = 616 };

// Where a menu's items were drawn, and the parts of them that show their values.
typedef struct MenuPlaces {
    int32_t count;
    PixelRect items[MENU_MAX_ITEMS], values[MENU_MAX_ITEMS];
    bool scrolls;
    float scroll; // field pixels
} MenuPlaces;

// Field pixels.
typedef struct MenuLayout {
    float top, width, pitch;
    float row_pitch; // of a table
    float bottom;    // a menu that would go below this is squeezed; 0 is just above the hint
    // These are for a finger.
    float least_pitch; // a menu that cannot be squeezed enough is scrolled
    bool centred;      // between top and bottom
} MenuLayout;

// Where the parts of a screen go.
typedef struct Sheet {
    Painter page; // its heading and picture
    Painter menu;
    Painter hint; // from the middle of its left edge
    MenuLayout rows;
    float drop; // by how much a picture that is not above the menu is moved down
    PixelRect veiled;
    float scale; // window pixels for a field pixel, in which a finger scrolls
} Sheet;

Sheet sheet_for(const Painter *painter, const Layout *layout, MenuLayout rows);

void hangar_paint(const Painter *painter);
// The menu's heading and aside, in a bar along the top.
void title_bar_paint(const Painter *painter);
void lobby_paint(const Painter *painter);
void explanation_paint(const Painter *painter);
void entry_paint(const Painter *painter);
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
void menu_paint(const Sheet *sheet, MenuPlaces *places);
void timeline_paint(const Painter *painter, float width, bool selected); // from the origin, rightwards
void screens_paint(const Painter *over_field, const Layout *layout, MenuPlaces *places);
