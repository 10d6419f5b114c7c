// In a browser, browser.h is implemented by browser_calls.js.
#include "ionwake/platform/browser.h"

#if IN_BROWSER

#include "browser_calls.h"

#include <SDL.h>

void game_drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

void game_paste(const char *text)
{
    SDL_SetClipboardText(text);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_PASTE}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.sym = SDLK_PASTE}});
}

void game_note_cleared(void)
{
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
}

void game_note_gpu_restored(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}

#else

bool browser_has_file(const char *path, Urgency urgency)
{
    (void)path;
    (void)urgency;
    return true;
}

void browser_pick_file(void)
{
}

void browser_download(const char *path)
{
    (void)path;
}

void browser_show_menu(void)
{
}

bool browser_prefers_touch(void)
{
    return false;
}

void browser_describe(const char *text, bool playing)
{
    (void)text;
    (void)playing;
}

void browser_speak(const char *language)
{
    (void)language;
}

bool browser_take_clash(void)
{
    return false;
}

#endif
