// Turns what a player asks for in each frame into their ship's input for each tick.
#pragma once

#include "controls.h"
#include "ionwake/view/view.h"

// Where fingers have sent the ship. It flies there at its own speed, so a quick stroke loses nothing.
typedef struct TouchCourse {
    bool set;
    FramePoint goal;   // field pixels
    Vec2 seen;         // where the ship was in the last tick
    PlayerInput given; // and what it was told then
    Gesture waiting;   // what has happened since then
    float lift;        // how much further up it must go, to be clear of a finger that landed on it
    bool choosing;     // it will take the upgrade at its goal
} TouchCourse;

// Starts zeroed.
typedef struct ShipInput {
    Intent intent;
    uint64_t taps;         // pressed since the last tick; a fast display has frames without one
    uint64_t spent;        // held since a menu used them, and dead until let go
    uint64_t later;        // of each two opposite directions, the one pressed last, which wins while both are held
    int32_t mouse_travel;  // since keys or a stick last steered
    FramePoint mouse_rest; // where it pointed before that travel
    int32_t charge_waits;  // ticks for which a press of Charge has been kept from the ship
    bool follows_mouse;
    FramePoint crosshair; // field pixels
    TouchCourse course;
} ShipInput;

// Call in each frame of play. `pointer` is where the mouse points on the field.
void ship_input_listen(ShipInput *steering, const Intent *intent, FramePoint pointer);
// Call in each frame of a menu, so that the press that leaves it does not also drop a bomb.
void ship_input_stand_by(ShipInput *steering, const Intent *intent);
// Call in each frame in which the game is held, so that the ship does not dart off when it moves again.
void ship_input_drop_course(ShipInput *steering);
// Call in each tick.
PlayerInput ship_input_take(ShipInput *steering, const Ship *ship, const Content *content, bool auto_fire);
