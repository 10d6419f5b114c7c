#include "notices.h"

#include "ionwake/engine/text/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TURN_TICKS = 300, LETTERS_A_TURN = 78, KEPT_OF_START = 80 };

// A notice that is too long holds a long path, so it loses its middle, and keeps its cause.
static void shorten(char line[NOTICE_SIZE], const char *text)
{
    const size_t length = strlen(text);
    if (length < NOTICE_SIZE) {
        memcpy(line, text, length + 1);
        return;
    }
    size_t start = KEPT_OF_START;
    size_t end = length - (NOTICE_SIZE - KEPT_OF_START - sizeof "...");
    while (start > 0 && utf8_is_continuation(text[start])) {
        start--;
    }
    while (utf8_is_continuation(text[end])) {
        end++;
    }
    memcpy(line, text, start);
    memcpy(line + start, "...", sizeof "...");
    memcpy(line + start + strlen("..."), text + end, length - end + 1);
}

void notices_post(Notices *notices, const char *format, ...)
{
    Error whole;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(whole.text, sizeof whole.text, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "%s\n", whole.text);
    if (notices->count < MAX_NOTICES) {
        shorten(notices->lines[notices->count++], whole.text);
    }
}

bool notices_report(Notices *notices, bool ok, const Error *error)
{
    if (!ok) {
        notices_post(notices, "%s", error->text);
    }
    return ok;
}

void notices_answer(Notices *notices, const char *text)
{
    (void)fprintf(stderr, "%s\n", text);
    if (!notices->is_answering) {
        notices->count = int_min(notices->count + 1, MAX_NOTICES);
        memmove(notices->lines[1], notices->lines[0], (size_t)(notices->count - 1) * sizeof notices->lines[0]);
    }
    shorten(notices->lines[0], text);
    notices->shown = 0;
    notices->is_answering = true;
}

bool notices_answer_unless(Notices *notices, bool ok, const Error *error)
{
    if (!ok) {
        notices_answer(notices, error->text);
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
    if (notices->count == 0) {
        return NULL;
    }
    notices->shown += ticks;
    if (notices->shown >= TURN_TICKS * (1 + utf8_length(notices->lines[0]) / LETTERS_A_TURN)) {
        notices->shown = 0;
        notices->is_answering = false;
        memmove(notices->lines[0], notices->lines[1], (size_t)--notices->count * sizeof notices->lines[0]);
    }
    return notices->count > 0 ? notices->lines[0] : NULL;
}
