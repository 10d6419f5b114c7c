// Enemies: how they come, move, are hurt and go. bullets.h has what they fire.
//
// None is removed in the middle of a tick, so a pointer to an enemy is good until enemies_retire.
#pragma once

#include "../sim.h"

// Null if it is gone.
static inline Enemy *enemy_find(World *world, Handle handle)
{
    const int32_t index = pool_find(world->enemies.pool, handle);
    return index == NOT_FOUND ? NULL : &world->enemies.items[index];
}

// enemies.c
Handle enemy_handle(const World *world, const Enemy *enemy);
// Off the field, or only just on it: nothing can hurt it.
bool enemy_is_sheltered(const Enemy *enemy);
// Adds it with its parts, and queues its script with the parameters in `passed`. Null if the pool is full, or the place
// is too far from the field.
Enemy *enemy_spawn(const Sim *sim, int32_t def, Body body, const Value *passed);
void enemy_attach(const World *world, Enemy *part, const Enemy *parent);
void enemies_move(const Sim *sim);
void enemies_retire(const Sim *sim);

// damage.c
void enemy_next_form(const Sim *sim, Enemy *enemy);
void enemy_damage(const Sim *sim, Enemy *enemy, int32_t player, int32_t strength, const Contact *contact);
// Blows up all that has a hull. Nobody is paid, and no "on death" runs.
void enemies_dismiss(const Sim *sim);
// Takes a tick from the clock of its timed form, and ends the form if its time is up.
void enemy_count_down(const Sim *sim, Enemy *enemy);
// Destroys them and any limb that hangs on it, and nobody earns the kills.
void enemy_shed_parts(const Sim *sim, const Enemy *enemy);

// blasts.c
// `spared` is the enemy that set it off, or null.
void blast_strike(const Sim *sim, int32_t player, const Blast *blast, const Enemy *spared);
// An enemy that a blast has thrown ploughs through what it destroys, and takes the same blow itself from what it does
// not.
void enemy_strike_in_flight(const Sim *sim, Enemy *rock);

// mazes.c
// Turns the enemy to the next cell of the maze that it stands in, and gives the way to that cell's centre: towards a
// ship if it is hunting, or else somewhere new. Returns false if it has nowhere to go.
bool enemy_choose_cell(const Sim *sim, Enemy *enemy, bool hunting, Vec2 *way);

// roaming.c
// Turns the enemy for one tick of a roaming motion, and returns the step that it should take.
Vec2 enemy_roam(const Sim *sim, Enemy *enemy, Motion *motion);

static inline bool enemy_is_shoved(const Enemy *enemy)
{
    return enemy->shove.x != 0 || enemy->shove.y != 0;
}

static inline void impacts_strike(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        if (enemy_is_shoved(&enemies->items[i])) {
            enemy_strike_in_flight(sim, &enemies->items[i]);
        }
    }
}

static inline void forms_count_down(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        if (enemies->items[i].clock > 0) {
            enemy_count_down(sim, &enemies->items[i]);
        }
    }
}

// Notes an enemy as struck, and returns whether it is new to the list.
static inline bool struck_add(Struck *struck, Handle enemy)
{
    for (int32_t i = 0; i < int_min(struck->count, COUNT_OF(struck->handles)); i++) {
        if (struck->handles[i] == enemy) {
            return false;
        }
    }
    struck->handles[struck->count++ % COUNT_OF(struck->handles)] = enemy;
    return true;
}
