// The kernels a pixel at a time, as simply as they can be put. The others are tested against these.
#include "blit_kernels.h"

static uint32_t channel(Pixel pixel, uint32_t shift)
{
    return pixel >> shift & 255;
}

static uint32_t scaled(uint32_t value, uint32_t factor)
{
    return (value * factor + 0x4000) >> 15;
}

static uint32_t tinted(Pixel source, Pixel tint, uint32_t shift)
{
    return scaled(channel(source, shift), blit_factor(channel(tint, shift)));
}

static uint32_t saturated(uint32_t sum)
{
    return sum < 255 ? sum : 255;
}

static Pixel blended(Pixel target, Pixel source, Pixel tint)
{
    const uint32_t kept = blit_factor(255 - tinted(source, tint, 24));
    Pixel result = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        result |= saturated(tinted(source, tint, shift) + scaled(channel(target, shift), kept)) << shift;
    }
    return result;
}

static Pixel lit(Pixel target, Pixel lamp, Pixel tint)
{
    Pixel result = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        const uint32_t under = channel(target, shift);
        result |= saturated(under + scaled(under, tinted(lamp, tint, shift) << 7)) << shift;
    }
    return result;
}

// From a to b, by the fraction of a 16.16 place.
static Pixel mixed(Pixel a, Pixel b, int64_t place)
{
    const uint32_t share = (uint32_t)(place & 0xFFFF) >> 1;
    Pixel result = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        result |= (channel(a, shift) * (0x8000 - share) + channel(b, shift) * share + 0x4000) >> 15 << shift;
    }
    return result;
}

static Pixel sample(const Picture *picture, int64_t u, int64_t v)
{
    if (u < 0 || v < 0 || u >> 16 > picture->visible.width || v >> 16 > picture->visible.height) {
        return 0;
    }
    const int32_t x = (int32_t)(u >> 16), y = (int32_t)(v >> 16);
    return mixed(mixed(picture_pixel(picture, x - 1, y - 1), picture_pixel(picture, x, y - 1), u),
                 mixed(picture_pixel(picture, x - 1, y), picture_pixel(picture, x, y), u), v);
}

static void place(Canvas target, const Picture *picture, int32_t left, int32_t top, Pixel tint)
{
    for (int32_t y = 0; y < target.height; y++) {
        Pixel *row = target.pixels + y * target.pitch;
        for (int32_t x = 0; x < target.width; x++) {
            row[x] = (picture->lamp ? lit : blended)(row[x], picture_pixel(picture, left + x, top + y), tint);
        }
    }
}

static void fill(Canvas target, Pixel tint)
{
    for (int32_t y = 0; y < target.height; y++) {
        Pixel *row = target.pixels + y * target.pitch;
        for (int32_t x = 0; x < target.width; x++) {
            row[x] = blended(row[x], COLOUR_WHITE, tint);
        }
    }
}

static void filter(Canvas target, const Mapping *mapping, const Picture *picture, Pixel tint)
{
    for (int64_t y = 0; y < mapping->rect.height; y++) {
        Pixel *row = target.pixels + (mapping->rect.y + y) * target.pitch + mapping->rect.x;
        for (int64_t x = 0; x < mapping->rect.width; x++) {
            const int64_t u = mapping->u + x * mapping->u_per_x + y * mapping->u_per_y;
            const int64_t v = mapping->v + x * mapping->v_per_x + y * mapping->v_per_y;
            row[x] = blended(row[x], sample(picture, u, v), tint);
        }
    }
}

const BlitKernels BLIT_PLAIN = {"plain", place, fill, filter};
