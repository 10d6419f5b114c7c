// The helm: turns what a player asks for in each frame into their ship's input for each tick.
#pragma once

#include "controls.h"
#include "ionwake/view/view.h"

// Starts zeroed.
typedef struct Helm {
    Intent intent;
    uint64_t taps;        // pressed since the last tick; a fast display has frames without one
    uint64_t spent;       // held since a menu used them, and dead until let go
    int32_t mouse_travel; // since keys or a stick last steered
    bool follows_mouse;
    FramePoint crosshair; // field pixels
} Helm;

// Call in each frame of play. `pointer` is where the mouse points on the field.
void helm_listen(Helm *helm, const Intent *intent, FramePoint pointer);
// Call in each frame of a menu, so that the press that leaves it does not also drop a bomb.
void helm_stand_by(Helm *helm, const Intent *intent);
// Call in each tick.
PlayerInput helm_input(Helm *helm, const Ship *ship, const ShipDef *def, bool auto_fire);
