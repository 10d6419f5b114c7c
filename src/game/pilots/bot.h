// The bot: it plays each plan out on a copy of the World, and takes the first that gets its ship through unhit.
#pragma once

#include "ionwake/game/proof.h"
#include "tactics.h"

// Hold `dodge` until a tick, then stand still or go after the aim.
typedef struct Plan {
    PlayerInput dodge;
    int32_t until;
    bool then_pursue;
    Aim aim;
} Plan;

// Zeroed, with a World to try things in.
typedef struct Bot {
    World *scratch;
    Plan plans[MAX_PLAYERS];
    Aim whim; // in place of its own aim, until a tick
    int32_t whim_until;
    Deadline deadline; // with no clock, it has none
} Bot;

static inline bool bot_is_late(const Bot *bot)
{
    return bot->deadline.now && bot->deadline.now() > bot->deadline.at;
}

TickInput bot_input(Bot *bot, const World *world, const Content *content);
