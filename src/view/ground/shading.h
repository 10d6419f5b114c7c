// The small arithmetic of shading. Lengths are map pixels, x to the right and y northwards.
#pragma once

#include "ionwake/engine/core/lanes.h"
#include "ionwake/engine/core/noise.h"
#include "ionwake/engine/graphics/image.h"

#include <math.h>

// The sun stands in the north-west, 36 degrees high: a shadow falls this far east, and as far south, per unit of
// height.
#define SHADOW_RUN 0.973F

typedef struct Rgb {
    float r, g, b; // 0 to 1
} Rgb;

// clang-format off
#define HEX(code) {((code) >> 16) / 255.0F, ((code) >> 8 & 255) / 255.0F, ((code) & 255) / 255.0F}
// clang-format on

typedef struct Spot {
    float x, y;
} Spot;

// Unlike fminf, fmaxf and floorf, these three compile to an instruction or two on every target.

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline int32_t floor_of(float value)
{
    const int32_t whole = (int32_t)value;
    return whole - (value < (float)whole);
}

static inline float saturate(float value)
{
    return lesser(greater(value, 0), 1);
}

// 0 at `from` and 1 at `to`, whichever is the larger, and level beyond them.
static inline float ramp(float from, float to, float value)
{
    return saturate((value - from) * (1 / (to - from)));
}

static inline float smooth(float from, float to, float value)
{
    const float t = ramp(from, to, value);
    return t * t * (3 - 2 * t);
}

static inline float blend(float a, float b, float share)
{
    return a + (b - a) * share;
}

// 1 or 0. To multiply by this is the surest way to keep a loop free of branches.
static inline float only_if(bool condition)
{
    return condition ? 1.0F : 0.0F;
}

// From the nearest multiple of `period`, with its sign.
static inline float from_beat(float value, float period)
{
    return value - period * (float)floor_of(value * (1 / period) + 0.5F);
}

static inline float off_beat(float value, float period)
{
    return fabsf(from_beat(value, period));
}

// Turns a steady rise into stairs that climb 1 for each 1 of `value`; `riser` is the share of a step that slopes.
static inline float stairs(float value, float riser)
{
    const float step = (float)floor_of(value);
    return step + smooth(0, riser, value - step);
}

// The height of a round ridge: 1 at `across` 0, and 0 from +-1 outwards.
static inline float hump(float across)
{
    return greater(1 - across * across, 0);
}

// One of the four bytes of a hash, as 0 to 1.
static inline float dice(uint32_t bits, int32_t byte)
{
    return (float)(int32_t)(bits >> (8 * byte) & 255) * (1.0F / 255);
}

// The height, at `from` a point of the noise's lattice, of a randomly tilted plane through that point.
static inline float noise_plane(uint32_t seed, uint32_t u, uint32_t v, Spot from)
{
    const uint32_t bits = noise_hash(seed, (int32_t)(u >> 16), (int32_t)(v >> 16));
    return (float)((int32_t)(bits & 255) - 128) * from.x + (float)((int32_t)(bits >> 24) - 128) * from.y;
}

// Smooth noise within +-1 and mostly within +-0.5, with bumps about `size` apart (1 to 4,096).
static inline float noise_smooth(uint32_t seed, int32_t x, int32_t y, int32_t size)
{
    // The lattice's coordinates are 16.16, and wrap. It is turned by the angle of a 3-4-5 triangle, so that it does
    // not line up with the screen.
    const uint32_t cell = 1 << 16;
    const uint32_t step = cell / 5 / (uint32_t)size;
    const uint32_t u = (4 * (uint32_t)x + 3 * (uint32_t)y) * step + seed * 0x9e3779b1U;
    const uint32_t v = (4 * (uint32_t)y - 3 * (uint32_t)x) * step + seed * 0x85ebca77U;
    const Spot in = {(float)(int32_t)(u % cell) / (float)cell, (float)(int32_t)(v % cell) / (float)cell};
    const float right = smooth(0, 1, in.x);
    const float below =
        blend(noise_plane(seed, u, v, in), noise_plane(seed, u + cell, v, (Spot){in.x - 1, in.y}), right);
    const float above = blend(noise_plane(seed, u, v + cell, (Spot){in.x, in.y - 1}),
                              noise_plane(seed, u + cell, v + cell, (Spot){in.x - 1, in.y - 1}), right);
    return blend(below, above, smooth(0, 1, in.y)) / 128;
}

static inline float spot_length(Spot spot)
{
    return sqrtf(spot.x * spot.x + spot.y * spot.y);
}

static inline Spot spot_add(Spot a, Spot b)
{
    return (Spot){a.x + b.x, a.y + b.y};
}

static inline Spot spot_scale(Spot spot, float gain)
{
    return (Spot){spot.x * gain, spot.y * gain};
}

// Into the frame whose x axis is the unit vector `axis`, and back.
static inline Spot spot_into(Spot spot, Spot axis)
{
    return (Spot){spot.x * axis.x + spot.y * axis.y, spot.y * axis.x - spot.x * axis.y};
}

static inline Spot spot_out_of(Spot spot, Spot axis)
{
    return spot_into(spot, (Spot){axis.x, -axis.y});
}

// Where something `height` tall must stand to shade this spot.
static inline Spot spot_sunward(Spot spot, float height)
{
    return (Spot){spot.x - height * SHADOW_RUN, spot.y + height * SHADOW_RUN};
}

// How far outside a box around the origin; below 0 within it.
static inline float outside_box(Spot spot, Spot half)
{
    return greater(fabsf(spot.x) - half.x, fabsf(spot.y) - half.y);
}

// The same, with `cut` taken off each side at the corners.
static inline float outside_octagon(Spot spot, Spot half, float cut)
{
    return greater(outside_box(spot, half), (fabsf(spot.x) + fabsf(spot.y) - half.x - half.y + cut) * 0.707F);
}

// The sunlight on a surface that rises by `slope`; 1 on level ground.
static inline float facing_of(Spot slope)
{
    return greater(1 + SHADOW_RUN * (slope.x - slope.y), 0) / sqrtf(1 + slope.x * slope.x + slope.y * slope.y);
}

// The same for the point of a ball of radius 1 that is seen at `spot` from its centre.
static inline float facing_of_ball(Spot spot)
{
    return greater(sqrtf(greater(1 - spot.x * spot.x - spot.y * spot.y, 0)) + SHADOW_RUN * (spot.y - spot.x), 0);
}

static inline Rgb rgb_add(Rgb a, Rgb b)
{
    return (Rgb){a.r + b.r, a.g + b.g, a.b + b.b};
}

static inline Rgb rgb_mix(Rgb a, Rgb b, float share)
{
    return (Rgb){blend(a.r, b.r, share), blend(a.g, b.g, share), blend(a.b, b.b, share)};
}

static inline Rgb rgb_scale(Rgb colour, float gain)
{
    return (Rgb){colour.r * gain, colour.g * gain, colour.b * gain};
}

// choices[number % count], without the look-up, which vector code is slow at.
static inline Rgb rgb_choose(const Rgb *choices, uint32_t count, uint32_t number)
{
    Rgb colour = {0, 0, 0};
    UNROLLED
    for (uint32_t i = 0; i < count; i++) {
        colour = rgb_add(colour, rgb_scale(choices[i], only_if(number % count == i)));
    }
    return colour;
}

static inline Rgb rgb_of(Pixel pixel)
{
    return (Rgb){dice(pixel, 2), dice(pixel, 1), dice(pixel, 0)};
}

static inline Pixel rgb_pixel(Rgb colour)
{
    const int32_t r = (int32_t)(saturate(colour.r) * 255 + 0.5F);
    const int32_t g = (int32_t)(saturate(colour.g) * 255 + 0.5F);
    const int32_t b = (int32_t)(saturate(colour.b) * 255 + 0.5F);
    return 0xff000000U | (Pixel)(r << 16 | g << 8 | b);
}
