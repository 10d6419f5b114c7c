// The hash of a World, by which a replay proves that it still plays as it did.
//
// Stored replays hold these hashes, so a section that has been released never changes. New state gets a section of its
// own, at the end of SECTIONS, which gives back the hash untouched unless the game's content uses that state:
// world_start notes in the World whether it does. A replay carries its content, so an old one never meets the new
// section.
//
// The insides of tasks are left out, as they depend on how the compiler happens to lay out bytecode. A script that goes
// astray shows in what it moves and fires.
#include "ionwake/game/world.h"

// Hashes a list of fields, each widened to 64 bits.
#define HASH_FIELDS(hash, ...)                                                                                         \
    hash_values(hash, (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

typedef uint64_t HashSection(uint64_t hash, const World *world);

static uint64_t hash_values(uint64_t hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = hash_add(hash, values[i]);
    }
    return hash;
}

static uint64_t hash_progress(uint64_t hash, const World *world)
{
    const Progress *progress = &world->progress;
    return HASH_FIELDS(hash, progress->tick, progress->phase, progress->stage, progress->checkpoint, progress->distance,
                       progress->scroll, progress->board.position.own, progress->board.position.other,
                       pool_count(world->enemies.pool), pool_count(world->bullets.pool), pool_count(world->shots.pool),
                       pool_count(world->pickups.pool));
}

static uint64_t hash_ships(uint64_t hash, const World *world)
{
    for (const Ship *s = world->ships; s < world->ships + MAX_PLAYERS; s++) {
        hash = HASH_FIELDS(hash, s->state, s->position.x, s->position.y, s->hull.points, s->reserve, s->bombs, s->power,
                           s->missiles, s->charge, s->safe_ticks, s->score, s->chain, s->upgrades, s->weapons[ROLE_GUN],
                           s->weapons[ROLE_MISSILES]);
    }
    return hash;
}

static uint64_t hash_enemies(uint64_t hash, const World *world)
{
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *e = &world->enemies.items[i];
        hash = HASH_FIELDS(hash, e->def, e->state, e->position.x, e->position.y, e->direction, e->speed, e->turret,
                           e->hull.points, e->form);
    }
    return hash;
}

static uint64_t hash_bullets(uint64_t hash, const World *world)
{
    const Bullets *b = &world->bullets;
    for (int32_t i = 0; i < pool_count(b->pool); i++) {
        hash = HASH_FIELDS(hash, b->def[i], b->x[i], b->y[i], b->vx[i], b->vy[i]);
    }
    return hash;
}

static uint64_t hash_shots(uint64_t hash, const World *world)
{
    for (int32_t i = 0; i < pool_count(world->shots.pool); i++) {
        const Shot *s = &world->shots.items[i];
        hash = HASH_FIELDS(hash, s->def, s->position.x, s->position.y, s->direction);
    }
    return hash;
}

static uint64_t hash_pickups(uint64_t hash, const World *world)
{
    for (int32_t i = 0; i < pool_count(world->pickups.pool); i++) {
        const Pickup *p = &world->pickups.items[i];
        hash = HASH_FIELDS(hash, p->def, p->position.x, p->position.y);
    }
    return hash;
}

static uint64_t hash_beams(uint64_t hash, const World *world)
{
    for (int32_t i = 0; i < pool_count(world->beams.pool); i++) {
        hash = HASH_FIELDS(hash, world->beams.items[i].direction, world->beams.items[i].age);
    }
    return hash;
}

static uint64_t hash_wakes(uint64_t hash, const World *world)
{
    if (!world->progress.has_wake) {
        return hash;
    }
    for (const Ship *s = world->ships; s < world->ships + MAX_PLAYERS; s++) {
        hash = HASH_FIELDS(hash, s->wake.gauge, s->wake.point_count, s->wake.arc.running, s->wake.arc.length,
                           s->tally.ionised, s->pod.x, s->pod.y);
    }
    return hash;
}

static uint64_t hash_course(uint64_t hash, const World *world)
{
    const ModeCourse *c = &world->progress.course;
    return c->on ? HASH_FIELDS(hash, c->mode, c->leg, c->cleared, c->time, c->tally, c->figure) : hash;
}

static uint64_t hash_speech(uint64_t hash, const World *world)
{
    const Speech *speech = &world->progress.speech;
    return speech->ticks == 0 ? hash : HASH_FIELDS(hash, speech->elapsed, speech->ticks);
}

static HashSection *const SECTIONS[] = {
    hash_progress, hash_ships, hash_enemies, hash_bullets, hash_shots,
    hash_pickups,  hash_beams, hash_wakes,   hash_speech,  hash_course,
};

uint64_t world_hash(const World *world)
{
    uint64_t hash = world->progress.random.state;
    for (int32_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        hash = SECTIONS[i](hash, world);
    }
    return hash;
}

static uint64_t check_progress(uint64_t hash, const Progress *p)
{
    hash = HASH_FIELDS(hash, p->phase_ticks, p->difficulty, p->stage_ticks, p->next_placement, p->bullets_fired,
                       p->quiet_ticks, p->odds.levels, p->odds.haste, p->odds.harm, p->odds.toughness, p->odds.wind,
                       p->board.ticks, p->course.entry, p->course.next, p->course.played, p->course.tally);
    for (int32_t deck = 0; deck < MAX_DECKS; deck++) {
        hash = hash_add(hash, p->course.dealt[deck]);
    }
    return hash;
}

static uint64_t check_ship(uint64_t hash, const Ship *s)
{
    hash = HASH_FIELDS(hash, s->def, s->timer, s->hull.full, s->mercy_ticks, s->buttons, s->bonus, s->chain_ticks,
                       s->extra_ships_won, s->target, s->lock, s->quarry, s->choosing, s->claim_ticks, s->tally.shots,
                       s->tally.kills, s->tally.hits, s->tally.deaths, s->tally.continues, s->wake.still_ticks,
                       s->wake.siphoned, s->wake.arc.idle_ticks, s->wake.arc.score);
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        hash = HASH_FIELDS(hash, s->weapons[role], s->reload[role]);
    }
    return hash;
}

static uint64_t check_script(uint64_t hash, const Script *s)
{
    uint64_t slots = 0; // there are many, so they are mixed cheaply
    for (int32_t i = 0; i < TASK_SLOTS; i++) {
        slots = slots * 31 + (uint64_t)s->task.slots[i];
    }
    return HASH_FIELDS(hash, s->owner, s->task.next, s->task.wait, s->task.behind, s->motion.elapsed, s->easing,
                       (int64_t)s->stream.state, (int64_t)slots);
}

uint64_t world_checksum(const World *world)
{
    uint64_t hash = check_progress(world_hash(world), &world->progress);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        hash = check_ship(hash, &world->ships[player]);
    }
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *e = &world->enemies.items[i];
        hash = HASH_FIELDS(hash, e->facing, e->frame, e->age, e->collapse_ticks, e->warning_ticks, e->armour,
                           e->shove.x, e->shove.y, e->clock);
    }
    for (int32_t i = 0; i < pool_count(world->shots.pool); i++) {
        const Shot *s = &world->shots.items[i];
        hash = HASH_FIELDS(hash, s->player, s->speed, s->flown, s->target, s->age);
    }
    for (int32_t i = 0; i < pool_count(world->pickups.pool); i++) {
        hash = hash_add(hash, world->pickups.items[i].age);
    }
    for (int32_t i = 0; i < pool_count(world->scripts.pool); i++) {
        hash = check_script(hash, &world->scripts.items[i]);
    }
    return hash;
}
