#include "ionwake/platform/clipboard.h"

#include <SDL.h>
#include <string.h>

bool clipboard_write(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

char *clipboard_read(void)
{
    char *own = SDL_GetClipboardText();
    const size_t size = own ? strlen(own) : 0;
    char *text = memory_alloc(size + 1, 1);
    memcpy(text, own ? own : "", size);
    SDL_free(own);
    return text;
}
