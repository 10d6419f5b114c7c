// The vector kernel for pictures that are turned or scaled. The target is cut into blocks, a vector wide and a few rows
// high, and those under which the picture has nothing are passed over.
#pragma once

#include "blit_vector.h"

#include <stdlib.h>

enum {
    TURNED_ROWS = 4,   // so at its own size and any angle, a block reaches less than PICTURE_CELL across the picture
    UPRIGHT_ROWS = 8,  // or more, for a picture that is enlarged
    BATCH_BLOCKS = 24, // side by side. Each step is taken for them all, since one block's steps wait for each other
};

typedef struct Block {
    Pixel *pixels;
    int32_t u, v;         // under its first pixel
    int32_t first, width; // the lanes that it may change
} Block;

typedef struct BlockBatch {
    int32_t count, rows, pitch;
    Block blocks[BATCH_BLOCKS];
} BlockBatch;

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
    const uint8_t *corner; // of the picture's border
    int32_t pitch;
    int32_t depth;
    bool is_added;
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
INLINE Wide mixed_across(const Sampler *sampler, int32_t row, const uint32_t offsets[LANES], Vector share)
{
    const size_t start = (size_t)row * (size_t)sampler->pitch;
    Vector left, right;
    if (sampler->depth == PICTURE_COLOURED) {
        load_pairs(sampler->corner + start * sizeof(Pixel), offsets, sizeof(Pixel), &left, &right);
        return mixed(widen(left), widen(right), share);
    }
    load_pairs(sampler->corner + start, offsets, 1, &left, &right);
    const Wide pair = widen(low_halves(left)); // both pixels are in the low half
    return mixed((Wide){pair.red_blue, pair.red_blue}, (Wide){pair.alpha_green, pair.alpha_green}, share);
}

INLINE void paint_sample(Pixel *pixels, Wide sample, Wide tint, bool is_added)
{
    store(pixels, painted(load(pixels), narrow(sample), sample, tint, is_added ? ADDED : BLENDED));
}

// Negative in the lanes that must stay as they are.
INLINE Vector lanes_unwanted(const Block *block)
{
    const Vector from_first = subtract32(steps_of(1), splat((uint32_t)block->first));
    return bits_or(from_first, subtract32(splat((uint32_t)(block->width - 1)), from_first));
}

// Where each lane of a vector samples the picture. One that is unwanted or off the picture gets the border's corner,
// which is clear.
typedef struct SamplePlaces {
    Vector across, down;
    uint32_t offsets[LANES];
} SamplePlaces;

INLINE void find_places(const Sampler *sampler, const BlockBatch *batch, SamplePlaces places[][TURNED_ROWS])
{
    for (int32_t i = 0; i < batch->count; i++) {
        const Vector unwanted = lanes_unwanted(&batch->blocks[i]);
        Vector u = add32(splat((uint32_t)batch->blocks[i].u), sampler->u.lanes);
        Vector v = add32(splat((uint32_t)batch->blocks[i].v), sampler->v.lanes);
        for (SamplePlaces *row = places[i]; row < places[i] + TURNED_ROWS; row++) {
            const Vector outside =
                signs32(bits_or(bits_or(axis_margins(&sampler->u, u), axis_margins(&sampler->v, v)), unwanted));
            const Vector inside_u = bits_without(u, outside), inside_v = bits_without(v, outside);
            row->across = shares_of(inside_u);
            row->down = shares_of(inside_v);
            store(row->offsets,
                  add32(multiply32(right32(inside_v, 16), splat((uint32_t)sampler->pitch)), right32(inside_u, 16)));
            u = add32(u, splat((uint32_t)sampler->u.per_y));
            v = add32(v, splat((uint32_t)sampler->v.per_y));
        }
    }
}

INLINE void paint_turned(const Sampler *sampler, const BlockBatch *batch)
{
    SamplePlaces places[BATCH_BLOCKS][TURNED_ROWS];
    find_places(sampler, batch, places);
    Wide samples[BATCH_BLOCKS][TURNED_ROWS];
    for (int32_t i = 0; i < batch->count; i++) {
        for (int32_t y = 0; y < batch->rows; y++) {
            const SamplePlaces *row = &places[i][y];
            samples[i][y] = mixed(mixed_across(sampler, 0, row->offsets, row->across),
                                  mixed_across(sampler, 1, row->offsets, row->across), row->down);
        }
    }
    for (int32_t y = 0; y < batch->rows; y++) {
        const ptrdiff_t offset = (ptrdiff_t)y * batch->pitch;
        for (int32_t i = 0; i < batch->count; i++) {
            paint_sample(batch->blocks[i].pixels + offset, samples[i][y], sampler->tint, sampler->is_added);
        }
    }
}

INLINE void mix_row(const Sampler *sampler, int32_t row, const SamplePlaces *columns, int32_t count, Wide *mixes)
{
    for (int32_t i = 0; i < count; i++) {
        mixes[i] = mixed_across(sampler, row, columns[i].offsets, columns[i].across);
    }
}

// Here every row samples the same columns. So a row of the picture is mixed across once, for all the rows that use it.
INLINE void paint_upright(const Sampler *sampler, const BlockBatch *batch)
{
    const int32_t count = batch->count;
    SamplePlaces columns[BATCH_BLOCKS];
    for (int32_t i = 0; i < count; i++) {
        const Vector u = add32(splat((uint32_t)batch->blocks[i].u), sampler->u.lanes);
        const Vector inside_u =
            bits_without(u, signs32(bits_or(axis_margins(&sampler->u, u), lanes_unwanted(&batch->blocks[i]))));
        columns[i].across = shares_of(inside_u);
        store(columns[i].offsets, right32(inside_u, 16));
    }
    Wide mixes[2][BATCH_BLOCKS]; // of an even row of the picture, and of an odd one
    int32_t mixed_rows[2] = {-1, -1};
    for (int32_t y = 0, v = batch->blocks[0].v; y < batch->rows; y++, v += sampler->v.per_y) {
        if (v < 0 || v > sampler->v.last) {
            continue;
        }
        for (int32_t row = v >> 16; row <= (v >> 16) + 1; row++) {
            if (mixed_rows[row & 1] != row) {
                mixed_rows[row & 1] = row;
                mix_row(sampler, row, columns, count, mixes[row & 1]);
            }
        }
        const Wide *above = mixes[v >> 16 & 1], *below = mixes[~v >> 16 & 1];
        const Vector down = shares_of(splat((uint32_t)v));
        const ptrdiff_t offset = (ptrdiff_t)y * batch->pitch;
        for (int32_t i = 0; i < count; i++) {
            paint_sample(batch->blocks[i].pixels + offset, mixed(above[i], below[i], down), sampler->tint,
                         sampler->is_added);
        }
    }
}

// Takes blocks from column x of the mapping's rectangle on, and returns the column that it came to.
INLINE int32_t batch_fill(BlockBatch *batch, const Sampler *sampler, Canvas target, const Mapping *mapping, int32_t x,
                          int32_t y)
{
    const PixelRect rect = mapping->rect;
    Pixel *row = target.pixels + (ptrdiff_t)(rect.y + y) * target.pitch + rect.x;
    const int64_t row_u = mapping->u + (int64_t)y * mapping->u_per_y,
                  row_v = mapping->v + (int64_t)y * mapping->v_per_y;
    int32_t count = 0;
    for (; x < rect.width && count < BATCH_BLOCKS; x += LANES) {
        const int32_t left = int_min(x, target.width - LANES - rect.x); // so that it stays on the target
        const int64_t u = row_u + (int64_t)left * mapping->u_per_x, v = row_v + (int64_t)left * mapping->v_per_x;
        if (block_finds_anything(sampler, u, v)) {
            batch->blocks[count++] = (Block){row + left, (int32_t)u, (int32_t)v, x - left, rect.width - x};
        }
    }
    batch->count = count;
    return x;
}

INLINE void paint_blocks(Canvas target, Mapping mapping, const Picture *picture, Pixel tint)
{
    const bool upright = mapping.v_per_x == 0 && mapping.u_per_y == 0;
    const int32_t enlargement = (1 << 16) / int_max(abs(mapping.v_per_y), 1);
    const int32_t rows = upright ? UPRIGHT_ROWS * int_clamp(enlargement / 2, 1, 4) : TURNED_ROWS;
    const Axis u = axis_of(mapping.u_per_x, mapping.u_per_y, picture->visible.width, rows);
    const Axis v = axis_of(mapping.v_per_x, mapping.v_per_y, picture->visible.height, rows);
    const Sampler sampler = {
        u,
        v,
        factors_of(tint),
        picture->bytes,
        picture->pitch,
        picture->depth,
        tint >> 24 == 0,
        int_max(u.range, v.range) <= PICTURE_CELL << 16 ? picture->cells : NULL,
        picture->cell_columns,
        faintest_seen(tint),
    };
    BlockBatch batch;
    batch.pitch = target.pitch;
    for (int32_t y = 0; y < mapping.rect.height; y += rows) {
        batch.rows = int_min(rows, mapping.rect.height - y);
        for (int32_t x = 0; x < mapping.rect.width;) {
            x = batch_fill(&batch, &sampler, target, &mapping, x, y);
            if (batch.count > 0 && upright) {
                paint_upright(&sampler, &batch);
            } else if (batch.count > 0) {
                paint_turned(&sampler, &batch);
            }
        }
    }
}

KERNEL void filter(Canvas target, const Mapping *mapping, const Picture *picture, Pixel tint)
{
    if (target.width < LANES) {
        BLIT_PLAIN.filter(target, mapping, picture, tint);
    } else {
        paint_blocks(target, *mapping, picture, tint);
    }
}
