// Smooth white shapes, whose origin is their top left corner.
#pragma once

#include "painter.h"

typedef enum Figure {
    FIGURE_PLATE, // with two corners cut off
    FIGURE_PLATE_EDGE,
    FIGURE_CELL,
    FIGURE_DIAMOND,
    FIGURE_LEFT, // an arrowhead, as is the next
    FIGURE_RIGHT,
    FIGURE_ARC, // clockwise from the top, for `detail` percent of the way round
    FIGURE_CIRCLE,
    FIGURE_NOUGHT,
    FIGURE_CROSS,
    FIGURE_COIN, // lit from the top left, with a raised rim
    FIGURE_STAR,
} Figure;

Sprite figure_sprite(const Painter *painter, Figure figure, float width, float height, int32_t detail);
void paint_figure(const Painter *painter, Figure figure, float x, float y, float width, float height, Colour colour);
