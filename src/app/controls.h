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
    ACTION_JOIN,
} Action;

#define DIRECTIONS (BIT(ACTION_UP) | BIT(ACTION_DOWN) | BIT(ACTION_LEFT) | BIT(ACTION_RIGHT))

// What a player asks for in one frame. The sets are of BIT(Action).
typedef struct Intent {
    uint64_t held;
    uint64_t pressed;         // since the last frame, even if already let go
    int32_t stick_x, stick_y; // up to MOVE_FULL; the directions that a stick presses are only for menus
    uint64_t stick_pressed;
    int32_t mouse_travel; // pixels since the last frame
    bool interrupted;     // the window lost the keyboard, or a pad was pulled out
} Intent;

// The mouse and any interruption are the first player's.
typedef struct Intents {
    Intent players[MAX_PLAYERS];
} Intents;

typedef struct Controls Controls;

// Null on failure.
Controls *controls_open(DX_HWND window, Error *error);
void controls_close(Controls *controls);
// Call once after each pump.
Intents controls_read(Controls *controls, const DxMessages *messages);
// Call as a game begins. Every pad is then the first player's, but that a second pad goes to a second player. Later,
// a spare pad goes over to the second player when its join button is pressed.
void controls_seat(Controls *controls, int32_t players);
// For menus, which anyone may work.
Intent intents_merged(const Intents *intents);
KeyNames controls_key_names(void);
