// The difficulty's numbers as they stand now, with what the stage's script has made of them: see Odds in world.h.
#pragma once

#include "../sim.h"

// The index of the difficulty that scripts see.
static inline int32_t odds_difficulty(const Sim *sim)
{
    const Progress *progress = &sim->world->progress;
    return int_clamp(progress->difficulty + progress->odds.levels, 0, content_count(sim->content, KIND_DIFFICULTY) - 1);
}

// The factor for the speed of a bullet that is fired now. It is never more than a difficulty by itself may give.
static inline Fixed odds_bullet_speed(const Sim *sim)
{
    const Progress *progress = &sim->world->progress;
    const Fixed own =
        current_stage(sim)->exact_speeds ? FIXED_ONE : sim->content->difficulties[progress->difficulty].bullet_speed;
    return int_min(fixed_mul(own, progress->odds.haste), 4 * FIXED_ONE);
}

// The factor for the damage that a ship takes.
static inline Fixed odds_harm(const Sim *sim)
{
    const Progress *progress = &sim->world->progress;
    return fixed_mul(sim->content->difficulties[progress->difficulty].damage, progress->odds.harm);
}

// The hull with which an enemy or a form begins, given the points that it declares. It has none only if those are 0.
static inline Hull odds_hull(const Sim *sim, int32_t points)
{
    return hull_full(int_max(value_to_int((Value)points * sim->world->progress.odds.toughness), points > 0));
}
