// Keeps the ground shaded ahead of the scroll, a few rows in each frame, so that no frame pays for a whole strip.
#include "field.h"

#include "ionwake/engine/core/hash.h"

#include <math.h>

enum {
    STRIPS_AHEAD = 3,
    FRAMES_A_STRIP = 6, // of the next stage; they are all ready well before the results end
};

// A stage's scenes are counted from 0, which is its own scenery.
static const Scenery *scenery_of(const StageDef *stage, int32_t scene)
{
    return scenery_named(scene == 0 ? stage->scenery : stage->scenes[scene - 1].scenery);
}

static int32_t scene_at(const StageDef *stage, double row)
{
    int32_t scene = 0;
    while (scene < stage->scene_count && row >= stage->scenes[scene].row) {
        scene++;
    }
    return scene;
}

static const StageDef *stage_of(const Frame *frame)
{
    return &frame->content->stages[frame->world->progress.stage];
}

const Scenery *field_scenery(const Frame *frame, float y)
{
    return scenery_of(stage_of(frame), scene_at(stage_of(frame), field_distance(frame) + FIELD_HEIGHT - y));
}

uint64_t ground_key(const StageDef *stage)
{
    const Terrain *terrain = &stage->terrain;
    const uint64_t features = hash_bytes(terrain->features, (size_t)terrain->feature_count * sizeof(TerrainFeature));
    uint64_t key = hash_add(hash_add(features, terrain->seed), scenery_of(stage, 0) - SCENERIES);
    for (int32_t i = 0; i < stage->scene_count; i++) {
        key = hash_add(hash_add(key, stage->scenes[i].row), scenery_of(stage, i + 1) - SCENERIES);
    }
    return key;
}

void ground_paint_chart(const StageDef *stage, int32_t south, int32_t north, Image *image)
{
    const float border = 4; // the chart's pixels
    ground_paint_overview(&stage->terrain, scenery_of(stage, 0)->landscape, south, north, image);
    for (int32_t scene = 1; scene <= stage->scene_count; scene++) {
        Image over = image_create(image->width, image->height);
        ground_paint_overview(&stage->terrain, scenery_of(stage, scene)->landscape, south, north, &over);
        const float edge =
            (float)image->height * (float)(north - stage->scenes[scene - 1].row) / (float)int_max(north - south, 1);
        for (int32_t y = 0; y < image->height && (float)y < edge + border; y++) {
            const float share = unit_clamp(0.5f + (edge - (float)y) / (2 * border));
            for (int32_t i = y * image->width; i < (y + 1) * image->width; i++) {
                image->pixels[i] = colour_mixed(image->pixels[i], over.pixels[i], share);
            }
        }
        image_free(&over);
    }
}

void strips_reset(Strips *strips, PictureStore *pictures)
{
    for (int32_t i = 0; i < STRIPS_KEPT; i++) {
        picture_remove(pictures, strips->kept[i].picture);
        picture_remove(pictures, strips->kept[i].glow);
    }
    for (int32_t scene = 0; scene <= MAX_SCENES; scene++) {
        ground_free(strips->grounds[scene]);
    }
    image_free(&strips->work);
    image_free(&strips->work_glow);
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

static Ground *ground_of(Strips *strips, int32_t scene)
{
    const StageDef *stage = strips->stage;
    if (!strips->grounds[scene]) {
        strips->grounds[scene] = ground_create(&stage->terrain, scenery_of(stage, scene)->landscape, strips->scale);
        if (scene > 0) {
            ground_begin_at(strips->grounds[scene], stage->scenes[scene - 1].row,
                            scenery_of(stage, scene - 1)->landscape);
        }
    }
    return strips->grounds[scene];
}

static void shade(Strips *strips, PictureStore *pictures, int32_t number, int32_t budget)
{
    if (!strips->work.pixels || strips->work_number != number) {
        image_free(&strips->work);
        image_free(&strips->work_glow);
        strips->work = image_create(strips->width, strips->height);
        strips->work_glow = image_create(strips->width, strips->height);
        strips->work_number = number;
        strips->work_row = 0;
    }
    const double rows = (double)strips->height / strips->scale;
    const int32_t last = scene_at(strips->stage, (number + 1) * rows + GROUND_BORDER);
    const int32_t first_row = strips->work_row;
    for (int32_t scene = scene_at(strips->stage, number * rows - GROUND_BORDER - 1); scene <= last; scene++) {
        strips->work_row =
            ground_shade(ground_of(strips, scene), number, &strips->work, &strips->work_glow, first_row, budget);
    }
    if (strips->work_row == strips->height) {
        picture_remove(pictures, strips->kept[slot_of(number)].picture);
        picture_remove(pictures, strips->kept[slot_of(number)].glow);
        strips->kept[slot_of(number)].number = number;
        strips->kept[slot_of(number)].picture = picture_add(pictures, strips->work, 0, 0);
        strips->kept[slot_of(number)].glow = picture_add(pictures, strips->work_glow, 0, 0);
        strips->work = strips->work_glow = (Image){0};
    }
}

// The strips that a field shows, shaken as far as it can be.
typedef struct ShownStrips {
    int32_t lowest, highest;
} ShownStrips;

static ShownStrips look_at(const Painter *painter, Strips *strips, const StageDef *stage, double distance)
{
    const uint64_t key = ground_key(stage);
    if (strips->key != key) {
        strips_reset(strips, painter->art->pictures);
        strips->key = key;
        strips->scale = painter->unit;
    }
    strips->stage = stage;
    if (strips->height == 0) {
        const Ground *ground = ground_of(strips, scene_at(stage, distance));
        strips->width = ground_strip_width(ground);
        strips->height = ground_strip_height(ground);
    }
    const int32_t height = strips->height;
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

void strips_prepare(const Painter *painter, Strips *strips)
{
    const ShownStrips shown = look_at(painter, strips, stage_of(painter->frame), field_distance(painter->frame));
    shade_first_missing(painter, strips, shown, strips->height);
}

bool strips_hand_over(const Painter *painter, Strips *strips, Strips *next)
{
    const Content *content = painter->frame->content;
    const Progress *progress = &painter->frame->world->progress;
    const bool between = progress->phase == PHASE_RESULTS || progress->phase == PHASE_CHOOSING;
    const int32_t coming = between ? world_next_stage(painter->frame->world, content) : NOT_FOUND;
    if (coming != NOT_FOUND) {
        const StageDef *stage = &content->stages[coming];
        const ShownStrips shown = look_at(painter, next, stage, content->checkpoints[stage->first_checkpoint].distance);
        shade_first_missing(painter, next, shown, 1 + next->height / FRAMES_A_STRIP);
    } else if (next->height > 0) {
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
    const int32_t height = strips->height;
    const double row_zero = round(painter->y + (FIELD_HEIGHT + distance) * painter->unit);
    // What glows gets back the light that the sky and its haze take from it.
    const Colour light = sky_light(painter->frame);
    const Colour lost =
        COLOUR_BLACK | ~colour_mixed(light, COLOUR_BLACK, (float)(sky_haze(painter->frame) >> 24) / 255);
    for (int32_t number = shown.lowest; number <= shown.highest; number++) {
        if (!finished(strips, number)) {
            shade(strips, painter->art->pictures, number, height);
        }
        Sprite sprite = {finished(strips, number), painter->x + GROUND_LEFT * painter->unit,
                         .y = (float)(row_zero - (double)(number + 1) * height), .tint = light};
        draw_sprite(painter->list, DEPTH_GROUND, &sprite);
        sprite.picture = strips->kept[slot_of(number)].glow;
        sprite.tint = lost;
        sprite.blend = BLEND_ADD;
        draw_sprite(painter->list, DEPTH_GROUND_GLOW, &sprite);
    }
    const float scroll = fixed_to_float(painter->frame->world->progress.scroll) * painter->unit;
    shade_first_missing(painter, strips, (ShownStrips){shown.highest + 1, shown.highest + STRIPS_AHEAD},
                        2 + (int32_t)(scroll * 1.5f));
}
