// What each key and button does.
#pragma once

#include "controls.h"
#include "ionwake/platform/dx/dinput.h"

typedef struct Binding {
    DX_DWORD control; // a key, or a button's offset in its device's state
    uint64_t actions;
} Binding;

// Each list ends with a binding that has no actions.
extern const Binding FIRST_KEYS[], SECOND_KEYS[], MOUSE_BUTTONS[], PAD_BUTTONS[];

uint64_t bindings_actions(const Binding *bindings, DX_DWORD control);
