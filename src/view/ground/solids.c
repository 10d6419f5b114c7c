#include "solids.h"

#include <stdlib.h>

#define GORGE_CLIFF 30.0F // the depth at which a gorge's side begins to level off

enum { MOST_BEARINGS = 4096 }; // in a quarter of a turn

static bool is_peak_near(const TerrainFeature *feature, double south, double north)
{
    const double reach = 1.25 * (feature->radius + (double)PEAK_FOOT);
    return feature->kind == TERRAIN_PEAK && feature->radius > 0 && feature->y > south - reach &&
           feature->y < north + reach;
}

// Bearings are steps round a diamond, as the terrain's own are, anticlockwise from due south.
static PeakOutline trace(uint32_t seed, const TerrainFeature *peak)
{
    PeakOutline outline = {.quarter = int_min(4 * peak->radius, MOST_BEARINGS)};
    const int32_t quarter = outline.quarter;
    const int32_t step = (1 << 22) / quarter; // far out, where the terrain's rounding counts for nothing
    outline.nearness = memory_alloc(4 * (size_t)quarter + 2, sizeof(float));
    for (int32_t i = 0; i <= 4 * quarter; i++) {
        const int32_t dy = quarter - abs(i - 2 * quarter);
        const int32_t dx = i < 2 * quarter ? quarter - abs(dy) : abs(dy) - quarter;
        const int32_t fall = peak->radius * TERRAIN_UNIT - terrain_peak_depth(seed, peak, dx * step, dy * step);
        outline.nearness[i] = (float)fall / ((float)step * spot_length((Spot){(float)dx, (float)dy}));
    }
    return outline;
}

void solids_trace(const Terrain *terrain, int32_t south, int32_t north, PeakOutline *outlines)
{
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        if (!outlines[i].nearness && is_peak_near(&terrain->features[i], south, north)) {
            outlines[i] = trace(terrain->seed, &terrain->features[i]);
        }
    }
}

static void find_gorge(const Terrain *terrain, Solids *solids)
{
    const Stretch stretch = shapes_stretch(terrain, TERRAIN_GORGE, solids->y);
    solids->gorge_room = -PEAK_FOOT;
    if (!stretch.south || stretch.south->y >= stretch.north->y) {
        return;
    }
    const double y = fmin(fmax(solids->y, stretch.south->y), stretch.north->y);
    const TerrainSides sides =
        terrain_gorge_sides(terrain->seed, stretch.south, stretch.north, (int32_t)(y * TERRAIN_UNIT));
    solids->gorge_room = (float)fmin(solids->y - stretch.first_y, stretch.last_y - solids->y) + 0.5F;
    solids->way = stretch_course(&stretch, y);
    solids->left = (float)sides.left / TERRAIN_UNIT;
    solids->right = (float)sides.right / TERRAIN_UNIT;
}

void solids_find(const Terrain *terrain, const PeakOutline *outlines, double y, Solids *solids)
{
    solids->terrain = terrain;
    solids->outlines = outlines;
    solids->y = y;
    solids->peak_count = 0;
    solids->wall_count = 0;
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        const TerrainFeature *feature = &terrain->features[i];
        if (is_peak_near(feature, y, y)) {
            solids->peaks[solids->peak_count++] = feature;
        } else if (feature->kind == TERRAIN_WALL && feature->width > 0 && feature->length > 0 &&
                   fabs(y - feature->y) < pad_half(feature).y + WALL_REACH) {
            solids->walls[solids->wall_count++] = feature;
        }
    }
    find_gorge(terrain, solids);
}

static float gorge_depth(const Solids *solids, float x)
{
    const Course *way = &solids->way;
    const float exact = greater((solids->left - x) * way->left_squeeze, (x - solids->right) * way->right_squeeze);
    // Away from the edge the crags fade, or each would draw a streak along its row.
    const float depth = blend(exact, course_outside(way, x), smooth(2, 44, fabsf(exact)));
    const float beyond = greater(depth - GORGE_CLIFF, 0);
    return greater(lesser(depth - beyond + beyond * 70 / (70 + beyond), solids->gorge_room), -PEAK_FOOT);
}

static float nearness_at(PeakOutline outline, Spot from)
{
    const float rise = from.y / greater(fabsf(from.x) + fabsf(from.y), 1e-6F);
    const float bearing = (float)outline.quarter * (2 - copysignf(1 - rise, from.x));
    const int32_t before = (int32_t)bearing;
    return blend(outline.nearness[before], outline.nearness[before + 1], bearing - (float)before);
}

VECTORISED(solids_rock_depth,
           (const Solids *solids, const float *x, const float *east, const float *north, float *depth),
           (solids, x, east, north, depth))
{
    FOR_LANES (i) {
        depth[i] = -PEAK_FOOT;
    }
    if (solids->gorge_room > -PEAK_FOOT) {
        FOR_LANES (i) {
            depth[i] = gorge_depth(solids, x[i] + east[i]);
        }
    }
    for (int32_t p = 0; p < solids->peak_count; p++) {
        const TerrainFeature *peak = solids->peaks[p];
        const Spot origin = shape_offset(peak, 0, solids->y);
        const float radius = (float)peak->radius;
        float distance[LANES];
        float nearer[LANES]; // than it must be to be the deepest
        FOR_LANES (i) {
            distance[i] = spot_length(spot_add(origin, (Spot){x[i] + east[i], north[i]}));
            nearer[i] = 1.25F * (radius - depth[i]) - distance[i];
        }
        if (any_above(nearer, 0)) {
            const PeakOutline outline = solids->outlines[peak - solids->terrain->features];
            FOR_LANES (i) {
                const Spot from = spot_add(origin, (Spot){x[i] + east[i], north[i]});
                depth[i] = greater(depth[i], radius - distance[i] * nearness_at(outline, from));
            }
        }
    }
}

VECTORISED(solids_wall_depth, (const Solids *solids, const float *x, float *depth), (solids, x, depth))
{
    FOR_LANES (i) {
        depth[i] = -PEAK_FOOT;
    }
    for (int32_t w = 0; w < solids->wall_count; w++) {
        const Wall wall = wall_of(solids->walls[w]);
        const Spot origin = shape_offset(solids->walls[w], 0, solids->y);
        FOR_LANES (i) {
            depth[i] = greater(depth[i], wall_depth(wall, (Spot){origin.x + x[i], origin.y}));
        }
    }
}
