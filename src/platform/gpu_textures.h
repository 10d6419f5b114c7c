// Keeps pictures on the GPU. Each is uploaded when it is first drawn. Small ones, of which a frame has thousands, share
// an atlas, so that it needs few changes of texture. A large one has a texture of its own, and so has any that finds
// the atlas full: nothing is ever thrown out in the middle of a frame.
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
// Frees the room of pictures that have been removed or replaced, and renews a full atlas. Call it before each frame.
void gpu_textures_sweep(GpuTextures *textures, const PictureStore *pictures);
// How many pixels have been sent to the GPU so far.
int64_t gpu_textures_uploaded(const GpuTextures *textures);

// Whether the picture, which may be null, belongs in the atlas.
bool gpu_textures_shares(const Picture *picture);
// Where the picture is, uploading it if need be. A null picture gives a white spot whose pixels have no size.
const TexturePlace *gpu_textures_find(GpuTextures *textures, const Picture *picture);
