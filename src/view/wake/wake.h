// Drawing the Wake, with a painter of the field. All of it lies under the enemies' bullets.
#pragma once

#include "../field/field.h"
#include "../light.h"

// The colours of one player's Wake, from the faint outside to the bright middle.
typedef struct Hues {
    Colour deep, bright, pale;
} Hues;

static inline Hues hues_of(int32_t player)
{
    return player == 0 ? (Hues){0xFF1058FFU, 0xFF28C4FFU, 0xFFC8F4FFU} : (Hues){0xFF00A050U, 0xFF48F070U, 0xFFDCFFD0U};
}

// The world's tick, less the frame's lag. It wraps round, so that a float holds it exactly enough.
static inline float wake_time(const Frame *frame)
{
    return (float)(frame->world->progress.tick % 36000) - frame->lag;
}

// ribbons.c: the ribbons, and the rims of the bullets that they have ionised
void ribbons_paint(const Painter *field);
// arcs.c: bolts, their light, their medals and their figures
void arcs_paint(const Painter *field);
// gauge.c: a ring round the ship, which is drawn at `at`
void gauge_paint(const Painter *field, int32_t player, FramePoint at);
