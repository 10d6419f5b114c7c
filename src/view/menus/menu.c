// A menu's items, from the top down.
#include "menus.h"

#include <math.h>
#include <string.h>

enum { GAP = 5, INSET = 16, VALUE_WIDTH = 210, CAPS_WIDTH = 270, TIMELINE_HEIGHT = 20, TWO_LINES = 38 };
enum { CARD_PITCH = 112 };

// One item, with the painter's origin at the middle of its left edge.
typedef struct ItemSlot {
    Painter painter;
    const MenuItem *item;
    float width, height;
    bool selected;
} ItemSlot;

// From where to where, along an item, its value is shown.
typedef struct Extent {
    float left, width;
} Extent;

static TextStyle lettering(const ItemSlot *slot, int32_t size, TextAlign align, float spacing)
{
    return (TextStyle){size, slot->selected ? COLOUR_WHITE : 0xFFA0B8D0U, align, .spacing = spacing};
}

static void paint_label(const ItemSlot *slot, float room)
{
    paint_block(&slot->painter, INSET, 0, room - INSET - 8, slot->height - 3, lettering(slot, 15, TEXT_LEFT, 1),
                capitals(&slot->painter, slot->item->label.text).text);
}

static void paint_button(const ItemSlot *slot)
{
    paint_block(&slot->painter, slot->width / 2, 0, slot->width - 60, slot->height - 3,
                lettering(slot, 17, TEXT_CENTRE, 3), capitals(&slot->painter, slot->item->label.text).text);
    if (slot->selected) {
        paint_figure(&slot->painter, FIGURE_DIAMOND, 14, -5, 10, 10, COLOUR_ACCENT);
    }
}

static Extent paint_choice(const ItemSlot *slot)
{
    const float width = fminf(VALUE_WIDTH, slot->width / 2) * (slot->item->wide ? 1.45f : 1);
    const Extent extent = {slot->width - width - 6, width};
    const Colour arrows = slot->selected ? COLOUR_ACCENT : COLOUR_LABEL;
    paint_label(slot, extent.left);
    paint_figure(&slot->painter, FIGURE_LEFT, extent.left + 8, -6, 9, 12, arrows);
    paint_figure(&slot->painter, FIGURE_RIGHT, extent.left + width - 17, -6, 9, 12, arrows);
    paint_block(&slot->painter, extent.left + width / 2, 0, width - 46, slot->height - 3,
                (TextStyle){.size = 16, slot->selected ? COLOUR_GOLD : COLOUR_TEXT, TEXT_CENTRE},
                slot->item->value.text);
    return extent;
}

static Extent paint_slider(const ItemSlot *slot)
{
    const Extent extent = {slot->width - VALUE_WIDTH, VALUE_WIDTH - 66};
    paint_label(slot, extent.left);
    paint_gauge(&slot->painter, (Gauge){extent.left, -5, extent.width, 10, 1, slot->item->share, 0,
                                        slot->selected ? COLOUR_ACCENT : COLOUR_LABEL});
    paint_text(&slot->painter, slot->width - INSET, 0,
               (TextStyle){.size = 16, slot->selected ? COLOUR_GOLD : COLOUR_TEXT, TEXT_RIGHT}, slot->item->value.text);
    return extent;
}

static void paint_keys(const ItemSlot *slot)
{
    const Caps *caps = slot->item->caps;
    paint_label(slot, slot->width - CAPS_WIDTH - INSET);
    if (caps && caps->count > 0) {
        paint_caps(&slot->painter, slot->width - INSET, 0, CAPS_WIDTH, caps, CAPS_OF_BOTH);
    } else {
        paint_text_within(&slot->painter, slot->width - INSET, 0, CAPS_WIDTH,
                          (TextStyle){.size = 15, COLOUR_AMBER, TEXT_RIGHT}, slot->item->value.text);
    }
}

// Between a row's label and its value. Too many details for that go on two lines, parted at a dot near their middle.
static void paint_details_beside(const ItemSlot *slot, float x, float room)
{
    const char *text = slot->item->detail.text;
    const char *dot = strstr(text + strlen(text) * 2 / 5, DETAIL_DOT);
    if (!dot || text_width(&slot->painter, lettering(slot, 12, TEXT_LEFT, 0), text) <= room) {
        paint_text_within(&slot->painter, x, 0, room, lettering(slot, 12, TEXT_LEFT, 0), text);
        return;
    }
    const TextStyle style = lettering(slot, 11, TEXT_LEFT, 0);
    paint_text_within(&slot->painter, x, -7, room, style, words_format("%.*s", (int)(dot - text), text).text);
    paint_text_within(&slot->painter, x, 7, room, style, dot + strlen(DETAIL_DOT));
}

static void paint_row(const ItemSlot *slot)
{
    const MenuItem *item = slot->item;
    const bool two_lines = slot->height >= TWO_LINES;
    const float right = slot->width - INSET;
    TextStyle label = lettering(slot, 15, TEXT_LEFT, 0);
    label.colour = item->lit ? COLOUR_GOLD : slot->selected ? COLOUR_WHITE : COLOUR_TEXT;
    paint_text_within(&slot->painter, INSET, two_lines ? -8 : 0, two_lines ? right - 124 : 142, label,
                      item->label.text);
    if (item->crowned) {
        paint_figure(&slot->painter, FIGURE_DIAMOND, 4, -4.5f, 9, 9, COLOUR_GOLD);
    }
    if (two_lines) {
        paint_text_within(&slot->painter, INSET, 10, right - INSET, lettering(slot, 12, TEXT_LEFT, 0),
                          item->detail.text);
    } else {
        paint_details_beside(slot, 166, right - 266);
    }
    paint_text_within(&slot->painter, right, two_lines ? -7 : 0, 96, (TextStyle){.size = 17, COLOUR_GOLD, TEXT_RIGHT},
                      item->value.text);
}

static void paint_mission(const ItemSlot *slot)
{
    const MenuItem *item = slot->item;
    const float right = slot->width - INSET;
    paint_text(&slot->painter, 34, 0, (TextStyle){.size = 14, COLOUR_LABEL, TEXT_RIGHT}, item->legend.text);
    paint_text_within(&slot->painter, 46, 0, right - 184,
                      (TextStyle){.size = 16, slot->selected ? COLOUR_WHITE : COLOUR_TEXT}, item->label.text);
    paint_text_within(&slot->painter, right - 34, 0, 96, (TextStyle){.size = 15, medal_colour(item->medal), TEXT_RIGHT},
                      item->value.text);
    paint_medal(&slot->painter, right - 12, 0, 21, item->medal, true);
}

static Extent paint_item(const ItemSlot *slot)
{
    const Extent whole = {0, slot->width};
    if (slot->item->kind == ITEM_TIMELINE) {
        timeline_paint(&slot->painter, slot->width, slot->selected);
        return whole;
    }
    if (slot->item->kind == ITEM_CARD) {
        card_paint(&slot->painter, slot->item, slot->width, slot->height, slot->selected);
        return whole;
    }
    paint_plate(&slot->painter, 0, -slot->height / 2, slot->width, slot->height,
                slot->selected ? 0xF0104A78U : COLOUR_PANEL,
                slot->selected        ? COLOUR_ACCENT
                : slot->item->crowned ? COLOUR_GOLD
                                      : COLOUR_EDGE);
    switch (slot->item->kind) {
    case ITEM_CHOICE:
        return paint_choice(slot);
    case ITEM_SLIDER:
        return paint_slider(slot);
    case ITEM_KEYS:
        paint_keys(slot);
        break;
    case ITEM_ROW:
        paint_row(slot);
        break;
    case ITEM_MISSION:
        paint_mission(slot);
        break;
    case ITEM_CELL:
        paint_block(&slot->painter, slot->width / 2, 0, slot->width - 6, slot->height - 1,
                    lettering(slot, int_min((int32_t)(slot->height / 2), 22), TEXT_CENTRE, 0), slot->item->label.text);
        break;
    default:
        paint_button(slot);
        break;
    }
    return whole;
}

static float pitch_of(const MenuItem *item, const MenuLayout *layout)
{
    return item->kind == ITEM_TIMELINE                            ? TIMELINE_HEIGHT + GAP
           : item->kind == ITEM_CARD                              ? CARD_PITCH
           : item->kind == ITEM_ROW || item->kind == ITEM_MISSION ? layout->row_pitch
                                                                  : layout->pitch;
}

static float squeezed_pitch(const MenuItem *item, const MenuLayout *layout, float squeeze)
{
    return floorf(fmaxf(pitch_of(item, layout) * squeeze, layout->least_pitch));
}

// Of the items before `end`, once their pitches are multiplied by `squeeze`.
static float height_of(const Menu *menu, const MenuLayout *layout, float squeeze, int32_t end)
{
    float height = 0;
    int32_t column = 0;
    for (const MenuItem *item = menu->items; item < menu->items + end; item++) {
        column = item->kind == ITEM_CELL ? (column + 1) % menu->columns : 0;
        height += column == 0 ? squeezed_pitch(item, layout, squeeze) : 0;
    }
    return height;
}

static float breadth_of(const MenuItem *item)
{
    return item->kind == ITEM_CELL && item->wide ? 2.2f : 1;
}

// Of the row that begins with this item.
static float breadth_of_row(const Menu *menu, int32_t first, int32_t columns)
{
    float breadth = 0;
    for (int32_t i = first; i < first + columns; i++) {
        breadth += i < menu->count ? breadth_of(&menu->items[i]) : 1;
    }
    return breadth;
}

// The items from `first` to before `end`, down from the layout's top.
static void paint_items(const Painter *painter, const MenuLayout *layout, float squeeze, int32_t first, int32_t end,
                        MenuPlaces *places)
{
    const Menu *menu = painter->frame->menu;
    int32_t column = 0;
    float x = 0;
    float y = layout->top;
    for (int32_t i = first; i < end; i++) {
        const MenuItem *item = &menu->items[i];
        const int32_t columns = item->kind == ITEM_CELL ? menu->columns : 1;
        const float pitch = (layout->width + GAP) * breadth_of(item) / breadth_of_row(menu, i - column, columns);
        const float height = squeezed_pitch(item, layout, squeeze) - GAP;
        const ItemSlot slot = {painter_at(painter, (FIELD_WIDTH - layout->width) / 2 + x, y + height / 2), item,
                               pitch - GAP, height, i == menu->selected};
        const Extent value = paint_item(&slot);
        places->items[i] = painter_rect(&slot.painter, 0, -height / 2, columns > 1 ? pitch : slot.width, height + GAP);
        places->values[i] = painter_rect(&slot.painter, value.left, -height / 2, value.width, height);
        column = (column + 1) % columns;
        x = column == 0 ? 0 : x + pitch;
        y += column == 0 ? height + GAP : 0;
    }
}

// `to_field` is the field pixels for one of the painter's units.
static void paint_scrolled(const Painter *painter, MenuLayout layout, float squeeze, float to_field, MenuPlaces *places)
{
    const Menu *menu = painter->frame->menu;
    const MenuItem *last = &menu->items[menu->count - 1];
    const bool pinned = last->pinned && layout.bottom - layout.top > 3.5f * layout.least_pitch;
    const int32_t end = menu->count - pinned;
    const float top = layout.top;
    const float room = layout.bottom - top - (pinned ? squeezed_pitch(last, &layout, squeeze) + GAP : 0);
    const float whole = height_of(menu, &layout, squeeze, end);
    const float to_selected = menu->selected < end ? height_of(menu, &layout, squeeze, menu->selected + 1) : 0;
    const float wanted = menu->scrolled ? menu->scroll / to_field : to_selected + layout.least_pitch / 2 - room;
    const float scroll = fmaxf(0, fminf(wanted, whole - room));
    places->scroll = scroll * to_field;

    const PixelRect window = painter_rect(painter, 0, top, FIELD_WIDTH, room);
    const PixelRect pane = painter->list->clip;
    draw_clip(painter->list, window);
    layout.top = top - scroll;
    paint_items(painter, &layout, squeeze, 0, end, places);
    draw_clip(painter->list, pane);
    for (int32_t i = 0; i < end; i++) {
        places->items[i] = pixel_rect_overlap(places->items[i], window);
    }
    const float x = (FIELD_WIDTH + layout.width) / 2 + 5;
    paint_rect(painter, x, top, 4, room, COLOUR_WELL);
    paint_rect(painter, x, top + room * scroll / whole, 4, room * room / whole, COLOUR_ACCENT);
    layout.top = top + room + GAP;
    paint_items(painter, &layout, squeeze, end, menu->count, places);
}

void menu_paint(const Sheet *sheet, MenuPlaces *places)
{
    const Menu *menu = sheet->menu.frame->menu;
    MenuLayout layout = sheet->rows;
    layout.bottom = layout.bottom > 0 ? layout.bottom : MENU_LOWEST;
    const float room = layout.bottom - layout.top;
    const float fitting = room / (1 + height_of(menu, &layout, 1, menu->count));
    const float squeeze = layout.least_pitch > 0 ? fmaxf(fminf(1, fitting), 0.9f) : fminf(1, fitting);
    const float spare = room - height_of(menu, &layout, squeeze, menu->count);
    places->count = menu->count;
    places->scrolls = spare < -GAP && menu->count > 0;
    if (places->scrolls) {
        paint_scrolled(&sheet->menu, layout, squeeze, sheet->menu.unit / sheet->scale, places);
    } else {
        layout.top += layout.centred ? spare / 2 : 0;
        paint_items(&sheet->menu, &layout, squeeze, 0, menu->count, places);
    }
}
