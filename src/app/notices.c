#include "notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { NOTICE_TICKS = 300 };

// It ends with a clause if it can, else with a word, else with a whole UTF-8 character.
static size_t piece_length(const char *text)
{
    if (strlen(text) <= NOTICE_WIDTH) {
        return strlen(text);
    }
    size_t clause = 0;
    size_t word = 0;
    size_t character = NOTICE_WIDTH;
    for (size_t i = 1; i <= NOTICE_WIDTH; i++) {
        character = ((uint8_t)text[i] & 0xC0) != 0x80 ? i : character;
        word = text[i] == ' ' ? i : word;
        clause = text[i] == ' ' && strchr(",;:", text[i - 1]) ? i : clause;
    }
    return clause ? clause : word ? word : character;
}

void notices_post(Notices *notices, const char *format, ...)
{
    Error whole;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(whole.text, sizeof whole.text, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "%s\n", whole.text);
    for (const char *rest = whole.text; *rest && notices->count < MAX_NOTICES; rest += strspn(rest, " ")) {
        const size_t length = piece_length(rest);
        char *line = notices->lines[notices->count++];
        memcpy(line, rest, length);
        line[length] = '\0';
        rest += length;
    }
}

bool notices_report(Notices *notices, bool ok, const Error *error)
{
    if (!ok) {
        notices_post(notices, "%s", error->text);
    }
    return ok;
}

static void post_fault(void *notices, const Error *fault)
{
    notices_post(notices, "%s", fault->text);
}

Reporter notices_reporter(Notices *notices)
{
    return (Reporter){post_fault, notices};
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
