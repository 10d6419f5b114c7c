#include "ionwake/platform/entry.h"

#include "ionwake/platform/background.h"
#include "ionwake/platform/console.h"

#include <SDL.h>

int program_run(int (*program)(int argc, char **argv), int argc, char **argv)
{
    console_open();
    helper_threads_start();
    const int status = program(argc, argv);
    helper_threads_stop();
    SDL_Quit();
    console_close();
    return status;
}
