#include "tile.h"

#include "shading.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIZE_SCALE 1.5F // beyond this a tile repeats sooner instead of taking longer to make

enum { LARGEST = 384 }; // values a side; a multiple of LANES

typedef struct Octave {
    uint32_t seed;
    int32_t columns, rows; // of the lattice
    float gain;
} Octave;

static float fade(float t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

// number % count, for a small number that is not below 0. Vector code cannot divide whole numbers.
static int32_t wrapped(int32_t number, int32_t count)
{
    return number - count * (int32_t)(((float)number + 0.5F) * (1 / (float)count));
}

// Gradient noise near one row of its lattice is, in each column of the tile, a straight line.
typedef struct Lines {
    float level[LARGEST], slope[LARGEST];
} Lines;

static VECTORISED(find_lines, (Octave octave, int32_t row, int32_t size, Lines *lines), (octave, row, size, lines))
{
    const float step = (float)octave.columns / (float)size;
    row %= octave.rows;
    for (int32_t first = 0; first < size; first += LANES) {
        FOR_LANES (i) {
            const float u = (float)(first + i) * step + dice(octave.seed, 1);
            const int32_t column = (int32_t)u;
            const float part = u - (float)column;
            const uint32_t left = noise_hash(octave.seed, wrapped(column, octave.columns), row);
            const uint32_t right = noise_hash(octave.seed, wrapped(column + 1, octave.columns), row);
            lines->level[first + i] =
                blend((2 * dice(left, 1) - 1) * part, (2 * dice(right, 1) - 1) * (part - 1), fade(part));
            lines->slope[first + i] = 2 * blend(dice(left, 0), dice(right, 0), fade(part)) - 1;
        }
    }
}

static VECTORISED(add_octave, (Tile * tile, const Octave *octave, bool ridged), (tile, octave, ridged))
{
    const int32_t size = tile->size;
    const float gain = octave->gain;
    const float ridges = only_if(ridged);
    Lines lines[2]; // of the lattice's even and odd rows
    int32_t found = 0;
    for (int32_t y = 0; y < size; y++) {
        const float v = (float)(y * octave->rows) / (float)size + dice(octave->seed, 0);
        const int32_t row = (int32_t)v;
        for (; found <= row + 1; found++) {
            find_lines(*octave, found, size, &lines[found % 2]);
        }
        const Lines *below = &lines[row % 2];
        const Lines *above = &lines[(row + 1) % 2];
        const float part = v - (float)row;
        float *values = &tile->values[y * size];
        INDEPENDENT
        for (int32_t x = 0; x < size; x++) {
            const float value = blend(below->level[x] + below->slope[x] * part,
                                      above->level[x] + above->slope[x] * (part - 1), fade(part));
            values[x] += gain * blend(value, 0.4F - 2 * fabsf(value), ridges);
        }
    }
}

// The gap between the distances to the nearest two of a lattice's scattered points; `at` is above 1.
static float cell_at(Octave lattice, Spot at)
{
    float nearest = 9;
    float second = 9;
    UNROLLED
    for (int32_t i = 0; i < 9; i++) {
        const int32_t column = (int32_t)at.x + i % 3 - 1;
        const int32_t row = (int32_t)at.y + i / 3 - 1;
        const uint32_t bits = noise_hash(
            lattice.seed, wrapped(row, lattice.rows) * lattice.columns + wrapped(column, lattice.columns), 0);
        const Spot gap = {(float)column + 0.1F + 0.8F * dice(bits, 0) - at.x,
                          (float)row + 0.1F + 0.8F * dice(bits, 1) - at.y};
        const float squared = gap.x * gap.x + gap.y * gap.y;
        second = lesser(second, greater(nearest, squared));
        nearest = lesser(nearest, squared);
    }
    return sqrtf(second) - sqrtf(nearest);
}

// The bumps that the tile holds bend the cells that replace them.
static VECTORISED(make_cells, (Tile tile, Octave lattice), (tile, lattice))
{
    const Spot step = {(float)lattice.columns / (float)tile.size, (float)lattice.rows / (float)tile.size};
    float row[LARGEST] = {0};
    for (int32_t y = 0; y < tile.size; y++) {
        memcpy(row, &tile.values[y * tile.size], (size_t)tile.size * sizeof(float));
        for (int32_t first = 0; first < tile.size; first += LANES) {
            FOR_LANES (i) {
                const float bump = row[first + i];
                const Spot at = {2 + (float)(first + i) * step.x + 0.3F * bump, 2 + (float)y * step.y + 0.2F * bump};
                row[first + i] = cell_at(lattice, at);
            }
        }
        memcpy(&tile.values[y * tile.size], row, (size_t)tile.size * sizeof(float));
    }
}

static void shear(Tile *tile)
{
    float *sheared = memory_alloc((size_t)tile->size * (size_t)tile->size, sizeof(float));
    for (int32_t y = 0; y < tile->size; y++) {
        for (int32_t x = 0; x < tile->size; x++) {
            sheared[y * tile->size + x] = tile->values[(y >= x ? y - x : y - x + tile->size) * tile->size + x];
        }
    }
    free(tile->values);
    tile->values = sheared;
}

static Octave octave_of(const TileRecipe *recipe, uint32_t seed, float span, int32_t number)
{
    span *= powf(2.1F, (float)number);
    return (Octave){noise_hash(seed, recipe->span, number), (int32_t)(span / recipe->length) + 1,
                    (int32_t)(span / recipe->width) + 1, powf(recipe->falloff, (float)number)};
}

Tile tile_create(const TileRecipe *recipe, uint32_t seed, float scale)
{
    Tile tile = {.size = (int32_t)((float)recipe->span * lesser(scale, MAX_SIZE_SCALE))};
    assert(tile.size <= LARGEST);
    tile.values = memory_alloc((size_t)tile.size * (size_t)tile.size, sizeof(float));
    const float span = (float)tile.size / scale;
    for (int32_t i = 0; i < recipe->octaves; i++) {
        const Octave octave = octave_of(recipe, seed, span, i);
        if (3 * octave.rows <= 2 * tile.size) { // anything finer would only alias
            add_octave(&tile, &octave, recipe->kind == TILE_RIDGES);
        }
    }
    if (recipe->kind == TILE_CELLS) {
        make_cells(tile, octave_of(recipe, seed, span, 0));
    }
    if (recipe->diagonal) {
        shear(&tile);
    }
    return tile;
}

void tile_free(Tile *tile)
{
    free(tile->values);
    *tile = (Tile){0};
}

void tile_read_row(const Tile *tile, int32_t row, float *out, int32_t count)
{
    const float *values = &tile->values[(row % tile->size + tile->size) % tile->size * tile->size];
    for (int32_t x = 0; x < count; x += tile->size) {
        memcpy(&out[x], values, (size_t)int_min(tile->size, count - x) * sizeof(float));
    }
}
