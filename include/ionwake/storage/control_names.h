// The keys and the pads' buttons that an action can be bound to, and their names in settings.ini.
#pragma once

#include "ionwake/engine/core/base.h"

// The controls below PAD_CONTROL are keys. A pad's follow: the ten buttons of an Xbox pad in DirectInput's order, its
// two triggers, and then buttons 11 to 32, which only other kinds of stick have.
enum {
    PAD_CONTROL = 256,
    PAD_TRIGGER_CONTROL = PAD_CONTROL + 10,
    PAD_EXTRA_CONTROL = PAD_TRIGGER_CONTROL + 2,
    CONTROL_COUNT = PAD_EXTRA_CONTROL + 22,
};

// A DIK_ key, or a button of a pad; 0 is none.
typedef uint16_t Control;

// As settings.ini spells it; null for a code that is no control.
const char *control_name(Control control);
