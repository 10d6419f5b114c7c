#include "pools.h"

#include <string.h>

enum { MAX_COLUMNS = 10 };

// An array in the World that has an item for each entity of a pool.
typedef struct PoolColumn {
    uint32_t offset, item_size;
} PoolColumn;

typedef struct WorldPool {
    uint32_t offset;
    int32_t capacity;
    PoolColumn columns[MAX_COLUMNS]; // those that are not needed are zero
} WorldPool;

// clang-format off
#define COLUMN(array) {offsetof(World, array), sizeof((World *)NULL)->array[0]}

// A pool that is listed here is set up, cleared between stages, copied, packed and counted for refusals.
static const WorldPool POOLS[] = {
    {offsetof(World, enemies.pool), MAX_ENEMIES, {COLUMN(enemies.items)}},
    {offsetof(World, shots.pool),   MAX_SHOTS,   {COLUMN(shots.items)}},
    {offsetof(World, pickups.pool), MAX_PICKUPS, {COLUMN(pickups.items)}},
    {offsetof(World, beams.pool),   MAX_BEAMS,   {COLUMN(beams.items)}},
    {offsetof(World, scripts.pool), MAX_SCRIPTS, {COLUMN(scripts.items), COLUMN(scripts.queue)}},
    {offsetof(World, bullets.pool), MAX_BULLETS, {COLUMN(bullets.x), COLUMN(bullets.y), COLUMN(bullets.vx),
                                                  COLUMN(bullets.vy), COLUMN(bullets.direction), COLUMN(bullets.speed),
                                                  COLUMN(bullets.number), COLUMN(bullets.def), COLUMN(bullets.ionised),
                                                  COLUMN(bullets.look)}},
};
// clang-format on

// All that comes before the first pool is small, and is handled whole.
#define HEAD_SIZE offsetof(World, enemies)

typedef struct WorldPart {
    uint32_t offset, size;
} WorldPart;

// The bytes of a World that mean anything.
typedef struct WorldParts {
    int32_t count;
    WorldPart items[3 + COUNT_OF(POOLS) * (1 + MAX_COLUMNS)];
} WorldParts;

static PoolCell *cells_to_change(World *world, const WorldPool *pool)
{
    return (PoolCell *)((char *)world + pool->offset);
}

static const PoolCell *cells_of(const World *world, const WorldPool *pool)
{
    return (const PoolCell *)((const char *)world + pool->offset);
}

void world_reset(World *world)
{
    memset(world, 0, HEAD_SIZE);
    for (const WorldPool *pool = POOLS; pool < POOLS + COUNT_OF(POOLS); pool++) {
        pool_init(cells_to_change(world, pool), pool->capacity);
    }
    world->scripts.queued = 0;
}

void world_clear_pools(World *world)
{
    for (const WorldPool *pool = POOLS; pool < POOLS + COUNT_OF(POOLS); pool++) {
        pool_clear(cells_to_change(world, pool));
    }
    world->scripts.queued = 0;
}

uint32_t world_refused_spawns(const World *world)
{
    uint32_t refused = 0;
    for (const WorldPool *pool = POOLS; pool < POOLS + COUNT_OF(POOLS); pool++) {
        refused += pool_refused(cells_of(world, pool));
    }
    return refused;
}

static void add_part(WorldParts *parts, size_t offset, size_t size)
{
    parts->items[parts->count++] = (WorldPart){(uint32_t)offset, (uint32_t)size};
}

static void list_live_parts(const World *world, WorldParts *parts)
{
    parts->count = 0;
    add_part(parts, 0, HEAD_SIZE);
    add_part(parts, offsetof(World, scripts.queued), sizeof world->scripts.queued);
    if (world->progress.phase == PHASE_FAULT) {
        add_part(parts, offsetof(World, fault), sizeof world->fault);
    }
    for (const WorldPool *pool = POOLS; pool < POOLS + COUNT_OF(POOLS); pool++) {
        const PoolCell *cells = cells_of(world, pool);
        add_part(parts, pool->offset, (size_t)pool_cells_used(cells) * sizeof *cells);
        for (int32_t i = 0; i < MAX_COLUMNS && pool->columns[i].item_size > 0; i++) {
            add_part(parts, pool->columns[i].offset, (size_t)pool_count(cells) * pool->columns[i].item_size);
        }
    }
}

void world_copy(World *to, const World *from)
{
    WorldParts parts;
    list_live_parts(from, &parts);
    for (const WorldPart *part = parts.items; part < parts.items + parts.count; part++) {
        memcpy((char *)to + part->offset, (const char *)from + part->offset, part->size);
    }
}

void *world_pack(const World *world, size_t *size)
{
    WorldParts parts = {0};
    list_live_parts(world, &parts);
    *size = sizeof parts;
    for (int32_t i = 0; i < parts.count; i++) {
        *size += parts.items[i].size;
    }
    WorldParts *pack = memory_alloc(*size, 1);
    *pack = parts;
    char *bytes = (char *)(pack + 1);
    for (const WorldPart *part = parts.items; part < parts.items + parts.count; bytes += part++->size) {
        memcpy(bytes, (const char *)world + part->offset, part->size);
    }
    return pack;
}

void world_unpack(World *world, const void *pack)
{
    const WorldParts *parts = pack;
    const char *bytes = (const char *)(parts + 1);
    for (const WorldPart *part = parts->items; part < parts->items + parts->count; bytes += part++->size) {
        memcpy((char *)world + part->offset, bytes, part->size);
    }
}
