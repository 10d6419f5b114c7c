#include "ionwake/engine/geometry/mask.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Mask mask_create(int32_t width, int32_t height)
{
    assert(width > 0 && width <= MASK_MAX_SIDE && height > 0 && height <= MASK_MAX_SIDE);
    return (Mask){width, height, 0, 0,
                  memory_alloc((size_t)mask_words_a_row(width) * (size_t)height, sizeof(uint64_t))};
}

void mask_free(Mask *mask)
{
    free(mask->words);
    *mask = (Mask){0};
}

void mask_set(Mask *mask, int32_t x, int32_t y)
{
    assert(x >= 0 && x < mask->width && y >= 0 && y < mask->height);
    mask->words[y * mask_words_a_row(mask->width) + x / 64] |= (uint64_t)1 << (x % 64);
}

MaskSet mask_set_copy(const MaskSet *set)
{
    const MaskSet copy = {memory_alloc((size_t)set->count, sizeof(Mask)), set->count};
    for (int32_t i = 0; i < set->count; i++) {
        const Mask *mask = &set->frames[i];
        const size_t words = (size_t)mask_words_a_row(mask->width) * (size_t)mask->height;
        copy.frames[i] = *mask;
        copy.frames[i].words = memcpy(memory_alloc(words, sizeof(uint64_t)), mask->words, words * sizeof(uint64_t));
    }
    return copy;
}

void mask_set_free(MaskSet *set)
{
    for (int32_t i = 0; i < set->count; i++) {
        mask_free(&set->frames[i]);
    }
    free(set->frames);
    *set = (MaskSet){0};
}

enum { PIVOT_BIAS = 0x8000 }; // a stored pivot has this added, and so is never negative

static void write_mask(ByteWriter *writer, const Mask *mask)
{
    write_number(writer, (uint64_t)mask->width, 4);
    write_number(writer, (uint64_t)mask->height, 4);
    write_number(writer, (uint16_t)(mask->pivot_x + PIVOT_BIAS), 2);
    write_number(writer, (uint16_t)(mask->pivot_y + PIVOT_BIAS), 2);
    for (int32_t y = 0; y < mask->height; y++) {
        for (int32_t x = 0; x < mask->width; x += 8) {
            write_number(writer, mask_row(mask, x, y), 1);
        }
    }
}

static Mask read_mask(ByteReader *reader)
{
    const int32_t width = read_count(reader, MASK_MAX_SIDE);
    const int32_t height = read_count(reader, MASK_MAX_SIDE);
    const int32_t pivot_x = (int32_t)read_number(reader, 2) - PIVOT_BIAS;
    const int32_t pivot_y = (int32_t)read_number(reader, 2) - PIVOT_BIAS;
    const int32_t row_size = (width + 7) / 8;
    const uint8_t *bits = read_bytes(reader, (size_t)row_size * (size_t)height);
    reader->failed |= width == 0 || height == 0 || abs(pivot_x) > MASK_MAX_SIDE || abs(pivot_y) > MASK_MAX_SIDE;
    if (reader->failed) {
        return (Mask){0};
    }
    Mask mask = mask_create(width, height);
    mask.pivot_x = pivot_x;
    mask.pivot_y = pivot_y;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            if (bits[y * row_size + x / 8] >> (x % 8) & 1) {
                mask_set(&mask, x, y);
            }
        }
    }
    return mask;
}

void mask_set_write(ByteWriter *writer, const MaskSet *set)
{
    for (int32_t frame = 0; frame < set->count; frame++) {
        write_mask(writer, &set->frames[frame]);
    }
}

MaskSet mask_set_read(ByteReader *reader, int32_t count)
{
    const MaskSet set = {memory_alloc((size_t)count, sizeof(Mask)), count};
    for (int32_t frame = 0; frame < count; frame++) {
        set.frames[frame] = read_mask(reader);
    }
    return set;
}
