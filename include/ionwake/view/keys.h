// What is printed on the keys and buttons that are bound to each action.
#pragma once

#include "ionwake/game/actions.h"

// In English.
const char *action_label(Action action);

typedef struct Cap {
    char text[48];
    bool on_pad;
    bool clashes; // it does something else too
} Cap;

typedef struct Caps {
    int32_t count;
    Cap items[MAX_BOUND];
} Caps;

typedef struct KeyCaps {
    Caps bindings[BINDING_COUNT];
} KeyCaps;

// What the first key for an action says, for use in a sentence; or its first button, or "?".
static inline const char *key_cap(const KeyCaps *keys, int32_t player, Action action)
{
    const Caps *caps = &keys->bindings[binding_of(player, action)];
    return caps->count > 0 ? caps->items[0].text : "?";
}
