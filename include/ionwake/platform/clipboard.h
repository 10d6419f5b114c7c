// The desktop's clipboard. Both calls need a window to be open.
#pragma once

#include "ionwake/engine/core/base.h"

bool clipboard_write(const char *text);
// Its text, which may be any bytes, and is empty if it holds none. Free it.
char *clipboard_read(void);
