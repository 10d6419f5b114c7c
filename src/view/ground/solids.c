#include "solids.h"

#define WALL_REACH 16.0F  // how far outside a wall anything depends on its depth
#define GORGE_CLIFF 30.0F // the depth at which a gorge's side begins to level off

static void find_gorge(const Terrain *near, Solids *solids)
{
    const Stretch stretch = shapes_stretch(near, TERRAIN_GORGE, solids->y);
    solids->gorge_room = -PEAK_FOOT;
    if (!stretch.south || stretch.south->y >= stretch.north->y) {
        return;
    }
    const double y = fmin(fmax(solids->y, stretch.south->y), stretch.north->y);
    const TerrainSides sides =
        terrain_gorge_sides(near->seed, stretch.south, stretch.north, (int32_t)(y * TERRAIN_UNIT));
    solids->gorge_room = (float)fmin(solids->y - stretch.first_y, stretch.last_y - solids->y) + 0.5F;
    solids->way = stretch_course(&stretch, y);
    solids->left = (float)sides.left / TERRAIN_UNIT;
    solids->right = (float)sides.right / TERRAIN_UNIT;
}

void solids_find(const Terrain *near, double y, Solids *solids)
{
    solids->seed = near->seed;
    solids->y = y;
    solids->peak_count = 0;
    solids->wall_count = 0;
    for (int32_t i = 0; i < near->feature_count; i++) {
        const TerrainFeature *feature = &near->features[i];
        const float away = (float)fabs(y - feature->y);
        if (feature->kind == TERRAIN_PEAK && feature->radius > 0 &&
            away < 1.25F * ((float)feature->radius + PEAK_FOOT)) {
            solids->peaks[solids->peak_count++] = feature;
        } else if (feature->kind == TERRAIN_WALL && feature->width > 0 && feature->length > 0 &&
                   away < pad_half(feature).y + WALL_REACH) {
            solids->walls[solids->wall_count++] = feature;
        }
    }
    find_gorge(near, solids);
}

float solids_gorge_depth(const Solids *solids, float x)
{
    if (solids->gorge_room <= -PEAK_FOOT) {
        return -PEAK_FOOT;
    }
    const Course *way = &solids->way;
    const float exact = greater((solids->left - x) * way->left_squeeze, (x - solids->right) * way->right_squeeze);
    // Away from the edge the crags fade, or each would draw a streak along its row.
    const float depth = blend(exact, course_outside(way, x), smooth(2, 44, fabsf(exact)));
    const float beyond = greater(depth - GORGE_CLIFF, 0);
    return greater(lesser(depth - beyond + beyond * 70 / (70 + beyond), solids->gorge_room), -PEAK_FOOT);
}

float solids_rock_depth(const Solids *solids, float x, Spot bend)
{
    float depth = solids_gorge_depth(solids, x + bend.x);
    for (int32_t i = 0; i < solids->peak_count; i++) {
        const TerrainFeature *peak = solids->peaks[i];
        const Spot from = shape_offset(peak, x + bend.x, solids->y + bend.y);
        const float reach = 1.25F * ((float)peak->radius - depth); // from further off it cannot be the deepest
        if (from.x * from.x + from.y * from.y < reach * reach) {
            const int32_t own = terrain_peak_depth(solids->seed, peak, (int32_t)(from.x * TERRAIN_UNIT),
                                                   (int32_t)(from.y * TERRAIN_UNIT));
            depth = greater(depth, (float)own / TERRAIN_UNIT);
        }
    }
    return depth;
}

float wall_depth(const TerrainFeature *wall, Spot from)
{
    if (outside_box(from, pad_half(wall)) > WALL_REACH) {
        return -PEAK_FOOT;
    }
    return (float)terrain_wall_depth(wall, (int32_t)(from.x * TERRAIN_UNIT), (int32_t)(from.y * TERRAIN_UNIT)) /
           TERRAIN_UNIT;
}

float solids_wall_depth(const Solids *solids, float x)
{
    float depth = -PEAK_FOOT;
    for (int32_t i = 0; i < solids->wall_count; i++) {
        depth = greater(depth, wall_depth(solids->walls[i], shape_offset(solids->walls[i], x, solids->y)));
    }
    return depth;
}
