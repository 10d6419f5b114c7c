// What a tick tells the author of its scripts: what they "print", and of a "fire" that came to nothing. Like events, it
// is only collected when somebody is watching.
#pragma once

#include "ionwake/engine/script/program.h"
#include "ionwake/engine/text/words.h"

enum { PRINTS_A_TICK = 8 };

typedef struct Print {
    SourcePlace place;
    int32_t count;
    uint32_t texts; // a bit for each item that is the index of a string of the program
    Value items[MAX_PARAMETERS];
} Print;

// A tick's prints. Those past the first few are only counted.
typedef struct Printout {
    int32_t count, tick;
    Print prints[PRINTS_A_TICK];
    bool has_stray_muzzle;    // a pack's enemy in plain view fired nothing, since its muzzle was off the field
    SourcePlace stray_muzzle; // of the last such `fire`
} Printout;

// A line for each print that was kept, and one for all the rest.
int32_t printout_line_count(const Printout *printout);
// As "stage.wake:12: tick 300: hull 0.5". It is plain text, fit for a terminal.
Words printout_line(const Printout *printout, const Program *program, int32_t line);
