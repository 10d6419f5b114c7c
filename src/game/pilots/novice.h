// The novice: it sees the field a quarter of a second late, takes everything to fly straight on, misjudges where things
// are, overlooks one bullet in ten, and holds each move for eight ticks. How often it is hit measures how hard a stage
// is.
#pragma once

#include "tactics.h"

enum { NOVICE_GLANCES = 3 };

// Zeroed, with Worlds for what it saw at its last few glances.
typedef struct Novice {
    World *seen[NOVICE_GLANCES];
    int32_t glances;
    Random random;
    TickInput input;
} Novice;

TickInput novice_input(Novice *novice, const World *world, const Content *content);
