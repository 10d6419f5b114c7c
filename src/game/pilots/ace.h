// The ace: it flies for score. Like the bot it plays plans out on a copy of the World, but where the bot takes the
// first that is safe, the ace takes the one that lays its ribbon across the most fire. It discharges when a trial shows
// that little of a full gauge would be wasted.
#pragma once

#include "bot.h"
#include "ionwake/game/hand_worlds.h"

// Zeroed, with a World for its bot to try things in.
typedef struct Ace {
    Bot bot;                         // holds its plans, and finds it a way out when none of its own is safe
    int32_t full_ticks[MAX_PLAYERS]; // for which each ship's gauge has been nearly full
    HandWorlds helpers;              // for plans that other threads play; the caller's thread uses the bot's World
} Ace;

TickInput ace_input(Ace *ace, const World *world, const Content *content);
