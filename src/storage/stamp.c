#include "ionwake/storage/stamp.h"

#include "ionwake/engine/core/hash.h"
#include "ionwake/platform/clock.h"

#include <string.h>
#include <time.h>

#define LAST_DATE INT64_C(32000000000) // in the year 2984; Windows takes a date past 3000 for a bug

static bool local_time(int64_t date, struct tm *fields)
{
    return date > 0 && date < LAST_DATE && clock_local_time(date, fields);
}

Stamp stamp_now(void)
{
    struct tm now;
    Words date = {"0000-00-00_000000"};
    if (local_time(time(NULL), &now)) {
        (void)strftime(date.text, sizeof date.text, "%Y-%m-%d_%H%M%S", &now);
    }
    const uint32_t chance = (uint32_t)hash_scramble((uint64_t)clock_now()) & 0xFFFFFF;
    Stamp stamp = {""};
    (void)stamp_parse(words_format("%s_%06x", date.text, (unsigned)chance).text, &stamp);
    return stamp;
}

bool stamp_parse(const char *text, Stamp *stamp)
{
    static const Stamp SHAPE = {"0000-00-00_000000_000000"};
    for (size_t i = 0; SHAPE.text[i]; i++) {
        const bool is_digit = (text[i] >= '0' && text[i] <= '9') || (text[i] >= 'a' && text[i] <= 'f');
        if (SHAPE.text[i] == '0' ? !is_digit : text[i] != SHAPE.text[i]) {
            return false;
        }
    }
    *stamp = (Stamp){""};
    memcpy(stamp->text, text, sizeof stamp->text - 1);
    return true;
}

Words local_time_words(int64_t date)
{
    struct tm fields;
    Words words = {""};
    if (local_time(date, &fields)) {
        (void)strftime(words.text, sizeof words.text, "%Y-%m-%d %H:%M", &fields);
    }
    return words;
}
