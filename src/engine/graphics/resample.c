// image_scaled: a Catmull-Rom filter, widened when shrinking so that every source pixel counts.
#include "ionwake/engine/graphics/image.h"

#include "ionwake/engine/core/cpu.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 4, LEAST_TAPS = 4 };

// Along one axis, new pixel i is the sum of `taps` old ones from first[i] on, by the weights from weights[i * taps] on.
typedef struct Filter {
    int32_t taps;
    int32_t *first;
    float *weights;
} Filter;

static float catmull_rom(float distance)
{
    const float x = fabsf(distance);
    if (x < 1) {
        return (1.5F * x - 2.5F) * x * x + 1;
    }
    return x < 2 ? ((-0.5F * x + 2.5F) * x - 4) * x + 2 : 0;
}

static Filter filter_create(int32_t old_size, int32_t new_size)
{
    const double ratio = (double)old_size / new_size;
    const double spread = ratio > 1 ? ratio : 1;
    Filter filter = {.taps = int_min((int32_t)ceil(LEAST_TAPS * spread), old_size)};
    filter.first = memory_alloc((size_t)new_size, sizeof *filter.first);
    filter.weights = memory_alloc((size_t)new_size * (size_t)filter.taps, sizeof *filter.weights);
    for (int32_t i = 0; i < new_size; i++) {
        const double centre = (i + 0.5) * ratio - 0.5;
        filter.first[i] = int_clamp((int32_t)floor(centre - 2 * spread) + 1, 0, old_size - filter.taps);
        float *weights = filter.weights + i * filter.taps;
        float total = 0;
        for (int32_t tap = 0; tap < filter.taps; tap++) {
            weights[tap] = catmull_rom((float)((filter.first[i] + tap - centre) / spread));
            total += weights[tap];
        }
        for (int32_t tap = 0; tap < filter.taps; tap++) {
            weights[tap] /= total;
        }
    }
    return filter;
}

static void filter_free(Filter *filter)
{
    free(filter->first);
    free(filter->weights);
}

// Channels are treated alike and in the order that they have in memory, which lets these loops vectorise.

static void add_row(float *restrict sums, const uint8_t *restrict channels, int32_t count, float weight)
{
    for (int32_t i = 0; i < count; i++) {
        sums[i] += (float)channels[i] * weight;
    }
}

static void filter_across(float *restrict out, int32_t width, const float *restrict row, const Filter *filter)
{
    for (int32_t x = 0; x < width; x++) {
        const float *in = row + filter->first[x] * CHANNELS;
        const float *weight = filter->weights + x * filter->taps;
        float sum[CHANNELS] = {0.5F, 0.5F, 0.5F, 0.5F}; // rounds
        for (const float *end = weight + filter->taps; weight < end; weight++, in += CHANNELS) {
            for (int32_t c = 0; c < CHANNELS; c++) {
                sum[c] += in[c] * *weight;
            }
        }
        memcpy(out + x * CHANNELS, sum, sizeof sum);
    }
}

// The filter overshoots at edges. Left above its alpha, a channel would glow.
static void store_row(Pixel *restrict pixels, int32_t width, const float *restrict sums)
{
    uint8_t *channels = (uint8_t *)pixels;
    for (int32_t i = 0; i < width * CHANNELS; i++) {
        const int16_t value = (int16_t)sums[i];
        channels[i] = (uint8_t)(value < 0 ? 0 : value > 255 ? 255 : value);
    }
    for (int32_t x = 0; x < width; x++) {
        const int32_t alpha = (int32_t)(pixels[x] >> 24);
        const int32_t red = int_min((int32_t)(pixels[x] >> 16 & 255), alpha);
        const int32_t green = int_min((int32_t)(pixels[x] >> 8 & 255), alpha);
        const int32_t blue = int_min((int32_t)(pixels[x] & 255), alpha);
        pixels[x] = (Pixel)alpha << 24 | (Pixel)(red << 16 | green << 8 | blue);
    }
}

static const uint8_t *row_of(const Image *image, PixelRect part, int32_t y)
{
    return (const uint8_t *)(image->pixels + (part.y + y) * image->width + part.x);
}

// Filtering across is the slow half, so it is done where there are fewer rows: here, to the new ones.
static void shrink(const Image *scaled, const Image *image, PixelRect part, const Filter *across, const Filter *down)
{
    float *old_row = memory_alloc((size_t)part.width * CHANNELS, sizeof(float));
    float *new_row = memory_alloc((size_t)scaled->width * CHANNELS, sizeof(float));
    for (int32_t y = 0; y < scaled->height; y++) {
        memset(old_row, 0, (size_t)part.width * CHANNELS * sizeof(float));
        for (int32_t tap = 0; tap < down->taps; tap++) {
            add_row(old_row, row_of(image, part, down->first[y] + tap), part.width * CHANNELS,
                    down->weights[y * down->taps + tap]);
        }
        filter_across(new_row, scaled->width, old_row, across);
        store_row(scaled->pixels + y * scaled->width, scaled->width, new_row);
    }
    free(new_row);
    free(old_row);
}

// And here to the old ones, of which the latest are kept in a ring.
static void enlarge(const Image *scaled, const Image *image, PixelRect part, const Filter *across, const Filter *down)
{
    const int32_t length = scaled->width * CHANNELS;
    float *old_row = memory_alloc((size_t)part.width * CHANNELS, sizeof(float));
    float *ring = memory_alloc((size_t)length * LEAST_TAPS, sizeof(float));
    float *restrict new_row = memory_alloc((size_t)length, sizeof(float));
    int32_t widened = 0;
    for (int32_t y = 0; y < scaled->height; y++) {
        for (; widened < down->first[y] + LEAST_TAPS; widened++) {
            memset(old_row, 0, (size_t)part.width * CHANNELS * sizeof(float));
            add_row(old_row, row_of(image, part, widened), part.width * CHANNELS, 1);
            filter_across(ring + widened % LEAST_TAPS * length, scaled->width, old_row, across);
        }
        float weights[LEAST_TAPS]; // in the ring's order
        for (int32_t tap = 0; tap < LEAST_TAPS; tap++) {
            weights[(down->first[y] + tap) % LEAST_TAPS] = down->weights[y * LEAST_TAPS + tap];
        }
        for (int32_t i = 0; i < length; i++) {
            new_row[i] = ring[i] * weights[0] + ring[length + i] * weights[1] + ring[2 * length + i] * weights[2] +
                         ring[3 * length + i] * weights[3];
        }
        store_row(scaled->pixels + y * scaled->width, scaled->width, new_row);
    }
    free(new_row);
    free(ring);
    free(old_row);
}

static void resample(const Image *scaled, const Image *image, PixelRect part)
{
    Filter across = filter_create(part.width, scaled->width);
    Filter down = filter_create(part.height, scaled->height);
    if (scaled->height > part.height && down.taps == LEAST_TAPS) {
        enlarge(scaled, image, part, &across, &down);
    } else {
        shrink(scaled, image, part, &across, &down);
    }
    filter_free(&down);
    filter_free(&across);
}

#if CPU_BUILDS_AVX2
WITH_AVX2 __attribute__((flatten)) static void resample_avx2(const Image *scaled, const Image *image, PixelRect part)
{
    resample(scaled, image, part);
}
#endif

Image image_scaled(const Image *image, PixelRect part, int32_t width, int32_t height)
{
    assert(pixel_rect_contains(image_rect(image), part) && width >= 0 && height >= 0);
    if (width == part.width && height == part.height) {
        return image_cropped(image, part);
    }
    const Image scaled = image_create(width, height);
    if (!pixel_rect_is_empty(part) && width > 0 && height > 0) {
        IF_AVX2(resample_avx2, resample)(&scaled, image, part);
    }
    return scaled;
}
