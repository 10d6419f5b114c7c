// The keyboard, the mouse and every gamepad, read through DirectInput and turned into actions.
#pragma once

#include "ionwake/game/input.h"
#include "ionwake/platform/dx/window.h"
#include "ionwake/view/view.h"

typedef enum Action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_BOMB,
    ACTION_CHARGE,
    ACTION_FOCUS,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_PAUSE,
    ACTION_CLICK,
    ACTION_FULL_SCREEN,
} Action;

// What the player asks for in one frame. The sets are of BIT(Action).
typedef struct Intent {
    uint64_t held;
    uint64_t pressed;         // since the last frame, even if already let go
    int32_t stick_x, stick_y; // up to MOVE_FULL; the directions that a stick presses are only for menus
    uint64_t stick_pressed;
    int32_t mouse_travel; // pixels since the last frame
    bool interrupted;     // the window lost the keyboard, or a pad was pulled out
} Intent;

typedef struct Controls Controls;

// Null on failure.
Controls *controls_open(DX_HWND window, Error *error);
void controls_close(Controls *controls);
// Call once after each pump.
Intent controls_read(Controls *controls, const DxMessages *messages);
KeyNames controls_key_names(void);
