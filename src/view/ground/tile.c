#include "tile.h"

#include "ionwake/engine/core/noise.h"
#include "shading.h"

#include <stdlib.h>
#include <string.h>

#define MAX_SIZE_SCALE 1.5F // beyond this a tile repeats sooner instead of taking longer to make

typedef struct Octave {
    uint32_t seed;
    int32_t columns, rows; // of the lattice
    float gain;
} Octave;

// Gradient noise along one line through a lattice point's column is itself a line.
typedef struct Line {
    float level, slope;
} Line;

static float fade(float t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

static Line line_at(const Octave *octave, int32_t column, float v)
{
    const int32_t row = (int32_t)v;
    const float part = v - (float)row;
    const uint32_t below = noise_hash(octave->seed, column % octave->columns, row % octave->rows);
    const uint32_t above = noise_hash(octave->seed, column % octave->columns, (row + 1) % octave->rows);
    return (Line){blend((2 * dice(below, 0) - 1) * part, (2 * dice(above, 0) - 1) * (part - 1), fade(part)),
                  2 * blend(dice(below, 1), dice(above, 1), fade(part)) - 1};
}

static void add_octave(Tile *tile, const Octave *octave, bool ridged)
{
    const float step = (float)octave->columns / (float)tile->size;
    for (int32_t y = 0; y < tile->size; y++) {
        const float v = (float)(y * octave->rows) / (float)tile->size + dice(octave->seed, 0);
        int32_t column = -1;
        Line left = {0};
        Line right = line_at(octave, 0, v);
        for (int32_t x = 0; x < tile->size; x++) {
            const float u = (float)x * step + dice(octave->seed, 1);
            while ((float)(column + 1) <= u) {
                column++;
                left = right;
                right = line_at(octave, column + 1, v);
            }
            const float part = u - (float)column;
            const float value =
                blend(left.level + left.slope * part, right.level + right.slope * (part - 1), fade(part));
            tile->values[y * tile->size + x] += octave->gain * (ridged ? 0.4F - 2 * fabsf(value) : value);
        }
    }
}

// The gap between the distances to the nearest two of a lattice's scattered points; `at` is above 0.
static float cell_at(const Spot *points, int32_t columns, int32_t rows, Spot at)
{
    const int32_t column = (int32_t)at.x;
    const int32_t row = (int32_t)at.y;
    const int32_t left = (column - 1) % columns;
    float nearest = 9;
    float second = 9;
    for (int32_t dy = -1; dy <= 1; dy++) {
        const Spot *line = &points[(row + dy) % rows * columns];
        for (int32_t dx = -1, i = left; dx <= 1; dx++, i = i + 1 < columns ? i + 1 : 0) {
            const Spot gap = {(float)(column + dx) + line[i].x - at.x, (float)(row + dy) + line[i].y - at.y};
            const float squared = gap.x * gap.x + gap.y * gap.y;
            second = lesser(second, greater(nearest, squared));
            nearest = lesser(nearest, squared);
        }
    }
    return sqrtf(second) - sqrtf(nearest);
}

// The bumps that the tile holds bend the cells that replace them.
static void make_cells(Tile *tile, const Octave *lattice)
{
    Spot *points = memory_alloc((size_t)lattice->columns * (size_t)lattice->rows, sizeof(Spot));
    for (int32_t i = 0; i < lattice->columns * lattice->rows; i++) {
        const uint32_t bits = noise_hash(lattice->seed, i, 0);
        points[i] = (Spot){0.1F + 0.8F * dice(bits, 0), 0.1F + 0.8F * dice(bits, 1)};
    }
    const Spot step = {(float)lattice->columns / (float)tile->size, (float)lattice->rows / (float)tile->size};
    for (int32_t y = 0; y < tile->size; y++) {
        for (int32_t x = 0; x < tile->size; x++) {
            float *value = &tile->values[y * tile->size + x];
            const Spot at = {2 + (float)x * step.x + 0.3F * *value, 2 + (float)y * step.y + 0.2F * *value};
            *value = cell_at(points, lattice->columns, lattice->rows, at);
        }
    }
    free(points);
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
    tile.values = memory_alloc((size_t)tile.size * (size_t)tile.size, sizeof(float));
    const float span = (float)tile.size / scale;
    for (int32_t i = 0; i < recipe->octaves; i++) {
        const Octave octave = octave_of(recipe, seed, span, i);
        if (3 * octave.rows <= 2 * tile.size) { // anything finer would only alias
            add_octave(&tile, &octave, recipe->kind == TILE_RIDGES);
        }
    }
    if (recipe->kind == TILE_CELLS) {
        const Octave lattice = octave_of(recipe, seed, span, 0);
        make_cells(&tile, &lattice);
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
