#include "ionwake/platform/main_loop.h"

#include "ionwake/platform/clock.h"

#include <stdlib.h>

static MainLoop running; // zeroed while there is none

#ifdef __EMSCRIPTEN__

#include "browser_calls.h"

#include <emscripten/html5.h>

static double milliseconds_until(int64_t time)
{
    return (double)(time - clock_now()) / 1e6;
}

// Motion is even only if each frame counts as beginning when the screen's did, and not when its turn came.
double game_frame(double milliseconds_late)
{
    const int64_t next = running.frame(running.context, clock_now() - (int64_t)(milliseconds_late * 1e6));
    if (next == LOOP_END) {
        const Error *error = running.finish(running.context);
        page_end(error ? error->text : "");
    }
    return milliseconds_until(next);
}

void game_save(void)
{
    running.save(running.context);
}

const Error *main_loop_run(MainLoop loop)
{
    running = loop;
    page_begin();
    emscripten_unwind_to_js_event_loop();
}

#else

static void save_at_exit(void)
{
    if (running.save) {
        running.save(running.context);
    }
}

const Error *main_loop_run(MainLoop loop)
{
    running = loop;
    (void)atexit(save_at_exit);
    for (int64_t next = 0; next != LOOP_END; next = loop.frame(loop.context, clock_now())) {
        clock_sleep_until(next);
    }
    running = (MainLoop){0};
    return loop.finish(loop.context);
}

#endif
