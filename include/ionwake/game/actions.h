// What players can ask for with a key or a button. A binding is one action of one player, or one that they share.
#pragma once

#include "ionwake/game/input.h"

typedef enum Action {
    // Each player has keys of their own for these.
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_BOMB,
    ACTION_CHARGE,
    ACTION_FOCUS,
    // These they share.
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_REWIND,
    ACTION_SLOW,
    ACTION_SHAPES,
    ACTION_HINT,
    ACTION_JOIN,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_GRAPH,
    ACTION_CONSOLE,
    // These are fixed, so that no choice of keys can lock a player out of the menus.
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_CLICK,
    ACTION_ERASE,
    ACTION_COMPLETE,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
} Action;

enum {
    FLIGHT_ACTIONS = ACTION_PAUSE,
    BINDING_COUNT = FLIGHT_ACTIONS + ACTION_ACCEPT,
    MAX_BOUND = 6, // keys and buttons for one action
};

// The first player's actions come first, then the second's, then those that are shared.
static inline int32_t binding_of(int32_t player, Action action)
{
    return (int32_t)action + (player > 0 || action >= ACTION_PAUSE ? FLIGHT_ACTIONS : 0);
}

static inline Action binding_action(int32_t binding)
{
    return (Action)(binding < FLIGHT_ACTIONS ? binding : binding - FLIGHT_ACTIONS);
}
