// Where the field and the panels go in a window. The field always keeps its shape, and is as large as will fit.
#pragma once

#include "ionwake/engine/graphics/image.h"

// Panels are designed in units, of which a column and a band have these.
enum { COLUMN_WIDTH = 434, COLUMN_HEIGHT = 900, RAIL_WIDTH = 28 };
enum { BAND_WIDTH = 1172, BAND_HEIGHT = 286 };

typedef struct Layout {
    PixelRect window, field;
    float scale;     // window pixels for a field pixel
    int32_t columns; // of panels: one on each side, only the left, or none
    int32_t bands;   // of panels in a tall window: above and below, only above, or none
    float unit;      // window pixels for a unit of the panels
} Layout;

Layout layout_for(int32_t width, int32_t height, bool with_bands);
