// Keeping arrays in order. A comparison returns less than, equal to or more than 0, as for qsort.
#pragma once

#include "ionwake/engine/core/array.h"

#include <stdlib.h>
#include <string.h>

typedef int Comparison(const void *a, const void *b);

static inline int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

// One step of a comparison by several keys: returns from it, unless this key is equal.
#define ORDER_BY(comparison)                                                                                           \
    do {                                                                                                               \
        const int order = (comparison);                                                                                \
        if (order != 0) {                                                                                              \
            return order;                                                                                              \
        }                                                                                                              \
    } while (0)

// The index of the first item of an ARRAY that does not come before the key; its count if they all do.
#define SORTED_PLACE(array, key, compare)                                                                              \
    sorted_place((array).items, (array).count, sizeof *(array).items, key, compare)

static inline int32_t sorted_place(const void *items, int32_t count, size_t size, const void *key, Comparison *compare)
{
    int32_t low = 0;
    for (int32_t high = count; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (compare((const char *)items + (size_t)middle * size, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Makes one ARRAY a copy of another. Whatever it held before is not freed.
#define ARRAY_COPY(to, from)                                                                                           \
    do {                                                                                                               \
        (to).items = memory_resize(NULL, (size_t)(from).count, sizeof *(to).items);                                    \
        (to).count = (to).capacity = (from).count;                                                                     \
        if ((from).count > 0) {                                                                                        \
            memcpy((to).items, (from).items, (size_t)(from).count * sizeof *(to).items);                               \
        }                                                                                                              \
    } while (0)

// It takes only one pass over items that are in order already, as those of a file that the game wrote are.
static inline void sort_items(void *items, int32_t count, size_t size, Comparison *compare)
{
    for (size_t i = 1; i < (size_t)count; i++) {
        if (compare((char *)items + (i - 1) * size, (char *)items + i * size) > 0) {
            qsort(items, (size_t)count, size, compare);
            return;
        }
    }
}

// Puts an item into an ARRAY at an index, and moves the later ones up.
#define ARRAY_INSERT(array, index, item)                                                                               \
    do {                                                                                                               \
        ARRAY_PUSH(array, item);                                                                                       \
        memmove(&(array).items[(index) + 1], &(array).items[index],                                                    \
                (size_t)((array).count - 1 - (index)) * sizeof *(array).items);                                        \
        (array).items[index] = (item);                                                                                 \
    } while (0)
