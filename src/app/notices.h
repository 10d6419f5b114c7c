// Troubles that do not stop the game. Each goes to stderr at once, and waits its turn at the foot of the field.
#pragma once

#include "ionwake/engine/core/base.h"

// The field has room for about this many letters at full size, so a longer notice is shown a piece at a time.
enum { NOTICE_WIDTH = 78, MAX_NOTICES = 16 };

// Starts zeroed.
typedef struct Notices {
    char lines[MAX_NOTICES][NOTICE_WIDTH + 1];
    int32_t count;
    int32_t shown; // ticks for which the first has been
} Notices;

void notices_post(Notices *notices, const char *format, ...) PRINTF_LIKE(2, 3);
// Posts the error unless `ok`, which it returns.
bool notices_report(Notices *notices, bool ok, const Error *error);
// Posts each fault that it is given.
Reporter notices_reporter(Notices *notices);
// Returns the line to show, or null.
const char *notices_advance(Notices *notices, int32_t ticks);
