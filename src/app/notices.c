#include "notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { NOTICE_TICKS = 300 };

void notices_post(Notices *notices, const char *format, ...)
{
    char line[sizeof notices->lines[0]];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "%s\n", line);
    if (notices->count < MAX_NOTICES) {
        memcpy(notices->lines[notices->count++], line, sizeof line);
    }
}

const char *notices_advance(Notices *notices, int32_t ticks)
{
    notices->shown += notices->count > 0 ? ticks : 0;
    if (notices->shown >= NOTICE_TICKS) {
        notices->shown = 0;
        memmove(notices->lines[0], notices->lines[1], (size_t)--notices->count * sizeof notices->lines[0]);
    }
    return notices->count > 0 ? notices->lines[0] : NULL;
}
