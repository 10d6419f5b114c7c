#include "site_grid.h"

#include "ionwake/view/ground.h"

enum { SHADOW_ROWS = 48 }; // the longest shadow

static float wildness(const Place *place)
{
    float clearance = 100;
    for (int32_t i = 0; i < place->near->feature_count; i++) {
        const TerrainFeature *feature = &place->near->features[i];
        const TerrainFeatureKind kind = feature->kind;
        if (kind != TERRAIN_CHANNEL && kind != TERRAIN_ISLAND && kind != TERRAIN_PEAK && kind != TERRAIN_GORGE) {
            clearance = lesser(clearance, shape_outside(feature, (float)place->x, place->y));
        }
    }
    return smooth(0, 56, clearance);
}

// The fields that all landscapes share, but for the ceiling, which depends on the sites to the north-west.
static Site site_measure(const Place *place, bool built_shores)
{
    const float depth = solids_rock_depth(place->solids, (float)place->x, (Spot){0, 0});
    const float shore = built_shores ? shapes_built_inland(place->near, (float)place->x, place->y)
                                     : (float)terrain_inland(place->near, place->x, place->y) / TERRAIN_UNIT;
    const float inland = lesser(inland_under_rock(shore, depth), TERRAIN_SHORE_RANGE);
    return (Site){{
        [FIELD_INLAND] = inland,
        [FIELD_PEAK] = depth,
        [FIELD_WILD] = inland > -24 ? wildness(place) : 0,
        [FIELD_LUSH] = place_noise(place, 171),
        [FIELD_SWAY_X] = place_noise(place, 31),
        [FIELD_SWAY_Y] = place_noise(place, 36),
    }};
}

static SiteRow *measured_row(SiteGrid *grid, int32_t number)
{
    SiteRow *row = &grid->rows[(uint32_t)number % SITE_RING];
    if (row->state != ROW_EMPTY && row->number == number) {
        return row;
    }
    row->number = number;
    row->state = ROW_MEASURED;
    shapes_near(&grid->terrain, number * SITE_STEP, &grid->near);
    solids_find(&grid->near, number * SITE_STEP, &grid->solids);
    const Landscape *landscape = grid->landscape;
    for (int32_t i = 0; i < SITE_COLUMNS; i++) {
        const Place place = {&grid->near, &grid->solids, SITE_LEFT + i * SITE_STEP, number * SITE_STEP};
        Site *site = &row->sites[i];
        *site = site_measure(&place, landscape->built_shores);
        landscape->bare.measure(&place, site->field);
        const GroundSample bare = {.field = site->field, .place = {(float)place.x, (float)place.y}};
        const float wall = solids_wall_depth(&grid->solids, bare.place.x);
        const float height =
            wall > 0 ? greater(landscape->bare.height(&bare), WALL_HEIGHT) : landscape->bare.height(&bare);
        row->heights[i] = lesser(height, SHADOW_ROWS * SITE_STEP / SHADOW_RUN);
    }
    return row;
}

// The sun's rays run along the grid's diagonals.
static void cast_shadows(SiteGrid *grid, SiteRow *row)
{
    float ceiling[SITE_COLUMNS];
    for (int32_t i = 0; i < SITE_COLUMNS; i++) {
        ceiling[i] = -WALL_HEIGHT;
    }
    for (int32_t away = 1; away <= SHADOW_ROWS; away++) {
        const float *heights = measured_row(grid, row->number + away)->heights;
        const float drop = (float)away * SITE_STEP / SHADOW_RUN;
        for (int32_t i = away; i < SITE_COLUMNS; i++) {
            ceiling[i] = greater(ceiling[i], heights[i - away] - drop);
        }
    }
    for (int32_t i = 0; i < SITE_COLUMNS; i++) {
        row->sites[i].field[FIELD_CEILING] = ceiling[i];
    }
}

static void place_props(SiteGrid *grid, SiteRow *row)
{
    const int32_t y = row->number * SITE_STEP;
    shapes_near(&grid->terrain, y, &grid->near);
    row->prop_count = 0;
    for (int32_t i = (GROUND_LEFT - PROP_REACH - SITE_LEFT) / SITE_STEP; i < SITE_COLUMNS - 1; i++) {
        const Spot slope = {(row->heights[i + 1] - row->heights[i]) / SITE_STEP,
                            (measured_row(grid, row->number + 1)->heights[i] - row->heights[i]) / SITE_STEP};
        const PropPlace place = {SITE_LEFT + i * SITE_STEP, y, SITE_STEP, spot_length(slope), &row->sites[i]};
        row->prop_count += prop_choose(grid->landscape, &grid->near, &place, &row->props[row->prop_count]);
    }
}

const SiteRow *site_grid_row(SiteGrid *grid, int32_t number)
{
    SiteRow *row = measured_row(grid, number);
    if (row->state != ROW_COMPLETE) {
        cast_shadows(grid, row);
        place_props(grid, row);
        row->state = ROW_COMPLETE;
    }
    return row;
}

// One piece of a cubic B-spline, as a polynomial. Anything less smooth shows as facets once it is lit.
typedef struct Curve {
    Site terms[4];
} Curve;

// The piece between b and c.
static inline Curve curve_through(const Site *a, const Site *b, const Site *c, const Site *d)
{
    Curve curve;
    for (int32_t i = 0; i < FIELD_COUNT; i++) {
        const float bend = (a->field[i] - b->field[i]) + (c->field[i] - b->field[i]);
        curve.terms[0].field[i] = b->field[i] + bend * (1.0F / 6);
        curve.terms[1].field[i] = (c->field[i] - a->field[i]) * 0.5F;
        curve.terms[2].field[i] = bend * 0.5F;
        curve.terms[3].field[i] = (d->field[i] - a->field[i] + 3 * (b->field[i] - c->field[i])) * (1.0F / 6);
    }
    return curve;
}

static inline void curve_at(const Curve *curve, float t, Site *site)
{
    const Site *terms = curve->terms;
    for (int32_t i = 0; i < FIELD_COUNT; i++) {
        site->field[i] = terms[0].field[i] + t * (terms[1].field[i] + t * (terms[2].field[i] + t * terms[3].field[i]));
    }
}

void site_grid_sample(SiteGrid *grid, double y, float x, float step, Site *sites, int32_t count)
{
    const double below = floor(y / SITE_STEP);
    const Site *rows[4];
    for (int32_t i = 0; i < 4; i++) {
        rows[i] = site_grid_row(grid, (int32_t)below - 1 + i)->sites;
    }
    const float first = (x - SITE_LEFT) / SITE_STEP;
    Site line[SITE_COLUMNS];
    for (int32_t i = (int32_t)first - 1; i < SITE_COLUMNS; i++) {
        const Curve curve = curve_through(&rows[0][i], &rows[1][i], &rows[2][i], &rows[3][i]);
        curve_at(&curve, (float)(y / SITE_STEP - below), &line[i]);
    }
    int32_t done = 0;
    for (int32_t left = (int32_t)first; done < count; left++) {
        const Curve curve = curve_through(&line[left - 1], &line[left], &line[left + 1], &line[left + 2]);
        const int32_t end = int_min((int32_t)(((float)(left + 1) - first) * (SITE_STEP / step)) + 1, count);
        for (; done < end; done++) {
            curve_at(&curve, first + (float)done * (step / SITE_STEP) - (float)left, &sites[done]);
        }
    }
}
