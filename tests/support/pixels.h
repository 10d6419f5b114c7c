// Images for tests of drawing, and ways to compare them.
#pragma once

#include "ionwake/engine/graphics/image.h"

#include <stdlib.h>

// Xorshift; the seed must not be 0.
static inline uint32_t noise_next(uint32_t *seed)
{
    *seed ^= *seed << 13;
    *seed ^= *seed >> 17;
    *seed ^= *seed << 5;
    return *seed;
}

// Both ends are included.
static inline int32_t noise_between(uint32_t *seed, int32_t low, int32_t high)
{
    return low + (int32_t)(noise_next(seed) % (uint32_t)(high - low + 1));
}

static inline float noise_real(uint32_t *seed, float low, float high)
{
    return low + (high - low) * (float)noise_between(seed, 0, 9999) / 10000;
}

static inline Image solid_image(int32_t width, int32_t height, Pixel pixel)
{
    const Image image = image_create(width, height);
    for (int32_t i = 0; i < width * height; i++) {
        image.pixels[i] = pixel;
    }
    return image;
}

// Every pixel has a random colour, and these bits set as well.
static inline Image noise_image(uint32_t *seed, int32_t width, int32_t height, Colour bits)
{
    const Image image = image_create(width, height);
    for (int32_t i = 0; i < width * height; i++) {
        image.pixels[i] = pixel_from_colour(noise_next(seed) | bits);
    }
    return image;
}

static inline Pixel pixel_at(const Image *image, int32_t x, int32_t y)
{
    return image->pixels[y * image->width + x];
}

// In the channel that differs most.
static inline int32_t pixel_distance(Pixel a, Pixel b)
{
    int32_t most = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        most = int_max(most, abs((int32_t)(a >> shift & 255) - (int32_t)(b >> shift & 255)));
    }
    return most;
}

// In the pixel that differs most; 256 if the sizes differ.
static inline int32_t image_distance(const Image *a, const Image *b)
{
    int32_t most = a->width == b->width && a->height == b->height ? 0 : 256;
    for (int32_t i = 0; most < 256 && i < a->width * a->height; i++) {
        most = int_max(most, pixel_distance(a->pixels[i], b->pixels[i]));
    }
    return most;
}

#define assert_rect_equal(rect, ...) assert_true(pixel_rect_equal(rect, (PixelRect){__VA_ARGS__}))
