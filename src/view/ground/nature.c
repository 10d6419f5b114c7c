// Sea, land and mountain.
#include "scanline.h"

// All that is known about one pixel.
typedef struct Sample {
    const float *field;
    float grain, rock, swell;
    Spot slope;
} Sample;

static float foam_of(const Sample *at, float offshore)
{
    const float lace = ramp(-0.25F, 0.35F, at->grain + 0.6F * at->rock);
    const float wash = ramp(3.6F + 3 * at->field[FIELD_SWAY_X], 0.3F, offshore) * (0.55F + 0.45F * lace);
    const float crest = ramp(1.3F, 0.2F, off_beat(offshore + 7 * at->field[FIELD_SWAY_Y] + 2 * at->swell, 6.5F));
    const float breakers = crest * lace * ramp(20, 3, offshore) * ramp(-0.25F, 0.2F, at->field[FIELD_SWAY_X]);
    return 0.72F * greater(wash, breakers);
}

static Texel sea_texel(const Palette *palette, const Sample *at, float offshore)
{
    const float depth = at->field[FIELD_SEABED] + 0.025F * at->swell;
    Rgb colour = rgb_mix(palette->sea, palette->deep, ramp(0.4F, 1, depth));
    if (depth < 0.5F) {
        colour = rgb_mix(palette->lagoon, colour, smooth(0.05F, 0.46F, depth));
        colour = rgb_mix(palette->shallows, colour, ramp(-0.01F, 0.15F, depth));
        const float coral = at->field[FIELD_SWAY_Y] - 0.5F * at->field[FIELD_LUSH] + 0.3F * at->rock + 0.3F * at->grain;
        const float reef = ramp(0.1F, 0.22F, coral) * ramp(0.02F, 0.1F, depth) * ramp(0.5F, 0.15F, depth);
        colour = rgb_mix(colour, palette->reef, 0.65F * reef);
    }
    const float tilt = at->slope.x - at->slope.y;
    const float glint = ramp(0.2F, 0.7F, tilt);
    const float foam = offshore < 20 ? foam_of(at, offshore) : 0;
    return (Texel){rgb_mix(colour, palette->foam, greater(foam, 0.22F * glint * glint + 0.035F * tilt)),
                   1 + 0.5F * tilt, 0};
}

static Rgb land_colour(const Palette *palette, const Sample *at, float inland, float steepness)
{
    const float *field = at->field;
    const float lush = field[FIELD_LUSH] + 0.45F * field[FIELD_SWAY_X] + 0.22F * at->grain - 0.15F * at->rock;
    Rgb colour = rgb_mix(palette->dry_grass, palette->grass, ramp(-0.4F, 0.2F, lush));
    const float heath = ramp(10, 50, field[FIELD_UPLAND]) + ramp(-PEAK_FOOT, -25, field[FIELD_PEAK]);
    if (heath > 0) {
        colour = rgb_mix(colour, palette->heath, 0.75F * saturate(heath * (0.6F - field[FIELD_SWAY_Y] + at->rock)));
    }
    colour = rgb_mix(colour, palette->undergrowth, 0.8F * field[FIELD_WOOD]);
    if (inland < 24) {
        const Rgb shore = rgb_mix(palette->rock, palette->sand, ramp(2, 7, field[FIELD_BEACH]));
        const Rgb sand = rgb_scale(shore, 0.72F + 0.28F * ramp(0.5F, 3.5F, inland));
        colour = rgb_mix(colour, sand, ramp(2.5F, -2, inland - field[FIELD_BEACH] + 5 * at->grain));
    }
    const float bare = ramp(0.55F, 1, steepness + 0.35F * at->grain);
    if (bare > 0) {
        colour = rgb_mix(colour, rgb_scale(palette->rock, 0.88F + 0.4F * at->rock + 0.2F * at->grain), bare);
    }
    return rgb_scale(colour, 1 + 0.16F * at->grain);
}

// Flight level is a seam of glowing rock: sharp outside, where it begins to kill, and ragged inside.
static Rgb peak_colour(const Palette *palette, const Sample *at, float steepness)
{
    const float *field = at->field;
    const float depth = field[FIELD_PEAK];
    const float hollow = fabsf(field[FIELD_SWAY_X]) + fabsf(field[FIELD_SWAY_Y]) - 0.5F * at->rock;
    const float lying = lesser(0.3F + depth * 0.045F, 1.15F) + 1.1F * hollow - 0.62F * steepness + 0.16F * at->grain;
    const float snow = ramp(-0.06F, 0.1F, lying) * ramp(5, 11, depth + 6 * at->rock);
    const float strata = off_beat(depth + 5 * at->rock, 5) * 0.08F;
    const Rgb crag = rgb_scale(palette->crag, 0.85F + strata + 0.3F * at->rock + 0.2F * at->grain);
    const float seam = ramp(greater(9 - 11 * at->rock + 4 * at->grain, 3), 1.5F, depth) * (1 - 1.6F * strata);
    return rgb_mix(rgb_mix(crag, palette->snow, snow), palette->seam, seam);
}

static Texel land_texel(const Scanline *line, const Sample *at, float inland)
{
    const float depth = at->field[FIELD_PEAK];
    const float steepness = spot_length(at->slope);
    const float solid = scanline_cover(line, -depth);
    Texel texel = {.facing = facing_of(at->slope)};
    if (solid < 1) {
        const float overhung = ramp(-12, 0, depth);
        texel.colour = rgb_scale(land_colour(line->palette, at, inland, steepness),
                                 1 - 0.4F * overhung * overhung * saturate(texel.facing));
    }
    if (solid > 0) {
        texel.colour = rgb_mix(texel.colour, peak_colour(line->palette, at, steepness), solid);
    }
    // More of the sky's light comes from the north, which keeps some relief in the shadows.
    if (texel.facing < 0.7F) {
        const float skyward = (0.4F * at->slope.x - at->slope.y) / (1 + steepness);
        texel.colour = rgb_scale(texel.colour, 1 + 0.5F * skyward * ramp(0.7F, 0, texel.facing));
    }
    return texel;
}

void nature_paint(const Scanline *line)
{
    const Surface *surface = line->surface;
    const float *heights = surface->heights;
    for (int32_t x = 0; x < line->width; x++) {
        const Sample at = {
            surface->sites[x].field,
            surface->detail[DETAIL_GRAIN][x],
            surface->detail[DETAIL_ROCK][x],
            surface->detail[DETAIL_SWELL][x],
            {(heights[x + 1] - heights[x]) * line->scale, (heights[x] - line->heights_below[x]) * line->scale},
        };
        const float raggedness = 2 + 4 * ramp(7, 1, at.field[FIELD_BEACH]); // cliffs have rocks at their feet
        const float inland = at.field[FIELD_INLAND] + raggedness * at.rock;
        const float dry = saturate(0.5F + inland * 0.9F);
        Texel *texel = &line->texels[x];
        *texel = dry < 1 ? sea_texel(line->palette, &at, -inland) : land_texel(line, &at, inland);
        if (dry > 0 && dry < 1) {
            const Texel land = land_texel(line, &at, inland);
            texel_paint(texel, land.colour, land.facing, dry);
        }
    }
}
