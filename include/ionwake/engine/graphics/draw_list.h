// One frame as a list of sprites and rectangles, for the blitter or the GPU to draw.
//
//     draw_list_begin(list, window_width, window_height, FRAME_UPRIGHT);
//     draw_pane(list, field);
//     draw_sprite(list, LAYER_SHIPS, &(Sprite){.picture = ship, .x = 320, .y = 600});
//     draw_list_end(list);
//
// A frame is cut into panes, which clip what is drawn in them and start black. The blitter repaints only the panes that
// differ from the frame before. In a pane, higher layers cover lower ones, and in a layer later commands cover earlier
// ones. Positions are pixels of the frame, not of the pane. Nothing here allocates after draw_list_create.
#pragma once

#include "ionwake/engine/graphics/picture.h"

enum {
    DRAW_MAX_COMMANDS = 49152,
    DRAW_MAX_PANES = 32,
    DRAW_LAYERS = 256,
    DRAW_MAX_COVER = 32, // a layer may draw this many frames' worth of pixels, so that no content can stall drawing
};

typedef enum Blend {
    BLEND_OVER, // covers by its alpha; an opaque picture is simply copied
    BLEND_ADD,  // adds its light
} Blend;

// How far the whole frame is turned clockwise in the window, for a monitor that stands on its side.
typedef enum FrameTurn { FRAME_UPRIGHT, FRAME_TURN_90, FRAME_TURN_180, FRAME_TURN_270 } FrameTurn;

// A field left at 0 changes nothing. Unscaled and unturned, a sprite snaps to whole pixels and is several times quicker
// to draw; otherwise it is filtered bilinearly.
typedef struct Sprite {
    PictureId picture;
    float x, y;             // where its pivot goes
    float scale;            // 0 means 1, so stop drawing what has shrunk to nothing
    float scale_x, scale_y; // on top of scale, along the picture's own axes; 0 means 1, and below 0 mirrors
    float angle;            // radians, clockwise
    Colour tint;            // multiplies the picture; 0 means white. See colour_faded
    Blend blend;
    PixelRect clip; // draws only inside this, as for a gauge; all 0 means the whole pane
} Sprite;

// A sprite or a rectangle, as its consumers read it.
typedef struct DrawCommand {
    PixelRect bounds;  // clipped, and never empty
    PictureId picture; // 0: fill the bounds with the tint
    Pixel tint;        // alpha 0 when it is added, so one blending formula serves both modes
    // The point u, v of the picture's visible part lands on x + u * ux + v * vx, y + u * uy + v * vy.
    float x, y, ux, uy, vx, vy;
} DrawCommand;

typedef struct DrawPane {
    PixelRect rect;
    int32_t first, count; // its stretch of DrawList.order
} DrawPane;

// Read it freely; change it through the functions below.
typedef struct DrawList {
    const PictureStore *pictures;
    int32_t width, height; // of the frame: the window's, swapped by a turn of 90 or 270
    FrameTurn turn;
    int32_t refused;              // commands that did not fit in this frame
    int64_t covered[DRAW_LAYERS]; // pixels drawn in each layer so far

    DrawPane panes[DRAW_MAX_PANES];
    int32_t pane_count, open_pane;
    PixelRect clip; // within the open pane

    int32_t count;
    DrawCommand commands[DRAW_MAX_COMMANDS]; // as submitted
    uint16_t keys[DRAW_MAX_COMMANDS];        // pane * DRAW_LAYERS + layer
    uint16_t order[DRAW_MAX_COMMANDS];       // indices of commands, back to front; made by draw_list_end
    bool ended;
} DrawList;

DrawList *draw_list_create(const PictureStore *pictures);
void draw_list_destroy(DrawList *list);

// Empties the list. Lay the frame out by list->width and list->height afterwards.
void draw_list_begin(DrawList *list, int32_t window_width, int32_t window_height, FrameTurn turn);
// Sorts the list, which can then be drawn any number of times.
void draw_list_end(DrawList *list);

// Sends the commands that follow to the pane with this rectangle, which is new unless it was given before in this
// frame. Panes must not overlap.
void draw_pane(DrawList *list, PixelRect rect);
// Keeps the commands that follow inside this rectangle too, until the next call of this or of draw_pane.
void draw_clip(DrawList *list, PixelRect rect);
void draw_sprite(DrawList *list, int32_t layer, const Sprite *sprite);
void draw_rect(DrawList *list, int32_t layer, PixelRect rect, Colour colour, Blend blend);

// Whether the picture lands pixel on pixel.
static inline bool draw_command_is_aligned(const DrawCommand *command)
{
    return command->ux == 1 && command->vy == 1 && command->uy == 0 && command->vx == 0;
}

typedef struct FramePoint {
    float x, y;
} FramePoint;

// Undoes a command's placing: the point x, y of the frame shows u, v = (x - command->x, y - command->y) times this.
typedef struct PictureSteps {
    float u_per_x, u_per_y, v_per_x, v_per_y;
} PictureSteps;

PictureSteps draw_command_steps(const DrawCommand *command);

// Convert a point between the frame and the window, which differ when the frame is turned.
FramePoint draw_list_to_window(const DrawList *list, FramePoint point);
FramePoint draw_list_from_window(const DrawList *list, FramePoint point);
// The window's size, as it was given to draw_list_begin.
PixelRect draw_list_window(const DrawList *list);
