// What each key and button does: as the settings say, and the few that are fixed.
#pragma once

#include "controls.h"
#include "ionwake/engine/text/phrasebook.h"

// What some controls that are down, or were just pressed, ask for. The sets are of BIT(Action).
typedef struct Asked {
    uint64_t players[MAX_PLAYERS]; // the shared actions are the first player's, except joining
    uint64_t menu;
} Asked;

// Each adds what one control does. A key may work for either player; a pad belongs to one. The mouse's buttons are
// numbered as in DIMOUSESTATE.
void bindings_add_key(Asked *asked, const Settings *settings, Control key, ControlsMode mode);
void bindings_add_pad(Asked *asked, const Settings *settings, Control button, int32_t player, ControlsMode mode);
void bindings_add_mouse(Asked *asked, int32_t button);

// Fills in the name of every bound control, as the player's own keyboard or pad has it printed.
void bindings_caps(const Settings *settings, const Phrasebook *phrases, KeyCaps *caps);
// A sentence names an action by its first cap. These make that the one under the player's finger.
void bindings_put_pad_first(KeyCaps *caps);
void bindings_put_mouse_first(KeyCaps *caps, const Phrasebook *phrases);
// Leaves the first player and the shared actions only the caps that a finger has.
void bindings_keep_touch(KeyCaps *caps, const Phrasebook *phrases);
