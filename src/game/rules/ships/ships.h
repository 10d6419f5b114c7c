// The players' side of the game: their ships, and all that those fire, meet, collect and earn.
#pragma once

#include "../sim.h"

// ships.c
// Brings a player in with a full reserve and no score, at the start, on joining or on continuing.
void ship_enter(const Sim *sim, int32_t player);
void ships_take_requests(const Sim *sim, TickInput input);
void ships_fly(const Sim *sim, TickInput input);
// Where the ship nearest to a point is, or last was.
Vec2 ships_nearest(const World *world, Vec2 point);
// The direction from a point to that ship.
Angle ships_bearing(const Sim *sim, Vec2 from);
// A hit takes hull points by its strength and the difficulty; a crash takes them all.
void ship_hit(const Sim *sim, int32_t player, int32_t strength, const Contact *contact);
void ship_crash(const Sim *sim, int32_t player, const Contact *contact);

// ship_collisions.c
// Tests a ship that can be harmed against all that can harm it.
void ship_collide(const Sim *sim, int32_t player);

static inline void ship_collisions_resolve(const Sim *sim)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &sim->world->ships[player];
        if (ship->state == SHIP_FLYING && ship->safe_ticks <= 0 && sim->world->progress.phase == PHASE_PLAYING) {
            ship_collide(sim, player);
        }
    }
}

// weapons.c
void weapons_work(const Sim *sim, Ship *ship, int32_t player, uint8_t buttons);

// shots.c
// It has the body's direction and its own launch speed. Also queues its script, with the parameters in `passed`. Null
// if the pool is full.
Shot *shot_spawn(const Sim *sim, int32_t def, int32_t player, Body body, const Value *passed);
void shot_steer(Shot *shot, Angle direction, Fixed speed);
// From a point to the nearest enemy that a shot could home on; straight up if there is none.
Angle shots_bearing(const Sim *sim, Vec2 from);
void shots_move(const Sim *sim);
void shots_strike(const Sim *sim);

// pickups.c
void pickups_drop(const Sim *sim, int32_t def, Vec2 position, int32_t count);
void pickups_collect(const Sim *sim);

// upgrades.c
void upgrades_offer(const Sim *sim);
// Gives it to each flying ship that does not have it, as if they had chosen it.
void upgrades_grant(const Sim *sim, int32_t upgrade);
// `pressed` has the buttons that went down in this tick.
void upgrades_choose(const Sim *sim, int32_t player, uint8_t pressed);

// score.c; the first two return the points that the player got, for reporting
int64_t score_add(const Sim *sim, int32_t player, Earning earning, int64_t points);
int64_t score_kill(const Sim *sim, int32_t player, int32_t value);
void score_hit(const Sim *sim, int32_t player);
// Gives a chain that has begun its whole time again.
void score_renew_chain(const Sim *sim, Ship *ship);
// Takes a tick from the time of a chain that has some left.
void score_drain_chain(const Sim *sim, Ship *ship);
// For breaking a form that has a clock.
void score_attack(const Sim *sim, const Enemy *enemy, int32_t form);
void score_stage_bonus(const Sim *sim, int32_t player);
