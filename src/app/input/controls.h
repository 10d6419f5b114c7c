// The keyboard, the mouse and every gamepad, read through DirectInput and turned into actions.
#pragma once

#include "ionwake/platform/dx/window.h"
#include "ionwake/storage/settings.h"
#include "ionwake/view/keys.h"

#define DIRECTIONS (BIT(ACTION_UP) | BIT(ACTION_DOWN) | BIT(ACTION_LEFT) | BIT(ACTION_RIGHT))

// What a player asks for in one frame. The sets are of BIT(Action).
typedef struct Intent {
    uint64_t held;
    uint64_t pressed;         // since the last frame, even if already let go
    int32_t stick_x, stick_y; // up to MOVE_FULL
    int32_t mouse_travel;     // pixels since the last frame
} Intent;

// The mouse and the shared actions are the first player's. Anyone may work a menu.
typedef struct Intents {
    Intent players[MAX_PLAYERS];
    Intent menu;
    Control fresh;    // a key or button that was just pressed, whatever it does; or 0
    bool interrupted; // the window lost the keyboard, or a pad was pulled out
} Intents;

typedef struct Controls Controls;

// It goes by the settings as they are at each read, so they must outlive it. Null on failure.
Controls *controls_open(DX_HWND window, const Settings *settings, Error *error);
void controls_close(Controls *controls);

// Call once after each pump.
Intents controls_read(Controls *controls, const DxMessages *messages, bool typing);
// Call as a game begins. Every pad is then the first player's, but that a second pad goes to a second player. Later,
// a spare pad goes over to the second player when its join button is pressed.
void controls_seat(Controls *controls, int32_t players);
