// Draws a DrawList as batches of triangles.
//
// A batch ends only when the texture changes. Added sprites share it by having no alpha, and panes share it because
// their shapes are clipped here instead of by the GPU.
#pragma once

#include "ionwake/engine/graphics/draw_list.h"

#include <SDL.h>

typedef struct GpuPainter GpuPainter;

// What one frame asked of the GPU.
typedef struct GpuWork {
    int32_t draw_calls;
    int64_t uploaded_pixels;
} GpuWork;

// NULL, with SDL's error set, if the renderer cannot do what is needed.
GpuPainter *gpu_painter_create(SDL_Renderer *renderer);
void gpu_painter_destroy(GpuPainter *painter);

// Draws the whole frame, without presenting it.
GpuWork gpu_painter_paint(GpuPainter *painter, const DrawList *list);
// For when the GPU has lost its textures.
void gpu_painter_forget(GpuPainter *painter);
