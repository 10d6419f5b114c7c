#include "site.h"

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

Site site_measure(const Place *place, bool built_shores)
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
