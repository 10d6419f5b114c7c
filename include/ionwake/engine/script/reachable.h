// What some of a program's declarations can lead to: those that they name, call or hold, and so on from there.
#pragma once

#include "ionwake/engine/script/program.h"

// Starts zeroed.
typedef struct Reachable {
    bool *reached[DIALECT_MAX_KINDS]; // by index; null for a kind of which none has been
} Reachable;

// Adds a declaration of a sound program, and all that it leads to.
void reachable_add(Reachable *set, const Program *program, int32_t kind, int32_t index);
// Adds a declaration alone, and keeps later additions from leading on through it.
void reachable_shut(Reachable *set, const Program *program, int32_t kind, int32_t index);
void reachable_free(Reachable *set);

static inline bool reachable_has(const Reachable *set, int32_t kind, int32_t index)
{
    return set->reached[kind] && set->reached[kind][index];
}
