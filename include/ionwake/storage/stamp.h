// A stamp identifies a run or a campaign among all that any copy of the game makes. It is the local date and time, and
// six random hex digits: 2027-01-31_235959_c0ffee.
#pragma once

#include "ionwake/engine/text/words.h"

// In strcmp's order, the older stamp comes first.
typedef struct Stamp {
    char text[25];
} Stamp;

Stamp stamp_now(void);
// Reads the stamp that the text begins with, or fails. What it accepts is always safe in a file's name.
bool stamp_parse(const char *text, Stamp *stamp);
// Writes seconds since 1970 as a local time, such as 2027-01-31 23:59. It is empty for 0 or for an absurd date.
Words local_time_words(int64_t date);
