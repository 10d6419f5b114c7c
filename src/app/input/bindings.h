// What each key and button does: as the settings say, and the few that are fixed.
#pragma once

#include "controls.h"

// What some controls that are down, or were just pressed, ask for. The sets are of BIT(Action).
typedef struct Asked {
    uint64_t players[MAX_PLAYERS]; // the shared actions are the first player's, except joining
    uint64_t menu;
} Asked;

// While text is typed, a key does only what it does to text, or closes the console.
void bindings_add_key(Asked *asked, const Settings *settings, Control key, bool typing);
void bindings_add_pad(Asked *asked, const Settings *settings, Control button, int32_t player);
void bindings_add_mouse(Asked *asked, int32_t button);

// As the player's own keyboard prints them.
void bindings_caps(const Settings *settings, KeyCaps *caps);
