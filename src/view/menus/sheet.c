// Screens are designed for the field, and for a pointer. For a finger, their rows are made taller and take whatever
// room the window has: under the field on an upright phone, and beside it on one that lies on its side.
#include "menus.h"

enum {
    FINGER = 44,        // points: the least pitch of rows that are tapped
    HINT_ROOM = 56,     // for two lines
    WIDEST_MENU = 456,  // field pixels
    TALL_PAGE = 340,    // the same: a menu that begins lower than this has a picture over it
    VIEWER_HEADING = 26 // over its timeline
};

static const float LARGEST_ZOOM = 1.25f;
static const float PAGE_SHARE = 0.54f; // of the width of a phone that lies on its side

// A page that is mostly picture, as the hangar is, has more room once its menu is beside it: it is made as large as the
// window's height and about half of its width allow. Returns what is left for the menu.
static PixelRect enlarge_page(Sheet *sheet, const Layout *layout)
{
    const PixelRect window = layout->window;
    const float height = sheet->rows.top + 4; // of the page, since the menu would begin under it
    const float unit =
        fminf(layout->point, fminf((float)window.height / height, (float)window.width * PAGE_SHARE / FIELD_WIDTH));
    if (sheet->rows.top < TALL_PAGE || sheet->rows.bottom > 0 || unit <= sheet->page.unit * 1.2f) {
        return layout->menu;
    }
    sheet->page.unit = unit;
    sheet->page.x = 0;
    sheet->page.y = floorf(((float)window.height - height * unit) / 2);
    const int32_t left = (int32_t)(FIELD_WIDTH * unit);
    return (PixelRect){left, 0, window.width - left, window.height};
}

static Sheet sheet_beside(Sheet sheet, const Layout *layout)
{
    const PixelRect room = enlarge_page(&sheet, layout);
    Painter *menu = &sheet.menu;
    menu->unit = fminf(layout->point * 0.9f, (float)room.width / FIELD_WIDTH);
    menu->x = (float)room.x + ((float)room.width - FIELD_WIDTH * menu->unit) / 2;
    menu->y = 0;
    const float foot = (float)room.height / menu->unit;
    sheet.rows.top = 10;
    sheet.rows.bottom = foot - HINT_ROOM;
    sheet.rows.width = fmaxf(sheet.rows.width, 360);
    sheet.rows.centred = true;
    sheet.hint = painter_at(menu, 0, foot - HINT_ROOM / 2.0f);
    return sheet;
}

// The page begins at the top of the window, and its menu and hint go down to the bottom.
static Sheet sheet_down(Sheet sheet, const Layout *layout)
{
    const float unit = sheet.page.unit;
    const float foot = (float)layout->window.height / unit;
    const float finger = FINGER * layout->point / unit;
    const float zoom = fmaxf(1, fminf(fminf(LARGEST_ZOOM, layout->point / unit), WIDEST_MENU / sheet.rows.width));
    MenuLayout *rows = &sheet.rows;
    sheet.page.y = 0;
    sheet.hint = painter_at(&sheet.page, 0, foot - HINT_ROOM / 2.0f);
    float bottom = foot - HINT_ROOM;
    if (rows->bottom > 0) { // the page's picture is under its menu
        sheet.drop = fmaxf(bottom - MENU_LOWEST, -12);
        bottom = rows->bottom + sheet.drop;
    } else if (bottom - rows->top < 2 * finger) { // such a page has no hints
        bottom = foot;
    }
    sheet.menu = painter_at(&sheet.page, FIELD_WIDTH * (1 - zoom) / 2, 0);
    sheet.menu.unit *= zoom;
    rows->top /= zoom;
    rows->bottom = bottom / zoom;
    return sheet;
}

// The viewer's buttons lie under the field, or as little over it as they can.
static Sheet sheet_under(Sheet sheet, const Layout *layout)
{
    const float foot = (float)(layout->window.height - layout->field.y) / sheet.page.unit;
    const float top = fminf(FIELD_HEIGHT, foot - VIEWER_HEADING - 3 * FINGER * layout->point / sheet.page.unit - 2);
    sheet.drop = top - VIEWER_TOP;
    sheet.rows.top = top + VIEWER_HEADING;
    sheet.rows.bottom = foot;
    return sheet;
}

Sheet sheet_for(const Painter *painter, const Layout *layout, MenuLayout rows)
{
    Sheet sheet = {
        *painter, *painter, painter_at(painter, 0, HINT_Y), rows, .veiled = layout->field, .scale = layout->scale};
    sheet.veiled.width++;
    sheet.veiled.height++;
    if (layout->point == 0 || rows.width == 0) {
        return sheet;
    }
    sheet = !pixel_rect_is_empty(layout->menu)        ? sheet_beside(sheet, layout)
            : painter->frame->screen == SCREEN_VIEWER ? sheet_under(sheet, layout)
                                                      : sheet_down(sheet, layout);
    sheet.rows.least_pitch = FINGER * layout->point / sheet.menu.unit;
    sheet.veiled = layout->window;
    return sheet;
}
