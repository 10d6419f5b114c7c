#include "ionwake/platform/display.h"

#include "dx/window_internal.h"
#include "gpu_painter.h"
#include "gpu_probe.h"
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/browser.h"

#include <stdlib.h>
#include <string.h>

#if IN_BROWSER
#include "browser_calls.h"
#endif

struct Display {
    SDL_Window *window;
    int32_t draw_calls;
    bool window_is_stale; // it was uncovered or resized
    bool textures_are_lost;

    SDL_Renderer *renderer; // null if the blitter's pixels go to the window's own surface
    SDL_RendererInfo renderer_info;
    GpuPainter *painter; // one of these two draws
    Blitter *blitter;

    // What the blitter draws on, where it cannot draw on the window itself: that has no surface, so that the pixels
    // reach it through `texture`, or its pixels are not laid out as ours.
    SDL_Surface *stand_in;
    SDL_Texture *texture;
    Pixel *for_page; // the same pixels, in the order of bytes that a browser's canvas has
};

static int SDLCALL watch_event(void *context, SDL_Event *event)
{
    Display *display = context;
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        display->textures_are_lost = true;
    } else if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                                  event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)) {
        display->window_is_stale = true;
    }
    return 0;
}

static void release_renderer(Display *display)
{
    gpu_painter_destroy(display->painter);
    if (display->renderer) {
        SDL_DestroyRenderer(display->renderer); // and its textures
    }
    display->painter = NULL;
    display->renderer = NULL;
}

static bool gpu_start(Display *display, bool may_be_emulated, Error *error)
{
#ifdef _WIN32
    // SDL tries Direct3D 9 first, which lets frames queue up and so shows the ship late. It stays as a fallback.
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "direct3d11");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); // which naming a driver would turn off
#endif
    display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (display->renderer && (may_be_emulated || !gpu_is_emulated())) {
        SDL_GetRendererInfo(display->renderer, &display->renderer_info);
        display->painter = gpu_painter_create(display->renderer);
    }
    if (!display->painter) {
        error_set(error, "cannot draw with the GPU: %s", SDL_GetError());
        release_renderer(display);
    }
    return display->painter != NULL;
}

// These systems give SDL no pixels of a window. SDL would make up a surface, but 2.26 sizes that in the window's units,
// which on a dense screen are fewer than its pixels. Elsewhere, going through a texture only costs time.
static bool window_has_a_surface(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "cocoa") != 0 && strcmp(driver, "wayland") != 0 && strcmp(driver, "KMSDRM") != 0;
}

static bool software_start(Display *display, Error *error)
{
    const bool by_surface = window_has_a_surface();
    display->renderer = by_surface ? NULL : SDL_CreateRenderer(display->window, -1, 0);
    if (!IN_BROWSER && (by_surface ? !SDL_GetWindowSurface(display->window) : !display->renderer)) {
        return error_set(error, "cannot draw in the window: %s", SDL_GetError());
    }
    if (!IN_BROWSER && by_surface) { // the first touch of its memory is slow, and the game is still loading
        SDL_FillRect(SDL_GetWindowSurface(display->window), NULL, 0);
    }
    display->blitter = blitter_create();
    return true;
}

Display *display_create(DX_HWND window, RendererChoice choice, Error *error)
{
    Display *display = memory_alloc(1, sizeof *display);
    display->window = dx_window_handle(window);
    const bool try_gpu = choice == RENDERER_GPU || (choice == RENDERER_AUTO && gpu_seems_present());
    const bool started = (try_gpu && gpu_start(display, choice == RENDERER_GPU, error)) ||
                         (choice != RENDERER_GPU && software_start(display, error));
    if (!started) {
        free(display);
        return NULL;
    }
    SDL_AddEventWatch(watch_event, display);
    return display;
}

void display_destroy(Display *display)
{
    if (display) {
        SDL_DelEventWatch(watch_event, display);
        release_renderer(display);
        blitter_destroy(display->blitter);
        SDL_FreeSurface(display->stand_in);
        free(display->for_page);
        free(display);
    }
}

DisplayInfo display_info(const Display *display)
{
    DisplayInfo info = {.refresh_rate = 60, .renderer = "software", .draw_calls = display->draw_calls};
    SDL_DisplayMode mode;
    if (SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode) == 0 && mode.refresh_rate > 0) {
        info.refresh_rate = mode.refresh_rate;
    }
    if (display->painter) {
        info.vsync = (display->renderer_info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
        info.renderer = display->renderer_info.name;
    }
    int width = 1, height = 1;
    if (IN_BROWSER) {
        info.vsync = true; // the page runs each frame when the screen is ready for it
        SDL_GetWindowSizeInPixels(display->window, &width, &height);
    } else if (display->renderer) {
        SDL_GetRendererOutputSize(display->renderer, &width, &height);
    } else {
        const SDL_Surface *surface = SDL_GetWindowSurface(display->window);
        width = surface ? surface->w : width;
        height = surface ? surface->h : height;
    }
    info.width = int_max(width, 1);
    info.height = int_max(height, 1);
    return info;
}

void display_set_vsync(Display *display, bool on)
{
    if (!IN_BROWSER && display->painter && on != display_info(display).vsync &&
        SDL_RenderSetVSync(display->renderer, on) == 0) {
        SDL_GetRendererInfo(display->renderer, &display->renderer_info);
    }
}

static void gpu_present(Display *display, const DrawList *list)
{
    if (display->textures_are_lost) {
        display->textures_are_lost = false;
        if (IN_BROWSER) { // where SDL's shaders are lost too
            Error unread;
            release_renderer(display);
            display->textures_are_lost = !gpu_start(display, true, &unread);
        } else {
            gpu_painter_forget(display->painter);
        }
    }
    if (!display->painter) {
        return;
    }
    display->draw_calls = gpu_painter_paint(display->painter, list).draw_calls;
    SDL_RenderPresent(display->renderer);
}

static SDL_Surface *stand_in_of_size(Display *display, int width, int height)
{
    if (!display->stand_in || display->stand_in->w != width || display->stand_in->h != height) {
        SDL_FreeSurface(display->stand_in);
        display->stand_in = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
        display->window_is_stale = display->textures_are_lost = true;
    }
    return display->stand_in;
}

// Repaints what has changed, and returns how many of `rects` say where.
static int32_t paint(Display *display, const DrawList *list, SDL_Surface *surface, SDL_Rect rects[DRAW_MAX_PANES])
{
    if (display->window_is_stale) {
        display->window_is_stale = false;
        blitter_forget(display->blitter);
    }
    const Canvas canvas = {surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Pixel)};
    const Damage damage = blitter_paint(display->blitter, list, canvas);
    for (int32_t i = 0; i < damage.count; i++) {
        const PixelRect rect = damage.rects[i];
        rects[i] = (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
    }
    display->draw_calls = damage.count;
    return damage.count;
}

#if IN_BROWSER

// SDL's own surface would have only the window's units, and be copied whole and twice over in each frame.
static void present_in_software(Display *display, const DrawList *list)
{
    const PixelRect size = draw_list_window(list);
    SDL_Surface *painted = stand_in_of_size(display, size.width, size.height);
    if (painted && display->textures_are_lost) {
        display->textures_are_lost = false;
        free(display->for_page);
        display->for_page = memory_alloc((size_t)size.width * (size_t)size.height, sizeof(Pixel));
    }
    SDL_Rect rects[DRAW_MAX_PANES];
    const int32_t count = painted ? paint(display, list, painted, rects) : 0;
    for (int32_t i = 0; i < count; i++) {
        const SDL_Rect rect = rects[i];
        for (int32_t y = rect.y; y < rect.y + rect.h; y++) {
            const Pixel *restrict from = (const Pixel *)painted->pixels + y * size.width + rect.x;
            Pixel *restrict to = display->for_page + y * size.width + rect.x;
            for (int32_t x = 0; x < rect.w; x++) {
                to[x] = 0xFF000000U | from[x] << 16 | (from[x] & 0xFF00U) | (from[x] >> 16 & 0xFFU);
            }
        }
        page_put_pixels(display->for_page, size.width, size.height, rect.x, rect.y, rect.w, rect.h);
    }
}

#else

static void present_by_surface(Display *display, const DrawList *list)
{
    SDL_Surface *shown = SDL_GetWindowSurface(display->window);
    if (!shown || !pixel_rect_equal(draw_list_window(list), (PixelRect){0, 0, shown->w, shown->h})) {
        return;
    }
    const Uint32 format = shown->format->format;
    const bool is_ours = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    SDL_Surface *painted = is_ours ? shown : stand_in_of_size(display, shown->w, shown->h);
    SDL_Rect rects[DRAW_MAX_PANES];
    const int32_t count = painted ? paint(display, list, painted, rects) : 0;
    for (int32_t i = 0; i < count && !is_ours; i++) {
        SDL_BlitSurface(painted, &rects[i], shown, &(SDL_Rect){.x = rects[i].x, .y = rects[i].y});
    }
    if (count > 0) {
        SDL_UpdateWindowSurfaceRects(display->window, rects, count);
    }
}

static void present_by_texture(Display *display, const DrawList *list)
{
    const PixelRect size = draw_list_window(list);
    SDL_Surface *painted = stand_in_of_size(display, size.width, size.height);
    if (painted && display->textures_are_lost) {
        if (display->texture) {
            SDL_DestroyTexture(display->texture);
        }
        display->texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                             size.width, size.height);
        display->textures_are_lost = !display->texture;
        display->window_is_stale = true;
    }
    SDL_Rect rects[DRAW_MAX_PANES];
    const int32_t count = painted && display->texture ? paint(display, list, painted, rects) : 0;
    for (int32_t i = 0; i < count; i++) {
        const Pixel *first = (const Pixel *)painted->pixels + (ptrdiff_t)rects[i].y * painted->w + rects[i].x;
        SDL_UpdateTexture(display->texture, &rects[i], first, painted->pitch);
    }
    if (count > 0) {
        SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
        SDL_RenderPresent(display->renderer);
    }
}

static void present_in_software(Display *display, const DrawList *list)
{
    (display->renderer ? present_by_texture : present_by_surface)(display, list);
}

#endif

void display_present(Display *display, const DrawList *list)
{
    (display->blitter ? present_in_software : gpu_present)(display, list);
}
