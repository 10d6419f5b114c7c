#include "field/field.h"
#include "hud/hud.h"

#include <stdlib.h>

struct View {
    PictureStore *pictures;
    DrawList *list;
    Font *font;
    Art art;
    Layout layout;
    Strips strips;
    Chart chart;
    FramePoint origin; // of the field in the last frame, without the shake, which must not steer the ship
    PixelRect menu_rects[MENU_MAX_ITEMS];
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
    font_destroy(view->font);
    draw_list_destroy(view->list);
    picture_store_destroy(view->pictures);
    free(view);
}

const DrawList *view_draw(View *view, const Frame *frame, int32_t width, int32_t height)
{
    if (width != view->layout.window.width || height != view->layout.window.height || art_is_crowded(&view->art)) {
        view->layout = layout_for(width, height);
        strips_reset(&view->strips, view->pictures);
        art_forget(&view->art);
    }
    const Layout *layout = &view->layout;
    const Painter over_field = {
        view->list,    &view->art,   view->font, frame, (float)layout->field.x, (float)layout->field.y,
        layout->scale, DEPTH_PANELS, 0,
    };
    const Painter in_field = field_painter(&over_field);
    view->origin = (FramePoint){over_field.x - frame->scene->camera.pan * layout->scale, over_field.y};

    draw_list_begin(view->list, width, height, FRAME_UPRIGHT);
    draw_pane(view->list, layout->field);
    if (frame->screen == SCREEN_ENDING) {
        ending_paint(&over_field);
    } else {
        field_paint(&in_field, &view->strips);
    }
    if (frame->screen != SCREEN_ENDING && !screen_is_before_play(frame->screen)) {
        overlay_paint(&over_field, layout->columns);
    }
    screens_paint(&over_field, layout->columns == 0, view->menu_rects);
    columns_paint(&over_field, layout, &view->chart);
    draw_list_end(view->list);
    return view->list;
}

FramePoint view_field_point(const View *view, FramePoint pixel)
{
    const float scale = view->layout.scale > 0 ? view->layout.scale : 1;
    return (FramePoint){(pixel.x - view->origin.x) / scale, (pixel.y - view->origin.y) / scale};
}

int32_t view_menu_item_at(const View *view, FramePoint pixel)
{
    const PixelRect point = {(int32_t)pixel.x, (int32_t)pixel.y, 1, 1};
    for (int32_t i = 0; i < MENU_MAX_ITEMS; i++) {
        if (!pixel_rect_is_empty(pixel_rect_overlap(view->menu_rects[i], point))) {
            return i;
        }
    }
    return NOT_FOUND;
}
