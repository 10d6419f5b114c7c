// What takes the place of the panels while the game is played by touch. Sizes are in points; see Layout.
#pragma once

#include "../hud/hud.h"

// A round button, in window pixels.
typedef struct TouchButton {
    Action action;
    FramePoint centre;
    float radius;
} TouchButton;

typedef struct TouchButtons {
    int32_t count;
    TouchButton items[5];
} TouchButtons;

// buttons.c
TouchButtons touch_buttons_for(const Layout *layout, const TouchControls *touch);
void touch_buttons_paint(const Painter *painter, const Layout *layout, const TouchButtons *buttons);

// status.c: the first player's score, hull and ships
void touch_status_paint(const Painter *painter, const Layout *layout);
