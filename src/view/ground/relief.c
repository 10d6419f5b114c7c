#include "relief.h"

#include "ionwake/engine/noise.h"

#define FLIGHT_LEVEL 42.0F // above the land around a peak

// Mostly within +-0.5. Each size is a noise of its own.
static float noise(const Terrain *near, int32_t x, int32_t y, int32_t size)
{
    return (float)noise_smooth(near->seed + (uint32_t)size, x, y, size) / NOISE_ONE;
}

static float wildness(const Terrain *near, int32_t x, int32_t y)
{
    float clearance = 100;
    for (int32_t i = 0; i < near->feature_count; i++) {
        const TerrainFeatureKind kind = near->features[i].kind;
        if (kind != TERRAIN_CHANNEL && kind != TERRAIN_ISLAND && kind != TERRAIN_PEAK) {
            clearance = lesser(clearance, shape_outside(&near->features[i], (float)x, y));
        }
    }
    return smooth(0, 56, clearance);
}

static void survey_land(float *field, const Terrain *near, int32_t x, int32_t y)
{
    const float inland = field[FIELD_INLAND];
    const float wild = wildness(near, x, y);
    const float broad = noise(near, x, y, 150);
    const float middling = noise(near, x, y, 67);
    const float ridge = 0.5F - sqrtf(middling * middling + 0.004F);
    field[FIELD_WILD] = wild;
    field[FIELD_BEACH] = blend(8, 1 + 15 * smooth(-0.12F, 0.3F, noise(near, x, y, 113)), wild);
    field[FIELD_UPLAND] =
        45 * smooth(-20, 120, inland) - 32 + 95 * broad + 26 * middling + 8 * field[FIELD_SWAY_X] - 50 * (1 - wild);
    field[FIELD_HILLS] = smooth(4, 70, inland) * (0.4F + 0.6F * wild) *
                         (5 + 16 * broad + 22 * (ridge - 0.15F) * wild + 3 * field[FIELD_SWAY_Y]);
    field[FIELD_PEAK] = shapes_peak_depth(near, (float)x, y);
    field[FIELD_WOOD] =
        smooth(-0.02F, 0.16F, noise(near, x, y, 124) + 0.35F * field[FIELD_SWAY_Y] + 0.3F * field[FIELD_LUSH]) *
        ramp(5, 16, inland - field[FIELD_BEACH]) * ramp(0.05F, 0.4F, wild) * ramp(-14, -34, field[FIELD_PEAK]);
}

Site relief_site(const Terrain *near, int32_t x, int32_t y)
{
    Site site = {{[FIELD_PEAK] = -PEAK_FOOT}};
    float *field = site.field;
    field[FIELD_INLAND] = (float)terrain_inland(near, x, y) / TERRAIN_UNIT;
    field[FIELD_LUSH] = noise(near, x, y, 171);
    field[FIELD_SWAY_X] = noise(near, x, y, 31);
    field[FIELD_SWAY_Y] = noise(near, x, y, 36);
    // Each side of the shore overlaps the other by more than interpolation reaches.
    if (field[FIELD_INLAND] < 24) {
        const float offshore = -field[FIELD_INLAND] / TERRAIN_SHORE_RANGE;
        const float banks = noise(near, x, y, 260) + 0.45F * noise(near, x, y, 75) + 0.15F * field[FIELD_SWAY_X];
        const float shoal = smooth(-0.18F, -0.55F, banks); // these give the open sea something to fly over
        field[FIELD_SEABED] = offshore * (2 - offshore) * (0.9F + 0.7F * banks - 0.32F * shoal);
    }
    if (field[FIELD_INLAND] > -24) {
        survey_land(field, near, x, y);
    }
    return site;
}

static float mountain_height(const float *field, float rock)
{
    const float depth = field[FIELD_PEAK];
    const float foot = ramp(-PEAK_FOOT, 0, depth);
    const float crags = 0.4F - fabsf(field[FIELD_SWAY_X]) - fabsf(field[FIELD_SWAY_Y]);
    const float slopes = FLIGHT_LEVEL * foot * foot + 1.15F * greater(depth, 0) + 10 * smooth(0, 40, depth);
    return (slopes + foot * 14 * crags + lesser(3 * foot, 1) * (3.8F + 2 * ramp(0, -10, depth)) * rock) *
           ramp(0, 22, greater(field[FIELD_INLAND], 22 + 2 * depth));
}

float relief_height(const Site *site, float rock)
{
    const float *field = site->field;
    const float behind_beach = field[FIELD_INLAND] - field[FIELD_BEACH] + 3.5F * rock;
    const float cliff = 11 * smooth(13, 0, field[FIELD_BEACH]) * field[FIELD_WILD];
    const float upland = field[FIELD_UPLAND] + 4.5F * rock;
    const float escarpments = 9 * smooth(0, 7, upland) + 10 * smooth(28, 36, upland);
    const float plain = 2 * ramp(0, 14, field[FIELD_INLAND]) + field[FIELD_HILLS] + 0.5F * rock * field[FIELD_WILD];
    const float height =
        plain + smooth(0, 9, behind_beach) * (cliff + escarpments * smooth(0, 0.3F, field[FIELD_WILD]));
    if (field[FIELD_PEAK] <= 1 - PEAK_FOOT) {
        return height;
    }
    return blend(height, 16, smooth(1 - PEAK_FOOT, -8, field[FIELD_PEAK]) * ramp(0, 22, field[FIELD_INLAND])) +
           mountain_height(field, rock);
}
