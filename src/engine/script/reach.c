#include "ionwake/engine/script/reach.h"

#include <stdlib.h>

void reach_add(Reach *reach, const Program *program, int32_t kind, int32_t index)
{
    ARRAY(Reference) waiting = {0};
    ARRAY_PUSH(waiting, (Reference){.kind = kind, .index = index});
    while (waiting.count > 0) {
        const Reference next = waiting.items[--waiting.count];
        if (reach_has(reach, next.kind, next.index)) {
            continue;
        }
        if (!reach->reached[next.kind]) {
            reach->reached[next.kind] = memory_alloc((size_t)program->declarations[next.kind].count, sizeof(bool));
        }
        reach->reached[next.kind][next.index] = true;
        for (int32_t at = program->declarations[next.kind].items[next.index].last_reference; at != NOT_FOUND;
             at = program->references.items[at].earlier) {
            ARRAY_PUSH(waiting, program->references.items[at]);
        }
    }
    free(waiting.items);
}

void reach_free(Reach *reach)
{
    for (int32_t kind = 0; kind < DIALECT_MAX_KINDS; kind++) {
        free(reach->reached[kind]);
    }
    *reach = (Reach){0};
}
