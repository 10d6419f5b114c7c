// The course of a mode or a mission: the order of its legs, its time, and the chance that play cannot disturb.
//
// stage.c calls these at each turn of a game, and they do nothing in the campaign unless they say so.
#pragma once

#include "../sim.h"
#include "ionwake/game/mode.h"

// Sets the course out, and returns the index of the first leg's stage. That is `leg`, unless it is NOT_FOUND; and
// then the leg which has the start's checkpoint, if there is one.
int32_t course_begin(const Sim *sim, int32_t mode, const Start *start, int32_t leg);
// Gives the ships what the mode starts them with.
void course_equip(const Sim *sim);
// Just before the stage of the next leg begins.
void course_begin_leg(const Sim *sim);
// Takes out the buttons that the mode forbids, and lets a press cut long results short.
TickInput course_take_input(const Sim *sim, TickInput input);
// Counts a tick of play. Returns whether the clock has run out.
bool course_count_tick(const Sim *sim);
// Whether a leg that ends now is cleared: some ship is flying, or will be again.
bool course_has_survivor(const Sim *sim);
// At the end of each tick of the results. In the first, it notes the split and picks the next leg, if there is to be
// one.
void course_close_leg(const Sim *sim);
// Makes the upgrades that are about to be offered the same however the leg was flown.
void course_prepare_upgrades(const Sim *sim);

// These three work in the campaign too. The first gives the seed of a stream that depends only on the game's seed, the
// leg and the key; the others are the queries "lot" and "deal".
Random course_stream(const World *world, int64_t key);
Value course_lot(const World *world, Value key);
int32_t course_deal(const Sim *sim, int32_t deck, int32_t cards);

static inline bool course_forbids(const Sim *sim, Restriction restriction)
{
    const ModeDef *mode = world_mode(sim->world, sim->content);
    return mode && (mode->without & BIT(restriction));
}
