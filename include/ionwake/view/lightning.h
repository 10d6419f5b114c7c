// The part of the scene that shows the Wake: the bolts of arcs, the medals that they win, and each ship's gauge.
#pragma once

#include "ionwake/engine/graphics/draw_list.h"
#include "ionwake/game/world.h"

enum {
    MAX_BOLTS = 640,
    MAX_MEDALS = 384,
    MEDAL_TICKS = 58,      // from the strike until it reaches the ship
    ARC_FIGURE_TICKS = 80, // for which "ARC n" stays after the last jump
    GAUGE_LOSS_TICKS = 60,
};

typedef enum BoltKind { BOLT_ALONG_RIBBON, BOLT_TO_BULLET, BOLT_TO_ENEMY } BoltKind;

// One jump of lightning. The bolts of an arc make a tree.
typedef struct Bolt {
    BoltKind kind;
    FramePoint from, to;
    int32_t player, arc; // arc: the number of that player's discharge
    int32_t parent;      // the place in the ring of the bolt that feeds it, or NOT_FOUND
    int32_t load;        // how many bolts it feeds, directly or not. A trunk is thicker than a twig
    int32_t age;         // ticks; negative until it appears
    float heat;          // from 1 down to 0, when it is gone
} Bolt;

// What a struck bullet turns into. It is only a picture: the points were paid at the strike.
typedef struct ArcMedal {
    FramePoint from;
    int32_t player;
    int32_t left; // ticks
} ArcMedal;

typedef struct WakeLook {
    float gauge;       // the share that is shown, which follows the real one
    float gain;        // from 1 down to 0 after a bullet is ionised
    float heat;        // of the ribbon: 1 while an arc runs, and then down to 0
    int32_t lost;      // the jumps that a hit took
    int32_t loss_left; // ticks for which that is still shown
    FramePoint lead;   // where the lightning along the ribbon ends, near the ship
    struct {
        FramePoint at;
        int32_t length, left; // bullets; ticks
        int64_t score;
    } figure;
} WakeLook;

// Starts zeroed. Both lists are rings, in which the newest takes the oldest's place.
typedef struct Lightning {
    WakeLook ships[MAX_PLAYERS];
    float gloom; // how far the ground has darkened under an arc, 0 to 1
    int32_t next_bolt, next_medal;
    Bolt bolts[MAX_BOLTS];
    ArcMedal medals[MAX_MEDALS];
} Lightning;
