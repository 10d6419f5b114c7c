// The vector kernels for rectangles, and for pictures that land pixel on pixel.
#pragma once

#include "blit_vector.h"

// What lands on a target's first pixel, and its bytes from row to row.
typedef struct SourceRows {
    const uint8_t *bytes;
    ptrdiff_t pitch;
} SourceRows;

INLINE Vector painted_pixel(Pixel target, const uint8_t *from, Wide tint, int32_t depth, Mode mode)
{
    const Vector source = splat(mode == TINT_ALONE ? COLOUR_WHITE : pixel_from_bytes(from, depth));
    return painted(splat(target), source, widen(source), tint, mode);
}

INLINE Vector painted_lanes(const Pixel *target, const uint8_t *from, Wide tint, int32_t depth, Mode mode)
{
    if (depth == PICTURE_STENCIL) {
        const Wide levels = {load_levels(from), load_levels(from)};
        return painted(load(target), narrow(levels), levels, tint, mode);
    }
    const Vector source = mode == TINT_ALONE ? splat(COLOUR_WHITE) : load(from);
    return painted(load(target), source, widen(source), tint, mode);
}

// A row begins and ends with a vector that may overlap the ones between, which in a long row are aligned in memory.
// Those two are worked out first, from the untouched target, and stored last.
//
// A picture is seldom still in the cache from the last frame, so each row sends for the same columns of a later one.
INLINE void paint_rows(Canvas target, SourceRows source, Wide factors, int32_t depth, Mode mode)
{
    enum { LONG_ROW = 8 * LANES };
    const ptrdiff_t last = target.width - LANES, size = depth;
    const ptrdiff_t ahead = target.width * size >= 1024 ? 2 : PICTURE_CELL;
    for (int32_t y = 0; y < target.height; y++) {
        Pixel *row = target.pixels + (ptrdiff_t)y * target.pitch;
        const uint8_t *from = source.bytes + y * source.pitch, *later = from + ahead * source.pitch;
        if (last < 0) {
            for (int32_t x = 0; x < target.width; x++) {
                row[x] = first_lane(painted_pixel(row[x], from + x * size, factors, depth, mode));
            }
            continue;
        }
        fetch_early(later);
        fetch_early(later + (target.width - 1) * size);
        const Vector ending = painted_lanes(row + last, from + last * size, factors, depth, mode);
        const Vector beginning = painted_lanes(row, from, factors, depth, mode);
        const ptrdiff_t askew = last < LONG_ROW ? 0 : (ptrdiff_t)((uintptr_t)row / sizeof(Pixel) % LANES);
        for (ptrdiff_t x = LANES - askew; x < last; x += LANES) {
            fetch_early(later + x * size);
            store(row + x, painted_lanes(row + x, from + x * size, factors, depth, mode));
        }
        store(row, beginning);
        store(row + last, ending);
    }
}

// The first cell from `column` on that is too faint to see, or else `end`.
INLINE int32_t end_of_run(const uint8_t *cells, int32_t column, int32_t end, uint32_t faintest)
{
    while (column < end && cells[column] >= faintest) {
        column++;
    }
    return column;
}

// An opaque picture, such as the ground, is read from memory and written to memory, with little to work out between.
// Both are quicker for several rows at once. The target must be a vector wide; a row's last vector overlaps the one
// before.
INLINE void cover(Canvas target, SourceRows source, Wide factors, Mode mode)
{
    enum { AT_ONCE = 4 };
    for (int32_t top = 0; top < target.height; top += AT_ONCE) {
        const int32_t rows = int_min(AT_ONCE, target.height - top);
        for (int32_t next = 0; next < target.width; next += LANES) {
            const ptrdiff_t x = int_min(next, target.width - LANES);
            Pixel *to = target.pixels + (ptrdiff_t)top * target.pitch + x;
            const uint8_t *from = source.bytes + top * source.pitch + x * PICTURE_COLOURED;
            for (ptrdiff_t y = 0; y < rows; y++) {
                fetch_early(from + (y + AT_ONCE) * source.pitch);
                fetch_early(to + (y + AT_ONCE) * target.pitch);
                store(to + y * target.pitch,
                      painted_lanes(to, from + y * source.pitch, factors, PICTURE_COLOURED, mode));
            }
        }
    }
}

// `shown` is the part of the picture that lands on the target. It is painted in runs of the cells that have any effect.
INLINE void paint_picture(Canvas target, const Picture *picture, PixelRect shown, Pixel tint, int32_t depth, Mode mode)
{
    const Wide factors = factors_of(tint);
    const ptrdiff_t pitch = (ptrdiff_t)picture->pitch * depth;
    const uint8_t *bytes = picture_bytes_at(picture, 0, 0), *cells = picture->cells;
    const uint32_t faintest = cells ? faintest_seen(tint) : 0;
    const int32_t right = shown.x + shown.width, bottom = shown.y + shown.height;
    const int32_t end = (right - 1) / PICTURE_CELL + 1;
    for (int32_t y = shown.y, next_y; y < bottom; y = next_y) {
        next_y = cells ? int_min((y / PICTURE_CELL + 1) * PICTURE_CELL, bottom) : bottom;
        const uint8_t *row = cells ? cells + y / PICTURE_CELL * picture->cell_columns : NULL;
        for (int32_t column = shown.x / PICTURE_CELL; column < end; column++) {
            if (row && row[column] < faintest) {
                continue;
            }
            const int32_t x = int_max(column * PICTURE_CELL, shown.x);
            column = row ? end_of_run(row, column, end, faintest) : end;
            const Canvas run = {target.pixels + (ptrdiff_t)(y - shown.y) * target.pitch + (x - shown.x),
                                int_min(column * PICTURE_CELL, right) - x, next_y - y, target.pitch};
            paint_rows(run, (SourceRows){bytes + y * pitch + (ptrdiff_t)x * depth, pitch}, factors, depth, mode);
        }
    }
}

INLINE void place_at_depth(Canvas target, const Picture *picture, PixelRect shown, Pixel tint, int32_t depth)
{
    if (picture->lamp) {
        paint_picture(target, picture, shown, tint, depth, LAMP);
    } else if (tint >> 24 == 0) {
        paint_picture(target, picture, shown, tint, depth, ADDED);
    } else if (depth == PICTURE_COLOURED && tint == COLOUR_WHITE) {
        paint_picture(target, picture, shown, tint, depth, UNTINTED);
    } else {
        paint_picture(target, picture, shown, tint, depth, BLENDED);
    }
}

KERNEL void place(Canvas target, const Picture *picture, int32_t left, int32_t top, Pixel tint)
{
    const PixelRect shown = {left, top, target.width, target.height};
    const SourceRows source = {picture_bytes_at(picture, left, top), (ptrdiff_t)picture->pitch * picture->depth};
    if (picture->depth == PICTURE_STENCIL) {
        place_at_depth(target, picture, shown, tint, PICTURE_STENCIL);
    } else if (!picture->opaque || tint >> 24 != 255 || target.width < LANES) {
        place_at_depth(target, picture, shown, tint, PICTURE_COLOURED);
    } else if (tint == COLOUR_WHITE) {
        cover(target, source, factors_of(tint), COPIED);
    } else {
        cover(target, source, factors_of(tint), TINTED_COPY);
    }
}

KERNEL void fill(Canvas target, Pixel tint)
{
    paint_rows(target, (SourceRows){(const uint8_t *)target.pixels, 0}, factors_of(tint), PICTURE_COLOURED, TINT_ALONE);
}
