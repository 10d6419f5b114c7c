// What some of a program's declarations can lead to: those that they name, call or hold, and so on from there.
#pragma once

#include "ionwake/engine/script/program.h"

// Starts zeroed.
typedef struct Reach {
    bool *reached[DIALECT_MAX_KINDS]; // by index; null for a kind of which none has been
} Reach;

// Adds a declaration of a sound program, and all that it leads to.
void reach_add(Reach *reach, const Program *program, int32_t kind, int32_t index);
void reach_free(Reach *reach);

static inline bool reach_has(const Reach *reach, int32_t kind, int32_t index)
{
    return reach->reached[kind] && reach->reached[kind][index];
}
