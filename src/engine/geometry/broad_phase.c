#include "ionwake/engine/geometry/broad_phase.h"

#include "ionwake/engine/core/bits.h"

#include <assert.h>

static int32_t cell_of(Fixed coordinate)
{
    return int_min(int_max(fixed_floor(coordinate), 0) / BROAD_PHASE_CELL, BROAD_PHASE_SIDE - 1);
}

static void add_to(uint64_t *lanes, Fixed low, Fixed high, uint64_t bit)
{
    for (int32_t cell = cell_of(low), last = cell_of(high); cell <= last; cell++) {
        lanes[cell] |= bit;
    }
}

// Most bounds reach into one or two lanes, so the ends are read outside the loop, whose length is hard to predict.
static uint64_t union_of(const uint64_t *lanes, Fixed low, Fixed high)
{
    const int32_t first = cell_of(low), last = cell_of(high);
    uint64_t set = lanes[first] | lanes[last];
    for (int32_t cell = first + 1; cell < last && set != UINT64_MAX; cell++) {
        set |= lanes[cell];
    }
    return set;
}

// Takes in all the cells from that of `low` to that of `high`. The border cells have no outer edge.
static void widen(Fixed *least, Fixed *most, Fixed low, Fixed high)
{
    const int32_t first = cell_of(low), last = cell_of(high);
    *least = int_min(*least, first == 0 ? INT32_MIN : fixed_from_int(first * BROAD_PHASE_CELL));
    *most = int_max(*most, last == BROAD_PHASE_SIDE - 1 ? INT32_MAX : fixed_from_int((last + 1) * BROAD_PHASE_CELL));
}

void broad_phase_add(BroadPhase *grid, int32_t item, Bounds bounds)
{
    assert(item >= 0 && item < BROAD_PHASE_MAX_ITEMS);
    if (grid->layer_count == 0) {
        grid->reach = (Bounds){{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    }
    widen(&grid->reach.low.x, &grid->reach.high.x, bounds.low.x, bounds.high.x);
    widen(&grid->reach.low.y, &grid->reach.high.y, bounds.low.y, bounds.high.y);
    while (grid->layer_count <= item / 64) {
        grid->layers[grid->layer_count++] = (BroadPhaseLayer){0};
    }
    BroadPhaseLayer *layer = &grid->layers[item / 64];
    add_to(layer->columns, bounds.low.x, bounds.high.x, BIT(item % 64));
    add_to(layer->rows, bounds.low.y, bounds.high.y, BIT(item % 64));
}

int32_t broad_phase_query(const BroadPhase *grid, Bounds bounds, int32_t items[BROAD_PHASE_MAX_ITEMS])
{
    int32_t count = 0;
    for (int32_t i = 0; i < grid->layer_count; i++) {
        const BroadPhaseLayer *layer = &grid->layers[i];
        uint64_t found = union_of(layer->rows, bounds.low.y, bounds.high.y);
        found &= found ? union_of(layer->columns, bounds.low.x, bounds.high.x) : 0;
        for (; found; found &= found - 1) {
            items[count++] = i * 64 + lowest_bit(found);
        }
    }
    return count;
}
