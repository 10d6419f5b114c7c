// Soft shapes to draw light with: lines, discs and rings. Places and sizes are in the painter's units.
#pragma once

#include "painter.h"

// A line that is brightest along its middle and fades to nothing at `width`. Lines that meet end to end show no joint.
typedef struct Stroke {
    float width;
    Colour colour;
    Blend blend;
} Stroke;

void paint_stroke(const Painter *painter, FramePoint from, FramePoint to, Stroke stroke);
// Such a line's round end. It is flatter than paint_glow's disc, so a row of them makes an even band.
void paint_dab(const Painter *painter, FramePoint at, Stroke stroke);
// A disc that is not seen itself, but brightens what lies under it: by up to double, in its middle.
void paint_lamp(const Painter *painter, FramePoint at, float diameter, Colour colour);
// A thin white ring with a dark edge, which shows on any ground.
Sprite rim_sprite(const Painter *painter, float radius);
