// Keeps pictures on the GPU. Each is uploaded when it is first drawn, nearly always into one shared atlas, so that a
// frame needs few changes of texture. Only a picture the size of a backdrop gets a texture of its own.
#pragma once

#include "ionwake/engine/graphics/picture.h"

#include <SDL.h>

// Where a picture's visible part begins, and how big a pixel is, in texture coordinates.
typedef struct TexturePlace {
    SDL_Texture *texture; // null if the GPU refused the picture
    float u, v, u_per_pixel, v_per_pixel;
} TexturePlace;

typedef struct GpuTextures GpuTextures;

// NULL, with SDL's error set, if the renderer cannot blend premultiplied colours.
GpuTextures *gpu_textures_create(SDL_Renderer *renderer);
void gpu_textures_destroy(GpuTextures *textures);

// Destroys every texture; pictures are uploaded again as they are drawn.
void gpu_textures_forget(GpuTextures *textures);
// Frees the room of pictures that have been removed or replaced. Call it before each frame.
void gpu_textures_sweep(GpuTextures *textures, const PictureStore *pictures);

// Whether the picture, which may be null, goes in the atlas.
bool gpu_textures_shares(const Picture *picture);
// Where the picture is, uploading it if need be. A null picture gives a white spot whose pixels have no size. Returns
// NULL if the atlas is full: draw what is waiting on it, call gpu_textures_make_room, and ask again.
const TexturePlace *gpu_textures_find(GpuTextures *textures, const Picture *picture);
// Empties the atlas, and enlarges it if it may still grow.
void gpu_textures_make_room(GpuTextures *textures);
