// What every part of the rules works with. world.c has the order in which the parts run.
//
// The parts depend on each other one way only. scripts/ is on top, and does what content asks by calling on stage/,
// ships/ and enemies/. They call none of it back: all that they can do is queue a script, with scripts/queue.h.
#pragma once

#include "ionwake/game/world.h"

// The game that a tick is being worked out for.
typedef struct Sim {
    World *world;
    const Content *content;
    EventList *events; // null when nobody is watching
} Sim;

// Where something is and how it moves: all that it takes to put an enemy or a bullet on the field, or to steer it.
typedef struct Body {
    Vec2 position;
    Angle direction;
    Fixed speed;
} Body;

// With the ranges that the vocabulary allows, these two keep every sum inside a Fixed.
enum {
    OUTER_LIMIT = 2500,          // pixels from the field that anything may stray
    TOP_SPEED = 100 * FIXED_ONE, // of anything, a tick
};

static inline bool can_report(const Sim *sim)
{
    return sim->events && sim->events->count < MAX_EVENTS;
}

static inline void report(const Sim *sim, Event event)
{
    if (can_report(sim)) {
        sim->events->items[sim->events->count++] = event;
    }
}

static inline const StageDef *current_stage(const Sim *sim)
{
    return &sim->content->stages[sim->world->progress.stage];
}
