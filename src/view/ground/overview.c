// The chart for the side panel. One of its rows stands for dozens of the map's, which would smear anything but the
// channel and the gorge, so the other features are drawn as symbols.
#include "ionwake/view/ground.h"

#include "ionwake/engine/core/parallel.h"
#include "landscape.h"
#include "shore.h"

#include <stdlib.h>

enum {
    SAMPLE_STEP = 22,  // map pixels between the points of a row at which it asks where the shore is
    BAND_ROWS = 64,    // threads take a band each
    SMOOTHED_ROWS = 2, // to either side; a band is painted that much further than it is kept
    SAMPLES = (GROUND_RIGHT - GROUND_LEFT) / SAMPLE_STEP + 1,
};

static const TileRecipe hills = {TILE_RIDGES, .span = 240, .length = 34, .width = 34, .octaves = 4, .falloff = 0.5F};

// A band of the chart. Lengths are its pixels, with y upwards as on the map.
typedef struct ChartCanvas {
    const Terrain *terrain;
    const Palette *palette;
    int32_t width, height;
    int32_t base;  // the rows of the chart below the band
    int32_t south; // the map row at the foot of the chart
    Spot pixel;    // the size of one on the map
    float shrink;  // chart pixels per map pixel of a symbol
    float *hills;  // a pixel wider and taller than the rest
    float *inland; // map pixels
    Rgb *colours;
} ChartCanvas;

// Paints the pixel that lies at `from` the place of a feature.
typedef void Symbol(ChartCanvas *chart, const TerrainFeature *feature, Spot from, int32_t x, int32_t y);

static Spot chart_spot(const ChartCanvas *chart, int32_t x, int32_t y)
{
    return (Spot){(float)(x - GROUND_LEFT) / chart->pixel.x,
                  (float)(y - chart->south) / chart->pixel.y - (float)chart->base};
}

static float hills_at(const ChartCanvas *chart, int32_t x, int32_t y)
{
    return chart->hills[y * (chart->width + 1) + x];
}

static inline void tint(ChartCanvas *chart, int32_t x, int32_t y, Rgb colour, float share)
{
    Rgb *pixel = &chart->colours[y * chart->width + x];
    *pixel = rgb_mix(*pixel, colour, saturate(share));
}

static void measure_channels(ChartCanvas *chart)
{
    Terrain channels = {.seed = chart->terrain->seed};
    for (int32_t i = 0; i < chart->terrain->feature_count; i++) {
        if (chart->terrain->features[i].kind == TERRAIN_CHANNEL) {
            channels.features[channels.feature_count++] = chart->terrain->features[i];
        }
    }
    Terrain near;
    float samples[SHORE_MOST_POINTS];
    for (int32_t y = 0; y < chart->height; y++) {
        const int32_t map_y = chart->south + (int32_t)(((float)(chart->base + y) + 0.5F) * chart->pixel.y);
        shapes_near(&channels, map_y, &near);
        shore_natural(&near, (PointRow){GROUND_LEFT, map_y, SAMPLE_STEP, (SAMPLES + LANES - 1) / LANES * LANES},
                      samples);
        for (int32_t x = 0; x < chart->width; x++) {
            const float at = ((float)x + 0.5F) * chart->pixel.x / SAMPLE_STEP;
            const int32_t left = int_min((int32_t)at, SAMPLES - 2);
            chart->inland[y * chart->width + x] = blend(samples[left], samples[left + 1], at - (float)left);
        }
    }
}

// Averaged over a few rows, or the coves would comb the shore.
static float smoothed_inland(const ChartCanvas *chart, int32_t x, int32_t y)
{
    float sum = 0;
    UNROLLED
    for (int32_t dy = -SMOOTHED_ROWS; dy <= SMOOTHED_ROWS; dy++) {
        sum += chart->inland[int_clamp(y + dy, 0, chart->height - 1) * chart->width + x];
    }
    return sum / (2 * SMOOTHED_ROWS + 1);
}

static Rgb natural_colour(const ChartCanvas *chart, int32_t x, int32_t y)
{
    const Palette *palette = chart->palette;
    const float hill = hills_at(chart, x, y);
    const float inland = smoothed_inland(chart, x, y) + 12 * hill;
    const Rgb water = rgb_mix(palette->shallows, palette->deep, sqrtf(ramp(0, -SHORE_RANGE, inland)));
    const float sunny = hills_at(chart, x + 1, y) - hills_at(chart, x, y + 1);
    const Rgb ground = rgb_mix(palette->lowland, palette->upland, ramp(-0.6F, 0.7F, hill));
    const Rgb land = rgb_mix(palette->shore, rgb_scale(ground, 0.9F + 0.6F * sunny), ramp(-10, 16, inland));
    return rgb_mix(water, land, ramp(-6, 6, inland));
}

static VECTORISED(paint_nature, (ChartCanvas chart), (chart))
{
    for (int32_t y = 0; y < chart.height; y++) {
        Rgb *row = &chart.colours[y * chart.width];
        INDEPENDENT
        for (int32_t x = 0; x < chart.width; x++) {
            const Rgb colour = natural_colour(&chart, x, y);
            row[x].r = colour.r;
            row[x].g = colour.g;
            row[x].b = colour.b;
        }
    }
}

static void raise_island(ChartCanvas *chart, const TerrainFeature *island, Spot from, int32_t x, int32_t y)
{
    float *inland = &chart->inland[y * chart->width + x];
    const float radius = (float)land_radius(island) * chart->shrink * (island->kind == TERRAIN_PEAK ? 0.75F : 1);
    *inland = greater(*inland, 14 * (radius - spot_length(from) + 3 * hills_at(chart, x, y)));
}

static void mark_settlement(ChartCanvas *chart, const TerrainFeature *feature, Spot from, int32_t x, int32_t y)
{
    if (spot_length(from) > (float)feature->radius * chart->shrink || smoothed_inland(chart, x, y) < 10) {
        return;
    }
    const int32_t row = chart->base + y;
    if (feature->kind == TERRAIN_FARM) {
        tint(chart, x, y, chart->palette->crops[noise_hash(0, (x + row / 3) / 4, row / 3) % PALETTE_CROPS], 0.7F);
    } else if (x % 3 && row % 3) {
        tint(chart, x, y, chart->palette->roofs[noise_hash(0, x / 3, row / 3) % PALETTE_ROOFS], 0.9F);
    }
}

static void mark_road(ChartCanvas *chart, const TerrainFeature *road, Spot from, int32_t x, int32_t y)
{
    const Spot run = {(float)(road->end_x - road->x) / chart->pixel.x, (float)(road->end_y - road->y) / chart->pixel.y};
    const float along = saturate((from.x * run.x + from.y * run.y) / greater(run.x * run.x + run.y * run.y, 1e-6F));
    const float distance = spot_length((Spot){from.x - along * run.x, from.y - along * run.y});
    tint(chart, x, y, chart->palette->white_paint, 0.45F * (1 - distance));
}

// Half of the size of a pad's symbol, or of a wall's.
static Spot symbol_half(const ChartCanvas *chart, const TerrainFeature *feature)
{
    const Spot half = pad_half(feature);
    const float shorten = sqrtf(chart->shrink / chart->pixel.y); // or a runway would reach far out to sea
    return feature->kind == TERRAIN_WALL ? (Spot){half.x / chart->pixel.x, greater(half.y / chart->pixel.y, 1)}
                                         : (Spot){half.x * chart->shrink, half.y * shorten};
}

static void mark_pad(ChartCanvas *chart, const TerrainFeature *pad, Spot from, int32_t x, int32_t y)
{
    const float outside = outside_box(from, symbol_half(chart, pad));
    tint(chart, x, y, rgb_scale(chart->palette->concrete, 1.3F), 0.5F - outside);
    tint(chart, x, y, pad->kind == TERRAIN_RUNWAY ? chart->palette->asphalt : chart->palette->concrete,
         -0.5F - outside);
}

// `depth` is in the chart's pixels.
static inline void tint_solid(ChartCanvas *chart, int32_t x, int32_t y, float depth, float light)
{
    if (depth <= -0.5F) {
        return;
    }
    const Rgb top = rgb_mix(chart->palette->crag, chart->palette->summit, ramp(1, 3, depth));
    tint(chart, x, y, warning_orange, 0.75F * saturate(0.5F + depth));
    tint(chart, x, y, rgb_scale(top, light), depth - 0.5F);
}

static void mark_gorges(ChartCanvas *chart)
{
    for (int32_t y = 0; y < chart->height; y++) {
        const double map_y = chart->south + (chart->base + y + 0.5) * chart->pixel.y;
        const Stretch stretch = shapes_stretch(chart->terrain, TERRAIN_GORGE, map_y);
        if (!stretch.south || map_y < stretch.first_y || map_y >= stretch.last_y) {
            continue;
        }
        const Course way = stretch_course(&stretch, map_y);
        for (int32_t x = 0; x < chart->width; x++) {
            const float map_x = GROUND_LEFT + ((float)x + 0.5F) * chart->pixel.x;
            const float depth = greater(way.left - map_x, map_x - way.right) / chart->pixel.x;
            const float sunny = hills_at(chart, x + 1, y) - hills_at(chart, x, y + 1);
            tint_solid(chart, x, y, 0.5F * depth, 0.75F + 0.5F * sunny);
        }
    }
}

static void mark_wall(ChartCanvas *chart, const TerrainFeature *wall, Spot from, int32_t x, int32_t y)
{
    tint_solid(chart, x, y, -outside_box(from, symbol_half(chart, wall)), 1);
}

static void mark_peak(ChartCanvas *chart, const TerrainFeature *peak, Spot from, int32_t x, int32_t y)
{
    const float to_map = TERRAIN_UNIT / chart->shrink;
    const float distance = spot_length(from);
    if (distance > 1.25F * (float)peak->radius * chart->shrink) {
        return;
    }
    const float depth =
        (float)terrain_peak_depth(chart->terrain->seed, peak, (int32_t)(from.x * to_map), (int32_t)(from.y * to_map)) /
        to_map;
    const float light = 0.8F + 0.25F * (from.y - from.x) / (distance + 0.5F) + 0.2F * hills_at(chart, x, y);
    tint_solid(chart, x, y, depth, light);
}

static void stamp(ChartCanvas *chart, const TerrainFeature *feature, Symbol *symbol)
{
    const int32_t size =
        int_max(int_max(feature->radius, land_radius(feature)), int_max(feature->width, feature->length) / 2);
    const float radius = 1.25F * (float)size * chart->shrink;
    const Spot half = symbol == mark_road   ? (Spot){0, 0}
                      : feature->radius > 0 ? (Spot){radius, radius}
                                            : symbol_half(chart, feature);
    const float margin = symbol == raise_island ? 12 : 2;
    const Spot reach = {half.x + margin, half.y + margin};
    const Spot start = chart_spot(chart, feature->x, feature->y);
    const Spot end = feature->kind == TERRAIN_ROAD ? chart_spot(chart, feature->end_x, feature->end_y) : start;
    const float width = (float)chart->width;
    const float height = (float)chart->height;
    const int32_t left = (int32_t)(width * saturate((lesser(start.x, end.x) - reach.x) / width));
    const int32_t right = (int32_t)(width * saturate((greater(start.x, end.x) + reach.x) / width));
    const int32_t bottom = (int32_t)(height * saturate((lesser(start.y, end.y) - reach.y) / height));
    const int32_t top = (int32_t)(height * saturate((greater(start.y, end.y) + reach.y) / height));
    for (int32_t y = bottom; y < top && size > 0; y++) {
        for (int32_t x = left; x < right; x++) {
            symbol(chart, feature, (Spot){(float)x + 0.5F - start.x, (float)y + 0.5F - start.y}, x, y);
        }
    }
}

static void stamp_all(ChartCanvas *chart, TerrainFeatureKind kind, Symbol *symbol)
{
    for (int32_t i = 0; i < chart->terrain->feature_count; i++) {
        if (chart->terrain->features[i].kind == kind) {
            stamp(chart, &chart->terrain->features[i], symbol);
        }
    }
}

static void draw_chart(ChartCanvas *chart)
{
    measure_channels(chart);
    stamp_all(chart, TERRAIN_ISLAND, raise_island);
    stamp_all(chart, TERRAIN_PEAK, raise_island);
    paint_nature(*chart);
    stamp_all(chart, TERRAIN_FARM, mark_settlement);
    stamp_all(chart, TERRAIN_TOWN, mark_settlement);
    stamp_all(chart, TERRAIN_ROAD, mark_road);
    stamp_all(chart, TERRAIN_BASE, mark_pad);
    stamp_all(chart, TERRAIN_RUNWAY, mark_pad);
    mark_gorges(chart);
    stamp_all(chart, TERRAIN_PEAK, mark_peak);
    stamp_all(chart, TERRAIN_WALL, mark_wall);
}

static VECTORISED(store_row, (const Rgb *colours, Pixel *pixels, int32_t width), (colours, pixels, width))
{
    INDEPENDENT
    for (int32_t x = 0; x < width; x++) {
        pixels[x] = rgb_pixel(colours[x]);
    }
}

typedef struct ChartWork {
    ChartCanvas shared; // all but the band's rows and arrays
    Tile hills;
    Image *image;
    int32_t bottom, top; // of the rows that are wanted
} ChartWork;

static void paint_band(void *context, int32_t band, int32_t hand)
{
    (void)hand;
    const ChartWork *work = context;
    const Image *image = work->image;
    const int32_t bottom = work->bottom + band * BAND_ROWS;
    const int32_t top = int_min(bottom + BAND_ROWS, work->top);
    ChartCanvas chart = work->shared;
    chart.base = int_max(bottom - SMOOTHED_ROWS, 0);
    chart.height = int_min(top + SMOOTHED_ROWS, image->height) - chart.base;
    chart.hills = memory_alloc((size_t)(chart.width + 1) * (size_t)(chart.height + 1), sizeof(float));
    chart.inland = memory_alloc((size_t)chart.width * (size_t)chart.height, sizeof(float));
    chart.colours = memory_alloc((size_t)chart.width * (size_t)chart.height, sizeof(Rgb));
    for (int32_t y = 0; y <= chart.height; y++) {
        tile_read_row(&work->hills, chart.base + y, &chart.hills[y * (chart.width + 1)], chart.width + 1);
    }
    draw_chart(&chart);
    for (int32_t y = bottom; y < top; y++) {
        store_row(&chart.colours[(y - chart.base) * chart.width], &image->pixels[(image->height - 1 - y) * chart.width],
                  chart.width);
    }
    free(chart.hills);
    free(chart.inland);
    free(chart.colours);
}

void ground_paint_overview(const Terrain *terrain, const Landscape *landscape, int32_t south, int32_t north,
                           Image *image, int32_t first_row, int32_t end_row)
{
    if (image->width == 0 || first_row >= end_row) {
        return;
    }
    const Spot pixel = {(GROUND_RIGHT - GROUND_LEFT) / (float)image->width,
                        (float)int_max(north - south, 1) / (float)image->height};
    ChartWork work = {
        .shared = {terrain, &landscape->palette, image->width, .south = south, .pixel = pixel,
                   .shrink = 1 / sqrtf(pixel.x * pixel.y)},
        .hills = tile_create(&hills, terrain->seed, 0.7F),
        .image = image,
        .bottom = image->height - end_row,
        .top = image->height - first_row,
    };
    parallel_for((end_row - first_row + BAND_ROWS - 1) / BAND_ROWS, paint_band, &work);
    tile_free(&work.hills);
}
