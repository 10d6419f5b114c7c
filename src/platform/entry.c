// Alone in its file, so that the linker leaves it out of a program with a main() of its own.
#include "ionwake/platform/entry.h"

#include <SDL_main.h>

// On Windows SDL_main.h renames this, and SDL2main calls it with the command line in UTF-8.
int main(int argc, char *argv[])
{
    return program_run(program_main, argc, argv);
}
