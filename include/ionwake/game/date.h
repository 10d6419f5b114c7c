// Days of the Gregorian calendar in UTC, for dated modes. A date is one number that reads as it is written: 20270131.
#pragma once

#include "ionwake/engine/text/words.h"

enum { FIRST_DATE = 19700101, LAST_DATE = 99991231, SECONDS_PER_DAY = 24 * 60 * 60 };

bool date_is_real(int32_t date);
// Reads YYYY-MM-DD. The error says what is wrong with any other text.
bool date_parse(const char *text, int32_t *date, Error *error);
// As YYYY-MM-DD.
Words date_words(int32_t date);
// Of a time in seconds since 1970. It stops at FIRST_DATE and LAST_DATE.
int32_t date_of_time(int64_t seconds);
