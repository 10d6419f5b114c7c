// Enemies: how they come, move, are hurt and go. bullets.h has what they fire.
//
// None is removed in the middle of a tick, so a pointer to an enemy is good until enemies_retire.
#pragma once

#include "../sim.h"

// enemies.c
// Null if it is gone.
Enemy *enemy_find(World *world, Handle handle);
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
// Runs the clocks of timed forms, and ends those whose time is up.
void forms_count_down(const Sim *sim);
// Destroys them and any limb that hangs on it, and nobody earns the kills.
void enemy_shed_parts(const Sim *sim, const Enemy *enemy);

// blasts.c
// `spared` is the enemy that set it off, or null.
void blast_strike(const Sim *sim, int32_t player, const Blast *blast, const Enemy *spared);
void impacts_strike(const Sim *sim);

// mazes.c
// Turns the enemy to the next cell of the maze that it stands in, and gives the way to that cell's centre: towards a
// ship if it is hunting, or else somewhere new. Returns false if it has nowhere to go.
bool enemy_choose_cell(const Sim *sim, Enemy *enemy, bool hunting, Vec2 *way);

// roaming.c
// Turns the enemy for one tick of a roaming motion, and returns the step that it should take.
Vec2 enemy_roam(const Sim *sim, Enemy *enemy, Motion *motion);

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
