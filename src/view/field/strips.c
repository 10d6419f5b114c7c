// Keeps the ground shaded ahead of the scroll, a few rows in each frame, so that no frame pays for a whole strip.
#include "field.h"

#include "ionwake/engine/core/hash.h"

#include <math.h>

enum {
    STRIPS_AHEAD = 3,
    FRAMES_A_STRIP = 6, // of the next stage; they are all ready well before the results end
};

uint64_t ground_key(const StageDef *stage)
{
    const Terrain *terrain = &stage->terrain;
    const uint64_t features = hash_bytes(terrain->features, (size_t)terrain->feature_count * sizeof(TerrainFeature));
    return hash_add(hash_add(features, terrain->seed), scenery_named(stage->scenery) - SCENERIES);
}

void strips_reset(Strips *strips, PictureStore *pictures)
{
    for (int32_t i = 0; i < STRIPS_KEPT; i++) {
        picture_remove(pictures, strips->kept[i].picture);
    }
    if (strips->ground) {
        ground_free(strips->ground);
    }
    image_free(&strips->work);
    *strips = (Strips){0};
}

static int32_t slot_of(int32_t number)
{
    return (number % STRIPS_KEPT + STRIPS_KEPT) % STRIPS_KEPT;
}

static PictureId finished(const Strips *strips, int32_t number)
{
    return strips->kept[slot_of(number)].number == number ? strips->kept[slot_of(number)].picture : 0;
}

static void shade(Strips *strips, PictureStore *pictures, int32_t number, int32_t budget)
{
    const int32_t height = ground_strip_height(strips->ground);
    if (!strips->work.pixels || strips->work_number != number) {
        image_free(&strips->work);
        strips->work = image_create(ground_strip_width(strips->ground), height);
        strips->work_number = number;
        strips->work_row = 0;
    }
    strips->work_row = ground_shade(strips->ground, number, &strips->work, strips->work_row, budget);
    if (strips->work_row == height) {
        picture_remove(pictures, strips->kept[slot_of(number)].picture);
        strips->kept[slot_of(number)].number = number;
        strips->kept[slot_of(number)].picture = picture_add(pictures, strips->work, 0, 0);
        strips->work = (Image){0};
    }
}

// The strips that a field shows, shaken as far as it can be.
typedef struct ShownStrips {
    int32_t lowest, highest;
} ShownStrips;

static ShownStrips look_at(const Painter *painter, Strips *strips, const StageDef *stage, double distance)
{
    const uint64_t key = ground_key(stage);
    if (!strips->ground || strips->key != key) {
        strips_reset(strips, painter->art->pictures);
        strips->ground = ground_create(&stage->terrain, scenery_named(stage->scenery)->landscape, painter->unit);
        strips->key = key;
    }
    const int32_t height = ground_strip_height(strips->ground);
    return (ShownStrips){(int32_t)floor((distance - CAMERA_MAX_SHAKE - 1) * painter->unit / height),
                         (int32_t)floor((distance + FIELD_HEIGHT + CAMERA_MAX_SHAKE + 1) * painter->unit / height)};
}

static void shade_first_missing(const Painter *painter, Strips *strips, ShownStrips range, int32_t budget)
{
    for (int32_t number = range.lowest; number <= range.highest; number++) {
        if (!finished(strips, number)) {
            shade(strips, painter->art->pictures, number, budget);
            return;
        }
    }
}

static const StageDef *stage_of(const Frame *frame)
{
    return &frame->content->stages[frame->world->progress.stage];
}

void strips_prepare(const Painter *painter, Strips *strips)
{
    const ShownStrips shown = look_at(painter, strips, stage_of(painter->frame), field_distance(painter->frame));
    shade_first_missing(painter, strips, shown, ground_strip_height(strips->ground));
}

bool strips_hand_over(const Painter *painter, Strips *strips, Strips *next)
{
    const Content *content = painter->frame->content;
    const Progress *progress = &painter->frame->world->progress;
    const StageDef *stage = stage_of(painter->frame);
    const bool between = progress->campaign && (progress->phase == PHASE_RESULTS || progress->phase == PHASE_CHOOSING);
    const int32_t coming = between ? content_stage(content, stage->number + 1) : NOT_FOUND;
    if (coming != NOT_FOUND) {
        stage = &content->stages[coming];
        const ShownStrips shown = look_at(painter, next, stage, content->checkpoints[stage->first_checkpoint].distance);
        shade_first_missing(painter, next, shown, 1 + ground_strip_height(next->ground) / FRAMES_A_STRIP);
    } else if (next->ground) {
        strips_reset(strips, painter->art->pictures);
        *strips = *next; // if it is not the stage that came, strips_paint starts afresh
        *next = (Strips){0};
        return true;
    }
    return false;
}

void strips_paint(const Painter *painter, Strips *strips)
{
    const double distance = field_distance(painter->frame);
    const ShownStrips shown = look_at(painter, strips, stage_of(painter->frame), distance);
    const int32_t height = ground_strip_height(strips->ground);
    const double row_zero = round(painter->y + (FIELD_HEIGHT + distance) * painter->unit);
    for (int32_t number = shown.lowest; number <= shown.highest; number++) {
        if (!finished(strips, number)) {
            shade(strips, painter->art->pictures, number, height);
        }
        const Sprite sprite = {finished(strips, number), painter->x + GROUND_LEFT * painter->unit,
                               .y = (float)(row_zero - (double)(number + 1) * height),
                               .tint = sky_light(painter->frame)};
        draw_sprite(painter->list, DEPTH_GROUND, &sprite);
    }
    const float scroll = fixed_to_float(painter->frame->world->progress.scroll) * painter->unit;
    shade_first_missing(painter, strips, (ShownStrips){shown.highest + 1, shown.highest + STRIPS_AHEAD},
                        2 + (int32_t)(scroll * 1.5f));
}
