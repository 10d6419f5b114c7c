// Blending, for any kind of vector. blit_vector_place.h and blit_vector_filter.h build the kernels of blit_kernels.h on
// it. blit_sse2.c, blit_avx2.c and blit_neon.c each include those two, after defining what all three are written in:
//
//     Vector, LANES         so many pixels, which are also 4 * LANES bytes or 2 * LANES halves of 16 bits
//     KERNEL, INLINE        what goes before a kernel, and before a function that is always inlined
//     load, store, splat, first_lane, fetch_early
//     bits_and, bits_or, bits_without(a, b)
//     add_bytes             saturates
//     add16, subtract16, left16, right16
//     scaled16(a, b)        (a * b + 0x4000) >> 15, for a from -255 to 255, and b from 0 to 32767
//     add32, subtract32, right32
//     multiply32            for numbers from 0 to 32767
//     signs32               all ones in each lane that is negative, and else 0
//     top_bytes             each lane's top byte, in all four of its bytes
//     low_halves            each lane's low half, in both of its halves
//     load_levels           a byte for each lane, in both of its halves; it may read eight
//     load_pairs            for each lane, 32 bits from an offset of so many pixels, and the next 32 bits
#pragma once

#include "blit_kernels.h"

// Pixels with 16 bits for each channel.
typedef struct Wide {
    Vector red_blue, alpha_green;
} Wide;

// What a kernel can leave out of the formula. It is always passed as a constant, so each has a loop of its own.
typedef enum Mode { COPIED, TINTED_COPY, UNTINTED, ADDED, BLENDED, TINT_ALONE, LAMP } Mode;

INLINE Wide widen(Vector pixels)
{
    return (Wide){bits_and(pixels, splat(0x00FF00FF)), right16(pixels, 8)};
}

INLINE Vector narrow(Wide wide)
{
    return bits_or(wide.red_blue, left16(wide.alpha_green, 8));
}

INLINE Wide scaled(Wide wide, Wide factors)
{
    return (Wide){scaled16(wide.red_blue, factors.red_blue), scaled16(wide.alpha_green, factors.alpha_green)};
}

INLINE Wide factors_of(Pixel tint)
{
    return (Wide){splat(blit_factor(tint >> 16 & 255) << 16 | blit_factor(tint & 255)),
                  splat(blit_factor(tint >> 24) << 16 | blit_factor(tint >> 8 & 255))};
}

// A source whose channels are all below this has no effect in this tint.
INLINE uint32_t faintest_seen(Pixel tint)
{
    const int32_t strongest =
        int_max(int_max(tint & 255, tint >> 8 & 255), int_max(tint >> 16 & 255, (int32_t)(tint >> 24)));
    return (uint32_t)(127 / int_max(strongest, 1) + 1);
}

INLINE Vector over(Vector target, Vector source)
{
    const Vector kept = right16(bits_without(splat(COLOUR_WHITE), top_bytes(source)), 1);
    return add_bytes(source, narrow(scaled(widen(target), (Wide){kept, kept})));
}

INLINE Vector lit(Vector target, Wide lamp)
{
    const Wide gain = {left16(lamp.red_blue, 7), left16(lamp.alpha_green, 7)};
    return add_bytes(target, narrow(scaled(widen(target), gain)));
}

// The source comes in both forms, and the compiler drops the making of the one that the mode does not read.
INLINE Vector painted(Vector target, Vector source, Wide wide_source, Wide tint, Mode mode)
{
    switch (mode) {
    case COPIED:
        return source;
    case TINTED_COPY:
        return narrow(scaled(wide_source, tint));
    case UNTINTED:
        return over(target, source);
    case ADDED:
        return add_bytes(target, narrow(scaled(wide_source, tint)));
    case LAMP:
        return lit(target, scaled(wide_source, tint));
    default:
        return over(target, narrow(scaled(wide_source, tint)));
    }
}
