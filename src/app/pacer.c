#include "pacer.h"

#include "ionwake/engine/script/value.h"
#include "ionwake/platform/clock.h"

#define TICK (NANOSECONDS_PER_SECOND / TICKS_PER_SECOND)
#define SLACK (TICK / 4) // a frame may be this far past a tick without running the next

Pacer pacer_start(int64_t now)
{
    return (Pacer){now - TICK, now};
}

Beat pacer_beat(Pacer *pacer, int64_t now, int32_t refresh_rate, bool vsync)
{
    const int64_t period = NANOSECONDS_PER_SECOND / refresh_rate;
    if (vsync) {
        // The display sets the pace. This only stops a busy loop where a driver ignores vsync.
        pacer->deadline = now + period * 3 / 4;
    } else {
        // Going by the plan rather than by when sleep happened to end keeps motion even.
        now = now - pacer->deadline < period ? pacer->deadline : now;
        pacer->deadline = now + period;
    }
    Beat beat = {0};
    for (; pacer->simulated < now - SLACK && beat.ticks < PACER_MAX_TICKS; beat.ticks++) {
        pacer->simulated += TICK;
    }
    if (pacer->simulated < now - SLACK) {
        pacer->simulated = now;
        beat.ticks = 1;
    }
    beat.lag = (float)((double)(pacer->simulated - now) * TICKS_PER_SECOND / NANOSECONDS_PER_SECOND);
    return beat;
}
