// Shades the ground a row at a time: sample the survey, paint, light.
#include "ionwake/view/ground.h"

#include "survey.h"
#include "tile.h"

#include <assert.h>
#include <stdlib.h>

enum { STRIP_ROWS = 32 }; // map pixels

#define HAZE 0.2F
#define EXACT_REACH 12.0F // map pixels outside a peak's outline
#define GLOW_REACH 9.0F   // map pixels to each side of a peak's outline

static const TileRecipe recipes[DETAIL_COUNT] = {
    [DETAIL_GRAIN] = {.span = 113, .length = 5, .width = 5, .octaves = 3, .falloff = 0.8F},
    [DETAIL_ROCK] = {.span = 199, .length = 19, .width = 19, .octaves = 4, .falloff = 0.42F, .ridged = true},
    [DETAIL_SWELL] = {.span = 181, .length = 19, .width = 24, .octaves = 2, .falloff = 0.3F, .diagonal = true},
    [DETAIL_RIPPLE] = {.span = 139, .length = 15, .width = 7, .octaves = 3, .falloff = 0.4F, .ridged = true},
};

struct Ground {
    float scale;
    int32_t width, strip_height;
    Tile tiles[DETAIL_COUNT];
    Surface surfaces[2]; // a row and the one below it, which is kept for the next row's turn
    int32_t surface_rows[2];
    Texel *texels;
    Terrain near;
    Survey survey;
};

Ground *ground_create(const Terrain *terrain, float scale)
{
    assert(scale >= 0.1F && scale <= 16);
    Ground *ground = memory_alloc(1, sizeof *ground);
    ground->scale = scale;
    ground->width = (int32_t)ceilf((GROUND_RIGHT - GROUND_LEFT) * scale);
    ground->strip_height = (int32_t)lroundf(STRIP_ROWS * scale);
    ground->survey.terrain = *terrain;
    const size_t count = (size_t)ground->width + 1;
    ground->texels = memory_alloc(count, sizeof(Texel));
    for (int32_t i = 0; i < DETAIL_COUNT; i++) {
        ground->tiles[i] = tile_create(&recipes[i], terrain->seed, scale);
    }
    for (int32_t i = 0; i < 2; i++) {
        Surface *surface = &ground->surfaces[i];
        surface->sites = memory_alloc(count, sizeof(Site));
        surface->heights = memory_alloc(count, sizeof(float));
        for (int32_t j = 0; j < DETAIL_COUNT; j++) {
            surface->detail[j] = memory_alloc(count, sizeof(float));
        }
        ground->surface_rows[i] = INT32_MIN;
    }
    return ground;
}

void ground_free(Ground *ground)
{
    if (!ground) {
        return;
    }
    for (int32_t i = 0; i < DETAIL_COUNT; i++) {
        tile_free(&ground->tiles[i]);
    }
    for (int32_t i = 0; i < 2; i++) {
        free(ground->surfaces[i].sites);
        free(ground->surfaces[i].heights);
        for (int32_t j = 0; j < DETAIL_COUNT; j++) {
            free(ground->surfaces[i].detail[j]);
        }
    }
    free(ground->texels);
    free(ground);
}

int32_t ground_strip_width(const Ground *ground)
{
    return ground->width;
}

int32_t ground_strip_height(const Ground *ground)
{
    return ground->strip_height;
}

// `row` counts window pixels northwards from map y 0.
static Scanline scanline_at(Ground *ground, int32_t row)
{
    const double y = (row + 0.5) / ground->scale - 0.5;
    shapes_near(&ground->survey.terrain, (int32_t)y, &ground->near);
    return (Scanline){.palette = &coast_palette,
                      .near = &ground->near,
                      .texels = ground->texels,
                      .width = ground->width,
                      .scale = ground->scale,
                      .step = 1 / ground->scale,
                      .y = y};
}

// The survey rounds off a peak's outline and ridges, so near them we ask the terrain itself. Further in, where it no
// longer decides what is solid, the question is bent so that the ridges wander.
static void sharpen_peak(const Scanline *line, int32_t x, float *field)
{
    const float rough = field[FIELD_PEAK];
    const float bend = 16 * smooth(6, 40, rough);
    const float exact = shapes_peak_depth(line->near, scanline_x(line, x) + bend * field[FIELD_SWAY_X],
                                          line->y + bend * field[FIELD_SWAY_Y]);
    field[FIELD_PEAK] = blend(rough, exact, ramp(-EXACT_REACH, -EXACT_REACH / 2, rough));
    field[FIELD_INLAND] = greater(field[FIELD_INLAND], 6 + 3 * exact);
}

static float land_height(const Surface *surface, int32_t x)
{
    const Site *site = &surface->sites[x];
    const float tufts =
        (0.22F + 0.25F * ramp(-PEAK_FOOT, -30, site->field[FIELD_PEAK])) * surface->detail[DETAIL_GRAIN][x];
    return (relief_height(site, surface->detail[DETAIL_ROCK][x]) + tufts) * ramp(0, 2, site->field[FIELD_INLAND]);
}

// Waves die down towards the shore, where the two heights meet at 0.
static float water_height(const Surface *surface, int32_t x)
{
    const float *field = surface->sites[x].field;
    const float wind = 0.55F + 0.6F * field[FIELD_LUSH] + 0.3F * field[FIELD_SWAY_Y];
    const float waves = 1.7F * surface->detail[DETAIL_SWELL][x] + wind * surface->detail[DETAIL_RIPPLE][x];
    return waves * (0.6F * ramp(0, -6, field[FIELD_INLAND]) + 0.4F * ramp(0, -60, field[FIELD_INLAND]));
}

static const Surface *surface_at(Ground *ground, int32_t row)
{
    const uint32_t slot = (uint32_t)row % 2;
    Surface *surface = &ground->surfaces[slot];
    if (ground->surface_rows[slot] == row) {
        return surface;
    }
    ground->surface_rows[slot] = row;
    const Scanline line = scanline_at(ground, row);
    survey_sample(&ground->survey, line.y, scanline_x(&line, 0), line.step, surface->sites, line.width + 1);
    for (int32_t i = 0; i < DETAIL_COUNT; i++) {
        tile_read_row(&ground->tiles[i], row, surface->detail[i], line.width + 1);
    }
    for (int32_t x = 0; x <= line.width; x++) {
        float *field = surface->sites[x].field;
        if (field[FIELD_PEAK] > -EXACT_REACH) {
            sharpen_peak(&line, x, field);
        }
        surface->heights[x] = field[FIELD_INLAND] > 0 ? land_height(surface, x) : water_height(surface, x);
    }
    return surface;
}

static void add_props(Survey *survey, const Scanline *line)
{
    const int32_t south = (int32_t)ceil((line->y - PROP_RADIUS) / SURVEY_STEP);
    const int32_t north = (int32_t)floor((line->y + PROP_RADIUS) / SURVEY_STEP);
    for (int32_t number = (int32_t)floor((line->y + PROP_REACH) / SURVEY_STEP); number >= south; number--) {
        const SurveyRow *row = survey_row(survey, number);
        props_cast_shadows(line, row->props, row->prop_count, number * SURVEY_STEP);
    }
    for (int32_t number = north; number >= south; number--) {
        const SurveyRow *row = survey_row(survey, number);
        props_paint(line, row->props, row->prop_count, number * SURVEY_STEP);
    }
}

// The seam at flight level shines, so that it shows in shadow too. Its glow creeps up the cracks in the rock.
static Rgb add_warning(const Scanline *line, int32_t x, Rgb colour)
{
    const float depth = line->surface->sites[x].field[FIELD_PEAK];
    const float crack =
        saturate(0.45F - 1.5F * line->surface->detail[DETAIL_ROCK][x] + 0.9F * line->surface->detail[DETAIL_GRAIN][x]);
    const float edge = ramp(2.2F + line->step, 1.2F, depth);
    const float veins = ramp(GLOW_REACH, 0, depth) * crack * crack;
    const float spill = ramp(-GLOW_REACH, 0, depth);
    const float glow = blend(0.16F * spill * spill * crack, blend(0.4F * veins, 0.36F + 0.3F * crack, edge),
                             scanline_cover(line, -depth));
    return rgb_mix(colour, line->palette->warning, glow);
}

static void light(const Scanline *line, Pixel *pixels)
{
    const Palette palette = *line->palette;
    for (int32_t x = 0; x < line->width; x++) {
        const Texel *texel = &line->texels[x];
        const float *field = line->surface->sites[x].field;
        const float sun =
            texel->facing * ramp(2.5F, -1.5F, field[FIELD_CEILING] - line->surface->heights[x] - 0.4F * texel->top);
        Rgb colour = {texel->colour.r * (palette.sky.r + palette.sun.r * sun),
                      texel->colour.g * (palette.sky.g + palette.sun.g * sun),
                      texel->colour.b * (palette.sky.b + palette.sun.b * sun)};
        colour = rgb_mix(colour, palette.haze, HAZE * ramp(0, -20, field[FIELD_PEAK])); // it ends at flight level
        pixels[x] = rgb_pixel(fabsf(field[FIELD_PEAK]) < GLOW_REACH ? add_warning(line, x, colour) : colour);
    }
}

static void shade_row(Ground *ground, int32_t row, Pixel *pixels)
{
    const Surface *surface = surface_at(ground, row);
    const Surface *below = surface_at(ground, row - 1);
    Scanline line = scanline_at(ground, row);
    line.surface = surface;
    line.heights_below = below->heights;
    nature_paint(&line);
    settlements_paint(&line);
    works_paint(&line);
    add_props(&ground->survey, &line);
    light(&line, pixels);
}

int32_t ground_shade(Ground *ground, int32_t number, Image *strip, int32_t first_row, int32_t budget)
{
    assert(strip->width == ground->width && strip->height == ground->strip_height);
    assert(first_row >= 0 && first_row <= strip->height && budget >= 0);
    const int32_t end = first_row + int_min(budget, strip->height - first_row);
    for (int32_t y = first_row; y < end; y++) {
        shade_row(ground, (number + 1) * strip->height - 1 - y, &strip->pixels[y * strip->width]);
    }
    return end;
}
