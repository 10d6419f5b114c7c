#include "layout.h"

#include "ionwake/game/content.h"

#include <math.h>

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

Layout layout_for(int32_t width, int32_t height, bool with_bands)
{
    Layout layout = {.window = {0, 0, width, height}};
    layout.scale = fmaxf(0.1f, fminf((float)width / FIELD_WIDTH, (float)height / FIELD_HEIGHT));
    PixelRect *field = &layout.field;
    field->width = (int32_t)roundf(FIELD_WIDTH * layout.scale);
    field->height = (int32_t)roundf(FIELD_HEIGHT * layout.scale);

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
