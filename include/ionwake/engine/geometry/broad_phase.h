// The broad phase: narrows many possible collisions down to the few worth testing.
//
// Each column and each row of a coarse grid keeps the set of items that reach into it, as bits. The items near a query
// are those in both its columns and its rows. They come back in the order of their numbers, so the result of a fight
// never depends on how the grid was filled. Whatever lies outside the grid counts as in its border cells.
#pragma once

#include "ionwake/engine/geometry/collision.h"

enum {
    BROAD_PHASE_MAX_ITEMS = 256,
    BROAD_PHASE_CELL = 32, // pixels
    BROAD_PHASE_SIDE = 20, // cells, from the origin
};

// The grid for 64 of the items.
typedef struct BroadPhaseLayer {
    uint64_t columns[BROAD_PHASE_SIDE], rows[BROAD_PHASE_SIDE];
} BroadPhaseLayer;

// It is empty when `layer_count` is 0, and nothing else need be set.
typedef struct BroadPhase {
    int32_t layer_count;
    Bounds reach; // of the cells that hold any item
    BroadPhaseLayer layers[BROAD_PHASE_MAX_ITEMS / 64];
} BroadPhase;

void broad_phase_add(BroadPhase *grid, int32_t item, Bounds bounds);

// Whether a query of these bounds could find anything. Most that could not are ruled out, in four comparisons.
static inline bool broad_phase_reaches(const BroadPhase *grid, Bounds bounds)
{
    const Bounds *reach = &grid->reach;
    return grid->layer_count > 0 && bounds.low.y <= reach->high.y && bounds.high.y >= reach->low.y &&
           bounds.low.x <= reach->high.x && bounds.high.x >= reach->low.x;
}

// Writes every item whose bounds may overlap these, in rising order, and returns how many.
int32_t broad_phase_query(const BroadPhase *grid, Bounds bounds, int32_t items[BROAD_PHASE_MAX_ITEMS]);
