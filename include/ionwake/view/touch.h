// What the view is told about play by touch.
#pragma once

#include "ionwake/game/actions.h"

// All zero while keys, a pad or the mouse are in use.
typedef struct TouchControls {
    bool shown;
    bool on_right; // the buttons are under the right thumb
    float density; // window pixels for a point, of which a phone has about six to the millimetre
    // Sets of BIT(Action): the buttons that there are, and those that are pressed or switched on.
    uint64_t offered, held;
} TouchControls;

// What to say in place of an English phrase that speaks of keys. Any other is returned as it is.
const char *touch_wording(const char *english);
