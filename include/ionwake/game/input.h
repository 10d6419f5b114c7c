// All that players can do to the game in one tick. Keys, pads, the mouse, autopilots and replays all come down to this.
#pragma once

#include "ionwake/engine/core/base.h"

enum { MAX_PLAYERS = 2, MOVE_FULL = 64 };

typedef enum Button { BUTTON_FIRE = 1, BUTTON_BOMB = 2, BUTTON_FOCUS = 4, BUTTON_CHARGE = 8 } Button;

// What a player asks for apart from flying. Replays store these numbers, so a new one goes just before REQUEST_COUNT.
typedef enum Request {
    REQUEST_NONE,
    REQUEST_JOIN,     // as the second player, in the middle of a game
    REQUEST_CONTINUE, // after losing the last ship
    // The practice requests. They count only while the ship flies.
    REQUEST_REFILL,    // the hull, bombs and ships in reserve
    REQUEST_SHIELD_ON, // until the stage ends
    REQUEST_SHIELD_OFF,
    REQUEST_POWER,                         // sets the gun to level 1; add one for each level above that,
    REQUEST_POWER_TOP = REQUEST_POWER + 7, // up to this, for the highest
    REQUEST_LEAVE,                         // the ship is out at once, because its player has gone
    REQUEST_COUNT,
} Request;

static inline bool request_is_for_practice(uint8_t request)
{
    return request >= REQUEST_REFILL && request <= REQUEST_POWER_TOP;
}

typedef struct PlayerInput {
    int8_t move_x, move_y; // a vector longer than MOVE_FULL counts as that long
    uint8_t buttons;       // the Buttons that are held
    uint8_t request;       // a Request; one that makes no sense just now is ignored
} PlayerInput;

typedef struct TickInput {
    PlayerInput players[MAX_PLAYERS];
} TickInput;
