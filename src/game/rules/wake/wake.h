// The Wake: enemy fire is a conductor, and lightning climbs it.
//
// A moving ship trails a ribbon. Each bullet that crosses it is ionised, and adds jumps to the ship's gauge: more if
// the ribbon is fresh there, so the closer the ship cuts in front of the fire, the faster the gauge fills. A discharge
// spends the whole gauge. Lightning then jumps to whichever bullet is nearest to the ribbon or to a place that it has
// lately struck, and again from there, until the jumps are used up or no bullet is in reach. It removes each, and the
// nth pays n times as much as the first. It also strikes each enemy that comes within a jump of it, once, and goes on
// from there.
#pragma once

#include "../sim.h"

// ribbon.c
// After the ships and the bullets have moved: lays a ship's ribbon, if it has a Wake, and ionises what crosses it.
void ribbon_trail(const Sim *sim, Ship *ship, int32_t player);
// Ionises every bullet in a circle for a player, as if it had crossed an old part of the ribbon.
void ribbon_ionise_circle(const Sim *sim, int32_t player, Vec2 centre, Fixed radius);

// arcs.c
// Does nothing if the gauge is empty, or the last arc is still running.
void arc_begin(const Sim *sim, int32_t player);
// A tick of an arc that is running.
void arc_run(const Sim *sim, int32_t player);

static inline void ribbons_trail(const Sim *sim)
{
    Ship *ship = sim->world->ships;
    for (int32_t player = 0; player < MAX_PLAYERS; player++, ship++) {
        if (ship_is_present(ship)) {
            ribbon_trail(sim, ship, player);
        } else {
            ship->wake.point_count = 0;
        }
    }
}

static inline void arcs_run(const Sim *sim)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (sim->world->ships[player].wake.arc.running) {
            arc_run(sim, player);
        }
    }
}
