// All that players can do to the game in one tick. Keys, pads, the mouse, autopilots and replays all come down to this.
#pragma once

#include "ionwake/engine/core/base.h"

enum { MAX_PLAYERS = 2, MOVE_FULL = 64 };

typedef enum Button { BUTTON_FIRE = 1, BUTTON_BOMB = 2, BUTTON_FOCUS = 4, BUTTON_CHARGE = 8 } Button;

// Stored in replays: add to the end.
typedef enum Request {
    REQUEST_NONE,
    REQUEST_JOIN,
    REQUEST_CONTINUE,
    // These are for practice, and count only while the ship flies.
    REQUEST_REFILL,    // the hull, bombs and ships in reserve
    REQUEST_SHIELD_ON, // until the stage ends
    REQUEST_SHIELD_OFF,
    REQUEST_POWER, // level 1; add one for each level above
} Request;

typedef struct PlayerInput {
    int8_t move_x, move_y; // a vector longer than MOVE_FULL counts as that long
    uint8_t buttons;       // the Buttons that are held
    uint8_t request;       // a Request; one that makes no sense just now is ignored
} PlayerInput;

typedef struct TickInput {
    PlayerInput players[MAX_PLAYERS];
} TickInput;
