// Copying, packing and hashing a World.
#include "ionwake/game/world.h"

#include <string.h>

// The first `count` items of an array in the World.
#define LIVE(array, count)                                                                                             \
    {                                                                                                                  \
        offsetof(World, array), (size_t)(count) * sizeof world->array[0]                                               \
    }
#define LIVE_POOL(pool) LIVE(pool, pool_cells_used(world->pool))

// Hashes a list of fields, each widened to 64 bits.
#define HASH_FIELDS(hash, ...)                                                                                         \
    hash_values(hash, (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

typedef struct WorldPart {
    size_t offset, size;
} WorldPart;

// All of a World that means anything.
typedef struct Parts {
    WorldPart items[23];
} Parts;

static Parts live_parts(const World *world)
{
    const int32_t bullets = pool_count(world->bullets.pool);
    return (Parts){{
        {0, offsetof(World, enemies)},
        LIVE_POOL(enemies.pool),
        LIVE(enemies.items, pool_count(world->enemies.pool)),
        LIVE_POOL(shots.pool),
        LIVE(shots.items, pool_count(world->shots.pool)),
        LIVE_POOL(pickups.pool),
        LIVE(pickups.items, pool_count(world->pickups.pool)),
        LIVE_POOL(beams.pool),
        LIVE(beams.items, pool_count(world->beams.pool)),
        LIVE_POOL(bullets.pool),
        LIVE(bullets.x, bullets),
        LIVE(bullets.y, bullets),
        LIVE(bullets.vx, bullets),
        LIVE(bullets.vy, bullets),
        LIVE(bullets.direction, bullets),
        LIVE(bullets.speed, bullets),
        LIVE(bullets.def, bullets),
        LIVE(bullets.number, bullets),
        {offsetof(World, scripts), offsetof(Scripts, queue)},
        LIVE(scripts.queue, world->scripts.count),
        LIVE_POOL(scripts.pool),
        LIVE(scripts.items, pool_count(world->scripts.pool)),
        {offsetof(World, fault), world->progress.phase == PHASE_FAULT ? sizeof world->fault : 0},
    }};
}

void world_copy(World *to, const World *from)
{
    const Parts parts = live_parts(from);
    for (const WorldPart *part = parts.items; part < parts.items + COUNT_OF(parts.items); part++) {
        memcpy((char *)to + part->offset, (const char *)from + part->offset, part->size);
    }
}

void *world_pack(const World *world, size_t *size)
{
    const Parts parts = live_parts(world);
    *size = sizeof parts;
    for (int32_t i = 0; i < COUNT_OF(parts.items); i++) {
        *size += parts.items[i].size;
    }
    Parts *pack = memory_alloc(*size, 1);
    *pack = parts;
    char *bytes = (char *)(pack + 1);
    for (const WorldPart *part = parts.items; part < parts.items + COUNT_OF(parts.items); bytes += part++->size) {
        memcpy(bytes, (const char *)world + part->offset, part->size);
    }
    return pack;
}

void world_unpack(World *world, const void *pack)
{
    const Parts *parts = pack;
    const char *bytes = (const char *)(parts + 1);
    for (const WorldPart *part = parts->items; part < parts->items + COUNT_OF(parts->items); bytes += part++->size) {
        memcpy((char *)world + part->offset, bytes, part->size);
    }
}

static uint64_t hash_values(uint64_t hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = hash_add(hash, values[i]);
    }
    return hash;
}

// Stored replays hold these hashes, so this list must never change. It leaves out the insides of tasks, which depend
// on how the compiler happens to lay out bytecode; a script that goes astray shows in what it moves and fires.
uint64_t world_hash(const World *world)
{
    const Progress *progress = &world->progress;
    uint64_t hash =
        HASH_FIELDS(progress->random.state, progress->tick, progress->phase, progress->stage, progress->checkpoint,
                    progress->distance, progress->scroll, progress->board.position.own, progress->board.position.other,
                    pool_count(world->enemies.pool), pool_count(world->bullets.pool), pool_count(world->shots.pool),
                    pool_count(world->pickups.pool));
    for (const Ship *s = world->ships; s < world->ships + MAX_PLAYERS; s++) {
        hash = HASH_FIELDS(hash, s->state, s->position.x, s->position.y, s->hull.points, s->reserve, s->bombs, s->power,
                           s->missiles, s->charge, s->safe_ticks, s->score, s->chain, s->upgrades, s->weapons[ROLE_GUN],
                           s->weapons[ROLE_MISSILES]);
    }
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *e = &world->enemies.items[i];
        hash = HASH_FIELDS(hash, e->def, e->state, e->position.x, e->position.y, e->direction, e->speed, e->turret,
                           e->hull.points, e->form);
    }
    const Bullets *b = &world->bullets;
    for (int32_t i = 0; i < pool_count(b->pool); i++) {
        hash = HASH_FIELDS(hash, b->def[i], b->x[i], b->y[i], b->vx[i], b->vy[i]);
    }
    for (int32_t i = 0; i < pool_count(world->shots.pool); i++) {
        const Shot *s = &world->shots.items[i];
        hash = HASH_FIELDS(hash, s->def, s->position.x, s->position.y, s->direction);
    }
    for (int32_t i = 0; i < pool_count(world->pickups.pool); i++) {
        const Pickup *p = &world->pickups.items[i];
        hash = HASH_FIELDS(hash, p->def, p->position.x, p->position.y);
    }
    for (int32_t i = 0; i < pool_count(world->beams.pool); i++) {
        hash = HASH_FIELDS(hash, world->beams.items[i].direction, world->beams.items[i].age);
    }
    return hash;
}
