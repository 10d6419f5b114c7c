// How the platform layer starts a thread.
#pragma once

#include <SDL.h>

// SDL looks at the processor when it first needs to, with no lock. If two threads are both the first, it may decide for
// good that there is no SSE2, and then converts no sound at all. So it is made to look before there is another thread.
static inline SDL_Thread *thread_start(SDL_ThreadFunction run, const char *name, void *context)
{
    (void)SDL_HasSSE2();
    return SDL_CreateThread(run, name, context);
}
