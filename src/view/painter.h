// What every part of the view draws with, and the order in which their pictures cover each other.
#pragma once

#include "art.h"
#include "ionwake/view/view.h"
#include "layout.h"

#include <math.h>

typedef enum Depth {
    DEPTH_GROUND,
    DEPTH_CRATERS,
    DEPTH_HAZE,
    DEPTH_GROUND_GLOW,
    DEPTH_GROUND_BACKDROPS,
    DEPTH_GROUND_EFFECTS,
    DEPTH_WAKES,
    DEPTH_STRUCTURE_SHADOWS,
    DEPTH_STRUCTURES,
    DEPTH_STRUCTURE_PARTS,
    DEPTH_DECK_CRATERS,
    DEPTH_MAZES,
    DEPTH_CLOUDS, // under the ground's units, so that no threat is ever veiled
    DEPTH_DIMMING,
    DEPTH_ARC_LIGHT,
    DEPTH_GROUND_SHADOWS,
    DEPTH_GROUND_UNITS,
    DEPTH_GROUND_TURRETS,
    DEPTH_GROUND_LIGHTS,
    DEPTH_LOW_BACKDROPS,
    DEPTH_LOW_EFFECTS,
    DEPTH_GROUND_GHOSTS, // units are drawn again, faintly, over what may veil them
    DEPTH_AIR_SHADOWS,
    DEPTH_BOARD,
    DEPTH_SHARDS,
    DEPTH_SMOKE,
    DEPTH_FLAMES,
    DEPTH_PARTS_BENEATH,
    DEPTH_LARGE_CRAFT,
    DEPTH_PARTS,
    DEPTH_LAMPS,
    DEPTH_FIRE,
    DEPTH_SPARKS,
    DEPTH_SMALL_CRAFT, // over fire, because they can ram
    DEPTH_HIGH_BACKDROPS,
    DEPTH_HIGH_EFFECTS,
    DEPTH_AIR_GHOSTS,
    DEPTH_RIBBONS,
    DEPTH_SHOTS,
    DEPTH_BOLTS,
    DEPTH_FLASH,
    DEPTH_SHIPS,
    DEPTH_PICKUPS,
    DEPTH_NOTICES,
    DEPTH_PANELS,
    DEPTH_BEAMS,
    DEPTH_GLINTS,
    DEPTH_RIMS,
    DEPTH_BULLETS, // over everything in play
    DEPTH_HIT_SHAPES,
    DEPTH_HIT_POINTS,
    DEPTH_SCREENS,
} Depth;

#define COLOUR_TEXT 0xFFEAF6FFU
#define COLOUR_LABEL 0xFF7F9DB8U
#define COLOUR_QUIET 0xFFB8CCE0U
#define COLOUR_ACCENT 0xFF38DCFFU
#define COLOUR_ENEMY 0xFFFF3D8EU
#define COLOUR_GOLD 0xFFFFE060U
#define COLOUR_AMBER 0xFFFFB43CU
#define COLOUR_GREEN 0xFF58F08CU
#define COLOUR_DANGER 0xFFFF5040U
#define COLOUR_BEHIND 0xFFFF8878U
#define COLOUR_GHOST 0xFFA8C0FFU
#define COLOUR_VEIL 0xC0030814U
#define COLOUR_PANEL 0xD8050B16U
#define COLOUR_EDGE 0xFF2B4A68U
#define COLOUR_WELL 0xFF16263AU

// Draws in its own units, from its own origin. It is a small value: copy it to move it.
typedef struct Painter {
    DrawList *list;
    Art *art;
    Font *font;
    const Frame *frame;
    float x, y; // the origin, in window pixels
    float unit; // window pixels
    Depth depth;
    int32_t player; // whose panels it draws
} Painter;

static inline Painter painter_at(const Painter *painter, float x, float y)
{
    Painter moved = *painter;
    moved.x += x * painter->unit;
    moved.y += y * painter->unit;
    return moved;
}

static inline Painter painter_on(const Painter *painter, Depth depth)
{
    Painter moved = *painter;
    moved.depth = depth;
    return moved;
}

// Window pixels for a pixel of art drawn at `size`, where 1 makes a unit a field pixel.
static inline float painter_art_scale(const Painter *painter, float size)
{
    return painter->unit * size / MODEL_PIXELS_PER_FIELD_PIXEL;
}

// In the player's language. A test finds every phrase that is written as tr(painter, "...") or PHRASE("...").
static inline const char *tr(const Painter *painter, const char *english)
{
    return phrasebook_find(painter->frame->phrases, painter->frame->touch.shown ? touch_wording(english) : english);
}

// For text that is already in the player's language, by that language's rules.
static inline Words capitals(const Painter *painter, const char *text)
{
    return phrasebook_capitals(painter->frame->phrases, text);
}

static inline float frame_distance(FramePoint a, FramePoint b)
{
    return sqrtf((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

// From a at 0 to b at 1.
static inline FramePoint frame_between(FramePoint a, FramePoint b, float share)
{
    return (FramePoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

PixelRect painter_rect(const Painter *painter, float x, float y, float width, float height);

void paint_sprite(const Painter *painter, Sprite sprite, float x, float y, Colour tint);
void paint_light(const Painter *painter, Sprite sprite, float x, float y, Colour tint);
void paint_model(const Painter *painter, const Model *model, int32_t frame, float x, float y, float size, Colour tint);
void paint_glow(const Painter *painter, float x, float y, float diameter, Colour colour);
void paint_rect(const Painter *painter, float x, float y, float width, float height, Colour colour);

// lettering.c. A style's size and spacing are in units.

// A text broken into lines.
typedef struct Wrapped {
    int32_t count;
    Words lines[10];
    bool breaks_word; // one was longer than a line
    bool is_cut;      // there were too few lines for all of it
} Wrapped;

// Returns the width.
float paint_text(const Painter *painter, float x, float y, TextStyle style, const char *text);
float text_width(const Painter *painter, TextStyle style, const char *text);
// As paint_text. If it would be wider than `room`, its letters are set closer, and then made smaller.
float paint_text_within(const Painter *painter, float x, float y, float room, TextStyle style, const char *text);
// The same, but rather than be made much smaller it is wrapped, within `height`. `y` is that of its middle.
void paint_block(const Painter *painter, float x, float y, float width, float height, TextStyle style,
                 const char *text);
// Wrapped, and made smaller until it takes no more room than so many lines. `y` is that of the first.
void paint_paragraph(const Painter *painter, float x, float y, float width, int32_t lines, TextStyle style,
                     const char *text);
Wrapped text_wrap(const Painter *painter, TextStyle style, float room, const char *text);
// These tell the frame's TextWatch, if it has one.
void watch_box(const Painter *painter, PlacedKind kind, float x, float y, float width, float height, const char *text);
void watch_shrinking(const Painter *painter, const char *text, float share);
