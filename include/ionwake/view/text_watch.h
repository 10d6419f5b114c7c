// Tells where the view puts its text, so that a language can be measured for fit without looking at pictures.
#pragma once

#include "ionwake/engine/graphics/image.h"

typedef enum PlacedKind { PLACED_TEXT, PLACED_PLATE, PLACED_GAUGE } PlacedKind;

// A line of text, or something that text must not cross the edge of.
typedef struct Placed {
    PlacedKind kind;
    const char *text;               // good only during the call
    float left, top, right, bottom; // pixels of the window; for text, of its capitals
    PixelRect clip;                 // outside which it is not seen
    bool on_screen;                 // it is part of a menu's screen, which covers all else
} Placed;

typedef struct TextWatch {
    void (*placed)(void *context, const Placed *placed);
    // The text has been made smaller to fit, to this share of its size. At 0, its end has been left out.
    void (*shrunk)(void *context, const char *text, float share);
    void *context;
} TextWatch;
