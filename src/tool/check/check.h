// check: finds what a player of a pack would meet, beyond the faults that keep it from loading.
//
// review.c looks at its files, and flights.c flies it. A *problem* fails the check; a *note* is something that the
// author may well have meant.
#pragma once

#include "../tool.h"

// Starts zeroed.
typedef struct Findings {
    ARRAY(uint64_t) told; // a hash of each, so that none is told twice
    int32_t problems, prints;
    Words doing;            // the trial that is on, which is added to what it finds
    int32_t progress_width; // of the line on the terminal that is to be written over
} Findings;

// Each has a Findings as its context, and writes to stderr.
void findings_add_problem(void *findings, const Error *problem);
void findings_add_note(void *findings, const Error *note);
// Writes over the last such line, if stderr is a terminal. Empty text takes the line away.
void findings_show_progress(Findings *findings, const char *text);

typedef enum FindingKind { FINDING_PROBLEM, FINDING_NOTE, FINDING_PRINT, FINDING_KINDS } FindingKind;

typedef struct LoggedFinding {
    FindingKind kind;
    uint64_t hash;
    char *text;
} LoggedFinding;

// What one trial has found. Trials fly side by side, so each keeps a log, and the logs are then told in order. It
// starts zeroed.
typedef struct FindingLog {
    ARRAY(LoggedFinding) entries;
    int32_t counts[FINDING_KINDS];
} FindingLog;

// Each has a FindingLog as its context.
void log_add_problem(void *log, const Error *problem);
void log_add_note(void *log, const Error *note);
void log_add_print(void *log, const Error *line);
// Adds all that the log holds, and empties it.
void findings_take_log(Findings *findings, FindingLog *log);

// Fails only if the game's own fonts cannot be read, or the pack has gone.
bool review_pack(const Pack *pack, Findings *findings, Error *error);
// --ship and --difficulty narrow the trials.
void fly_trials(const Content *content, const Options *options, Findings *findings);
