#include "ionwake/engine/core/entity.h"

#include <assert.h>

void pool_init(PoolCell *pool, int32_t capacity)
{
    assert(capacity > 0 && capacity <= POOL_MAX_CAPACITY);
    *pool = (PoolCell){.head = {.capacity = (uint16_t)capacity}};
}

static uint16_t take_slot(PoolCell *pool)
{
    const uint16_t slot = pool->head.first_free;
    if (slot) {
        pool->head.first_free = pool[slot].slot.link;
        return slot;
    }
    pool[++pool->head.used].slot.generation = 0;
    return pool->head.used;
}

int32_t pool_spawn(PoolCell *pool)
{
    if (pool->head.count == pool->head.capacity) {
        pool_count_refusal(pool);
        return NOT_FOUND;
    }
    const uint16_t slot = take_slot(pool);
    const uint16_t index = pool->head.count++;
    pool[slot].slot.generation++;
    pool[slot].slot.link = index;
    pool[index + 1].slot.slot_at = slot;
    return index;
}

int32_t pool_destroy(PoolCell *pool, int32_t index)
{
    assert(index >= 0 && index < pool->head.count);
    const int32_t last = --pool->head.count;
    const uint16_t freed = pool[index + 1].slot.slot_at;
    const uint16_t moved = pool[last + 1].slot.slot_at;
    pool[index + 1].slot.slot_at = moved;
    pool[moved].slot.link = (uint16_t)index;
    pool[freed].slot.generation++;
    pool[freed].slot.link = pool->head.first_free;
    pool->head.first_free = freed;
    return last;
}

void pool_clear(PoolCell *pool)
{
    while (pool_count(pool) > 0) {
        pool_destroy(pool, pool_count(pool) - 1);
    }
}

Hull hull_full(int32_t points)
{
    return (Hull){points, points};
}

int32_t hull_damage(Hull *hull, int32_t points)
{
    const int32_t lost = int_clamp(points, 0, hull->points);
    hull->points -= lost;
    return lost;
}

int32_t hull_repair(Hull *hull, int32_t points)
{
    const int32_t gained = int_clamp(points, 0, hull->full - hull->points);
    hull->points += gained;
    return gained;
}
