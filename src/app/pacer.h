// Keeps the game at 60 ticks a second on a display of any rate, with or without vsync. Times are nanoseconds.
//
// The simulation runs up to a tick ahead of the clock, and each frame is drawn that far back. On a 60 Hz display
// frames fall on the ticks, so nothing is drawn late.
#pragma once

#include "ionwake/engine/core/base.h"

enum { PACER_MAX_TICKS = 3 }; // in a frame; after a longer stall, the lost time is let go

typedef struct Pacer {
    int64_t simulated; // the moment that the last tick stands for
    int64_t deadline;  // of the next frame
} Pacer;

typedef struct Beat {
    int32_t ticks; // to run now
    float lag;     // how far back to draw, in ticks
} Beat;

Pacer pacer_start(int64_t now);
// Call at the start of a frame. Afterwards, sleep until pacer->deadline.
Beat pacer_beat(Pacer *pacer, int64_t now, int32_t refresh_rate, bool vsync);
