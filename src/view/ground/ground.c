// Shades the ground a row at a time: sample the grid, paint, light.
#include "ionwake/view/ground.h"

#include "ionwake/engine/core/parallel.h"
#include "lighting.h"
#include "site_grid.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    STRIP_ROWS = 32, // map pixels
    SPLINE_TAPS = 4,
    TAPS_AT_ONCE = 6, // across a row; enough for a whole patch in any window from 640 pixels high
    CACHE_LINE = 64,  // bytes; a vector that lies across two is slower to load
};

#define EXACT_REACH 12.0F // map pixels outside solid rock

static const TileRecipe grain = {TILE_BUMPS, .span = 113, .length = 5, .width = 5, .octaves = 3, .falloff = 0.8F};
static const TileRecipe rock = {TILE_RIDGES, .span = 199, .length = 19, .width = 19, .octaves = 4, .falloff = 0.42F};

struct Ground {
    float scale;
    int32_t width, strip_height;
    int32_t patch_count; // they reach a pixel beyond the picture, for the slope at its edge
    Tile tiles[DETAIL_COUNT];
    // The pixels of patch p are blends of `taps` sites of a grid row, from first_sites[p] on, by weights[p * taps] on.
    int32_t taps;
    int32_t *first_sites;
    float (*weights)[LANES];
    Border border;
    SiteGrid grid;
};

typedef struct PatchFields {
    float field[FIELD_COUNT][LANES];
} PatchFields;

typedef struct Surface {
    Scanline line;
    Solids solids;
    float *heights;
} Surface;

// What one thread needs while it works down some rows. Each array is as wide as a row of patches.
typedef struct Shader {
    const Ground *ground;
    PatchFields *widened[SPLINE_TAPS]; // the latest grid rows, at each column of pixels; by number % SPLINE_TAPS
    int32_t widened_numbers[SPLINE_TAPS];
    float *details[DETAIL_COUNT];
    Terrain near;
    Surface surfaces[2]; // of a row and the one below it, which its slopes need
    Pixel *pixels, *glow;
} Shader;

// How much a point of a cubic B-spline counts at this distance. Anything less smooth shows as facets once it is lit.
static float spline_weight(float distance)
{
    const float far = greater(2 - fabsf(distance), 0);
    const float near = greater(1 - fabsf(distance), 0);
    return (far * far * far - 4 * near * near * near) / 6;
}

// The map x of a column's centre. The terrain's whole coordinates are the centres of map pixels.
static float column_x(const Ground *ground, int32_t column)
{
    return GROUND_LEFT - 0.5F + ((float)column + 0.5F) * (1 / ground->scale);
}

// The same for a row, which counts window pixels northwards from map y 0.
static double row_y(const Ground *ground, int32_t row)
{
    return (row + 0.5) / ground->scale - 0.5;
}

static void weigh_sites(Ground *ground)
{
    const int32_t needed = SPLINE_TAPS + (int32_t)ceilf((LANES - 1) / (SITE_STEP * ground->scale));
    const int32_t taps = (needed + TAPS_AT_ONCE - 1) / TAPS_AT_ONCE * TAPS_AT_ONCE;
    ground->taps = taps;
    ground->first_sites = memory_alloc((size_t)ground->patch_count, sizeof *ground->first_sites);
    ground->weights = memory_alloc((size_t)ground->patch_count * (size_t)taps, sizeof *ground->weights);
    for (int32_t p = 0; p < ground->patch_count; p++) {
        const int32_t first =
            int_min((int32_t)((column_x(ground, p * LANES) - SITE_LEFT) / SITE_STEP) - 1, SITE_COLUMNS - taps);
        ground->first_sites[p] = first;
        for (int32_t tap = 0; tap < taps; tap++) {
            for (int32_t i = 0; i < LANES; i++) {
                const float site = (column_x(ground, p * LANES + i) - SITE_LEFT) / SITE_STEP;
                ground->weights[p * taps + tap][i] = spline_weight(site - (float)(first + tap));
            }
        }
    }
}

static void make_tile(void *context, int32_t part, int32_t hand)
{
    (void)hand;
    Ground *ground = context;
    const Landscape *landscape = ground->grid.landscape;
    const TileRecipe *recipes[DETAIL_COUNT] = {&grain, &rock, &landscape->broad, &landscape->fine};
    ground->tiles[part] = tile_create(recipes[part], ground->grid.terrain.seed, ground->scale);
}

Ground *ground_create(const Terrain *terrain, const Landscape *landscape, float scale)
{
    assert(scale >= 0.1F && scale <= 16);
    Ground *ground = memory_alloc(1, sizeof *ground);
    ground->scale = scale;
    ground->width = (int32_t)ceilf((GROUND_RIGHT - GROUND_LEFT) * scale);
    ground->strip_height = (int32_t)lroundf(STRIP_ROWS * scale);
    ground->patch_count = ground->width / LANES + 1;
    ground->grid.terrain = *terrain;
    ground->grid.landscape = landscape;
    weigh_sites(ground);
    parallel_for(DETAIL_COUNT, make_tile, ground);
    return ground;
}

void ground_free(Ground *ground)
{
    if (!ground) {
        return;
    }
    for (int32_t i = 0; i < DETAIL_COUNT; i++) {
        tile_free(&ground->tiles[i]);
    }
    site_grid_clear(&ground->grid);
    free(ground->first_sites);
    free(ground->weights);
    free(ground);
}

void ground_begin_at(Ground *ground, int32_t row, const Landscape *before)
{
    ground->border = (Border){before, row, ground->width};
}

int32_t ground_strip_width(const Ground *ground)
{
    return ground->width;
}

int32_t ground_strip_height(const Ground *ground)
{
    return ground->strip_height;
}

// Takes the next lines of the cache from a block.
static void *take(char **block, size_t size)
{
    char *start = *block + (CACHE_LINE - (uintptr_t)*block % CACHE_LINE) % CACHE_LINE;
    *block = start + size;
    return start;
}

// It and its arrays are one block of memory.
static Shader *shader_create(const Ground *ground)
{
    const size_t patches = (size_t)ground->patch_count;
    const size_t numbers = (patches * LANES + 1) * sizeof(float); // a row of floats or of pixels
    const size_t arrays = SPLINE_TAPS + DETAIL_COUNT + 6;
    Shader *shader =
        memory_alloc(1, sizeof *shader + patches * (SPLINE_TAPS * sizeof(PatchFields) + 2 * sizeof(Patch)) +
                            (DETAIL_COUNT + 4) * numbers + arrays * CACHE_LINE);
    char *block = (char *)(shader + 1);
    shader->ground = ground;
    for (int32_t i = 0; i < SPLINE_TAPS; i++) {
        shader->widened[i] = take(&block, patches * sizeof(PatchFields));
        shader->widened_numbers[i] = INT32_MIN;
    }
    for (int32_t i = 0; i < DETAIL_COUNT; i++) {
        shader->details[i] = take(&block, numbers);
    }
    for (Surface *surface = shader->surfaces; surface < shader->surfaces + 2; surface++) {
        surface->heights = take(&block, numbers);
        surface->line = (Scanline){.landscape = ground->grid.landscape,
                                   .palette = &ground->grid.landscape->palette,
                                   .near = &shader->near,
                                   .solids = &surface->solids,
                                   .patches = take(&block, patches * sizeof(Patch)),
                                   .patch_count = ground->patch_count,
                                   .scale = ground->scale,
                                   .step = 1 / ground->scale};
        for (int32_t x = 0; x < ground->patch_count * LANES; x++) {
            surface->line.patches[x / LANES].x[x % LANES] = column_x(ground, x);
        }
    }
    shader->pixels = take(&block, numbers);
    shader->glow = take(&block, numbers);
    return shader;
}

static VECTORISED(widen, (const Ground *ground, const Site *sites, PatchFields *restrict row), (ground, sites, row))
{
    for (int32_t p = 0; p < ground->patch_count; p++) {
        const Site *first = &sites[ground->first_sites[p]];
        float(*weights)[LANES] = &ground->weights[p * ground->taps];
        for (int32_t tap = 0; tap < ground->taps; tap += TAPS_AT_ONCE) {
            const float kept = only_if(tap > 0);
            for (int32_t field = 0; field < FIELD_COUNT; field++) {
                FOR_LANES (i) {
                    float sum = kept * row[p].field[field][i];
                    UNROLLED
                    for (int32_t k = 0; k < TAPS_AT_ONCE; k++) {
                        sum += weights[tap + k][i] * first[tap + k].field[field];
                    }
                    row[p].field[field][i] = sum;
                }
            }
        }
    }
}

static const PatchFields *widened_row(Shader *shader, int32_t number)
{
    const uint32_t slot = (uint32_t)number % SPLINE_TAPS;
    if (shader->widened_numbers[slot] != number) {
        shader->widened_numbers[slot] = number;
        widen(shader->ground, site_grid_row(&shader->ground->grid, number)->sites, shader->widened[slot]);
    }
    return shader->widened[slot];
}

// The grid rounds off the rock's outline and ridges, so near them we ask for the exact depth. Further in, where it no
// longer decides what is solid, the question is bent so that the ridges wander.
static void sharpen_rock(const Scanline *line, Patch *patch)
{
    float *depth = patch->field[FIELD_PEAK];
    float *inland = patch->field[FIELD_INLAND];
    float east[LANES], north[LANES], exact[LANES];
    FOR_LANES (i) {
        const float sway = line->landscape->ridge_sway * smooth(6, 40, depth[i]);
        east[i] = sway * patch->field[FIELD_SWAY_X][i];
        north[i] = sway * patch->field[FIELD_SWAY_Y][i];
    }
    solids_rock_depth(line->solids, patch->x, east, north, exact);
    FOR_LANES (i) {
        inland[i] = blend(inland[i], inland_under_rock(inland[i], exact[i]), only_if(depth[i] > -EXACT_REACH));
        depth[i] = blend(depth[i], exact[i], ramp(-EXACT_REACH, -EXACT_REACH / 2, depth[i]));
    }
}

static void find_solid(const Scanline *line, Patch *patch)
{
    if (any_above(patch->field[FIELD_PEAK], -EXACT_REACH)) {
        sharpen_rock(line, patch);
    }
    memcpy(patch->solid, patch->field[FIELD_PEAK], sizeof patch->solid);
    if (line->solids->wall_count > 0) {
        solids_wall_depth(line->solids, patch->x, patch->solid);
        FOR_LANES (i) {
            patch->solid[i] = greater(patch->solid[i], patch->field[FIELD_PEAK][i]);
        }
    }
}

// Fills in a row's samples, but for their slopes.
static VECTORISED(survey, (Shader * shader, int32_t row, Surface *surface), (shader, row, surface))
{
    const Ground *ground = shader->ground;
    Scanline *line = &surface->line;
    line->y = row_y(ground, row);
    line->rough_y = (float)line->y;
    solids_find(&ground->grid.terrain, ground->grid.outlines, line->y, &surface->solids);
    const double below = floor(line->y / SITE_STEP);
    const PatchFields *rows[SPLINE_TAPS];
    float weights[SPLINE_TAPS];
    for (int32_t tap = 0; tap < SPLINE_TAPS; tap++) {
        rows[tap] = widened_row(shader, (int32_t)below - 1 + tap);
        weights[tap] = spline_weight((float)(line->y / SITE_STEP - (below - 1 + tap)));
    }
    for (int32_t i = 0; i < DETAIL_COUNT; i++) {
        tile_read_row(&ground->tiles[i], row, shader->details[i], line->patch_count * LANES);
    }
    for (int32_t p = 0; p < line->patch_count; p++) {
        Patch *patch = &line->patches[p];
        FOR_LANES (i) {
            UNROLLED
            for (int32_t field = 0; field < FIELD_COUNT; field++) {
                patch->field[field][i] =
                    (weights[0] * rows[0][p].field[field][i] + weights[1] * rows[1][p].field[field][i]) +
                    (weights[2] * rows[2][p].field[field][i] + weights[3] * rows[3][p].field[field][i]);
            }
            UNROLLED
            for (int32_t detail = 0; detail < DETAIL_COUNT; detail++) {
                patch->details[detail][i] = shader->details[detail][p * LANES + i];
            }
            patch->height[i] = 0;
        }
        find_solid(line, patch);
        line->landscape->bare.raise(line, patch);
        FOR_LANES (i) {
            surface->heights[p * LANES + i] = patch->height[i];
        }
    }
}

static VECTORISED(coat, (const Scanline *line, const float *heights, const float *below), (line, heights, below))
{
    for (int32_t p = 0; p < line->patch_count; p++) {
        Patch *patch = &line->patches[p];
        FOR_LANES (i) {
            const int32_t x = p * LANES + i;
            patch->slope_x[i] = (heights[x + 1] - heights[x]) * line->scale;
            patch->slope_y[i] = (heights[x] - below[x]) * line->scale;
            patch_put(patch, i, texel_of((Rgb){0, 0, 0}, 0));
        }
        line->landscape->bare.coat(line, patch);
    }
}

// The first and last rows of the grid that a map row depends on. Its props reach further than its spline.
static int32_t southmost_sites(double y)
{
    return (int32_t)ceil((y - PROP_RADIUS) / SITE_STEP);
}

static int32_t northmost_sites(double y)
{
    return (int32_t)floor((y + PROP_REACH) / SITE_STEP);
}

static void add_props(const SiteGrid *grid, const Scanline *line,
                      void (*add)(const Scanline *, const GroundProp *, int32_t, float))
{
    for (int32_t number = northmost_sites(line->y); number >= southmost_sites(line->y); number--) {
        const SiteRow *row = site_grid_row(grid, number);
        const float y = (float)(line->y - number * SITE_STEP);
        if (fabsf(y) < row->prop_extent) {
            add(line, row->props, row->prop_count, y);
        }
    }
}

static void shade_row(const Shader *shader, const Surface *surface, const Surface *below, Pixel *pixels, Pixel *glow)
{
    const Ground *ground = shader->ground;
    const Scanline *line = &surface->line;
    coat(line, surface->heights, below->heights);
    settlements_paint(line);
    roads_paint(line);
    add_props(&ground->grid, line, props_cast_shadows);
    add_props(&ground->grid, line, props_paint);
    walls_paint(line);
    lighting_shine(line, shader->pixels, shader->glow);
    if (ground->border.before && line->y < ground->border.row + GROUND_BORDER) {
        lighting_lay_over(line, &ground->border, pixels, shader->pixels, true);
        lighting_lay_over(line, &ground->border, glow, shader->glow, false);
    }
    memcpy(pixels, shader->pixels, (size_t)ground->width * sizeof(Pixel));
    memcpy(glow, shader->glow, (size_t)ground->width * sizeof(Pixel));
}

// The same rows of some strips in turn.
typedef struct StripWork {
    const Ground *ground;
    const GroundStrip *strips;
    int32_t first_row, end_row;
    Shader *shaders[PARALLEL_HANDS];
} StripWork;

static void shade_strip(void *context, int32_t part, int32_t hand)
{
    StripWork *work = context;
    const Ground *ground = work->ground;
    const GroundStrip *strip = &work->strips[part];
    assert(strip->picture.width == ground->width && strip->picture.height == ground->strip_height);
    Shader *shader = work->shaders[hand] = work->shaders[hand] ? work->shaders[hand] : shader_create(ground);
    const int32_t top = (strip->number + 1) * ground->strip_height - 1;
    shapes_near(&ground->grid.terrain, (int32_t)row_y(ground, top), &shader->near);
    survey(shader, top - work->first_row, &shader->surfaces[work->first_row % 2]);
    for (int32_t y = work->first_row; y < work->end_row; y++) {
        Surface *below = &shader->surfaces[(y + 1) % 2];
        survey(shader, top - y - 1, below);
        shade_row(shader, &shader->surfaces[y % 2], below, &strip->picture.pixels[y * ground->width],
                  &strip->glow.pixels[y * ground->width]);
    }
}

void ground_shade(Ground *ground, const GroundStrip *strips, int32_t count, int32_t first_row, int32_t end_row)
{
    assert(count > 0 && count <= GROUND_MOST_STRIPS && strips[count - 1].number == strips[0].number + count - 1);
    assert(first_row >= 0 && first_row <= end_row && end_row <= ground->strip_height);
    const int32_t south = strips[0].number * ground->strip_height;
    site_grid_prepare(&ground->grid, southmost_sites(row_y(ground, south - 1)),
                      northmost_sites(row_y(ground, south + count * ground->strip_height)));
    StripWork work = {ground, strips, first_row, end_row, {NULL}};
    parallel_for(count, shade_strip, &work);
    for (int32_t hand = 0; hand < PARALLEL_HANDS; hand++) {
        free(work.shaders[hand]);
    }
}
