// The simulation's arithmetic: 16.16 fixed point, binary angles and vectors of them.
//
// Floating point gives different answers on different machines; this gives the same bits on all. Products round
// towards zero, so a pattern and its mirror image stay mirror images.
#pragma once

#include "ionwake/engine/core/base.h"

_Static_assert((-3 >> 1) == -2, "a right shift must round a negative number down");

typedef int32_t Fixed;
// A whole turn is 2^32, so angles wrap by themselves. Zero points up the screen, and they grow clockwise.
typedef uint32_t Angle;

enum { FIXED_ONE = 1 << 16 };
#define ANGLE_QUARTER ((Angle)0x40000000)
#define ANGLE_HALF ((Angle)0x80000000)

// x to the right, y downward.
typedef struct Vec2 {
    Fixed x, y;
} Vec2;

static inline Fixed fixed_from_int(int32_t whole)
{
    return whole * FIXED_ONE;
}

static inline int32_t fixed_floor(Fixed value)
{
    return value >> 16;
}

static inline Fixed fixed_abs(Fixed value)
{
    return value < 0 ? -value : value;
}

static inline Fixed fixed_mul(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

// For drawing and sound only.
static inline float fixed_to_float(Fixed value)
{
    return (float)value / FIXED_ONE;
}

// Rounded down.
uint32_t square_root(uint64_t value);

// Degrees with 16 fractional bits, of any size up to 2^46.
static inline Angle angle_from_degrees(int64_t degrees)
{
    return (Angle)((degrees * FIXED_ONE + (degrees < 0 ? -180 : 180)) / 360);
}

// From 0 up to, but not including, 360.
static inline Fixed angle_to_degrees(Angle angle)
{
    const Fixed degrees = (Fixed)(((uint64_t)angle * 360 + FIXED_ONE / 2) / FIXED_ONE);
    return degrees == fixed_from_int(360) ? 0 : degrees;
}

// The short way round: positive is clockwise.
static inline int32_t angle_difference(Angle from, Angle to)
{
    const Angle turn = to - from;
    return turn < ANGLE_HALF ? (int32_t)turn : -(int32_t)~turn - 1;
}

// Turns the short way, by at most `step`.
static inline Angle angle_towards(Angle from, Angle to, Angle step)
{
    const int64_t difference = angle_difference(from, to);
    if (difference > step) {
        return from + step;
    }
    return -difference > step ? from - step : to;
}

static inline Vec2 vec2_from_ints(int32_t x, int32_t y)
{
    return (Vec2){fixed_from_int(x), fixed_from_int(y)};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, Fixed factor)
{
    return (Vec2){fixed_mul(v.x, factor), fixed_mul(v.y, factor)};
}

// With 32 fractional bits.
static inline int64_t vec2_length_squared(Vec2 v)
{
    return (int64_t)v.x * v.x + (int64_t)v.y * v.y;
}

static inline bool vec2_within(Vec2 a, Vec2 b, Fixed distance)
{
    return vec2_length_squared(vec2_sub(a, b)) < (int64_t)distance * distance;
}

Fixed vec2_length(Vec2 v);
Vec2 vec2_polar(Angle angle, Fixed length);
// The zero vector counts as pointing up, here and in vec2_unit.
Angle vec2_angle(Vec2 v);
Vec2 vec2_unit(Vec2 v);
