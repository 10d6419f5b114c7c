#include "blit_kernels.h"

#include <string.h>

// a * b / 255, rounded.
static inline uint32_t multiply(uint32_t a, uint32_t b)
{
    const uint32_t product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

static inline Pixel blend(Pixel target, Pixel source, Pixel tint)
{
    const uint32_t kept = 255 - multiply(source >> 24, tint >> 24);
    Pixel result = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        const uint32_t sum =
            multiply(source >> shift & 255, tint >> shift & 255) + multiply(target >> shift & 255, kept);
        result |= (sum < 255 ? sum : 255) << shift;
    }
    return result;
}

// b's share is in 256ths.
static inline Pixel mix(Pixel a, Pixel b, uint32_t share)
{
    const uint32_t red_blue = (a & 0xFF00FF) * (256 - share) + (b & 0xFF00FF) * share + 0x800080;
    const uint32_t alpha_green = (a >> 8 & 0xFF00FF) * (256 - share) + (b >> 8 & 0xFF00FF) * share + 0x800080;
    return (red_blue >> 8 & 0xFF00FF) | (alpha_green & 0xFF00FF00);
}

void blit_blend_plain(Canvas target, const Pixel *source, int32_t source_pitch, Pixel tint)
{
    for (int32_t y = 0; y < target.height; y++) {
        Pixel *row = target.pixels + y * target.pitch;
        const Pixel *from = source + y * source_pitch;
        for (int32_t x = 0; x < target.width; x++) {
            row[x] = blend(row[x], from[x], tint);
        }
    }
}

void blit_fill_plain(Canvas target, Pixel tint)
{
    for (int32_t y = 0; y < target.height; y++) {
        Pixel *row = target.pixels + y * target.pitch;
        for (int32_t x = 0; x < target.width; x++) {
            row[x] = blend(row[x], COLOUR_WHITE, tint);
        }
    }
}

void blit_walk_plain(Pixel *target, int32_t count, const Picture *picture, const Walk *walk, Pixel tint)
{
    int32_t u = walk->u, v = walk->v;
    for (int32_t x = 0; x < count; x++, u += walk->step_u, v += walk->step_v) {
        if (u < 0 || v < 0 || u >> 16 > picture->visible.width || v >> 16 > picture->visible.height) {
            continue;
        }
        const Pixel *above = picture_border_corner(picture) + (v >> 16) * picture->pitch + (u >> 16);
        const Pixel *below = above + picture->pitch;
        const uint32_t across = (uint32_t)u >> 8 & 255;
        const uint32_t down = (uint32_t)v >> 8 & 255;
        target[x] = blend(target[x], mix(mix(above[0], below[0], down), mix(above[1], below[1], down), across), tint);
    }
}

static inline uint8_t lit_channel(uint8_t target, uint8_t lamp, uint16_t tint)
{
    const uint16_t gain = (uint16_t)(lamp * tint + 255) >> 8;
    const uint8_t extra = (uint8_t)((uint16_t)(target * gain + 255) >> 8);
    const uint8_t room = (uint8_t)(255 - target);
    return (uint8_t)(target + (extra < room ? extra : room));
}

// Byte by byte and in runs of a fixed length, which compilers turn into vector code.
void blit_light_plain(Pixel *target, const Pixel *lamp, int32_t count, Pixel tint)
{
    enum { RUN = 64 };
    uint8_t channels[sizeof tint];
    memcpy(channels, &tint, sizeof tint);
    uint16_t tints[RUN];
    for (size_t i = 0; i < RUN; i++) {
        tints[i] = channels[i % sizeof tint];
    }
    uint8_t *restrict to = (uint8_t *)target;
    const uint8_t *restrict from = (const uint8_t *)lamp;
    size_t left = (size_t)count * sizeof tint;
    for (; left >= RUN; left -= RUN, to += RUN, from += RUN) {
        for (size_t i = 0; i < RUN; i++) {
            to[i] = lit_channel(to[i], from[i], tints[i]);
        }
    }
    uint8_t last_to[RUN] = {0}, last_from[RUN] = {0}; // what is left is made up to a whole run
    memcpy(last_to, to, left);
    memcpy(last_from, from, left);
    for (size_t i = 0; i < RUN; i++) {
        last_to[i] = lit_channel(last_to[i], last_from[i], tints[i]);
    }
    memcpy(to, last_to, left);
}
