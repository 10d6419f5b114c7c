#include "ionwake/engine/geometry/broad_phase.h"

#include <assert.h>

static int32_t cell_of(Fixed coordinate)
{
    return int_clamp(fixed_floor(coordinate) / BROAD_PHASE_CELL, 0, BROAD_PHASE_SIDE - 1);
}

static void add_to(ItemSet *lanes, Fixed low, Fixed high, int32_t item)
{
    for (int32_t cell = cell_of(low), last = cell_of(high); cell <= last; cell++) {
        lanes[cell].words[item / 64] |= (uint64_t)1 << (item % 64);
    }
}

static ItemSet union_of(const ItemSet *lanes, Fixed low, Fixed high)
{
    ItemSet set = {0};
    for (int32_t cell = cell_of(low), last = cell_of(high); cell <= last; cell++) {
        for (int32_t word = 0; word < COUNT_OF(set.words); word++) {
            set.words[word] |= lanes[cell].words[word];
        }
    }
    return set;
}

void broad_phase_add(BroadPhase *grid, int32_t item, Bounds bounds)
{
    assert(item >= 0 && item < BROAD_PHASE_MAX_ITEMS);
    add_to(grid->columns, bounds.low.x, bounds.high.x, item);
    add_to(grid->rows, bounds.low.y, bounds.high.y, item);
}

int32_t broad_phase_query(const BroadPhase *grid, Bounds bounds, int32_t items[BROAD_PHASE_MAX_ITEMS])
{
    const ItemSet across = union_of(grid->columns, bounds.low.x, bounds.high.x);
    const ItemSet down = union_of(grid->rows, bounds.low.y, bounds.high.y);
    int32_t count = 0;
    for (int32_t word = 0; word < COUNT_OF(across.words); word++) {
        int32_t item = word * 64;
        for (uint64_t bits = across.words[word] & down.words[word]; bits; bits >>= 1, item++) {
            if (bits & 1) {
                items[count++] = item;
            }
        }
    }
    return count;
}
