// Copying and hashing a World.
#include "ionwake/game/world.h"

#include <string.h>

#define COPY_LIVE(field, count) memcpy(to->field, from->field, (size_t)(count) * sizeof from->field[0])

// Hashes a list of fields, each widened to 64 bits.
#define HASH_FIELDS(hash, ...)                                                                                         \
    hash_values(hash, (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static void copy_bullets(Bullets *to, const Bullets *from)
{
    const int32_t count = pool_count(from->pool);
    pool_copy(to->pool, from->pool);
    COPY_LIVE(x, count);
    COPY_LIVE(y, count);
    COPY_LIVE(vx, count);
    COPY_LIVE(vy, count);
    COPY_LIVE(direction, count);
    COPY_LIVE(speed, count);
    COPY_LIVE(def, count);
}

void world_copy(World *to, const World *from)
{
    to->progress = from->progress;
    COPY_LIVE(ships, MAX_PLAYERS);
    pool_copy(to->enemies.pool, from->enemies.pool);
    COPY_LIVE(enemies.items, pool_count(from->enemies.pool));
    pool_copy(to->shots.pool, from->shots.pool);
    COPY_LIVE(shots.items, pool_count(from->shots.pool));
    pool_copy(to->pickups.pool, from->pickups.pool);
    COPY_LIVE(pickups.items, pool_count(from->pickups.pool));
    pool_copy(to->beams.pool, from->beams.pool);
    COPY_LIVE(beams.items, pool_count(from->beams.pool));
    copy_bullets(&to->bullets, &from->bullets);
    to->runners.count = from->runners.count;
    to->runners.refused = from->runners.refused;
    COPY_LIVE(runners.items, from->runners.count);
    if (from->progress.phase == PHASE_FAULT) {
        to->fault = from->fault;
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
