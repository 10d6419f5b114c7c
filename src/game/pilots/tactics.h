// Where an autopilot would like its ship to be if nothing could hurt it, and how it flies there.
#pragma once

#include "ionwake/game/world.h"

typedef struct Aim {
    Vec2 goal;
    bool focus; // narrow the fire once there
} Aim;

Aim tactics_aim(const World *world, const Content *content, int32_t player);
PlayerInput tactics_pursue(const Ship *ship, const Content *content, Aim aim);
