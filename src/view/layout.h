// Where the field and the panels go in a window. The field always keeps its shape, and is as large as will fit.
#pragma once

#include "ionwake/engine/graphics/image.h"
#include "ionwake/view/touch.h"

// Panels are designed in units, of which a column and a band have these.
enum { COLUMN_WIDTH = 434, COLUMN_HEIGHT = 900, RAIL_WIDTH = 28 };
enum { BAND_WIDTH = 1172, BAND_HEIGHT = 286 };

typedef struct Layout {
    PixelRect window, field;
    float scale;     // window pixels for a field pixel
    int32_t columns; // of panels: one on each side, only the left, or none
    int32_t bands;   // of panels in a tall window: above and below, only above, or none
    float unit;      // window pixels for a unit of the panels
    // The rest is 0 unless the game is played by touch.
    float point;      // window pixels for a point, the unit of what fingers must hit
    PixelRect status; // for the score and hull: a strip over the field, or the side that has no buttons
    PixelRect menu;   // beside the field, where that is too small for a menu; or else empty
} Layout;

Layout layout_for(int32_t width, int32_t height, bool with_bands);
// The field is in the middle of a wide window, with a thumb at each side, and near the top of any other.
Layout layout_for_touch(int32_t width, int32_t height, const TouchControls *touch, bool with_menu);

static inline bool layout_has_thumb_sides(const Layout *layout)
{
    return layout->field.y == 0;
}
