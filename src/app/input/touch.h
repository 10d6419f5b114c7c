// Fingers on the screen, turned into the same intents that keys and the mouse give.
//
// A finger gets its role where it lands, and keeps it until it lifts: so one that slides over a button presses nothing,
// and one that is still down from the game does nothing in the menu that follows.
#pragma once

#include "controls.h"
#include "ionwake/run/run.h"
#include "ionwake/view/view.h"

enum { MAX_FINGERS = 10 };

typedef enum FingerRole { FINGER_LIFTED, FINGER_STEERS, FINGER_ON_BUTTON, FINGER_IN_MENU } FingerRole;

typedef struct Finger {
    FingerRole role;
    int64_t id;
    uint64_t button;       // BIT(Action)
    int64_t landed;        // when, in nanoseconds
    FramePoint origin, at; // window pixels
    FramePoint moved;      // in this frame, in field pixels
    float wander;          // how far it has moved while the one that steers has rested
    bool strayed;          // too far to be a tap
    bool lost;             // the window has changed its size, so `at` means nothing until the next move
} Finger;

// Starts zeroed.
typedef struct Touch {
    bool on; // fingers were used last, so their controls are shown
    Finger fingers[MAX_FINGERS];
    int32_t steering; // of several fingers that could steer, the one that does
    bool has_steered;
    bool focus_locked; // by a tap of its button
    uint64_t held;     // the buttons that are down or locked
} Touch;

// What a frame's fingers are read against.
typedef struct TouchContext {
    const View *view; // as last drawn
    const Run *run;
    bool playing; // or else in a menu
    float gain;   // field pixels that the ship moves, for each that a finger does
    int64_t now;
} TouchContext;

// The BIT(Action) of each button that has a use in this run.
uint64_t touch_buttons_of(const Run *run);
// Adds what the fingers ask for to what the other devices do.
void touch_read(Touch *touch, const DxMessages *messages, TouchContext context, Intents *intents);
