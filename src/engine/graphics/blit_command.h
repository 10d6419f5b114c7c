// Turns one DrawCommand into calls of the kernels.
#pragma once

#include "ionwake/engine/graphics/blitter.h"

// Draws what lies inside `part` of the canvas, which is the whole frame, unturned. No pixel outside that part is read
// or written, and each pixel comes out the same however the frame is cut into parts.
void blit_command(Canvas canvas, PixelRect part, const DrawCommand *command, const PictureStore *pictures);
// Sets a part of the canvas to one value, with no blending.
void blit_clear(Canvas canvas, PixelRect rect, Pixel pixel);

// Whether the command is opaque all over its bounds, so that what lies under it need not be drawn.
bool blit_command_hides(const DrawCommand *command, const PictureStore *pictures);
