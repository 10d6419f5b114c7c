// A stamp names one run, or one file, among all that any copy of the game makes: 2027-01-31_235959_c0ffee.
#pragma once

#include "ionwake/engine/text/words.h"

// Stamps sort by age.
typedef struct Stamp {
    char text[25];
} Stamp;

Stamp stamp_now(void);
// Fails unless the text begins with one, so a stamp is always safe in a file's name.
bool stamp_parse(const char *text, Stamp *stamp);
// Seconds since 1970 as local time, 2027-01-31 23:59; empty for 0 or for nonsense.
Words date_words(int64_t date);
