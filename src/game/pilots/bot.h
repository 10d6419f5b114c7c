// The bot: it plays each plan out on a copy of the World, and takes the first that gets its ship through unhit.
#pragma once

#include "ionwake/engine/core/deadline.h"
#include "tactics.h"

// Hold `dodge` until a tick, then stand still or go after the aim.
typedef struct Plan {
    PlayerInput dodge;
    int32_t until;
    bool then_pursue;
    Aim aim;
} Plan;

// How far the bot has got in choosing its plans for a tick, so that it can stop at a deadline and go on later.
typedef struct Thought {
    int32_t player;
    int32_t candidate; // which of that player's plans is being tried
    int32_t survived;  // ticks, by that plan so far
    Aim aim;
    Plan best;
    int32_t longest; // ticks that the best survived
} Thought;

// Zeroed, with a World to try things in.
typedef struct Bot {
    World *scratch;
    Plan plans[MAX_PLAYERS];
    Aim whim; // in place of its own aim, until a tick
    int32_t whim_until;
    Thought thought;
} Bot;

// Decides the input for the World's tick. If the deadline comes first it returns false, and must be called again with
// the same World.
bool bot_decide(Bot *bot, const World *world, const Content *content, Deadline deadline, TickInput *input);

// For a pilot that makes plans of its own.

// The input that the ships' plans give for a World, real or imagined.
TickInput bot_follow(const Plan *plans, const World *world, const Content *content);
// Gives one ship the bot's own choice of plan.
void bot_rescue(Bot *bot, const World *world, const Content *content, int32_t player);
// The input of its plans, with a bomb for a ship that only that can save.
TickInput bot_fly(const Bot *bot, const World *world, const Content *content);
