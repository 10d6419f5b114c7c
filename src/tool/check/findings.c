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

// Shows only the first few dozen different ones, since a check flies each script many times.
static void findings_add_print(void *findings, const Error *line)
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

// Leaves out repeats, and what could never be shown even if all before it in the log had been told by other trials.
static void log_add(FindingLog *log, FindingKind kind, const Error *finding)
{
    if (log->counts[kind] == 3 * PROGRAM_MAX_FAULTS) {
        return;
    }
    const uint64_t hash = hash_bytes(finding->text, strlen(finding->text));
    for (int32_t i = 0; i < log->entries.count; i++) {
        if (log->entries.items[i].hash == hash) {
            return;
        }
    }
    const LoggedFinding entry = {kind, hash, text_copy(finding->text)};
    ARRAY_PUSH(log->entries, entry);
    log->counts[kind]++;
}

void log_add_problem(void *log, const Error *problem)
{
    log_add(log, FINDING_PROBLEM, problem);
}

void log_add_note(void *log, const Error *note)
{
    log_add(log, FINDING_NOTE, note);
}

void log_add_print(void *log, const Error *line)
{
    log_add(log, FINDING_PRINT, line);
}

void findings_take_log(Findings *findings, FindingLog *log)
{
    static void (*const ADD[FINDING_KINDS])(void *, const Error *) = {findings_add_problem, findings_add_note,
                                                                      findings_add_print};
    for (int32_t i = 0; i < log->entries.count; i++) {
        Error finding;
        error_set(&finding, "%s", log->entries.items[i].text);
        ADD[log->entries.items[i].kind](findings, &finding);
        free(log->entries.items[i].text);
    }
    free(log->entries.items);
    *log = (FindingLog){0};
}
