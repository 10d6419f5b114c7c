#include "ionwake/platform/exit_hook.h"

#include <stdbool.h>
#include <stdlib.h>

static struct {
    void (*hook)(void *context);
    void *context;
    bool registered;
} state;

static void call_hook(void)
{
    if (state.hook) {
        state.hook(state.context);
    }
}

void exit_hook_set(void (*hook)(void *context), void *context)
{
    state.hook = hook;
    state.context = context;
    state.registered = state.registered || atexit(call_hook) == 0;
}
