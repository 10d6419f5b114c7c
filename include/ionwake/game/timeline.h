// A game's past: snapshots from which any tick is quickly reached again, and marks where something happened.
#pragma once

#include "ionwake/game/world.h"

enum {
    TIMELINE_MAX_BYTES = 7 << 19, // past this, every other snapshot is dropped
    TIMELINE_MAX_MARKS = 2048,
};

typedef enum MarkKind { MARK_STAGE, MARK_BOSS, MARK_HIT } MarkKind;

typedef struct Mark {
    MarkKind kind;
    int32_t tick;
} Mark;

// Where in its stages a game is, as indices of the content.
typedef struct Milestone {
    int32_t stage, checkpoint;
    int32_t form; // of the boss that is being fought, or NOT_FOUND
} Milestone;

typedef struct Snapshot {
    int32_t tick;
    uint8_t *bytes; // a packed World, as sparse.h has it
    size_t size, pack_size;
} Snapshot;

void snapshot_restore(const Snapshot *snapshot, World *world);

// Starts zeroed.
typedef struct Timeline {
    ARRAY(Snapshot) snapshots;
    int32_t thinnings;
    size_t bytes;
    ARRAY(Mark) marks; // in order
    int32_t end;       // the last tick that it has seen, and how things stood then
    Milestone milestone;
    int32_t hits;
} Timeline;

Milestone world_milestone(const World *world, const Content *content);

// Show it the World at its start and after each step. Ticks that it has seen before are passed over.
void timeline_note(Timeline *timeline, const World *world, const Content *content);
// Forgets all that came after the World's tick.
void timeline_cut(Timeline *timeline, const World *world, const Content *content);
// The last that is not after the tick, or else the first.
const Snapshot *timeline_snapshot(const Timeline *timeline, int32_t tick);
// The tick of the last hit up to `tick`, or NOT_FOUND.
int32_t timeline_last_hit(const Timeline *timeline, int32_t tick);
void timeline_free(Timeline *timeline);
