// The chart for the side panel. One of its rows stands for dozens of the map's, so it shows shapes and no relief.
#include "ionwake/view/ground.h"

#include "palette.h"
#include "shapes.h"

enum {
    SHORE_STEP = 12, // map pixels between soundings
    SOUNDINGS = (GROUND_RIGHT - GROUND_LEFT) / SHORE_STEP + 1,
};

typedef struct ChartRow {
    const Palette *palette;
    Terrain near;
    double y;
    Spot pixel; // its size on the map
    float inland[SOUNDINGS];
} ChartRow;

static Rgb natural_colour(const Palette *palette, float inland, float dry)
{
    const Rgb coastal = rgb_mix(palette->lagoon, palette->sea, ramp(0, -45, inland));
    const Rgb water = rgb_mix(coastal, palette->deep, ramp(-45, -TERRAIN_SHORE_RANGE, inland));
    const Rgb lowland = rgb_mix(palette->dry_grass, palette->grass, ramp(0, 25, inland));
    return rgb_mix(water, rgb_mix(lowland, palette->undergrowth, 0.6F * ramp(25, TERRAIN_SHORE_RANGE, inland)), dry);
}

// The share of a pixel that a feature covers, once shrunk by `inset`.
static float cover_of(const ChartRow *row, const TerrainFeature *feature, float x, float inset)
{
    const float outside = shape_outside(feature, x, row->y) + inset;
    if (outside > row->pixel.x + row->pixel.y) {
        return 0;
    }
    float cover = 0;
    for (int32_t i = -1; i <= 1; i++) {
        cover +=
            ramp(row->pixel.x, -row->pixel.x, shape_outside(feature, x, row->y + (float)i * row->pixel.y / 3) + inset);
    }
    return cover / 3;
}

static Rgb add_feature(const ChartRow *row, const TerrainFeature *feature, float x, float dry, Rgb colour)
{
    const Palette *palette = row->palette;
    switch (feature->kind) {
    case TERRAIN_CHANNEL:
    case TERRAIN_ISLAND:
        break;
    case TERRAIN_PEAK:
        colour = rgb_mix(colour, palette->warning, 0.8F * cover_of(row, feature, x, 0));
        return rgb_mix(colour, palette->snow, cover_of(row, feature, x, 0.2F * (float)feature->radius));
    case TERRAIN_BASE:
    case TERRAIN_RUNWAY:
    case TERRAIN_ROAD:
        return rgb_mix(colour, rgb_scale(palette->concrete, 1.2F), cover_of(row, feature, x, 0));
    case TERRAIN_TOWN:
        return rgb_mix(colour, palette->roofs[0], 0.6F * dry * cover_of(row, feature, x, 0));
    case TERRAIN_FARM:
        return rgb_mix(colour, palette->crops[0], 0.5F * dry * cover_of(row, feature, x, 0));
    }
    return colour;
}

static Pixel chart_pixel(const ChartRow *row, int32_t column)
{
    const float from_left = ((float)column + 0.5F) * row->pixel.x;
    const int32_t sounding = int_min((int32_t)(from_left / SHORE_STEP), SOUNDINGS - 2);
    const float inland =
        blend(row->inland[sounding], row->inland[sounding + 1], from_left / SHORE_STEP - (float)sounding);
    const float dry = ramp(-2 * row->pixel.x, 2 * row->pixel.x, inland);
    Rgb colour = natural_colour(row->palette, inland, dry);
    for (int32_t i = 0; i < row->near.feature_count; i++) {
        colour = add_feature(row, &row->near.features[i], GROUND_LEFT + from_left, dry, colour);
    }
    return rgb_pixel(rgb_mix(colour, row->palette->haze, 0.1F));
}

void ground_paint_overview(const Terrain *terrain, int32_t south, int32_t north, Image *image)
{
    ChartRow row = {.palette = &coast_palette};
    row.pixel = (Spot){(GROUND_RIGHT - GROUND_LEFT) / (float)int_max(image->width, 1),
                       (float)(north - south) / (float)int_max(image->height, 1)};
    for (int32_t y = 0; y < image->height; y++) {
        row.y = north - (y + 0.5) * row.pixel.y;
        shapes_near(terrain, (int32_t)row.y, &row.near);
        for (int32_t i = 0; i < SOUNDINGS; i++) {
            row.inland[i] =
                (float)terrain_inland(&row.near, GROUND_LEFT + i * SHORE_STEP, (int32_t)row.y) / TERRAIN_UNIT;
        }
        for (int32_t x = 0; x < image->width; x++) {
            image->pixels[y * image->width + x] = chart_pixel(&row, x);
        }
    }
}
