#include "site_grid.h"

#include "ionwake/engine/core/parallel.h"
#include "shore.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS_A_PART = 10 }; // of the work that threads share

static int32_t slot_of(int32_t number)
{
    return (number % SITE_RING + SITE_RING) % SITE_RING;
}

const SiteRow *site_grid_row(const SiteGrid *grid, int32_t number)
{
    const SiteRow *row = &grid->rows[slot_of(number)];
    assert(row->number == number && row->state != ROW_EMPTY);
    return row;
}

// How far each site is from anything that people have built.
static void measure_clearance(const Terrain *near, int32_t y, float *clearance)
{
    float x[SITE_COLUMNS];
    for (int32_t i = 0; i < SITE_COLUMNS; i++) {
        x[i] = (float)(SITE_LEFT + i * SITE_STEP);
        clearance[i] = 100;
    }
    for (const TerrainFeature *feature = near->features; feature < near->features + near->feature_count; feature++) {
        const TerrainFeatureKind kind = feature->kind;
        if (kind != TERRAIN_CHANNEL && kind != TERRAIN_ISLAND && kind != TERRAIN_PEAK && kind != TERRAIN_GORGE) {
            float outside[SITE_COLUMNS];
            shape_outside(feature, x, y, outside, SITE_COLUMNS);
            for (int32_t i = 0; i < SITE_COLUMNS; i++) {
                clearance[i] = lesser(clearance[i], outside[i]);
            }
        }
    }
}

// The fields that all landscapes share, but for the ceiling, which depends on the sites to the north-west.
static VECTORISED(measure_shared, (const Scanline *line, Patch *patch, const float *shore, const float *clearance),
                  (line, patch, shore, clearance))
{
    static const float unbent[LANES] = {0};
    solids_rock_depth(line->solids, patch->x, unbent, unbent, patch->field[FIELD_PEAK]);
    const uint32_t seed = line->near->seed;
    const int32_t y = (int32_t)line->y;
    FOR_LANES (i) {
        const Place place = {seed, (int32_t)patch->x[i], y};
        const float inland = lesser(inland_under_rock(shore[i], patch->field[FIELD_PEAK][i]), SHORE_RANGE);
        patch->field[FIELD_INLAND][i] = inland;
        patch->field[FIELD_WILD][i] = only_if(inland > -24) * smooth(0, 56, clearance[i]);
        patch->field[FIELD_LUSH][i] = place_noise(&place, 171);
        patch->field[FIELD_SWAY_X][i] = place_noise(&place, 31);
        patch->field[FIELD_SWAY_Y][i] = place_noise(&place, 36);
    }
}

// Sites are measured as if they were pixels, a patch at a time, with none of the fine detail.
static void measure_row(const SiteGrid *grid, SiteRow *row)
{
    const int32_t y = row->number * SITE_STEP;
    const Landscape *landscape = grid->landscape;
    Terrain near;
    Solids solids;
    shapes_near(&grid->terrain, y, &near);
    solids_find(&grid->terrain, grid->outlines, y, &solids);
    const Scanline line = {.landscape = landscape, .near = &near, .solids = &solids, .y = y, .rough_y = (float)y};
    float shore[SITE_COLUMNS];
    float clearance[SITE_COLUMNS];
    (landscape->built_shores ? shore_built : shore_natural)(&near, (PointRow){SITE_LEFT, y, SITE_STEP, SITE_COLUMNS},
                                                            shore);
    measure_clearance(&near, y, clearance);
    Patch patch = {.x = {0}};
    for (int32_t first = 0; first < SITE_COLUMNS; first += LANES) {
        for (int32_t i = 0; i < LANES; i++) {
            patch.x[i] = (float)(SITE_LEFT + (first + i) * SITE_STEP);
            patch.height[i] = 0;
        }
        measure_shared(&line, &patch, &shore[first], &clearance[first]);
        landscape->bare.measure(&line, &patch);
        landscape->bare.raise(&line, &patch);
        float wall[LANES];
        solids_wall_depth(&solids, patch.x, wall);
        for (int32_t i = 0; i < LANES; i++) {
            const float height = wall[i] > 0 ? greater(patch.height[i], WALL_HEIGHT) : patch.height[i];
            row->heights[first + i] = lesser(height, SITE_SHADOW_ROWS * SITE_STEP / SHADOW_RUN);
            for (int32_t field = 0; field < FIELD_COUNT; field++) {
                row->sites[first + i].field[field] = patch.field[field][i];
            }
        }
    }
}

// The sun's rays run along the grid's diagonals.
static VECTORISED(cast_shadows, (const SiteGrid *grid, SiteRow *row), (grid, row))
{
    float ceiling[SITE_COLUMNS];
    for (int32_t i = 0; i < SITE_COLUMNS; i++) {
        ceiling[i] = -WALL_HEIGHT;
    }
    for (int32_t away = 1; away <= SITE_SHADOW_ROWS; away++) {
        const float *heights = site_grid_row(grid, row->number + away)->heights;
        const float drop = (float)away * SITE_STEP / SHADOW_RUN;
        for (int32_t i = away; i < SITE_COLUMNS; i++) {
            ceiling[i] = greater(ceiling[i], heights[i - away] - drop);
        }
    }
    for (int32_t i = 0; i < SITE_COLUMNS; i++) {
        row->sites[i].field[FIELD_CEILING] = ceiling[i];
    }
}

static void complete_row(const SiteGrid *grid, SiteRow *row)
{
    cast_shadows(grid, row);
    const int32_t y = row->number * SITE_STEP;
    const float *north = site_grid_row(grid, row->number + 1)->heights;
    Terrain near;
    shapes_near(&grid->terrain, y, &near);
    GroundProp props[SITE_COLUMNS];
    int32_t count = 0;
    row->prop_extent = 0;
    for (int32_t i = (GROUND_LEFT - PROP_REACH - SITE_LEFT) / SITE_STEP;
         i < (GROUND_RIGHT + PROP_REACH - SITE_LEFT) / SITE_STEP; i++) {
        const Spot slope = {(row->heights[i + 1] - row->heights[i]) / SITE_STEP,
                            (north[i] - row->heights[i]) / SITE_STEP};
        const PropPlace place = {SITE_LEFT + i * SITE_STEP, y, SITE_STEP, spot_length(slope), &row->sites[i]};
        if (prop_choose(grid->landscape, &near, &place, &props[count])) {
            row->prop_extent = greater(row->prop_extent, prop_extent(&props[count++]));
        }
    }
    row->prop_count = count;
    row->props = memory_resize(row->props, (size_t)count, sizeof *props);
    memcpy(row->props, props, (size_t)count * sizeof *props);
}

// Rows that each need the same thing done.
typedef struct RowWork {
    const SiteGrid *grid;
    void (*work)(const SiteGrid *grid, SiteRow *row);
    int32_t count;
    SiteRow *rows[SITE_RING];
} RowWork;

static void work_on_rows(void *context, int32_t part, int32_t hand)
{
    (void)hand;
    const RowWork *work = context;
    for (int32_t i = part * ROWS_A_PART; i < int_min((part + 1) * ROWS_A_PART, work->count); i++) {
        work->work(work->grid, work->rows[i]);
    }
}

void site_grid_prepare(SiteGrid *grid, int32_t south, int32_t north)
{
    assert(north - south < SITE_MOST_ROWS);
    solids_trace(&grid->terrain, south * SITE_STEP, (north + SITE_SHADOW_ROWS) * SITE_STEP, grid->outlines);
    RowWork measuring = {.grid = grid, .work = measure_row};
    RowWork completing = {.grid = grid, .work = complete_row};
    for (int32_t number = south; number <= north + SITE_SHADOW_ROWS; number++) {
        SiteRow *row = &grid->rows[slot_of(number)];
        if (row->state == ROW_EMPTY || row->number != number) {
            row->number = number;
            row->state = ROW_MEASURED;
            measuring.rows[measuring.count++] = row;
        }
        if (row->state != ROW_COMPLETE && number <= north) {
            row->state = ROW_COMPLETE;
            completing.rows[completing.count++] = row;
        }
    }
    parallel_for((measuring.count + ROWS_A_PART - 1) / ROWS_A_PART, work_on_rows, &measuring);
    parallel_for((completing.count + ROWS_A_PART - 1) / ROWS_A_PART, work_on_rows, &completing);
}

void site_grid_clear(SiteGrid *grid)
{
    for (int32_t i = 0; i < grid->terrain.feature_count; i++) {
        free(grid->outlines[i].nearness);
    }
    for (int32_t i = 0; i < SITE_RING; i++) {
        free(grid->rows[i].props);
    }
}
