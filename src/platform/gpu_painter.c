#include "gpu_painter.h"

#include "gpu_textures.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_CORNERS = 19,       // four, and half as many again at each of four cuts: a limit that rounding cannot break
    BATCH_VERTICES = 16384, // 4,096 sprites
    BATCH_INDICES = BATCH_VERTICES * 3,
};

struct GpuPainter {
    SDL_Renderer *renderer;
    GpuTextures *textures;
    int32_t draw_calls;

    SDL_Texture *texture; // of the batch
    int32_t vertex_count, index_count;
    SDL_Vertex vertices[BATCH_VERTICES];
    int indices[BATCH_INDICES];
};

// A convex polygon.
typedef struct QuadOutline {
    int32_t count;
    FramePoint corners[MAX_CORNERS];
} QuadOutline;

GpuPainter *gpu_painter_create(SDL_Renderer *renderer)
{
    GpuTextures *textures = gpu_textures_create(renderer);
    if (!textures) {
        return NULL;
    }
    GpuPainter *painter = memory_alloc(1, sizeof *painter);
    painter->renderer = renderer;
    painter->textures = textures;
    return painter;
}

void gpu_painter_destroy(GpuPainter *painter)
{
    if (painter) {
        gpu_textures_destroy(painter->textures);
        free(painter);
    }
}

void gpu_painter_forget(GpuPainter *painter)
{
    gpu_textures_forget(painter->textures);
}

static void flush(GpuPainter *painter)
{
    if (painter->index_count > 0) {
        SDL_RenderGeometry(painter->renderer, painter->texture, painter->vertices, painter->vertex_count,
                           painter->indices, painter->index_count);
        painter->draw_calls++;
    }
    painter->vertex_count = painter->index_count = 0;
}

// Keeps the part in which x * normal_x + y * normal_y is at least `least`.
static void cut(QuadOutline *shape, float normal_x, float normal_y, float least)
{
    float depths[MAX_CORNERS] = {0};
    bool untouched = true;
    for (int32_t i = 0; i < shape->count; i++) {
        depths[i] = shape->corners[i].x * normal_x + shape->corners[i].y * normal_y - least;
        untouched = untouched && depths[i] >= 0;
    }
    if (untouched) {
        return;
    }
    const QuadOutline whole = *shape;
    shape->count = 0;
    for (int32_t i = 0; i < whole.count; i++) {
        const int32_t next = (i + 1) % whole.count;
        const FramePoint a = whole.corners[i], b = whole.corners[next];
        if (depths[i] >= 0) {
            shape->corners[shape->count++] = a;
        }
        if ((depths[i] >= 0) != (depths[next] >= 0)) {
            const float share = depths[i] / (depths[i] - depths[next]);
            shape->corners[shape->count++] = (FramePoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
        }
    }
}

static FramePoint picture_to_frame(const DrawCommand *command, float u, float v)
{
    return (FramePoint){command->x + u * command->ux + v * command->vx, command->y + u * command->uy + v * command->vy};
}

// What the command covers. A filtered picture fades out over half a pixel beyond its edge.
static void find_shape(QuadOutline *shape, const DrawCommand *command, const Picture *picture)
{
    const float left = (float)command->bounds.x, right = left + (float)command->bounds.width;
    const float top = (float)command->bounds.y, bottom = top + (float)command->bounds.height;
    shape->count = 4;
    if (!picture) {
        shape->corners[0] = (FramePoint){left, top};
        shape->corners[1] = (FramePoint){right, top};
        shape->corners[2] = (FramePoint){right, bottom};
        shape->corners[3] = (FramePoint){left, bottom};
        return;
    }
    const float fringe = draw_command_is_aligned(command) ? 0 : 0.5F;
    const float u = (float)picture->visible.width + fringe, v = (float)picture->visible.height + fringe;
    shape->corners[0] = picture_to_frame(command, -fringe, -fringe);
    shape->corners[1] = picture_to_frame(command, u, -fringe);
    shape->corners[2] = picture_to_frame(command, u, v);
    shape->corners[3] = picture_to_frame(command, -fringe, v);

    // A corner that sticks out by less than this covers no pixel's centre, so most sprites are not cut at all.
    const float slack = 0.45F;
    bool inside = true;
    for (int32_t i = 0; i < 4; i++) {
        const FramePoint corner = shape->corners[i];
        inside = inside && corner.x > left - slack && corner.x < right + slack && corner.y > top - slack &&
                 corner.y < bottom + slack;
    }
    if (!inside) {
        cut(shape, 1, 0, left);
        cut(shape, -1, 0, -right);
        cut(shape, 0, 1, top);
        cut(shape, 0, -1, -bottom);
    }
}

static void add_shape(GpuPainter *painter, const DrawList *list, const DrawCommand *command, const QuadOutline *shape,
                      const TexturePlace *place)
{
    if (place->texture != painter->texture || painter->vertex_count + shape->count > BATCH_VERTICES) {
        flush(painter);
        painter->texture = place->texture;
    }
    for (int32_t i = 2; i < shape->count; i++) {
        painter->indices[painter->index_count++] = painter->vertex_count;
        painter->indices[painter->index_count++] = painter->vertex_count + i - 1;
        painter->indices[painter->index_count++] = painter->vertex_count + i;
    }
    const PictureSteps steps = command->picture != 0 ? draw_command_steps(command) : (PictureSteps){0};
    const Pixel tint = command->tint;
    const SDL_Color colour = {(Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint, (Uint8)(tint >> 24)};
    for (int32_t i = 0; i < shape->count; i++) {
        const float x = shape->corners[i].x - command->x, y = shape->corners[i].y - command->y;
        const FramePoint shown = draw_list_to_window(list, shape->corners[i]);
        painter->vertices[painter->vertex_count++] = (SDL_Vertex){
            .position = {shown.x, shown.y},
            .color = colour,
            .tex_coord = {place->u + (x * steps.u_per_x + y * steps.u_per_y) * place->u_per_pixel,
                          place->v + (x * steps.v_per_x + y * steps.v_per_y) * place->v_per_pixel},
        };
    }
}

static void add_command(GpuPainter *painter, const DrawList *list, const DrawCommand *command)
{
    const Picture *picture = picture_get(list->pictures, command->picture);
    if (command->picture != 0 && !picture) {
        return;
    }
    const TexturePlace *place = gpu_textures_find(painter->textures, picture);
    if (place->texture) {
        QuadOutline shape;
        find_shape(&shape, command, picture);
        add_shape(painter, list, command, &shape, place);
    }
}

// Names the texture that a command needs: 0 for the atlas, else the picture that has it to itself.
static PictureId texture_owner(const DrawList *list, const DrawCommand *command)
{
    return gpu_textures_shares(picture_get(list->pictures, command->picture)) ? 0 : command->picture;
}

// Panes do not overlap, so their commands may interleave: every pane goes as far as it can with one texture before the
// next is taken up. A backdrop behind twelve panes is then one draw call, not twelve.
static void add_panes(GpuPainter *painter, const DrawList *list)
{
    DrawPane rest[DRAW_MAX_PANES];
    memcpy(rest, list->panes, sizeof rest);
    for (int32_t lead = 0; lead < list->pane_count; lead++) {
        while (rest[lead].count > 0) {
            const PictureId owner = texture_owner(list, &list->commands[list->order[rest[lead].first]]);
            for (DrawPane *pane = rest + lead; pane < rest + list->pane_count; pane++) {
                for (; pane->count > 0; pane->first++, pane->count--) {
                    const DrawCommand *command = &list->commands[list->order[pane->first]];
                    if (texture_owner(list, command) != owner) {
                        break;
                    }
                    add_command(painter, list, command);
                }
            }
        }
    }
}

GpuWork gpu_painter_paint(GpuPainter *painter, const DrawList *list)
{
    assert(list->ended);
    gpu_textures_sweep(painter->textures, list->pictures);
    const int64_t uploaded = gpu_textures_uploaded(painter->textures);
    painter->draw_calls = 0;
    SDL_SetRenderDrawColor(painter->renderer, 0, 0, 0, 255);
    SDL_RenderClear(painter->renderer);
    add_panes(painter, list);
    flush(painter);
    return (GpuWork){painter->draw_calls, gpu_textures_uploaded(painter->textures) - uploaded};
}
