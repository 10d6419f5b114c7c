// The state of a ship's Wake: the ribbon that it trails, the gauge that this fills, and the arc that spends the gauge.
// rules/wake/wake.h has the rules.
#pragma once

#include "ionwake/game/content.h"

enum { ARC_TIPS = 64 };

// A place where the ship was at the end of a tick in which it moved.
typedef struct RibbonPoint {
    Vec2 position;
    Vec2 pod;        // where its right pod was, from there
    int32_t laid;    // the tick
    int32_t expires; // likewise
} RibbonPoint;

// A discharge, for as long as its lightning runs.
typedef struct Arc {
    bool running;
    bool joined;         // it has reached the other ship's ribbon, and pays that ship too
    int32_t number;      // counts the ship's discharges, from 1
    int32_t spent;       // the jumps that the gauge held
    int32_t length;      // the bullets that it has struck
    int32_t idle_ticks;  // since it last struck one
    int64_t score;       // that it has paid
    int32_t tip_count;   // the places that it has struck, bullets and enemies
    int32_t probed;      // how many of those have been looked round for enemies
    Vec2 tips[ARC_TIPS]; // a ring of the latest, from which it can still jump
} Arc;

typedef struct Wake {
    int32_t gauge;       // jumps
    int32_t still_ticks; // for which the ship has not moved
    int32_t siphoned;    // hundredths of a hull point
    int32_t point_count;
    RibbonPoint points[MAX_RIBBON_TICKS]; // the oldest first
    Arc arc;
} Wake;

// A ship trails one ribbon, or with pods three: its own, the right pod's and the left pod's.
static inline int32_t ribbon_strands(const ShipDef *ship)
{
    return ship->pods.model == NOT_FOUND ? 1 : 3;
}

static inline Vec2 ribbon_place(const RibbonPoint *point, int32_t strand)
{
    return strand == 0 ? point->position
                       : vec2_add(point->position, (Vec2){strand == 1 ? point->pod.x : -point->pod.x, point->pod.y});
}
