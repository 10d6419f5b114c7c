#include "ionwake/platform/display.h"

#include "dx/window_internal.h"
#include "gpu_painter.h"
#include "gpu_probe.h"
#include "ionwake/engine/graphics/blitter.h"

#include <stdlib.h>
#include <string.h>

struct Display {
    SDL_Window *window;
    int32_t draw_calls;
    bool window_is_stale; // it was uncovered or resized
    bool textures_are_lost;

    // With a GPU:
    SDL_Renderer *renderer;
    SDL_RendererInfo renderer_info;
    GpuPainter *painter;

    // Without:
    Blitter *blitter;
    SDL_Surface *stand_in; // drawn on instead of a window whose pixels are not laid out as ours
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

static void gpu_stop(Display *display)
{
    gpu_painter_destroy(display->painter);
    if (display->renderer) {
        SDL_DestroyRenderer(display->renderer);
    }
    display->painter = NULL;
    display->renderer = NULL;
}

static bool gpu_start(Display *display, bool may_be_emulated, Error *error)
{
    display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (display->renderer && (may_be_emulated || !gpu_is_emulated())) {
        SDL_GetRendererInfo(display->renderer, &display->renderer_info);
        display->painter = gpu_painter_create(display->renderer);
    }
    if (!display->painter) {
        error_set(error, "cannot draw with the GPU: %s", SDL_GetError());
        gpu_stop(display);
    }
    return display->painter != NULL;
}

static bool software_start(Display *display, Error *error)
{
    if (!SDL_GetWindowSurface(display->window)) {
        return error_set(error, "cannot draw in the window: %s", SDL_GetError());
    }
    display->blitter = blitter_create();
    return true;
}

// These systems give SDL no pixels of a window, so it must pass ours on as a texture. Elsewhere that only costs time.
static void choose_how_pixels_reach_the_window(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool by_texture = !strcmp(driver, "cocoa") || !strcmp(driver, "wayland") || !strcmp(driver, "KMSDRM");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, by_texture ? "1" : "0");
}

Display *display_create(DX_HWND window, RendererChoice choice, Error *error)
{
    Display *display = memory_alloc(1, sizeof *display);
    display->window = dx_window_handle(window);
    choose_how_pixels_reach_the_window();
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
        gpu_stop(display);
        blitter_destroy(display->blitter);
        SDL_FreeSurface(display->stand_in);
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
    int width = 1, height = 1;
    if (display->renderer) {
        SDL_GetRendererOutputSize(display->renderer, &width, &height);
        info.vsync = (display->renderer_info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
        info.renderer = display->renderer_info.name;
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
    if (display->renderer && on != display_info(display).vsync && SDL_RenderSetVSync(display->renderer, on) == 0) {
        SDL_GetRendererInfo(display->renderer, &display->renderer_info);
    }
}

static void gpu_present(Display *display, const DrawList *list)
{
    if (display->textures_are_lost) {
        display->textures_are_lost = false;
        gpu_painter_forget(display->painter);
    }
    display->draw_calls = gpu_painter_paint(display->painter, list);
    SDL_RenderPresent(display->renderer);
}

static SDL_Surface *surface_to_paint(Display *display, SDL_Surface *shown)
{
    if (shown->format->format == SDL_PIXELFORMAT_RGB888 || shown->format->format == SDL_PIXELFORMAT_ARGB8888) {
        return shown;
    }
    if (!display->stand_in || display->stand_in->w != shown->w || display->stand_in->h != shown->h) {
        SDL_FreeSurface(display->stand_in);
        display->stand_in = SDL_CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 32, SDL_PIXELFORMAT_RGB888);
    }
    return display->stand_in;
}

static void software_present(Display *display, const DrawList *list)
{
    SDL_Surface *shown = SDL_GetWindowSurface(display->window);
    SDL_Surface *painted = shown ? surface_to_paint(display, shown) : NULL;
    if (!painted || !pixel_rect_equal(draw_list_window(list), (PixelRect){0, 0, painted->w, painted->h})) {
        return;
    }
    if (display->window_is_stale) {
        display->window_is_stale = false;
        blitter_forget(display->blitter);
    }
    const Canvas canvas = {painted->pixels, painted->w, painted->h, painted->pitch / (int)sizeof(Pixel)};
    const Damage damage = blitter_paint(display->blitter, list, canvas);
    SDL_Rect rects[DRAW_MAX_PANES];
    for (int32_t i = 0; i < damage.count; i++) {
        const PixelRect rect = damage.rects[i];
        rects[i] = (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
        if (painted != shown) {
            SDL_BlitSurface(painted, &rects[i], shown, &(SDL_Rect){.x = rect.x, .y = rect.y});
        }
    }
    if (damage.count > 0) {
        SDL_UpdateWindowSurfaceRects(display->window, rects, damage.count);
    }
    display->draw_calls = damage.count;
}

void display_present(Display *display, const DrawList *list)
{
    if (display->renderer) {
        gpu_present(display, list);
    } else {
        software_present(display, list);
    }
}
