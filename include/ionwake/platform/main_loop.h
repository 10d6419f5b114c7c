// The loop that runs a program's frames. On the desktop it sleeps between them; in a browser the page calls each one.
#pragma once

#include "ionwake/engine/core/base.h"

enum { LOOP_END = -1 };

typedef struct MainLoop {
    // Runs the frame that begins at this time of clock_now, and returns the time of the next, or LOOP_END.
    int64_t (*frame)(void *context, int64_t began);
    // Called when the program may be about to die: its tab is hidden, or a library is ending it from the inside, as
    // Xlib does when the X server goes away. It may write files, and must use neither the window nor sound.
    void (*save)(void *context);
    // Called after the last frame. Returns the error that ended the program, or null.
    const Error *(*finish)(void *context);
    void *context;
} MainLoop;

// Returns what `finish` does. In a browser it never returns, and the page shows how the program ended.
const Error *main_loop_run(MainLoop loop);
