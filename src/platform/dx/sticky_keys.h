// Windows opens a box over the game at five taps of Shift (Sticky Keys), or when Right Shift or Num Lock is held for
// some seconds (Filter Keys, Toggle Keys). Other systems need nothing.
#pragma once

#include <stdbool.h>

// Turns those shortcuts off, or back to what they were, as does the program's exit. A player who has one of the three
// features switched on keeps its shortcut. Nothing is written to the user's profile.
void sticky_keys_suspend(bool suspend);
