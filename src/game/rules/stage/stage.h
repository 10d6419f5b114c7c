// The stage that is being played: its course from checkpoint to checkpoint, its map, and the board that an enemy may
// lay on it.
#pragma once

#include "../sim.h"

// stage.c
// Empties the field and queues the checkpoint's script. Both are indices of definitions.
void stage_begin(const Sim *sim, int32_t stage, int32_t checkpoint);
// At the start of a tick: wakes the enemies that the scroll has come to.
void stage_advance(const Sim *sim, const StageDef *stage);
// Goes on to the next checkpoint, or after the last to the results.
void stage_pass_checkpoint(const Sim *sim);
// Ends the stage now, and goes on to its results. In a mode, the game is lost instead if no ship is left to see them.
void stage_clear(const Sim *sim);
// Loses the game. The reason is a string of the program.
void stage_fail(const Sim *sim, int32_t reason);
// At the end of a tick: decides whether the game is lost or won, or goes on to upgrades or the next stage.
void stage_judge(const Sim *sim);
// Fades to a sky over so many ticks.
void stage_change_sky(Progress *progress, int32_t sky, int32_t ticks);
// As world_is_solid, and charged to the tick.
bool stage_is_solid(const Sim *sim, Vec2 point);

// board.c
// `plies` is how many moves the enemy looks ahead.
void board_begin(const Sim *sim, const Enemy *challenger, bool players_first, int32_t plies);
void board_play(const Sim *sim);

// The map's row under a point of the field.
static inline int32_t map_row(const World *world, Fixed y)
{
    return value_to_int(world->progress.distance - y) + FIELD_HEIGHT;
}
