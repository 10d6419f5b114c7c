#include "field/field.h"
#include "menus/menus.h"
#include "touch/touch.h"

#include "ionwake/engine/graphics/blitter.h"

#include <math.h>
#include <stdlib.h>

struct View {
    PictureStore *pictures;
    DrawList *list;
    Font *font;
    Art art;
    Layout layout;
    Strips strips, next_strips; // of this stage, and of the one to come
    Chart chart;
    FramePoint origin; // of the field in the last frame, without the shake, which must not steer the ship
    MenuPlaces places;
    TouchButtons buttons;
    bool whole; // the list is a whole frame, and all its pictures are still there
    // After a change of size, the last whole frame. It stands in, stretched, until there is one of the new size.
    PictureId stand_in;
    bool stand_in_due;
};

View *view_create(const ModelLibrary *library, Rasteriser rasteriser, Error *error)
{
    View *view = memory_alloc(1, sizeof *view);
    view->pictures = picture_store_create();
    view->list = draw_list_create(view->pictures);
    view->font = font_create(rasteriser, view->pictures);
    if (!art_init(&view->art, library, view->pictures, error)) {
        view_free(view);
        return NULL;
    }
    return view;
}

void view_free(View *view)
{
    if (!view) {
        return;
    }
    strips_reset(&view->strips, view->pictures);
    strips_reset(&view->next_strips, view->pictures);
    font_destroy(view->font);
    draw_list_destroy(view->list);
    picture_store_destroy(view->pictures);
    free(view);
}

// All but the letters, the chart and the stand-in.
static void forget_scaled(View *view)
{
    strips_reset(&view->strips, view->pictures);
    strips_reset(&view->next_strips, view->pictures);
    art_forget(&view->art);
}

void view_forget(View *view)
{
    forget_scaled(view);
    picture_store_clear(view->pictures);
    view->whole = false;
}

void view_set_filler(View *view, Filler filler)
{
    view->art.filler = filler;
}

void view_use_pack(View *view, const ModelLibrary *models)
{
    view->art.pack = models;
    view_forget(view);
}

static Layout layout_of(const Frame *frame, int32_t width, int32_t height)
{
    const bool with_menu = frame->screen != SCREEN_PLAY && frame->screen != SCREEN_ENDING;
    return frame->touch.shown ? layout_for_touch(width, height, &frame->touch, with_menu)
                              : layout_for(width, height, !frame->looks.bare_when_tall);
}

// Menus and buttons reach beyond the field, so they are drawn in each pane, which shows its own part of them.
static void paint_for_touch(View *view, const Painter *over_field)
{
    const Frame *frame = over_field->frame;
    const Layout *layout = &view->layout;
    const bool in_play = frame->screen == SCREEN_PLAY;
    view->buttons = in_play ? touch_buttons_for(layout, &frame->touch) : (TouchButtons){0};
    for (int32_t i = 0; i < view->list->pane_count; i++) {
        const PixelRect pane = view->list->panes[i].rect;
        draw_pane(view->list, pane);
        const bool has_status = !pixel_rect_is_empty(pixel_rect_overlap(pane, layout->status));
        if (has_status && !frame->demonstration && (field_is_uncovered(frame) || layout_has_thumb_sides(layout))) {
            touch_status_paint(over_field, layout);
        }
        touch_buttons_paint(over_field, layout, &view->buttons);
        screens_paint(over_field, layout, &view->places);
    }
}

static void make_stand_in(View *view)
{
    const Image image = blit_screenshot(view->list);
    view_forget(view);
    view->stand_in = picture_add(view->pictures, image, (float)image.width / 2, (float)image.height / 2);
}

static const DrawList *draw_stand_in(View *view, const Picture *picture, int32_t width, int32_t height)
{
    // A window's new memory takes twice as long to fill as that which has been used.
    if (!art_has_time(&view->art, 2 * (int64_t)width * height)) {
        return NULL;
    }
    view->stand_in_due = false;
    draw_list_begin(view->list, width, height, FRAME_UPRIGHT);
    draw_pane(view->list, (PixelRect){0, 0, width, height});
    draw_rect(view->list, DEPTH_GROUND, (PixelRect){0, 0, width, height}, COLOUR_BLACK, BLEND_OVER);
    draw_sprite(
        view->list, DEPTH_PANELS,
        &(Sprite){picture->id, (float)width / 2, (float)height / 2,
                  .scale = fminf((float)width / (float)picture->width, (float)height / (float)picture->height)});
    draw_list_end(view->list);
    return view->list;
}

// Drops the pictures that do not suit this frame's layout, or all if there are too many.
static void begin_frame(View *view, const Frame *frame, int32_t width, int32_t height)
{
    if (frame->deadline.now && !pixel_rect_equal(draw_list_window(view->list), (PixelRect){0, 0, width, height})) {
        if (view->whole) {
            make_stand_in(view);
        }
        view->stand_in_due = true;
    }
    draw_list_begin(view->list, width, height, frame->looks.turn);
    const Layout before = view->layout;
    view->layout = layout_of(frame, view->list->width, view->list->height);
    if (art_is_crowded(&view->art)) {
        art_tidy(&view->art);
    }
    if (!pixel_rect_equal(before.window, view->layout.window) || before.scale != view->layout.scale ||
        art_is_crowded(&view->art)) {
        (picture_get(view->pictures, view->stand_in) ? forget_scaled : view_forget)(view);
    }
    view->whole = false;
    art_begin_frame(&view->art, width * height, frame->deadline);
}

const DrawList *view_draw(View *view, const Frame *frame, int32_t width, int32_t height)
{
    begin_frame(view, frame, width, height);
    const Picture *stand_in = picture_get(view->pictures, view->stand_in);
    if (stand_in && view->stand_in_due && frame->deadline.now) {
        return draw_stand_in(view, stand_in, width, height);
    }
    const Layout *layout = &view->layout;
    view->art.allowance = frame->watch ? 0 : view->art.allowance;
    const Painter over_field = {
        view->list,    &view->art,   view->font, frame, (float)layout->field.x, (float)layout->field.y,
        layout->scale, DEPTH_PANELS, 0,
    };
    const Painter in_field = field_painter(&over_field);
    view->origin = (FramePoint){over_field.x - frame->scene->camera.pan * layout->scale, over_field.y};

    if (!frame->watch && strips_hand_over(&in_field, &view->strips, &view->next_strips)) {
        art_tidy(&view->art);
    }
    draw_pane(view->list, layout->field);
    if (frame->screen == SCREEN_ENDING) {
        ending_paint(&over_field);
    } else if (frame->curtain >= 1) {
        if (view->art.frame > 1) { // the very first frame does not wait for ground that cannot be seen
            strips_prepare(&in_field, &view->strips);
        }
    } else if (!frame->watch) {
        field_paint(&in_field, &view->strips);
    }
    if (frame->screen != SCREEN_ENDING && frame->screen != SCREEN_RESULTS && !frame->demonstration) {
        overlay_paint(&over_field, layout->columns + layout->bands + !pixel_rect_is_empty(layout->status));
    }
    columns_paint(&over_field, layout, &view->chart);
    if (frame->touch.shown) {
        paint_for_touch(view, &over_field);
    } else {
        view->buttons.count = 0;
        draw_pane(view->list, layout->field);
        screens_paint(&over_field, layout, &view->places);
    }
    draw_list_end(view->list);
    view->whole = art_end_frame(&view->art);
    if (view->whole) {
        picture_remove(view->pictures, view->stand_in);
    }
    return view->whole ? view->list : NULL;
}

bool view_is_behind(const View *view)
{
    return view->art.put_off;
}

FramePoint view_field_point(const View *view, FramePoint pixel)
{
    pixel = draw_list_from_window(view->list, pixel);
    const float scale = view->layout.scale > 0 ? view->layout.scale : 1;
    return (FramePoint){(pixel.x - view->origin.x) / scale, (pixel.y - view->origin.y) / scale};
}

MenuSpot view_menu_spot(const View *view, FramePoint pixel, int32_t item)
{
    pixel = draw_list_from_window(view->list, pixel);
    const PixelRect point = {(int32_t)pixel.x, (int32_t)pixel.y, 1, 1};
    for (int32_t i = 0; i < view->places.count; i++) {
        const PixelRect value = view->places.values[i];
        if (item == NOT_FOUND ? pixel_rect_contains(view->places.items[i], point) : item == i) {
            return (MenuSpot){i, (pixel.x - (float)value.x) / (float)int_max(value.width, 1)};
        }
    }
    return (MenuSpot){NOT_FOUND, 0};
}

uint64_t view_touch_button(const View *view, FramePoint pixel)
{
    pixel = draw_list_from_window(view->list, pixel);
    uint64_t found = 0;
    float nearest = 12 * view->layout.point; // a thumb that nobody is watching lands beside its mark
    for (const TouchButton *button = view->buttons.items; button < view->buttons.items + view->buttons.count;
         button++) {
        const float outside = frame_distance(pixel, button->centre) - button->radius;
        found = outside < nearest ? BIT(button->action) : found;
        nearest = fminf(nearest, outside);
    }
    return found;
}

float view_menu_scroll(const View *view)
{
    return view->places.scroll;
}

bool view_menu_scrolls(const View *view)
{
    return view->places.scrolls;
}
