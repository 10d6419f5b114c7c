// Troubles that do not stop the game. Each goes to stderr at once, and waits its turn at the foot of the field.
#pragma once

#include "ionwake/engine/base.h"

enum { MAX_NOTICES = 8 };

// Starts zeroed.
typedef struct Notices {
    char lines[MAX_NOTICES][256];
    int32_t count;
    int32_t shown; // ticks for which the first has been
} Notices;

void notices_post(Notices *notices, const char *format, ...) PRINTF_LIKE(2, 3);
// Returns the line to show, or null.
const char *notices_advance(Notices *notices, int32_t ticks);
