#include "shapes.h"

enum { INFLUENCE = TERRAIN_SHORE_RANGE + TERRAIN_SHORE_PLAY }; // pixels beyond a feature's edge

static bool reaches(const TerrainFeature *feature, int32_t y)
{
    const int32_t end_y = feature->kind == TERRAIN_ROAD ? feature->end_y : feature->y;
    const int32_t size =
        int_max(int_max(terrain_land_radius(feature), feature->radius), int_max(feature->width, feature->length) / 2);
    return y >= int_min(feature->y, end_y) - size - INFLUENCE && y <= int_max(feature->y, end_y) + size + INFLUENCE;
}

void shapes_near(const Terrain *terrain, int32_t y, Terrain *near)
{
    // The banks here also depend on the last channel short of this row and the first beyond it.
    int32_t first = 0;
    int32_t last = terrain->feature_count;
    for (int32_t i = 0; i < last; i++) {
        const TerrainFeature *feature = &terrain->features[i];
        if (feature->kind == TERRAIN_CHANNEL) {
            first = feature->y < y - INFLUENCE ? i : first;
            last = feature->y > y + INFLUENCE ? i : last;
        }
    }
    near->seed = terrain->seed;
    near->feature_count = 0;
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        const TerrainFeature *feature = &terrain->features[i];
        if (feature->kind == TERRAIN_CHANNEL ? i >= first && i <= last : reaches(feature, y)) {
            near->features[near->feature_count++] = *feature;
        }
    }
}

float shapes_peak_depth(const Terrain *near, float x, double y)
{
    float depth = -PEAK_FOOT;
    for (int32_t i = 0; i < near->feature_count; i++) {
        const TerrainFeature *peak = &near->features[i];
        if (peak->kind != TERRAIN_PEAK || peak->radius == 0) {
            continue;
        }
        const Spot from = shape_offset(peak, x, y);
        const float reach = 1.25F * ((float)peak->radius - depth); // from further off it cannot be the deepest
        if (from.x * from.x + from.y * from.y < reach * reach) {
            const int32_t own = terrain_peak_depth(near->seed, peak, (int32_t)(from.x * TERRAIN_UNIT),
                                                   (int32_t)(from.y * TERRAIN_UNIT));
            depth = greater(depth, (float)own / TERRAIN_UNIT);
        }
    }
    return depth;
}

Road road_of(const TerrainFeature *feature)
{
    const Spot run = shape_offset(feature, (float)feature->end_x, feature->end_y);
    const float length = spot_length(run);
    return (Road){length > 0 ? (Spot){run.x / length, run.y / length} : (Spot){1, 0}, length,
                  (float)feature->width / 2};
}

float shape_outside(const TerrainFeature *feature, float x, double y)
{
    const Spot from = shape_offset(feature, x, y);
    if (feature->kind == TERRAIN_ROAD) {
        const Road road = road_of(feature);
        return road_outside(&road, spot_into(from, road.axis));
    }
    if (feature->kind == TERRAIN_BASE || feature->kind == TERRAIN_RUNWAY) {
        return outside_box(from, pad_half(feature));
    }
    return spot_length(from) - (float)feature->radius;
}
