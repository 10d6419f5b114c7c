// The keyboard, the mouse and every gamepad, read through DirectInput and turned into actions.
#pragma once

#include "ionwake/engine/graphics/draw_list.h"
#include "ionwake/platform/dx/window.h"
#include "ionwake/storage/settings.h"
#include "ionwake/view/keys.h"

#define DIRECTIONS (BIT(ACTION_UP) | BIT(ACTION_DOWN) | BIT(ACTION_LEFT) | BIT(ACTION_RIGHT))

// Left for right, up for down, and the other way about. Other actions are dropped.
static inline uint64_t opposite_directions(uint64_t actions)
{
    _Static_assert(ACTION_DOWN == ACTION_UP + 1 && ACTION_RIGHT == ACTION_LEFT + 1, "opposites are neighbours");
    const uint64_t first_of_pair = BIT(ACTION_UP) | BIT(ACTION_LEFT);
    return (actions & first_of_pair) << 1 | (actions >> 1 & first_of_pair);
}

// What the finger that steers, or works a menu, did in one frame. Places are in field pixels for a ship, and in window
// pixels for a menu.
typedef struct Gesture {
    bool landed, tapped;
    bool strayed;          // since it landed, too far to be a tap
    FramePoint origin, at; // where it landed, and where it is or tapped
    FramePoint travel;     // always in field pixels
} Gesture;

// What a player asks for in one frame. The sets are of BIT(Action).
typedef struct Intent {
    uint64_t held;
    uint64_t pressed;         // since the last frame, even if already let go
    int32_t stick_x, stick_y; // up to MOVE_FULL
    int32_t mouse_travel;     // pixels since the last frame
    bool by_touch;
    Gesture finger;
} Intent;

// The mouse and the shared actions are the first player's. Anyone may work a menu.
typedef struct Intents {
    Intent players[MAX_PLAYERS];
    Intent menu;
    Control fresh;    // a key or button that was just pressed, whatever it does; or 0
    bool interrupted; // the window lost the keyboard, or a pad was pulled out
} Intents;

// What the player is doing, which decides what a key may do.
typedef enum ControlsMode {
    CONTROLS_PLAY,   // each control does all that it is bound to
    CONTROLS_TYPING, // keys edit text, or close the console
    CONTROLS_MENU,   // the controls that always work menus give no commands, whatever they are bound to
} ControlsMode;

typedef struct Controls Controls;

// It goes by the settings as they are at each read, so they must outlive it. Null on failure.
Controls *controls_open(DX_HWND window, const Settings *settings, Error *error);
void controls_close(Controls *controls);
// Reads the gamecontrollerdb.txt in the user folder, if there is one. On failure its good lines still count.
bool controls_load_pad_mappings(Controls *controls, const char *user_folder, Error *error);

// Call once after each pump. A key that works a menu or may open one ends the frame's keys, and later ones wait for
// the next call, so that each acts on the screen that the one before it led to.
Intents controls_read(Controls *controls, const DxMessages *messages, ControlsMode mode);
// Call as a game begins. In a game for two, the second pad goes to the second player; all others are the first
// player's. Later, a pad that the first player does not need goes over to the second player when its join button is
// pressed.
void controls_seat(Controls *controls, int32_t players);
