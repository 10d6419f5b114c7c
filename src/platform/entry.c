// Alone in its file, so that the linker leaves it out of a program with a main() of its own.
#include "ionwake/platform/entry.h"

#include "ionwake/platform/background.h"
#include "ionwake/platform/console.h"

#include <SDL.h>

// On Windows SDL.h renames this, and SDL2main calls it with the command line in UTF-8.
int main(int argc, char *argv[])
{
    console_open();
    helper_threads_start();
    const int status = program_main(argc, argv);
    helper_threads_stop();
    SDL_Quit();
    console_close();
    return status;
}
