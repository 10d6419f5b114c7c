// The kernels of blit_kernels.h, for any kind of vector. blit_sse2.c, blit_avx2.c and blit_neon.c each include this,
// after defining what it is written in:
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
//     load_pairs            for each lane, the pixel at an offset and the pixel to the right of it
#pragma once

#include "blit_kernels.h"

#include <stdlib.h>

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

// Pictures that land pixel on pixel.

INLINE Vector painted_pixels(Vector target, Vector source, Wide tint, Mode mode)
{
    source = mode == TINT_ALONE ? splat(COLOUR_WHITE) : source;
    return painted(target, source, widen(source), tint, mode);
}

// A row that does not divide into vectors ends with one that overlaps the one before. That is worked out first, from
// the untouched target, and stored last.
//
// A large picture is seldom in the cache, and nor is the target when it is first covered. So each row sends for the
// same columns of a later one.
INLINE void paint_rows(Canvas target, const Pixel *source, int32_t pitch, Pixel tint, Mode mode)
{
    const Wide factors = factors_of(tint);
    const int32_t last = target.width - LANES;
    const ptrdiff_t ahead = target.width >= 256 ? 2 : PICTURE_CELL;
    for (int32_t y = 0; y < target.height; y++) {
        Pixel *row = target.pixels + (ptrdiff_t)y * target.pitch;
        const Pixel *from = source + (ptrdiff_t)y * pitch;
        if (last < 0) {
            for (int32_t x = 0; x < target.width; x++) {
                row[x] = first_lane(painted_pixels(splat(row[x]), splat(from[x]), factors, mode));
            }
            continue;
        }
        const Vector ending = painted_pixels(load(row + last), load(from + last), factors, mode);
        for (ptrdiff_t x = 0; x < last; x += LANES) {
            if (mode != TINT_ALONE) {
                fetch_early(from + ahead * pitch + x);
            }
            if (mode == COPIED || mode == TINTED_COPY) {
                fetch_early(row + ahead * target.pitch + x);
            }
            store(row + x, painted_pixels(load(row + x), load(from + x), factors, mode));
        }
        store(row + last, ending);
    }
}

KERNEL void blend(Canvas target, const Pixel *source, int32_t pitch, Pixel tint)
{
    if (tint == COLOUR_WHITE) {
        paint_rows(target, source, pitch, tint, UNTINTED);
    } else if (tint >> 24 == 0) {
        paint_rows(target, source, pitch, tint, ADDED);
    } else {
        paint_rows(target, source, pitch, tint, BLENDED);
    }
}

KERNEL void cover(Canvas target, const Pixel *source, int32_t pitch, Pixel tint)
{
    if (tint == COLOUR_WHITE) {
        paint_rows(target, source, pitch, tint, COPIED);
    } else {
        paint_rows(target, source, pitch, tint, TINTED_COPY);
    }
}

KERNEL void light(Canvas target, const Pixel *source, int32_t pitch, Pixel tint)
{
    paint_rows(target, source, pitch, tint, LAMP);
}

KERNEL void fill(Canvas target, Pixel tint)
{
    paint_rows(target, target.pixels, 0, tint, TINT_ALONE);
}

// Pictures that are turned or scaled. The target is cut into blocks, a vector wide and a few rows high, and those under
// which the picture has nothing are passed over.

// At its own size and any angle, a block reaches less than PICTURE_CELL across the picture.
enum { TURNED_ROWS = 4, UPRIGHT_ROWS = 8 };

typedef struct Block {
    Pixel *pixels;
    int32_t pitch, rows;
    int32_t u, v;    // under its first pixel
    Vector unwanted; // negative in the lanes that must stay as they are
} Block;

// One of the picture's two coordinates.
typedef struct Axis {
    int32_t per_y;
    int32_t last;         // the greatest value that touches the picture
    int32_t least, range; // of its values in a block, from that under the first pixel
    Vector lanes;         // from the first pixel of a row to each
} Axis;

typedef struct Sampler {
    Axis u, v;
    Wide tint;
    const Pixel *corner;
    int32_t pitch;
    const uint8_t *cells; // null if the picture has none, or a block may touch more than two each way
    int32_t cell_columns;
    uint32_t faintest;
} Sampler;

INLINE Vector steps_of(int32_t step)
{
    uint32_t steps[LANES];
    for (int32_t i = 0; i < LANES; i++) {
        steps[i] = (uint32_t)(i * step);
    }
    return load(steps);
}

INLINE Axis axis_of(int32_t per_x, int32_t per_y, int32_t size, int32_t rows)
{
    const int32_t across = (LANES - 1) * per_x, down = (rows - 1) * per_y;
    return (Axis){per_y, size << 16 | 0xFFFF, int_min(across, 0) + int_min(down, 0), abs(across) + abs(down),
                  steps_of(per_x)};
}

INLINE bool axis_touches(const Axis *axis, int64_t first)
{
    return (uint64_t)(first + axis->least + axis->range) <= (uint64_t)axis->last + (uint64_t)axis->range;
}

INLINE uint32_t axis_cell(const Axis *axis, int32_t value)
{
    return (uint32_t)int_clamp(value, 0, axis->last) / (PICTURE_CELL << 16);
}

INLINE bool block_finds_anything(const Sampler *sampler, int64_t first_u, int64_t first_v)
{
    const Axis *u = &sampler->u, *v = &sampler->v;
    if (!axis_touches(u, first_u) || !axis_touches(v, first_v)) {
        return false;
    }
    if (!sampler->cells) {
        return true;
    }
    const int32_t least_u = (int32_t)first_u + u->least, least_v = (int32_t)first_v + v->least;
    const uint32_t left = axis_cell(u, least_u), right = axis_cell(u, least_u + u->range);
    const uint8_t *above = sampler->cells + axis_cell(v, least_v) * (size_t)sampler->cell_columns;
    const uint8_t *below = sampler->cells + axis_cell(v, least_v + v->range) * (size_t)sampler->cell_columns;
    return (uint32_t)(above[left] | above[right] | below[left] | below[right]) >= sampler->faintest;
}

// Negative in the lanes that are off the picture.
INLINE Vector axis_margins(const Axis *axis, Vector values)
{
    return bits_or(values, subtract32(splat((uint32_t)axis->last), values));
}

// The fractions of 16.16 places, as factors.
INLINE Vector shares_of(Vector places)
{
    return right16(low_halves(places), 1);
}

INLINE Wide mixed(Wide a, Wide b, Vector share)
{
    return (Wide){add16(a.red_blue, scaled16(subtract16(b.red_blue, a.red_blue), share)),
                  add16(a.alpha_green, scaled16(subtract16(b.alpha_green, a.alpha_green), share))};
}

// Between the pixel at each offset and its neighbour to the right.
INLINE Wide mixed_across(const Pixel *pixels, const uint32_t offsets[LANES], Vector share)
{
    Vector left, right;
    load_pairs(pixels, offsets, &left, &right);
    return mixed(widen(left), widen(right), share);
}

INLINE void paint_sample(Pixel *pixels, Wide sample, Wide tint, Mode mode)
{
    store(pixels, painted(load(pixels), narrow(sample), sample, tint, mode));
}

// Lanes that are unwanted or off the picture sample the border's corner, which is clear.
INLINE void paint_turned_block(const Sampler *sampler, Block block, Mode mode)
{
    Vector u = add32(splat((uint32_t)block.u), sampler->u.lanes);
    Vector v = add32(splat((uint32_t)block.v), sampler->v.lanes);
    uint32_t offsets[TURNED_ROWS][LANES];
    Vector across[TURNED_ROWS], down[TURNED_ROWS];
    for (int32_t y = 0; y < TURNED_ROWS; y++) {
        const Vector outside =
            signs32(bits_or(bits_or(axis_margins(&sampler->u, u), axis_margins(&sampler->v, v)), block.unwanted));
        const Vector inside_u = bits_without(u, outside), inside_v = bits_without(v, outside);
        store(offsets[y],
              add32(multiply32(right32(inside_v, 16), splat((uint32_t)sampler->pitch)), right32(inside_u, 16)));
        across[y] = shares_of(inside_u);
        down[y] = shares_of(inside_v);
        u = add32(u, splat((uint32_t)sampler->u.per_y));
        v = add32(v, splat((uint32_t)sampler->v.per_y));
    }
    for (int32_t y = 0; y < block.rows; y++) {
        const Wide above = mixed_across(sampler->corner, offsets[y], across[y]);
        const Wide below = mixed_across(sampler->corner + sampler->pitch, offsets[y], across[y]);
        paint_sample(block.pixels + (ptrdiff_t)y * block.pitch, mixed(above, below, down[y]), sampler->tint, mode);
    }
}

// Here every row samples the same columns. So a row of the picture is mixed across once, for all the rows that use it.
INLINE void paint_upright_block(const Sampler *sampler, Block block, Mode mode)
{
    const Vector u = add32(splat((uint32_t)block.u), sampler->u.lanes);
    const Vector inside_u = bits_without(u, signs32(bits_or(axis_margins(&sampler->u, u), block.unwanted)));
    const Vector across = shares_of(inside_u);
    uint32_t columns[LANES];
    store(columns, right32(inside_u, 16));
    int32_t row = -2; // of `above`
    Wide above = widen(splat(0)), below = above;
    for (int32_t y = 0, v = block.v; y < block.rows; y++, v += sampler->v.per_y) {
        if (v < 0 || v > sampler->v.last) {
            continue;
        }
        if (v >> 16 != row) {
            const Pixel *pixels = sampler->corner + (ptrdiff_t)(v >> 16) * sampler->pitch;
            above = v >> 16 == row + 1 ? below : mixed_across(pixels, columns, across);
            below = mixed_across(pixels + sampler->pitch, columns, across);
            row = v >> 16;
        }
        paint_sample(block.pixels + (ptrdiff_t)y * block.pitch, mixed(above, below, shares_of(splat((uint32_t)v))),
                     sampler->tint, mode);
    }
}

INLINE void paint_blocks(Canvas target, Placing placing, const Picture *picture, Pixel tint, bool upright, Mode mode)
{
    const int32_t rows = upright ? UPRIGHT_ROWS : TURNED_ROWS;
    const Axis u = axis_of(placing.u_per_x, placing.u_per_y, picture->visible.width, rows);
    const Axis v = axis_of(placing.v_per_x, placing.v_per_y, picture->visible.height, rows);
    const Sampler sampler = {
        u,
        v,
        factors_of(tint),
        picture_border_corner(picture),
        picture->pitch,
        int_max(u.range, v.range) <= PICTURE_CELL << 16 ? picture->cells : NULL,
        picture->cell_columns,
        blit_faintest_seen(tint),
    };
    const PixelRect rect = placing.rect;
    for (int32_t y = 0; y < rect.height; y += rows) {
        Pixel *row = target.pixels + (ptrdiff_t)(rect.y + y) * target.pitch + rect.x;
        for (int32_t x = 0; x < rect.width; x += LANES) {
            const int32_t left = int_min(x, target.width - LANES - rect.x); // so that it stays on the target
            const int64_t first_u = placing.u + (int64_t)left * placing.u_per_x + (int64_t)y * placing.u_per_y;
            const int64_t first_v = placing.v + (int64_t)left * placing.v_per_x + (int64_t)y * placing.v_per_y;
            if (block_finds_anything(&sampler, first_u, first_v)) {
                const Vector unwanted = bits_or(add32(splat((uint32_t)(left - x)), steps_of(1)),
                                                subtract32(splat((uint32_t)(rect.width - 1 - left)), steps_of(1)));
                const Block block = {
                    row + left,       target.pitch,     int_min(rows, rect.height - y),
                    (int32_t)first_u, (int32_t)first_v, unwanted,
                };
                if (upright) {
                    paint_upright_block(&sampler, block, mode);
                } else {
                    paint_turned_block(&sampler, block, mode);
                }
            }
        }
    }
}

KERNEL void filter(Canvas target, const Placing *placing, const Picture *picture, Pixel tint)
{
    const bool upright = placing->v_per_x == 0 && placing->u_per_y == 0, added = tint >> 24 == 0;
    if (target.width < LANES) {
        BLIT_PLAIN.filter(target, placing, picture, tint);
    } else if (upright && added) {
        paint_blocks(target, *placing, picture, tint, true, ADDED);
    } else if (upright) {
        paint_blocks(target, *placing, picture, tint, true, BLENDED);
    } else if (added) {
        paint_blocks(target, *placing, picture, tint, false, ADDED);
    } else {
        paint_blocks(target, *placing, picture, tint, false, BLENDED);
    }
}
