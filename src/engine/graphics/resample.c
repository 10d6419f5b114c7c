// Scaling with a Catmull-Rom filter, widened when shrinking so that every source pixel counts. Rows are filtered
// across, and the results then down.
#include "ionwake/engine/graphics/packed_image.h"

#include "ionwake/engine/core/lanes.h"
#include "ionwake/engine/core/parallel.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHANNELS = 4,
    LEAST_TAPS = 4,
    GROUP = 4,                 // rows that are filtered across together, which fills two vectors
    COLUMN = GROUP * CHANNELS, // the values at one x of those rows
    PIXELS_A_BAND = 40000,     // old and new together; threads take a band each
};

// Along one axis, new pixel i is the sum of `taps` old ones from first[i] on, by the weights from weights[i * taps] on.
// Taps come in fours, and those past the last old pixel weigh nothing.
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
    const int32_t used = int_min((int32_t)ceil(LEAST_TAPS * spread), old_size);
    Filter filter = {.taps = (used + LEAST_TAPS - 1) / LEAST_TAPS * LEAST_TAPS};
    filter.first = memory_alloc((size_t)new_size, sizeof *filter.first);
    filter.weights = memory_alloc((size_t)new_size * (size_t)filter.taps, sizeof *filter.weights);
    for (int32_t i = 0; i < new_size; i++) {
        const double centre = (i + 0.5) * ratio - 0.5;
        filter.first[i] = int_clamp((int32_t)floor(centre - 2 * spread) + 1, 0, old_size - used);
        float *weights = filter.weights + i * filter.taps;
        float total = 0;
        for (int32_t tap = 0; tap < used; tap++) {
            weights[tap] = catmull_rom((float)((filter.first[i] + tap - centre) / spread));
            total += weights[tap];
        }
        for (int32_t tap = 0; tap < used; tap++) {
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

typedef struct Scaling {
    const PackedImage *source;
    PixelRect part;
    Image scaled;
    Filter across, down;
    int32_t bands;
} Scaling;

// Channels are treated alike, and in the order that they have in memory.

// Reads GROUP rows from y on, so that the pixels of each column lie together. `pixels` is room for twice as many.
static void read_group(const Scaling *scaling, int32_t y, Pixel *restrict pixels, float *restrict columns)
{
    const PixelRect part = scaling->part;
    for (int32_t row = 0; row < GROUP; row++) {
        packed_image_read(scaling->source, part.x, part.y + int_min(y + row, part.height - 1), part.width,
                          pixels + row * part.width);
    }
    Pixel *restrict woven = pixels + GROUP * part.width;
    INDEPENDENT
    for (int32_t x = 0; x < part.width; x++) {
        UNROLLED
        for (int32_t row = 0; row < GROUP; row++) {
            woven[x * GROUP + row] = pixels[row * part.width + x];
        }
    }
    const uint8_t *channels = (const uint8_t *)woven;
    INDEPENDENT
    for (int32_t i = 0; i < part.width * COLUMN; i++) {
        columns[i] = channels[i];
    }
}

static float weigh_taps(const float *values, ptrdiff_t step, const float *weights)
{
    return (values[0] * weights[0] + values[step] * weights[1]) +
           (values[2 * step] * weights[2] + values[3 * step] * weights[3]);
}

// Writes GROUP rows, one after another.
static void filter_across(float *restrict rows, int32_t width, const float *restrict columns, Filter filter)
{
    for (ptrdiff_t x = 0; x < width; x++) {
        const float *in = columns + (ptrdiff_t)filter.first[x] * COLUMN;
        const float *weights = filter.weights + x * filter.taps;
        float sums[COLUMN];
        FOR_LANES (i) {
            sums[i] = weigh_taps(in + i, COLUMN, weights);
            sums[LANES + i] = weigh_taps(in + LANES + i, COLUMN, weights);
        }
        for (ptrdiff_t tap = LEAST_TAPS; tap < filter.taps; tap += LEAST_TAPS) {
            FOR_LANES (i) {
                sums[i] += weigh_taps(in + tap * COLUMN + i, COLUMN, weights + tap);
                sums[LANES + i] += weigh_taps(in + tap * COLUMN + LANES + i, COLUMN, weights + tap);
            }
        }
        UNROLLED
        for (ptrdiff_t row = 0; row < GROUP; row++) {
            memcpy(rows + (row * width + x) * CHANNELS, sums + row * CHANNELS, CHANNELS * sizeof(float));
        }
    }
}

// Old row r is at r % ring_rows in the ring.
static void filter_down(float *restrict sums, int32_t length, const float *ring, int32_t ring_rows, Filter filter,
                        int32_t y)
{
    for (int32_t tap = 0; tap < filter.taps; tap += LEAST_TAPS) {
        const float *rows[LEAST_TAPS];
        float weights[LEAST_TAPS];
        for (int32_t i = 0; i < LEAST_TAPS; i++) {
            rows[i] = ring + (ptrdiff_t)((filter.first[y] + tap + i) % ring_rows) * length;
            weights[i] = filter.weights[y * filter.taps + tap + i];
        }
        const float kept = tap > 0 ? 1.0F : 0.0F;
        INDEPENDENT
        for (int32_t i = 0; i < length; i++) {
            sums[i] = kept * sums[i] + (rows[0][i] * weights[0] + rows[1][i] * weights[1]) +
                      (rows[2][i] * weights[2] + rows[3][i] * weights[3]);
        }
    }
}

// The filter overshoots at edges. Left above its alpha, a channel would glow. `limits` is room for a row.
static void store_row(Pixel *restrict pixels, int32_t width, const float *restrict sums, Pixel *restrict limits)
{
    uint8_t *channels = (uint8_t *)pixels;
    INDEPENDENT
    for (int32_t i = 0; i < width * CHANNELS; i++) {
        const int16_t value = (int16_t)(sums[i] + 0.5F);
        const int16_t positive = (int16_t)(value < 0 ? 0 : value);
        channels[i] = (uint8_t)(positive > 255 ? 255 : positive);
    }
    INDEPENDENT
    for (int32_t x = 0; x < width; x++) {
        limits[x] = (pixels[x] >> 24) * 0x01010101U;
    }
    const uint8_t *most = (const uint8_t *)limits;
    INDEPENDENT
    for (int32_t i = 0; i < width * CHANNELS; i++) {
        channels[i] = channels[i] < most[i] ? channels[i] : most[i];
    }
}

static VECTORISED(scale_band, (void *context, int32_t band, int32_t hand), (context, band, hand))
{
    (void)hand;
    const Scaling *scaling = context;
    const Image *scaled = &scaling->scaled;
    const Filter *down = &scaling->down;
    const int32_t length = scaled->width * CHANNELS;
    const int32_t ring_rows = down->taps + GROUP;
    Pixel *pixels = memory_alloc((size_t)int_max(2 * GROUP * scaling->part.width, scaled->width), sizeof(Pixel));
    float *columns = memory_alloc(((size_t)scaling->part.width + LEAST_TAPS) * COLUMN, sizeof(float));
    float *ring = memory_alloc((size_t)length * (size_t)ring_rows, sizeof(float));
    float *sums = memory_alloc((size_t)length, sizeof(float));
    const int32_t top = band * scaled->height / scaling->bands;
    int32_t filtered = down->first[top] / GROUP * GROUP;
    for (int32_t y = top; y < (band + 1) * scaled->height / scaling->bands; y++) {
        for (; filtered < down->first[y] + down->taps; filtered += GROUP) {
            read_group(scaling, filtered, pixels, columns);
            filter_across(ring + (ptrdiff_t)(filtered % ring_rows) * length, scaled->width, columns, scaling->across);
        }
        filter_down(sums, length, ring, ring_rows, *down, y);
        store_row(scaled->pixels + y * scaled->width, scaled->width, sums, pixels);
    }
    free(sums);
    free(ring);
    free(columns);
    free(pixels);
}

Image packed_image_scaled(const PackedImage *packed, PixelRect part, int32_t width, int32_t height)
{
    assert(pixel_rect_contains((PixelRect){0, 0, packed->width, packed->height}, part) && width >= 0 && height >= 0);
    if (width == part.width && height == part.height) {
        return packed_image_cut(packed, part);
    }
    const Image scaled = image_create(width, height);
    if (!pixel_rect_is_empty(part) && width > 0 && height > 0) {
        Scaling scaling = {packed, part, scaled, filter_create(part.width, width), filter_create(part.height, height),
                           1};
        // Neighbouring bands both filter the rows at their join, so each must have several times as many.
        const int32_t most = int_min(int_min(height, part.height / (4 * scaling.down.taps)), 2 * PARALLEL_HANDS);
        scaling.bands =
            int_max(1, int_min(part.width * part.height / PIXELS_A_BAND + width * height / PIXELS_A_BAND, most));
        parallel_for(scaling.bands, scale_band, &scaling);
        filter_free(&scaling.down);
        filter_free(&scaling.across);
    }
    return scaled;
}

Image image_scaled(const Image *image, PixelRect part, int32_t width, int32_t height)
{
    return packed_image_scaled(&(PackedImage){image->width, image->height, .pixels = image->pixels}, part, width,
                               height);
}
