// Keeps the ground shaded ahead of the scroll, a little in any one frame. What a frame shows and lacks, as after a
// seek, it shades at once on all cores.
#include "field.h"

#include "ionwake/engine/core/hash.h"

#include <math.h>

enum {
    STRIPS_AHEAD = 2,
    PIXEL_WORK = 3,         // shading one takes as long as making so many of a sprite's
    PIXELS_A_FRAME = 50000, // of those, and of the next stage's; fewer at a time would cost more each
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

// The row of a chart, from the top, at which a scene begins.
static float chart_edge(const StageDef *stage, int32_t scene, int32_t south, int32_t north, const Image *image)
{
    return (float)image->height * (float)(north - stage->scenes[scene - 1].row) / (float)int_max(north - south, 1);
}

static int32_t chart_row(const Image *image, float y)
{
    return (int32_t)fmaxf(0, fminf(y, (float)image->height));
}

void ground_paint_chart(const StageDef *stage, int32_t south, int32_t north, Image *image)
{
    const float border = 4; // the chart's pixels to either side of an edge, in which both scenes show
    Image over = image_create(image->width, stage->scene_count > 0 ? image->height : 0);
    for (int32_t scene = 0; scene <= stage->scene_count; scene++) {
        const float edge = scene > 0 ? chart_edge(stage, scene, south, north, image) : (float)image->height;
        const float next = scene < stage->scene_count ? chart_edge(stage, scene + 1, south, north, image) : 0;
        const int32_t first = chart_row(image, next - border);
        const int32_t end = chart_row(image, edge + border + 1);
        ground_paint_overview(&stage->terrain, scenery_of(stage, scene)->landscape, south, north,
                              scene > 0 ? &over : image, first, end);
        for (int32_t y = first; y < end && scene > 0; y++) {
            const float share = unit_clamp(0.5f + (edge - (float)y) / (2 * border));
            for (int32_t i = y * image->width; i < (y + 1) * image->width; i++) {
                image->pixels[i] = share < 1 ? colour_mixed(image->pixels[i], over.pixels[i], share) : over.pixels[i];
            }
        }
    }
    image_free(&over);
}

static void drop_work(Strips *strips)
{
    image_free(&strips->work.picture);
    image_free(&strips->work.glow);
}

static void drop_strip(KeptStrip *kept, PictureStore *pictures)
{
    picture_remove(pictures, kept->picture);
    picture_remove(pictures, kept->glow);
    *kept = (KeptStrip){0};
}

void strips_reset(Strips *strips, PictureStore *pictures)
{
    for (int32_t i = 0; i < STRIPS_KEPT; i++) {
        drop_strip(&strips->kept[i], pictures);
    }
    for (int32_t scene = 0; scene <= MAX_SCENES; scene++) {
        ground_free(strips->grounds[scene]);
    }
    drop_work(strips);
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

// The first and the last of the scenes that show in a strip.
static int32_t first_scene(const Strips *strips, int32_t number)
{
    return scene_at(strips->stage, number * (double)strips->height / strips->scale - GROUND_BORDER - 1);
}

static int32_t last_scene(const Strips *strips, int32_t number)
{
    return scene_at(strips->stage, (number + 1) * (double)strips->height / strips->scale + GROUND_BORDER);
}

static GroundStrip blank_strip(const Strips *strips, int32_t number)
{
    return (GroundStrip){number, image_create(strips->width, strips->height),
                         image_create(strips->width, strips->height)};
}

// As ground_shade, by each scene in turn.
static void shade(Strips *strips, const GroundStrip *work, int32_t count, int32_t first_row, int32_t end_row)
{
    for (int32_t scene = first_scene(strips, work[0].number); scene <= last_scene(strips, work[count - 1].number);
         scene++) {
        int32_t begin = 0;
        int32_t end = count;
        while (last_scene(strips, work[begin].number) < scene) {
            begin++;
        }
        while (first_scene(strips, work[end - 1].number) > scene) {
            end--;
        }
        ground_shade(ground_of(strips, scene), work + begin, end - begin, first_row, end_row);
    }
}

// Takes over its images.
static void keep(Strips *strips, PictureStore *pictures, GroundStrip strip)
{
    KeptStrip *kept = &strips->kept[slot_of(strip.number)];
    drop_strip(kept, pictures);
    kept->number = strip.number;
    kept->picture = picture_add(pictures, strip.picture, 0, 0);
    kept->glow = picture_add(pictures, strip.glow, 0, 0);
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

static int32_t first_missing(const Strips *strips, ShownStrips range)
{
    int32_t number = range.lowest;
    while (number <= range.highest && finished(strips, number)) {
        number++;
    }
    return number;
}

// Shades the first strip that is missing, and as many of the missing ones after it as go together. Returns false if
// there is none, no time, or no room in the store.
static bool shade_many(Strips *strips, Art *art, ShownStrips range)
{
    const int32_t first = first_missing(strips, range);
    int32_t count = 0;
    while (count < GROUND_MOST_STRIPS && first + count <= range.highest && !finished(strips, first + count)) {
        count++;
    }
    if (count == 0 || !art_has_time(art, (int64_t)count * strips->width * strips->height * PIXEL_WORK)) {
        return false;
    }
    GroundStrip work[GROUND_MOST_STRIPS];
    for (int32_t i = 0; i < count; i++) {
        work[i] = blank_strip(strips, first + i);
    }
    shade(strips, work, count, 0, strips->height);
    for (int32_t i = 0; i < count; i++) {
        keep(strips, art->pictures, work[i]);
    }
    return finished(strips, first) != 0;
}

// Shades a piece of the first strip that is missing: `least` rows or more, where it has so many left.
static void shade_a_little(Strips *strips, PictureStore *pictures, ShownStrips range, int32_t least)
{
    const int32_t number = first_missing(strips, range);
    if (number > range.highest) {
        return;
    }
    if (!strips->work.picture.pixels || strips->work.number != number) {
        drop_work(strips);
        strips->work = blank_strip(strips, number);
        strips->work_row = 0;
    }
    const int32_t pieces = 1 + strips->width * strips->height / PIXELS_A_FRAME;
    const int32_t end =
        int_min(strips->work_row + int_max(least, (strips->height + pieces - 1) / pieces), strips->height);
    shade(strips, &strips->work, 1, strips->work_row, end);
    strips->work_row = end;
    if (end == strips->height) {
        keep(strips, pictures, strips->work);
        strips->work = (GroundStrip){0};
    }
}

// Frees the strips and scenes that the scroll has left behind, or that a seek has.
static void drop_unseen(Strips *strips, PictureStore *pictures, ShownStrips range)
{
    for (KeptStrip *kept = strips->kept; kept < strips->kept + STRIPS_KEPT; kept++) {
        if (kept->number < range.lowest || kept->number > range.highest) {
            drop_strip(kept, pictures);
        }
    }
    const int32_t first = first_scene(strips, range.lowest);
    const int32_t last = last_scene(strips, range.highest);
    for (int32_t scene = 0; scene <= MAX_SCENES; scene++) {
        if (scene < first || scene > last) {
            ground_free(strips->grounds[scene]);
            strips->grounds[scene] = NULL;
        }
    }
}

void strips_prepare(const Painter *painter, Strips *strips)
{
    const ShownStrips shown = look_at(painter, strips, stage_of(painter->frame), field_distance(painter->frame));
    shade_many(strips, painter->art, shown);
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
        if (next->width * next->height >
            PIXELS_A_FRAME / 2) { // else all fit in a frame, and the memory is better spared
            shade_a_little(next, painter->art->pictures, shown, 0);
        }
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
    PictureStore *pictures = painter->art->pictures;
    drop_unseen(strips, pictures, (ShownStrips){shown.lowest - 1, shown.highest + STRIPS_AHEAD});
    while (shade_many(strips, painter->art, shown)) {
    }
    for (int32_t number = shown.lowest; number <= shown.highest; number++) {
        Sprite sprite = {finished(strips, number), painter->x + GROUND_LEFT * painter->unit,
                         .y = (float)(row_zero - (double)(number + 1) * height), .tint = light};
        draw_sprite(painter->list, DEPTH_GROUND, &sprite);
        sprite.picture = strips->kept[slot_of(number)].glow;
        sprite.tint = lost;
        sprite.blend = BLEND_ADD;
        draw_sprite(painter->list, DEPTH_GROUND_GLOW, &sprite);
    }
    const float scroll = fixed_to_float(painter->frame->world->progress.scroll) * painter->unit;
    if (painter->art->work >= painter->art->window / 2 || painter->art->put_off) {
        return; // this frame has done enough
    }
    shade_a_little(strips, pictures, (ShownStrips){shown.highest + 1, shown.highest + STRIPS_AHEAD},
                   2 + (int32_t)(scroll * 1.5f));
}
