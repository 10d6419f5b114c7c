#include "layout.h"

#include "ionwake/game/content.h"

#include <math.h>

// In points.
enum { THUMB_SIDE = 180, LEAST_STRIP = 44, FULL_STRIP = 64, FULL_DECK = 234 };
// A window's shorter side is taken to have no fewer points than a small phone's, and no more than a tablet's.
enum { FEWEST_POINTS = 300, MOST_POINTS = 800 };

static const float SMALLEST_MENU = 0.72f;  // points for a field pixel, below which a menu is too small to read
static const float SMALLEST_PANELS = 0.8f; // of the size that would fill the window's height

static void fit_bands(Layout *layout)
{
    const float full = (float)layout->field.width / BAND_WIDTH;
    const int32_t spare = layout->window.height - layout->field.height;
    const float fitting = (float)spare / BAND_HEIGHT; // for one band
    layout->bands = int_clamp((int32_t)(fitting / (full * SMALLEST_PANELS)), 0, 2);
    if (layout->bands > 0) {
        layout->unit = fminf(full, fitting / (float)layout->bands);
        const int32_t band = layout->bands == 1 ? (int32_t)(BAND_HEIGHT * layout->unit) : 0;
        layout->field.y = band + (spare - band) / 2;
    }
}

// As large as will fit, at the window's top left.
static void fit_field(Layout *layout, int32_t width, int32_t height)
{
    layout->scale = fmaxf(0.1f, fminf((float)width / FIELD_WIDTH, (float)height / FIELD_HEIGHT));
    layout->field.width = (int32_t)roundf(FIELD_WIDTH * layout->scale);
    layout->field.height = (int32_t)roundf(FIELD_HEIGHT * layout->scale);
}

Layout layout_for(int32_t width, int32_t height, bool with_bands)
{
    Layout layout = {.window = {0, 0, width, height}};
    fit_field(&layout, width, height);
    PixelRect *field = &layout.field;

    const int32_t spare = width - field->width;
    const float full = (float)height / COLUMN_HEIGHT;
    const float fitting = (float)spare / (COLUMN_WIDTH + RAIL_WIDTH); // for one column
    layout.columns = int_clamp((int32_t)(fitting / (full * SMALLEST_PANELS)), 0, 2);
    layout.unit = layout.columns ? fminf(full, fitting / (float)layout.columns) : full;
    const int32_t column = layout.columns == 1 ? (int32_t)((COLUMN_WIDTH + RAIL_WIDTH) * layout.unit) : 0;
    field->x = column + (spare - column) / 2;
    field->y = (height - field->height) / 2;
    if (with_bands) {
        fit_bands(&layout);
    }
    return layout;
}

Layout layout_for_touch(int32_t width, int32_t height, const TouchControls *touch, bool with_menu)
{
    const float shorter = (float)int_min(width, height);
    const float point = fminf(fmaxf(touch->density, shorter / MOST_POINTS), shorter / FEWEST_POINTS);
    Layout layout = {.window = {0, 0, width, height}, .unit = point * 0.4f, .point = point};
    PixelRect *field = &layout.field;
    fit_field(&layout, width, height);
    const int32_t side = (width - field->width) / 2;
    if ((float)side < THUMB_SIDE * point) {
        const int32_t least = (int32_t)ceilf(LEAST_STRIP * point);
        fit_field(&layout, width, height - least);
        field->x = (width - field->width) / 2;
        field->y =
            int_clamp(height - field->height - (int32_t)(FULL_DECK * point), least, (int32_t)ceilf(FULL_STRIP * point));
        layout.status = (PixelRect){field->x, 0, field->width, field->y};
    } else if (with_menu && layout.scale < SMALLEST_MENU * point) {
        field->x = int_max(0, (width - field->width - (int32_t)(FIELD_WIDTH * point)) / 2);
        layout.menu = (PixelRect){field->x + field->width, 0, width - 2 * field->x - field->width, height};
    } else {
        field->x = side;
        layout.status = (PixelRect){touch->on_right ? 0 : side + field->width, 0, side, height};
    }
    return layout;
}
