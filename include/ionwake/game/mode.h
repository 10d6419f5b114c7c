// How a game of a mode or a mission stands. Each function also answers sensibly for the campaign.
//
// Such a game is judged by one number, its *figure*: the score, the time, or whatever else its ModeDef measures.
#pragma once

#include "ionwake/game/world.h"

// Makes a start one of the mode. It keeps the players' choices, but for those that the mode takes from them.
void start_choose_mode(Start *start, const ModeDef *mode, int32_t date);

// Whether it pays no heed to a start's seed.
static inline bool mode_has_own_seed(const ModeDef *mode)
{
    return mode && (mode->dated || mode->seed != NOT_FOUND);
}

// Null in the campaign.
static inline const ModeDef *world_mode(const World *world, const Content *content)
{
    return world->progress.course.on ? &content->modes[world->progress.course.mode] : NULL;
}

// Whether a player may continue, or a second join.
static inline bool world_can_continue(const World *world)
{
    return !world->progress.course.on && !world->progress.course.failed;
}

// Of both ships together, so far.
int64_t world_measure(const World *world, Measure measure);
// Never below 0, and final once the game is cleared. In the campaign it is the score.
int64_t world_figure(const World *world, const Content *content);
// Whether it is won, or in its last results, when nothing can take the win away.
bool world_is_cleared(const World *world, const Content *content);
// The ticks that are left; 0 if there is no clock.
int32_t world_clock(const World *world, const Content *content);
// The reason that a script's "fail" gave, or null.
const char *world_failure(const World *world, const Content *content);

// What a game that is cleared with this figure earns.
Medal mode_medal(const ModeDef *mode, int64_t figure);
// MEDAL_NONE until the game is cleared.
Medal world_medal(const World *world, const Content *content);
// "none", "bronze", "silver" or "gold".
const char *medal_name(Medal medal);
