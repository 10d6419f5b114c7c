// Ghosts: where a replay's ships were and what they had scored in each tick, laid beside a game that is being flown.
//
// A replay is traced once, in a World of its own, and a race only reads the result. So a ghost cannot change a game,
// and follows it at no cost wherever it is rewound or resumed to.
//
// Two games of one stage drift apart, since a boss lasts until it is beaten. They are brought together at each
// waypoint: a ghost that comes to the next one first waits there, and one that is behind is moved up to it.
#pragma once

#include "ionwake/engine/core/deadline.h"
#include "ionwake/game/replay.h"
#include "ionwake/game/timeline.h"

enum { MAX_WAYPOINTS = 1024 }; // a game that goes on past so many is timed from the last

// Where a checkpoint, a boss's form or a stage's results began, or a boss's fight ended.
typedef struct Waypoint {
    Milestone milestone;
    Phase phase;
    uint64_t place; // a hash of their names, so that it is the same in other content that has them
    int32_t visits; // how often the game had been there before
    int32_t tick;
    int64_t figure; // see world_figure
} Waypoint;

// The waypoints of one game, in order. Starts zeroed.
typedef struct Itinerary {
    int32_t count;
    Waypoint items[MAX_WAYPOINTS];
} Itinerary;

// Show it the World at its start and after each step. A World that has gone back in time makes it forget the rest.
void itinerary_note(Itinerary *itinerary, const World *world, const Content *content);

// Tracing

typedef struct Ghost Ghost;
typedef struct GhostTick GhostTick;

// As much of a ghost as had been traced when this was taken. Further tracing leaves that part alone, so another thread
// may do it meanwhile. All zero is no ghost.
typedef struct GhostTrail {
    const GhostTick *ticks;
    int32_t tick_count;
    const Waypoint *waypoints;
    int32_t waypoint_count;
    bool whole;              // there is no more to trace
    bool cleared;            // and its game was won
    Name ships[MAX_PLAYERS]; // by name, since the ghost has content of its own
} GhostTrail;

// Takes the replay and its content, even if it fails, which it does if the content has no such start.
Ghost *ghost_create(const Replay *replay, Content *content, Error *error);
void ghost_free(Ghost *ghost);
// Plays the replay on, for at least one tick. Fails if it stops matching its recording; the ghost then ends there.
bool ghost_trace(Ghost *ghost, Deadline deadline, Error *error);
// Good until the ghost is freed.
GhostTrail ghost_trail(const Ghost *ghost);

// Racing

typedef struct GhostShip {
    bool present;
    int32_t def; // in the content of the game that races it
    Vec2 position, travel;
} GhostShip;

typedef enum RaceState {
    RACE_NONE, // there is no ghost, or it has not been traced this far yet
    RACE_ON,
    RACE_OUTLASTED, // a low figure is the aim, and the ghost was lost before this point, so its figure means nothing
} RaceState;

// How a game stands against a ghost.
typedef struct Race {
    RaceState state;
    int64_t lead;    // in the unit of the game's figure; above 0, the player is ahead
    int32_t settled; // ticks since the ghost was last moved up or let go; below 0, it has been waiting for so many
    GhostShip ships[MAX_PLAYERS];
} Race;

// `itinerary` is that of the World's own game.
Race ghost_race(const GhostTrail *trail, const Itinerary *itinerary, const World *world, const Content *content);
