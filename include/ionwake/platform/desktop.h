// Connecting to the desktop is most of the time that opening a window takes, and shows nothing. So a program can do it
// ahead, while another thread loads and before it knows that it will want a window.
#pragma once

#include "ionwake/engine/core/base.h"

// Returns whether it could. If not, opening the window will say why.
bool desktop_connect(void);
// Call once for each connection that was made. An open window keeps its own.
void desktop_disconnect(void);
