// Shades the ground a row at a time: sample the grid, paint, light.
#include "ionwake/view/ground.h"

#include "site_grid.h"

#include <assert.h>
#include <stdlib.h>

enum { STRIP_ROWS = 32 }; // map pixels

#define HAZE 0.2F
#define OWN_GLOW 0.8F     // the share of a texel's glow that no night dims
#define EXACT_REACH 12.0F // map pixels outside solid rock
#define GLOW_REACH 9.0F   // map pixels to each side of the edge of what is solid

static const TileRecipe grain = {TILE_BUMPS, .span = 113, .length = 5, .width = 5, .octaves = 3, .falloff = 0.8F};
static const TileRecipe rock = {TILE_RIDGES, .span = 199, .length = 19, .width = 19, .octaves = 4, .falloff = 0.42F};

// One row, an entry wider than the picture for the slope at its edge.
typedef struct Surface {
    int32_t row;
    Site *sites;
    GroundSample *samples;
} Surface;

struct Ground {
    float scale;
    int32_t width, strip_height;
    Tile tiles[DETAIL_COUNT];
    float *details[DETAIL_COUNT]; // a row of each tile
    Surface surfaces[2];          // a row and the one below it, which is kept for the next row's turn
    Texel *texels;
    Pixel *spare; // a row
    Terrain near;
    Solids solids;
    SiteGrid grid;
    const Landscape *before; // to the south of first_row; null if there is none
    int32_t first_row;
};

Ground *ground_create(const Terrain *terrain, const Landscape *landscape, float scale)
{
    assert(scale >= 0.1F && scale <= 16);
    Ground *ground = memory_alloc(1, sizeof *ground);
    ground->scale = scale;
    ground->width = (int32_t)ceilf((GROUND_RIGHT - GROUND_LEFT) * scale);
    ground->strip_height = (int32_t)lroundf(STRIP_ROWS * scale);
    ground->grid.terrain = *terrain;
    ground->grid.landscape = landscape;
    const size_t count = (size_t)ground->width + 1;
    ground->texels = memory_alloc(count, sizeof(Texel));
    ground->spare = memory_alloc(count, sizeof(Pixel));
    const TileRecipe *recipes[DETAIL_COUNT] = {&grain, &rock, &landscape->broad, &landscape->fine};
    for (int32_t i = 0; i < DETAIL_COUNT; i++) {
        ground->tiles[i] = tile_create(recipes[i], terrain->seed, scale);
        ground->details[i] = memory_alloc(count, sizeof(float));
    }
    for (int32_t i = 0; i < 2; i++) {
        ground->surfaces[i] =
            (Surface){INT32_MIN, memory_alloc(count, sizeof(Site)), memory_alloc(count, sizeof(GroundSample))};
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
        free(ground->details[i]);
    }
    for (int32_t i = 0; i < 2; i++) {
        free(ground->surfaces[i].sites);
        free(ground->surfaces[i].samples);
    }
    free(ground->texels);
    free(ground->spare);
    free(ground);
}

void ground_begin_at(Ground *ground, int32_t row, const Landscape *before)
{
    ground->first_row = row;
    ground->before = before;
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
    shapes_near(&ground->grid.terrain, (int32_t)y, &ground->near);
    solids_find(&ground->near, y, &ground->solids);
    return (Scanline){.landscape = ground->grid.landscape,
                      .palette = &ground->grid.landscape->palette,
                      .solids = &ground->solids,
                      .near = &ground->near,
                      .texels = ground->texels,
                      .width = ground->width,
                      .scale = ground->scale,
                      .step = 1 / ground->scale,
                      .y = y};
}

// The grid rounds off the rock's outline and ridges, so near them we ask the terrain itself. Further in, where it no
// longer decides what is solid, the question is bent so that the ridges wander.
static void sharpen_rock(const Scanline *line, float x, float *field)
{
    const float rough = field[FIELD_PEAK];
    const float sway = line->landscape->ridge_sway * smooth(6, 40, rough);
    const float exact =
        solids_rock_depth(line->solids, x, (Spot){sway * field[FIELD_SWAY_X], sway * field[FIELD_SWAY_Y]});
    field[FIELD_PEAK] = blend(rough, exact, ramp(-EXACT_REACH, -EXACT_REACH / 2, rough));
    field[FIELD_INLAND] = inland_under_rock(field[FIELD_INLAND], exact);
}

static GroundSample *samples_at(Ground *ground, int32_t row)
{
    Surface *surface = &ground->surfaces[(uint32_t)row % 2];
    if (surface->row == row) {
        return surface->samples;
    }
    surface->row = row;
    const Scanline line = scanline_at(ground, row);
    site_grid_sample(&ground->grid, line.y, scanline_x(&line, 0), line.step, surface->sites, line.width + 1);
    for (int32_t i = 0; i < DETAIL_COUNT; i++) {
        tile_read_row(&ground->tiles[i], row, ground->details[i], line.width + 1);
    }
    for (int32_t x = 0; x <= line.width; x++) {
        GroundSample *at = &surface->samples[x];
        float *field = surface->sites[x].field;
        at->field = field;
        at->place = (Spot){scanline_x(&line, x), (float)line.y};
        at->grain = ground->details[DETAIL_GRAIN][x];
        at->rock = ground->details[DETAIL_ROCK][x];
        at->broad = ground->details[DETAIL_BROAD][x];
        at->fine = ground->details[DETAIL_FINE][x];
        if (field[FIELD_PEAK] > -EXACT_REACH) {
            sharpen_rock(&line, at->place.x, field);
        }
        at->solid = line.solids->wall_count > 0
                        ? greater(field[FIELD_PEAK], solids_wall_depth(line.solids, at->place.x))
                        : field[FIELD_PEAK];
        at->height = line.landscape->bare.height(at);
    }
    return surface->samples;
}

static void add_props(SiteGrid *grid, const Scanline *line)
{
    const int32_t south = (int32_t)ceil((line->y - PROP_RADIUS) / SITE_STEP);
    const int32_t north = (int32_t)floor((line->y + PROP_RADIUS) / SITE_STEP);
    for (int32_t number = (int32_t)floor((line->y + PROP_REACH) / SITE_STEP); number >= south; number--) {
        const SiteRow *row = site_grid_row(grid, number);
        props_cast_shadows(line, row->props, row->prop_count, number * SITE_STEP);
    }
    for (int32_t number = north; number >= south; number--) {
        const SiteRow *row = site_grid_row(grid, number);
        props_paint(line, row->props, row->prop_count, number * SITE_STEP);
    }
}

// The seam at flight level shines, so that it shows in shadow too. Its glow creeps up the cracks in the rock.
static Rgb add_warning(const Scanline *line, const GroundSample *at, Rgb colour)
{
    const float depth = at->solid;
    const float crack = saturate(0.45F - 1.5F * at->rock + 0.9F * at->grain);
    const float edge = ramp(2.2F + line->step, 1.2F, depth);
    const float veins = ramp(GLOW_REACH, 0, depth) * (0.15F + crack * crack);
    const float spill = ramp(-GLOW_REACH, 0, depth);
    const float glow = blend(0.12F * spill * spill * crack, blend(0.36F * veins, 0.72F + 0.2F * crack, edge),
                             scanline_cover(line, -depth));
    return rgb_mix(rgb_scale(colour, depth < 0 ? 1 - 0.45F * spill * spill : 1), warning_orange, glow);
}

static void light(const Scanline *line, Pixel *pixels)
{
    const Palette palette = *line->palette;
    for (int32_t x = 0; x < line->width; x++) {
        const Texel *texel = &line->texels[x];
        const GroundSample *at = &line->samples[x];
        const float sun = texel->facing * ramp(2.5F, -1.5F, at->field[FIELD_CEILING] - at->height - texel->top);
        Rgb colour = {texel->colour.r * (palette.sky.r + palette.sun.r * sun),
                      texel->colour.g * (palette.sky.g + palette.sun.g * sun),
                      texel->colour.b * (palette.sky.b + palette.sun.b * sun)};
        colour = rgb_mix(colour, palette.haze, HAZE * ramp(0, -10, at->solid)); // it ends at flight level
        colour = rgb_add(colour, texel->glow);
        pixels[x] = rgb_pixel(fabsf(at->solid) < GLOW_REACH ? add_warning(line, at, colour) : colour);
    }
}

static void find_glow(const Scanline *line, Pixel *pixels)
{
    for (int32_t x = 0; x < line->width; x++) {
        const GroundSample *at = &line->samples[x];
        const Rgb glow = rgb_scale(line->texels[x].glow, OWN_GLOW);
        pixels[x] = rgb_pixel(fabsf(at->solid) < GLOW_REACH ? add_warning(line, at, glow) : glow) & 0xFFFFFFU;
    }
}

// Lays a row over that of the landscape before. Two wild landscapes fray into each other. A built one ends in a
// straight lip, which stands above the other and shades it.
static void lay_over(const Ground *ground, const Scanline *line, const Pixel *own, Pixel *pixels, bool shaded)
{
    const float beyond = (float)(line->y - ground->first_row);
    const bool built = line->landscape->built_shores || ground->before->built_shores;
    const float inward = line->landscape->built_shores ? beyond : -beyond; // from the lip
    const float gain = inward < 0       ? 1 - 0.75F * smooth(-26, -2, inward)
                       : inward < 2.5F  ? 1.5F
                       : inward < 9     ? 0.62F
                       : inward < 10.5F ? 0.3F
                                        : 1;
    for (int32_t x = 0; x < line->width; x++) {
        const GroundSample *at = &line->samples[x];
        const float stray = 70 * at->field[FIELD_LUSH] + 50 * at->field[FIELD_SWAY_X] + 26 * at->rock + 14 * at->grain;
        const float share = built ? scanline_cover(line, -beyond)
                                  : smooth(-22, 22, beyond + stray * ramp(GROUND_BORDER - 22, 0, fabsf(beyond)) * 1.6F);
        const Pixel pixel = colour_mixed(pixels[x], own[x], share);
        const Rgb colour = {(float)(pixel >> 16 & 255), (float)(pixel >> 8 & 255), (float)(pixel & 255)};
        pixels[x] = built && shaded && at->solid < -GLOW_REACH ? rgb_pixel(rgb_scale(colour, gain / 255)) : pixel;
    }
}

static void shade_row(Ground *ground, int32_t row, Pixel *pixels, Pixel *glow)
{
    GroundSample *samples = samples_at(ground, row);
    const GroundSample *below = samples_at(ground, row - 1);
    Scanline line = scanline_at(ground, row);
    line.samples = samples;
    for (int32_t x = 0; x < line.width; x++) {
        const float height = samples[x].height;
        samples[x].slope = spot_scale((Spot){samples[x + 1].height - height, height - below[x].height}, line.scale);
        line.texels[x] = line.landscape->bare.texel(&line, &samples[x]);
    }
    settlements_paint(&line);
    roads_paint(&line);
    add_props(&ground->grid, &line);
    walls_paint(&line);
    const bool border = ground->before && line.y < ground->first_row + GROUND_BORDER;
    light(&line, border ? ground->spare : pixels);
    if (border) {
        lay_over(ground, &line, ground->spare, pixels, true);
    }
    if (glow) {
        find_glow(&line, border ? ground->spare : glow);
    }
    if (glow && border) {
        lay_over(ground, &line, ground->spare, glow, false);
    }
}

int32_t ground_shade(Ground *ground, int32_t number, Image *strip, Image *glow, int32_t first_row, int32_t budget)
{
    assert(strip->width == ground->width && strip->height == ground->strip_height);
    assert(first_row >= 0 && first_row <= strip->height && budget >= 0);
    const int32_t end = first_row + int_min(budget, strip->height - first_row);
    for (int32_t y = first_row; y < end; y++) {
        shade_row(ground, (number + 1) * strip->height - 1 - y, &strip->pixels[y * strip->width],
                  glow ? &glow->pixels[y * strip->width] : NULL);
    }
    return end;
}
