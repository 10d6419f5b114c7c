#include "ionwake/engine/script/reachable.h"

#include <stdlib.h>

void reachable_shut(Reachable *set, const Program *program, int32_t kind, int32_t index)
{
    if (!set->reached[kind]) {
        set->reached[kind] = memory_alloc((size_t)program->declarations[kind].count, sizeof(bool));
    }
    set->reached[kind][index] = true;
}

void reachable_add(Reachable *set, const Program *program, int32_t kind, int32_t index)
{
    ARRAY(Reference) waiting = {0};
    ARRAY_PUSH(waiting, (Reference){.kind = kind, .index = index});
    while (waiting.count > 0) {
        const Reference next = waiting.items[--waiting.count];
        if (reachable_has(set, next.kind, next.index)) {
            continue;
        }
        reachable_shut(set, program, next.kind, next.index);
        for (int32_t at = program->declarations[next.kind].items[next.index].last_reference; at != NOT_FOUND;
             at = program->references.items[at].earlier) {
            ARRAY_PUSH(waiting, program->references.items[at]);
        }
    }
    free(waiting.items);
}

void reachable_free(Reachable *set)
{
    for (int32_t kind = 0; kind < DIALECT_MAX_KINDS; kind++) {
        free(set->reached[kind]);
    }
    *set = (Reachable){0};
}
