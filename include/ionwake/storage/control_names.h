// The keys and the pads' buttons that an action can be bound to, and their names in settings.ini.
#pragma once

#include "ionwake/engine/core/base.h"

enum {
    PAD_CONTROL = 256, // the first of a pad's buttons, in DirectInput's order; the triggers follow them
    PAD_BUTTONS = 10,
    CONTROL_COUNT = PAD_CONTROL + PAD_BUTTONS + 2,
};

// A DIK_ key, or a button of a pad; 0 is none.
typedef uint16_t Control;

// As settings.ini spells it; null for a code that is no control.
const char *control_name(Control control);
