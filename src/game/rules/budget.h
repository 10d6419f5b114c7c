// The budget of a tick, which keeps content from freezing the game.
//
// Each limit on content is harmless alone, but they multiply: 512 shots may each burst on 256 enemies with large masks.
// So all that a tick does is charged to one count of Work, and a tick that passes TICK_WORK_LIMIT stops the game with a
// fault. Work is counted, not timed, and the count is the same whether anybody is watching or not, so the fault falls
// on the same tick in every run on every machine.
//
// A new rule charges for its loops with budget_spend. If they can take more than a few milliseconds, it also asks
// budget_allows as it goes, and gets a load in tests/support/heavy_content.h. No price may rise so far that content
// which plays well reaches the limit.
#pragma once

#include "sim.h"

// The prices. Collision tests have their own, in the engine.
enum {
    WORK_GLANCE = 1,          // passing over one item of a pool
    WORK_LOOK = 4,            // reading an item's definition or distance as well
    WORK_SHAPE = 8,           // working out an enemy's shape and bounds
    WORK_ANGLE = 44,          // one vec2_angle or vec2_length
    WORK_STEP = 5,            // one instruction of a script
    WORK_CALL = 15,           // a command, a query or the like, besides what it makes or looks through
    WORK_SCRIPT = 25,         // a script's turn in the tick, even if it only waits
    WORK_SPAWN = 18,          // adding anything to a pool, and in time removing it
    WORK_FAN_MEMBER = 14,     // working out where one bullet or shot of a fan starts
    WORK_MOVE = 60,           // a tick's flight of an enemy, shot, pick-up or beam
    WORK_DAMAGE = 25,         // taking hull points from an enemy
    WORK_MAZE_CELL = 14,      // searching a maze, for each of its cells
    WORK_FEATURE = 2,         // passing over a feature of the terrain
    WORK_FEATURE_NEAR = 95,   // working out the outline of one
    WORK_BOARD_MOVE = 500000, // the deepest search of noughts and crosses
};

static inline void budget_spend(const Sim *sim, Work work)
{
    sim->world->work += work;
}

// Of taking a vector's angle or length, which is quicker along an axis.
static inline Work angle_work(Vec2 v)
{
    return v.x != 0 && v.y != 0 ? WORK_ANGLE : v.x != 0 || v.y != 0 ? WORK_ANGLE / 2 : WORK_LOOK;
}

static inline bool budget_is_spent(const Sim *sim)
{
    return sim->world->work > TICK_WORK_LIMIT;
}

// How the fault's message begins.
extern const char BUDGET_FAULT[];

// Stops the game at the declaration that was being worked on, unless an earlier fault has stopped it.
void budget_fail(const Sim *sim, ContentKind kind, int32_t def);

// Whether there is work left for one more thing of this declaration. If there is not, the game has stopped.
static inline bool budget_allows(const Sim *sim, ContentKind kind, int32_t def)
{
    if (budget_is_spent(sim)) {
        budget_fail(sim, kind, def);
        return false;
    }
    return true;
}

static inline bool shapes_overlap(const Sim *sim, const Shape *a, const Shape *b)
{
    return collision_test(a, b, &sim->world->work);
}

// Where two overlapping shapes meet. Only events need to know, so it is zero when none can be reported; the charge is
// the same either way.
Contact contact_to_report(const Sim *sim, const Shape *a, const Shape *b);
