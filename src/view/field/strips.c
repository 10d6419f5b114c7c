// Keeps the ground shaded ahead of the scroll, a few rows in each frame, so that no frame pays for a whole strip.
#include "field.h"

#include "ionwake/engine/hash.h"

#include <math.h>

enum { STRIPS_AHEAD = 3 };

uint64_t terrain_fingerprint(const Terrain *terrain)
{
    return hash_add(hash_bytes(terrain->features, (size_t)terrain->feature_count * sizeof(TerrainFeature)),
                    terrain->seed);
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

void strips_paint(const Painter *painter, Strips *strips)
{
    const Progress *progress = &painter->frame->world->progress;
    const Terrain *terrain = &painter->frame->content->stages[progress->stage].terrain;
    PictureStore *pictures = painter->art->pictures;
    const uint64_t fingerprint = terrain_fingerprint(terrain);
    if (!strips->ground || strips->terrain != fingerprint) {
        strips_reset(strips, pictures);
        strips->ground = ground_create(terrain, painter->unit);
        strips->terrain = fingerprint;
    }
    const int32_t height = ground_strip_height(strips->ground);
    const double distance = field_distance(painter->frame);
    const double row_zero = round(painter->y + (FIELD_HEIGHT + distance) * painter->unit);
    const int32_t lowest = (int32_t)floor((distance - CAMERA_MAX_SHAKE - 1) * painter->unit / height);
    const int32_t highest = (int32_t)floor((distance + FIELD_HEIGHT + CAMERA_MAX_SHAKE + 1) * painter->unit / height);
    for (int32_t number = lowest; number <= highest; number++) {
        if (!finished(strips, number)) {
            shade(strips, pictures, number, height);
        }
        const Sprite sprite = {finished(strips, number), painter->x + GROUND_LEFT * painter->unit,
                               .y = (float)(row_zero - (double)(number + 1) * height)};
        draw_sprite(painter->list, DEPTH_GROUND, &sprite);
    }
    for (int32_t number = highest + 1; number <= highest + STRIPS_AHEAD; number++) {
        if (!finished(strips, number)) {
            shade(strips, pictures, number, 2 + (int32_t)(fixed_to_float(progress->scroll) * painter->unit * 1.5f));
            break;
        }
    }
}
