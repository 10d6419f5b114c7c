// The stack of screens.
#include "screens.h"

#include <stdlib.h>

static void note_change(Screens *screens)
{
    screens->awaited_until = 0;
    screens->dragging = false;
    screens->finger.grip = GRIP_NONE;
    screens->idle_ticks = 0;
}

// Dropped replays alone could pile screens up without end, so the deepest gives way.
void screens_push(Screens *screens, Screen screen)
{
    screens->depth = int_min(screens->depth + 1, SCREENS_DEEPEST);
    screens->stack[screens->depth - 1] = (OpenScreen){.screen = screen};
    note_change(screens);
}

// The title looks again for campaigns whenever it is come back to.
void screens_pop(Screens *screens)
{
    screens->depth = int_max(1, screens->depth - 1);
    screens->stack[screens->depth - 1].has_run &= screens_top(screens) != SCREEN_TITLE;
    note_change(screens);
}

void screens_interrupt(Screens *screens, Screen screen)
{
    const Screen top = screens_top(screens);
    if (top == SCREEN_DROPPED || top == SCREEN_INSTALL || top == SCREEN_RESUMING) {
        screens_pop(screens);
    } else if (top == SCREEN_PLAY) {
        screens_push(screens, SCREEN_PAUSED);
    }
    screens_push(screens, screen);
}

void screens_reset(Screens *screens, Screen screen)
{
    screens->depth = 0;
    screens_push(screens, screen);
}

void screens_open_challenges(Screens *screens, Screen screen)
{
    static const Screen WAY[] = {SCREEN_CHALLENGES, SCREEN_MISSIONS, SCREEN_BRIEFING};
    screens_reset(screens, SCREEN_TITLE);
    for (int32_t i = 0; i < COUNT_OF(WAY) && screens_top(screens) != screen; i++) {
        screens_push(screens, WAY[i]);
    }
}

void screens_tick(Screens *screens)
{
    screens->stack[screens->depth - 1].ticks++;
    screens->idle_ticks++;
}

void screens_free(Screens *screens)
{
    free(screens->files.list.items);
    form_search_free(&screens->practice.search);
    folder_list_free(&screens->packs.places);
    image_free(&screens->packs.showcase.picture);
}
