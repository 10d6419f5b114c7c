// Troubles that do not stop the game. Each goes to stderr at once, and waits its turn at the foot of the field.
#pragma once

#include "ionwake/engine/core/base.h"

enum { NOTICE_SIZE = 256, MAX_NOTICES = 16 };

// Starts zeroed.
typedef struct Notices {
    char lines[MAX_NOTICES][NOTICE_SIZE];
    int32_t count;
    int32_t shown;     // ticks for which the first has been on screen
    bool is_answering; // whether the first came from notices_answer
} Notices;

void notices_post(Notices *notices, const char *format, ...) PRINTF_LIKE(2, 3);
// Posts the error unless `ok`, which it returns.
bool notices_report(Notices *notices, bool ok, const Error *error);
// Says what came of something that the player has just done. It is shown at once, in place of an earlier answer; any
// other notice that it interrupts has its turn again afterwards.
void notices_answer(Notices *notices, const char *text);
// Answers with the error unless `ok`, which it returns.
bool notices_answer_unless(Notices *notices, bool ok, const Error *error);
// Posts each fault that it is given.
Reporter notices_reporter(Notices *notices);
// Returns the one to show, as it was posted, or null. A longer one stays for longer.
const char *notices_advance(Notices *notices, int32_t ticks);
