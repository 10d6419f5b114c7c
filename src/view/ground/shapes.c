#include "shapes.h"

#include <stdlib.h>

enum { INFLUENCE = SHORE_RANGE + SHORE_PLAY }; // pixels beyond a feature's edge

static bool reaches(const TerrainFeature *feature, int32_t y)
{
    const int32_t end_y = feature->kind == TERRAIN_ROAD ? feature->end_y : feature->y;
    const int32_t size =
        int_max(int_max(land_radius(feature), feature->radius), int_max(feature->width, feature->length) / 2);
    return y >= int_min(feature->y, end_y) - size - INFLUENCE && y <= int_max(feature->y, end_y) + size + INFLUENCE;
}

// The sides at a row also depend on the last point short of its reach and the first beyond it.
static bool is_needed(const Terrain *terrain, int32_t index, int32_t y)
{
    const TerrainFeature *point = &terrain->features[index];
    if (abs(point->y - y) <= INFLUENCE) {
        return true;
    }
    const int32_t towards = point->y < y ? 1 : -1;
    for (int32_t i = index + towards; i >= 0 && i < terrain->feature_count; i += towards) {
        if (terrain->features[i].kind == point->kind) {
            return (y - terrain->features[i].y) * towards <= INFLUENCE;
        }
    }
    return true;
}

void shapes_near(const Terrain *terrain, int32_t y, Terrain *near)
{
    near->seed = terrain->seed;
    near->feature_count = 0;
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        const TerrainFeature *feature = &terrain->features[i];
        const bool is_point = feature->kind == TERRAIN_CHANNEL || feature->kind == TERRAIN_GORGE;
        if (is_point ? is_needed(terrain, i, y) : reaches(feature, y)) {
            near->features[near->feature_count++] = *feature;
        }
    }
}

Stretch shapes_stretch(const Terrain *near, TerrainFeatureKind kind, double y)
{
    Stretch stretch = {0};
    for (int32_t i = 0; i < near->feature_count; i++) {
        const TerrainFeature *point = &near->features[i];
        if (point->kind != kind) {
            continue;
        }
        if (!stretch.south) {
            stretch = (Stretch){point, point, point->y, point->y};
        } else if (stretch.north == stretch.south || stretch.north->y <= y) {
            stretch.south = stretch.north;
            stretch.north = point;
        }
        stretch.last_y = point->y;
    }
    return stretch;
}

Course stretch_course(const Stretch *stretch, double y)
{
    const TerrainFeature *south = stretch->south;
    const TerrainFeature *north = stretch->north;
    const float rows = (float)int_max(north->y - south->y, 1);
    const float part = saturate((float)(y - south->y) / rows);
    const float share = smooth(0, 1, part);
    const float pace = 6 * part * (1 - part) / rows; // of the share, per row
    const float drift = (float)(north->x - south->x);
    const float spread = (float)(north->width - south->width) / 2;
    const float middle = (float)south->x + drift * share;
    const float half = (float)south->width / 2 + spread * share;
    return (Course){middle - half, middle + half, 1 / spot_length((Spot){1, (drift - spread) * pace}),
                    1 / spot_length((Spot){1, (drift + spread) * pace})};
}

Road road_of(const TerrainFeature *feature)
{
    const Spot run = shape_offset(feature, (float)feature->end_x, feature->end_y);
    const float length = spot_length(run);
    return (Road){length > 0 ? (Spot){run.x / length, run.y / length} : (Spot){1, 0}, length,
                  (float)feature->width / 2};
}
