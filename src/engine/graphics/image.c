#include "ionwake/engine/graphics/image.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Colour colour_from_pixel(Pixel pixel)
{
    const uint32_t alpha = pixel >> 24;
    Colour colour = alpha << 24;
    for (uint32_t shift = 0; alpha > 0 && shift < 24; shift += 8) {
        const uint32_t channel = ((pixel >> shift & 255) * 255 + alpha / 2) / alpha;
        colour |= (channel < 255 ? channel : 255) << shift;
    }
    return colour;
}

// Not a number counts as 0.
static float within_unit(float value)
{
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

Colour colour_faded(Colour colour, float opacity)
{
    const uint32_t alpha = (uint32_t)((float)(colour >> 24) * within_unit(opacity) + 0.5F);
    return alpha > 0 ? alpha << 24 | (colour & 0xFFFFFF) : 0xFFFFFF;
}

Colour colour_mixed(Colour a, Colour b, float amount)
{
    const uint32_t share = (uint32_t)(within_unit(amount) * 256 + 0.5F);
    Colour mix = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        mix |= ((a >> shift & 255) * (256 - share) + (b >> shift & 255) * share + 128) >> 8 << shift;
    }
    return mix;
}

Image image_create(int32_t width, int32_t height)
{
    return (Image){width, height, memory_alloc((size_t)width * (size_t)height, sizeof(Pixel))};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

Image image_cropped(const Image *image, PixelRect part)
{
    assert(pixel_rect_contains(image_rect(image), part));
    Image copy = image_create(part.width, part.height);
    for (int32_t y = 0; y < part.height; y++) {
        memcpy(copy.pixels + y * part.width, image->pixels + (part.y + y) * image->width + part.x,
               (size_t)part.width * sizeof(Pixel));
    }
    return copy;
}

enum { RUN = 8 }; // pixels that are looked at together

static bool run_is_clear(const Pixel *pixels)
{
    uint64_t pairs[RUN / 2];
    memcpy(pairs, pixels, sizeof pairs);
    return (pairs[0] | pairs[1] | pairs[2] | pairs[3]) == 0;
}

PixelRect image_visible_rect(const Image *image)
{
    int32_t left = image->width, right = 0, top = image->height, bottom = 0;
    for (int32_t y = 0; y < image->height; y++) {
        const Pixel *row = image->pixels + y * image->width;
        int32_t start = 0, end = image->width;
        while (start + RUN <= end && run_is_clear(row + start)) {
            start += RUN;
        }
        while (start < end && row[start] == 0) {
            start++;
        }
        if (start == end) {
            continue;
        }
        while (end - RUN >= right && run_is_clear(row + end - RUN)) {
            end -= RUN;
        }
        while (end > right && row[end - 1] == 0) {
            end--;
        }
        left = int_min(left, start);
        right = end;
        top = int_min(top, y);
        bottom = y + 1;
    }
    return bottom > 0 ? (PixelRect){left, top, right - left, bottom - top} : (PixelRect){0};
}
