// Draws a DrawList with no GPU, into a window's pixels or an image.
#pragma once

#include "ionwake/engine/graphics/draw_list.h"

// Pixels that someone else owns.
typedef struct Canvas {
    Pixel *pixels;
    int32_t width, height;
    int32_t pitch; // pixels from row to row
} Canvas;

// The parts of a canvas that were repainted, in whole panes.
typedef struct Damage {
    PixelRect rects[DRAW_MAX_PANES];
    int32_t count;
} Damage;

// Remembers what it last left on a canvas.
typedef struct Blitter Blitter;

Blitter *blitter_create(void);
void blitter_destroy(Blitter *blitter);

// Brings the canvas, which has the size given to draw_list_begin, up to date with an ended list. Repaints only the
// rows of each pane whose commands or pictures differ from the last call's. A heavy frame is shared among threads
// by parallel_for.
Damage blitter_paint(Blitter *blitter, const DrawList *list, Canvas canvas);
// Makes the next call repaint everything, for when the canvas has lost its pixels.
void blitter_forget(Blitter *blitter);

// Adds a turned copy of a picture, which draws several times quicker than the picture does at that angle. Returns 0 as
// picture_add does, or for a dead handle.
PictureId picture_add_turned(PictureStore *store, PictureId upright, float angle);

// The whole frame as a new opaque image, as a window would show it.
Image blit_screenshot(const DrawList *list);
