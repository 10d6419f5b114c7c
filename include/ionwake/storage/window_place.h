// Where the window was when the game was last left: window.ini in the user folder.
//
// The file is only a convenience, so nothing here reports a failure. An empty `folder` means that there is none.
#pragma once

#include "ionwake/platform/dx/window.h"

// No place at all, with a width of 0, if the file is missing or damaged.
DxWindowPlace window_place_load(const char *folder);
// The same from the file's text.
DxWindowPlace window_place_read(const char *text, size_t size);
void window_place_save(const char *folder, DxWindowPlace place);
