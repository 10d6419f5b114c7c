// Where an autopilot would like its ship to be if nothing could hurt it, and how it flies there.
#pragma once

#include "ionwake/game/world.h"

enum {
    DIRECTIONS = 8,
    TACTICS_STATION_Y = 530, // where a ship waits, and from where it shoots
};

typedef enum Errand {
    ERRAND_ROAM,
    ERRAND_POUND, // something tough: narrow the fire once there, and use the charge shot
    ERRAND_CLAIM, // a cell of the board
} Errand;

typedef struct Aim {
    Vec2 goal;
    Errand errand;
} Aim;

Aim tactics_aim(const World *world, const Content *content, int32_t player);
// The buttons that go with an aim, wherever the ship is flying.
uint8_t tactics_buttons(const World *world, const Content *content, int32_t player, Aim aim);
PlayerInput tactics_pursue(const World *world, const Content *content, int32_t player, Aim aim);
// As with keys: clockwise from up.
PlayerInput tactics_push(int32_t direction, uint8_t buttons);
// Takes the upgrade that a ship starts on, after a pause in which whoever is watching can read the others.
TickInput tactics_choose_upgrade(const World *world);
