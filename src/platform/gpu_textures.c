#include "gpu_textures.h"

#include "ionwake/engine/graphics/shelf_packer.h"

#include <stdlib.h>
#include <string.h>

enum {
    ATLAS_SIDE = 4096,    // 64 MiB of video memory
    TALLEST_SHARED = 256, // each height takes a whole shelf of the atlas, so a few tall pictures would fill it
    SHORTEST_LIFE = 120,  // frames before an atlas may be renewed
    WHITE_SIDE = 2,       // sampled at its centre
};

typedef struct Resident {
    PictureId id;   // 0: the entry is free
    bool drawn;     // since the last sweep
    PixelRect room; // in the atlas, border included; empty for a picture with its own texture
    TexturePlace place;
} Resident;

struct GpuTextures {
    SDL_Renderer *renderer;
    int32_t side;
    SDL_Texture *atlas; // null until it is needed
    TexturePlace white;
    ShelfPacker packer;
    bool overflowed;     // some picture that belongs in the atlas found no room, and has a texture of its own
    int64_t age;         // of the atlas, in frames
    int64_t uploaded;    // pixels
    Resident *residents; // by picture_slot
    int32_t resident_count;
};

static SDL_Texture *texture_create(SDL_Renderer *renderer, int32_t width, int32_t height, bool lamp)
{
    const SDL_BlendMode lighting =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
    const SDL_BlendMode premultiplied =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture && (SDL_SetTextureBlendMode(texture, lamp ? lighting : premultiplied) != 0 ||
                    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear) != 0)) {
        SDL_DestroyTexture(texture);
        return NULL;
    }
    return texture;
}

// The place that it returns begins one pixel inside the room.
static TexturePlace upload(SDL_Texture *texture, PixelRect room, const void *pixels, int32_t pitch)
{
    const SDL_Rect rect = {room.x, room.y, room.width, room.height};
    int width, height;
    if (!texture || SDL_QueryTexture(texture, NULL, NULL, &width, &height) != 0) {
        return (TexturePlace){0};
    }
    SDL_UpdateTexture(texture, &rect, pixels, pitch * (int)sizeof(Pixel));
    return (TexturePlace){texture, (float)(room.x + 1) / (float)width, (float)(room.y + 1) / (float)height,
                          1 / (float)width, 1 / (float)height};
}

static void atlas_create(GpuTextures *textures)
{
    static const Pixel white[WHITE_SIDE * WHITE_SIDE] = {COLOUR_WHITE, COLOUR_WHITE, COLOUR_WHITE, COLOUR_WHITE};
    textures->atlas = texture_create(textures->renderer, textures->side, textures->side, false);
    shelf_packer_reset(&textures->packer, textures->side);
    PixelRect room = {0};
    shelf_packer_take(&textures->packer, WHITE_SIDE, WHITE_SIDE, &room);
    textures->white = upload(textures->atlas, room, white, WHITE_SIDE);
    textures->white.u_per_pixel = textures->white.v_per_pixel = 0;
}

GpuTextures *gpu_textures_create(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    const int32_t limit = int_min(info.max_texture_width, info.max_texture_height); // 0: none

    GpuTextures *textures = memory_alloc(1, sizeof *textures);
    textures->renderer = renderer;
    textures->side = limit > 0 ? int_min(limit, ATLAS_SIDE) : ATLAS_SIDE;
    atlas_create(textures);
    if (!textures->atlas) {
        free(textures);
        return NULL;
    }
    return textures;
}

void gpu_textures_destroy(GpuTextures *textures)
{
    if (textures) {
        gpu_textures_forget(textures);
        free(textures->residents);
        free(textures);
    }
}

static void evict(GpuTextures *textures, Resident *resident)
{
    if (!pixel_rect_is_empty(resident->room)) {
        shelf_packer_release(&textures->packer, resident->room);
    } else if (resident->place.texture) {
        SDL_DestroyTexture(resident->place.texture);
    }
    *resident = (Resident){0};
}

void gpu_textures_forget(GpuTextures *textures)
{
    for (int32_t i = 0; i < textures->resident_count; i++) {
        evict(textures, &textures->residents[i]);
    }
    if (textures->atlas) {
        SDL_DestroyTexture(textures->atlas);
        textures->atlas = NULL;
    }
    textures->overflowed = false;
    textures->age = 0;
}

void gpu_textures_sweep(GpuTextures *textures, const PictureStore *pictures)
{
    int64_t needed = 0; // pixels of the atlas, for the last frame alone
    for (int32_t i = 0; i < textures->resident_count; i++) {
        Resident *resident = &textures->residents[i];
        const Picture *picture = picture_get(pictures, resident->id);
        if (!picture) {
            evict(textures, resident);
        } else if (resident->drawn && gpu_textures_shares(picture)) {
            needed += (int64_t)(picture->visible.width + 2) * (picture->visible.height + 2);
        }
        resident->drawn = false;
    }
    // Starting afresh uploads a whole frame's pictures, so it is done only if they will then fit with room to spare.
    const bool would_fit = needed < (int64_t)textures->side * textures->side / 4;
    if (++textures->age > SHORTEST_LIFE && textures->overflowed && would_fit) {
        gpu_textures_forget(textures);
    }
}

int64_t gpu_textures_uploaded(const GpuTextures *textures)
{
    return textures->uploaded;
}

static Resident *resident_for(GpuTextures *textures, PictureId id)
{
    const int32_t old_count = textures->resident_count;
    if (picture_slot(id) >= old_count) {
        textures->resident_count = picture_slot(id) + 256;
        textures->residents = memory_resize(textures->residents, (size_t)textures->resident_count, sizeof(Resident));
        memset(textures->residents + old_count, 0, (size_t)(textures->resident_count - old_count) * sizeof(Resident));
    }
    return &textures->residents[picture_slot(id)];
}

bool gpu_textures_shares(const Picture *picture)
{
    const PixelRect size = picture ? picture->visible : (PixelRect){0};
    return !(picture && picture->lamp) && size.width + 2 <= ATLAS_SIDE && size.height + 2 <= TALLEST_SHARED;
}

// The picture's clear border goes with it, so that filtering never reaches a neighbour. SDL has no texture of one
// channel, so a stencil is sent as whole pixels.
static TexturePlace upload_picture(SDL_Texture *texture, PixelRect room, const Picture *picture)
{
    if (picture->depth == PICTURE_COLOURED) {
        return upload(texture, room, picture->bytes, picture->pitch);
    }
    Image image = picture_with_border(picture);
    const TexturePlace place = upload(texture, room, image.pixels, image.width);
    image_free(&image);
    return place;
}

static void move_in(GpuTextures *textures, Resident *resident, const Picture *picture)
{
    PixelRect room = {0, 0, picture->visible.width + 2, picture->visible.height + 2};
    SDL_Texture *texture = textures->atlas;
    const bool shares = gpu_textures_shares(picture);
    if (shares && shelf_packer_take(&textures->packer, room.width, room.height, &room)) {
        resident->room = room;
    } else {
        textures->overflowed |= shares;
        texture = texture_create(textures->renderer, room.width, room.height, picture->lamp);
    }
    resident->id = picture->id;
    resident->place = upload_picture(texture, room, picture);
    textures->uploaded += (int64_t)room.width * room.height;
}

const TexturePlace *gpu_textures_find(GpuTextures *textures, const Picture *picture)
{
    static const TexturePlace nowhere = {0};
    if (!textures->atlas) {
        atlas_create(textures);
    }
    if (!textures->atlas) {
        return &nowhere;
    }
    if (!picture) {
        return &textures->white;
    }
    Resident *resident = resident_for(textures, picture->id);
    if (resident->id != picture->id) {
        move_in(textures, resident, picture);
    }
    resident->drawn = true;
    return &resident->place;
}
