// Pixel masks: one bit for each field pixel of a sprite's frame, set where the sprite is solid.
#pragma once

#include "ionwake/engine/core/bytes.h"

enum { MASK_MAX_SIDE = 1024 };

typedef struct Mask {
    int32_t width, height;
    int32_t pivot_x, pivot_y; // the pixel whose top left corner is the owner's position
    uint64_t *words;          // row by row, each row in whole words, leftmost pixel in the lowest bit
} Mask;

// One mask for each frame of a sprite.
typedef struct MaskSet {
    Mask *frames;
    int32_t count;
} MaskSet;

// An empty mask with its pivot at the top left.
Mask mask_create(int32_t width, int32_t height);
void mask_free(Mask *mask);
void mask_set(Mask *mask, int32_t x, int32_t y);

static inline int32_t mask_words_a_row(int32_t width)
{
    return (width + 63) / 64;
}

// The 64 pixels from (x, y) rightwards. Those outside the mask are clear.
static inline uint64_t mask_row(const Mask *mask, int32_t x, int32_t y)
{
    if (y < 0 || y >= mask->height || x <= -64 || x >= mask->width) {
        return 0;
    }
    const int32_t words = mask_words_a_row(mask->width);
    const uint64_t *row = &mask->words[y * words];
    if (x < 0) {
        return row[0] << -x;
    }
    const int32_t word = x / 64;
    const int32_t shift = x % 64;
    const uint64_t rest = shift != 0 && word + 1 < words ? row[word + 1] << (64 - shift) : 0;
    return row[word] >> shift | rest;
}

MaskSet mask_set_copy(const MaskSet *set);
void mask_set_free(MaskSet *set);
// As replays store them, without their count. Free what is read even if the reader has failed.
void mask_set_write(ByteWriter *writer, const MaskSet *set);
MaskSet mask_set_read(ByteReader *reader, int32_t count);
