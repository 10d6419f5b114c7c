#include "ionwake/platform/desktop.h"

#include "dx/window_internal.h"

bool desktop_connect(void)
{
    Error unread;
    return window_start_video(&unread);
}

void desktop_disconnect(void)
{
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}
