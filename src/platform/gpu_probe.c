#include "gpu_probe.h"

#ifdef __linux__

#include "file_system.h"

#include <SDL.h>

#include <string.h>

static void note_render_node(void *found, const char *name)
{
    *(bool *)found |= strncmp(name, "renderD", strlen("renderD")) == 0;
}

bool gpu_seems_present(void)
{
    bool found = false;
    system_visit_folder("/dev/dri", note_render_node, &found);
    return found || system_path_kind("/dev/nvidiactl", NULL) != PATH_MISSING ||
           system_path_kind("/dev/dxg", NULL) != PATH_MISSING; // the GPU of a Windows host
}

bool gpu_is_emulated(void)
{
    enum { GL_RENDERER_NAME = 0x1F01 };
    const char *(*get_string)(unsigned) = NULL;
    const void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    memcpy(&get_string, &address, sizeof address); // ISO C has no cast from data to function
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

#elif defined(__EMSCRIPTEN__)

#include "browser_calls.h"

bool gpu_seems_present(void)
{
    return page_has_gpu();
}

bool gpu_is_emulated(void)
{
    return false; // the page has looked for that too
}

#else

bool gpu_seems_present(void)
{
    return true;
}

bool gpu_is_emulated(void)
{
    return false;
}

#endif
