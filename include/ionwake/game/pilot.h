// Autopilots. They play through TickInput alone, under the players' rules, and never continue.
#pragma once

#include "ionwake/game/world.h"

typedef enum PilotKind {
    PILOT_IDLE,   // does nothing
    PILOT_NOVICE, // sees late and steers coarsely
    PILOT_BOT,    // tries its moves on copies of the World first
    PILOT_ACE,    // does the same, for the highest score
    // These three use the Wake with no skill, to show how little that pays.
    PILOT_SWAY,  // flies from side to side whatever comes, and discharges every few seconds
    PILOT_TIMER, // the bot, discharging as often
    PILOT_EAGER, // the bot, discharging whenever it can
} PilotKind;

typedef struct Pilot Pilot;

bool pilot_kind_from_name(const char *name, PilotKind *kind, Error *error);

// One pilot flies every ship in the game.
Pilot *pilot_create(PilotKind kind);
// One that gives this input, of which it keeps a copy, and then nothing.
Pilot *pilot_follow(const TickInput *way, int32_t ticks);
void pilot_free(Pilot *pilot);
// Call once before each step.
TickInput pilot_input(Pilot *pilot, const World *world, const Content *content);
