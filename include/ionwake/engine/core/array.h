// Arrays that grow, for what is built while loading. Nothing that runs in a tick uses them.
#pragma once

#include "ionwake/engine/core/base.h"

// The type of an array of `Type`. It starts zeroed; free its `items`.
#define ARRAY(Type)                                                                                                    \
    struct {                                                                                                           \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                                                  \
        int32_t count, capacity;                                                                                       \
    }

// Adds an item at the end. The items may move, so pointers to them go stale.
#define ARRAY_PUSH(array, ...)                                                                                         \
    do {                                                                                                               \
        (array).items = array_make_room((array).items, (array).count, &(array).capacity, sizeof *(array).items);       \
        (array).items[(array).count++] = (__VA_ARGS__);                                                                \
    } while (0)

// Returns the items, with room for at least one more than `count`.
static inline void *array_make_room(void *items, int32_t count, int32_t *capacity, size_t item_size)
{
    if (count < *capacity) {
        return items;
    }
    *capacity = int_max(16, *capacity * 2);
    return memory_resize(items, (size_t)*capacity, item_size);
}
