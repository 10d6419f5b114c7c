// Entities: pools that hand out safe handles, and hull points.
//
// A pool is only the bookkeeping. Its owner keeps the entities' data beside it, in arrays that stay dense: the live
// ones are always indices 0 to count - 1, so a loop over them never skips. An index changes when another entity is
// destroyed; a handle does not, and it stops resolving once its entity is gone, even if the slot is used again.
//
// A pool is an array with no pointers in it, so it can be part of a state that is copied:
//
//     PoolCell pool[POOL_CELLS(MAX_ROCKS)];
//     Rock rocks[MAX_ROCKS];
#pragma once

#include "ionwake/engine/text/names.h"

// A slot in the low half and its generation in the high half. Zero is no entity.
typedef uint32_t Handle;

enum { POOL_MAX_CAPACITY = 0xFFFE };
#define POOL_CELLS(capacity) ((capacity) + 1)

// Cell 0 is the head. The others are slots, which is why no handle is zero.
typedef union PoolCell {
    struct {
        uint16_t capacity, count;
        uint16_t used;       // slots beyond this were never touched
        uint16_t first_free; // 0 ends the list
        uint32_t refused;
    } head;
    struct {
        uint16_t generation; // odd while live
        uint16_t link;       // the entity's index while live, else the next free slot
        uint16_t slot_at;    // cell i + 1 also notes which slot has index i
    } slot;
} PoolCell;

typedef struct Hull {
    int32_t points, full;
} Hull;

void pool_init(PoolCell *pool, int32_t capacity);
// Returns the new entity's index, which is the last. A full pool returns NOT_FOUND and counts the refusal.
int32_t pool_spawn(PoolCell *pool);
// The last entity takes the destroyed one's index. Returns the index that it had, from which to move its data.
int32_t pool_destroy(PoolCell *pool, int32_t index);
void pool_clear(PoolCell *pool);

// How many cells were ever used. A copy needs only those.
static inline int32_t pool_cells_used(const PoolCell *pool)
{
    return POOL_CELLS(pool->head.used);
}

static inline int32_t pool_count(const PoolCell *pool)
{
    return pool->head.count;
}

// Counts a spawn that the owner turned down for a reason of its own.
static inline void pool_count_refusal(PoolCell *pool)
{
    pool->head.refused++;
}

// How many spawns have been refused since pool_init.
static inline uint32_t pool_refused(const PoolCell *pool)
{
    return pool->head.refused;
}

static inline Handle pool_handle(const PoolCell *pool, int32_t index)
{
    const uint16_t slot = pool[index + 1].slot.slot_at;
    return (Handle)pool[slot].slot.generation << 16 | slot;
}

// Whether an entity is still there. Unlike pool_find, it takes only a handle that this pool gave out.
static inline bool pool_still_has(const PoolCell *pool, Handle handle)
{
    return pool[handle & 0xFFFF].slot.generation == handle >> 16;
}

// The index of an entity that is known to be there.
static inline int32_t pool_index(const PoolCell *pool, Handle handle)
{
    return pool[handle & 0xFFFF].slot.link;
}

// The entity's index, or NOT_FOUND if it is gone.
static inline int32_t pool_find(const PoolCell *pool, Handle handle)
{
    const uint32_t slot = handle & 0xFFFF;
    const bool live = slot != 0 && slot <= pool->head.used && pool_still_has(pool, handle);
    return live ? pool_index(pool, handle) : NOT_FOUND;
}

Hull hull_full(int32_t points);
// Each returns the points that really changed: a hull stops at empty and at full.
int32_t hull_damage(Hull *hull, int32_t points);
int32_t hull_repair(Hull *hull, int32_t points);
