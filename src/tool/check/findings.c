#include "check.h"

#include "ionwake/engine/core/hash.h"
#include "ionwake/platform/console.h"

#include <string.h>

void findings_show_progress(Findings *findings, const char *text)
{
    enum { WIDEST = 79 }; // a line that wraps cannot be written over
    if (console_is_terminal() && (*text || findings->progress_width > 0)) {
        (void)fprintf(stderr, "\r%-*.*s\r", findings->progress_width, WIDEST, text);
        findings->progress_width = int_min((int32_t)strlen(text), WIDEST);
    }
}

// Returns whether it was news.
static bool tell(Findings *findings, const char *label, const Error *finding)
{
    const uint64_t hash = hash_bytes(finding->text, strlen(finding->text));
    for (int32_t i = 0; i < findings->told.count; i++) {
        if (findings->told.items[i] == hash) {
            return false;
        }
    }
    ARRAY_PUSH(findings->told, hash);
    findings_show_progress(findings, "");
    const bool in_flight = findings->doing.text[0];
    (void)fprintf(stderr, "%s%s%s%s%s\n", label, finding->text, in_flight ? " (" : "", findings->doing.text,
                  in_flight ? ")" : "");
    return true;
}

void findings_add_problem(void *findings, const Error *problem)
{
    Findings *found = findings;
    found->problems += found->problems < PROGRAM_MAX_FAULTS && tell(found, "", problem);
}

void findings_add_note(void *findings, const Error *note)
{
    Findings *found = findings;
    (void)(found->told.count < PROGRAM_MAX_FAULTS && tell(found, "note: ", note));
}

void findings_add_print(void *findings, const Error *line)
{
    enum { MOST_SHOWN = 40 };
    Findings *found = findings;
    if (found->prints < MOST_SHOWN) {
        found->prints += tell(found, "print: ", line);
    } else if (found->prints == MOST_SHOWN) {
        found->prints +=
            tell(found, "note: ", &(Error){"later prints are left out; \"sim\" shows all those of one flight"});
    }
}
