// Shows draw lists in a window, through the GPU or through the blitter. Both give the same picture.
#pragma once

#include "ionwake/engine/graphics/draw_list.h"
#include "ionwake/platform/dx/window.h"

typedef enum RendererChoice {
    RENDERER_AUTO, // the GPU if there seems to be one and it works, else software
    RENDERER_GPU,
    RENDERER_SOFTWARE,
} RendererChoice;

typedef struct DisplayInfo {
    int32_t width, height; // real pixels, which on a dense screen outnumber the window's units
    int32_t refresh_rate;  // Hz; 60 if the system does not say
    bool vsync;            // whether display_present should wait for the screen; a driver can still overrule it
    const char *renderer;  // "software", or SDL's name for the GPU's driver, such as "opengl"
    int32_t draw_calls;    // in the last frame; in software, the rectangles that were repainted
} DisplayInfo;

typedef struct Display Display;

// NULL on failure. A window has one display in its life, and outlives it.
Display *display_create(DX_HWND window, RendererChoice choice, Error *error);
void display_destroy(Display *display);

// Ask every frame: the size and the rate change with the window.
DisplayInfo display_info(const Display *display);

// It starts on. Without a GPU there is none either way.
void display_set_vsync(Display *display, bool on);

// Shows an ended list that was begun with display_info's size. Every list must draw from the same store. The display
// sees for itself when the window was uncovered or the GPU lost its textures, and a frame that fails is just skipped.
void display_present(Display *display, const DrawList *list);
