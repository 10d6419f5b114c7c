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
