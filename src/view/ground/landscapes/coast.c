// The coast: sea, wooded hills and snowy mountains.
#include "../landscape.h"
#include "../shared_painters.h"

enum {
    FIELD_SEABED = FIELD_OWN, // the water's depth, 0 to about 1
    FIELD_BEACH,              // the beach's width; the narrower, the higher the cliff behind it
    FIELD_UPLAND,             // about the pixels from the foot of the first escarpment
    FIELD_HILLS,              // height
    FIELD_WOOD,               // 0 to 1
};

static const struct {
    Rgb shallows, lagoon, sea, deep, reef, foam;
    Rgb sand, dry_grass, grass, heath, undergrowth, rock;
    Rgb crag, snow, seam;
} colours = {
    .shallows = HEX(0x457f73),
    .lagoon = HEX(0x1f6064),
    .sea = HEX(0x174254),
    .deep = HEX(0x112c42),
    .reef = HEX(0x1b3c40),
    .foam = HEX(0xa9c2c0),

    .sand = HEX(0x877f62),
    .dry_grass = HEX(0x5a5f3c),
    .grass = HEX(0x3a5234),
    .heath = HEX(0x524c38),
    .undergrowth = HEX(0x213424),
    .rock = HEX(0x5a554c),

    .crag = HEX(0x524e50),
    .snow = HEX(0x8e9aac),
    .seam = HEX(0x9c5c30),
};

static void measure_land(const Place *place, float *field)
{
    const float inland = field[FIELD_INLAND];
    const float wild = field[FIELD_WILD];
    const float broad = place_noise(place, 150);
    const float middling = place_noise(place, 67);
    const float ridge = 0.5F - sqrtf(middling * middling + 0.004F);
    field[FIELD_BEACH] = blend(8, 1 + 15 * smooth(-0.12F, 0.3F, place_noise(place, 113)), wild);
    field[FIELD_UPLAND] =
        45 * smooth(-20, 120, inland) - 32 + 95 * broad + 26 * middling + 8 * field[FIELD_SWAY_X] - 50 * (1 - wild);
    field[FIELD_HILLS] = smooth(4, 70, inland) * (0.4F + 0.6F * wild) *
                         (5 + 16 * broad + 22 * (ridge - 0.15F) * wild + 3 * field[FIELD_SWAY_Y]);
    field[FIELD_WOOD] =
        smooth(-0.02F, 0.16F, place_noise(place, 124) + 0.35F * field[FIELD_SWAY_Y] + 0.3F * field[FIELD_LUSH]) *
        ramp(5, 16, inland - field[FIELD_BEACH]) * ramp(0.05F, 0.4F, wild) * ramp(-14, -34, field[FIELD_PEAK]);
}

static void measure_site(const Place *place, float *field)
{
    const float offshore = -lesser(field[FIELD_INLAND], 24) / SHORE_RANGE;
    const float banks = place_noise(place, 260) + 0.45F * place_noise(place, 75) + 0.15F * field[FIELD_SWAY_X];
    const float shoal = smooth(-0.18F, -0.55F, banks); // these give the open sea something to fly over
    field[FIELD_SEABED] = offshore * (2 - offshore) * (0.9F + 0.7F * banks - 0.32F * shoal);
    measure_land(place, field);
}

static PATCH_STEP(measure)
{
    MEASURE(measure_site)
}

static float mountain_height(const GroundSample *at)
{
    const float *field = at->field;
    const float depth = field[FIELD_PEAK];
    const float foot = ramp(-PEAK_FOOT, 0, depth);
    const float crags = 0.4F - fabsf(field[FIELD_SWAY_X]) - fabsf(field[FIELD_SWAY_Y]);
    const float slopes = FLIGHT_LEVEL * foot * foot + 1.15F * greater(depth, 0) + 10 * smooth(0, 40, depth);
    return (slopes + foot * 14 * crags + lesser(3 * foot, 1) * (3.8F + 2 * ramp(0, -10, depth)) * at->rock) *
           ramp(0, 22, greater(field[FIELD_INLAND], 22 + 2 * depth));
}

static float land_height(const GroundSample *at)
{
    const float *field = at->field;
    const float behind_beach = field[FIELD_INLAND] - field[FIELD_BEACH] + 3.5F * at->rock;
    const float cliff = 11 * smooth(13, 0, field[FIELD_BEACH]) * field[FIELD_WILD];
    const float upland = field[FIELD_UPLAND] + 4.5F * at->rock;
    const float escarpments = 9 * smooth(0, 7, upland) + 10 * smooth(28, 36, upland);
    const float plain = 2 * ramp(0, 14, field[FIELD_INLAND]) + field[FIELD_HILLS] + 0.5F * at->rock * field[FIELD_WILD];
    const float height =
        plain + smooth(0, 9, behind_beach) * (cliff + escarpments * smooth(0, 0.3F, field[FIELD_WILD]));
    const float tufts = (0.22F + 0.25F * ramp(-PEAK_FOOT, -30, field[FIELD_PEAK])) * at->grain;
    return blend(height, 16, smooth(1 - PEAK_FOOT, -8, field[FIELD_PEAK]) * ramp(0, 22, field[FIELD_INLAND])) + tufts;
}

static float wave_height(const GroundSample *at)
{
    const float wind = 0.55F + 0.6F * at->field[FIELD_LUSH] + 0.3F * at->field[FIELD_SWAY_Y];
    return 1.7F * at->broad + wind * at->fine;
}

static PATCH_STEP(raise_ground)
{
    // Waves die down towards the shore.
    RAISE(0.6F * ramp(0, -6, at->field[FIELD_INLAND]) + 0.4F * ramp(0, -60, at->field[FIELD_INLAND]), wave_height(at));
    RAISE(ramp(0, 2, at->field[FIELD_INLAND]), land_height(at));
    RAISE(ramp(0, 2, at->field[FIELD_INLAND]) * only_if(at->field[FIELD_PEAK] > 1 - PEAK_FOOT), mountain_height(at));
}

// Pixels from the waterline. Cliffs have rocks at their feet.
static float ragged_inland(const GroundSample *at)
{
    return at->field[FIELD_INLAND] + (2 + 4 * ramp(7, 1, at->field[FIELD_BEACH])) * at->rock;
}

static float foam_of(const GroundSample *at, float offshore)
{
    const float lace = ramp(-0.25F, 0.35F, at->grain + 0.6F * at->rock);
    const float wash = ramp(3.6F + 3 * at->field[FIELD_SWAY_X], 0.3F, offshore) * (0.55F + 0.45F * lace);
    const float crest = ramp(1.3F, 0.2F, off_beat(offshore + 7 * at->field[FIELD_SWAY_Y] + 2 * at->broad, 6.5F));
    const float breakers = crest * lace * ramp(20, 3, offshore) * ramp(-0.25F, 0.2F, at->field[FIELD_SWAY_X]);
    return 0.72F * greater(wash, breakers);
}

static Texel sea_texel(const GroundSample *at)
{
    const float offshore = -ragged_inland(at);
    const float depth = at->field[FIELD_SEABED] + 0.025F * at->broad;
    Rgb colour = rgb_mix(colours.sea, colours.deep, ramp(0.4F, 1, depth));
    colour = rgb_mix(colours.lagoon, colour, smooth(0.05F, 0.46F, depth));
    colour = rgb_mix(colours.shallows, colour, ramp(-0.01F, 0.15F, depth));
    const float coral = at->field[FIELD_SWAY_Y] - 0.5F * at->field[FIELD_LUSH] + 0.3F * at->rock + 0.3F * at->grain;
    const float reef = ramp(0.1F, 0.22F, coral) * ramp(0.02F, 0.1F, depth) * ramp(0.5F, 0.15F, depth);
    colour = rgb_mix(colour, colours.reef, 0.65F * reef);
    const float tilt = at->slope.x - at->slope.y;
    const float glint = ramp(0.2F, 0.7F, tilt);
    const float foam = foam_of(at, offshore);
    return texel_of(rgb_mix(colour, colours.foam, greater(foam, 0.22F * glint * glint + 0.035F * tilt)),
                    1 + 0.5F * tilt);
}

static Texel land_texel(const GroundSample *at)
{
    const float *field = at->field;
    const float inland = ragged_inland(at);
    const float lush = field[FIELD_LUSH] + 0.45F * field[FIELD_SWAY_X] + 0.22F * at->grain - 0.15F * at->rock;
    Rgb colour = rgb_mix(colours.dry_grass, colours.grass, ramp(-0.4F, 0.2F, lush));
    const float heath = ramp(10, 50, field[FIELD_UPLAND]) + ramp(-PEAK_FOOT, -25, field[FIELD_PEAK]);
    colour = rgb_mix(colour, colours.heath, 0.75F * saturate(heath * (0.6F - field[FIELD_SWAY_Y] + at->rock)));
    colour = rgb_mix(colour, colours.undergrowth, 0.8F * field[FIELD_WOOD]);
    const Rgb shore = rgb_mix(colours.rock, colours.sand, ramp(2, 7, field[FIELD_BEACH]));
    const Rgb sand = rgb_scale(shore, 0.72F + 0.28F * ramp(0.5F, 3.5F, inland));
    colour = rgb_mix(colour, sand, ramp(2.5F, -2, inland - field[FIELD_BEACH] + 5 * at->grain));
    const float bare = ramp(0.55F, 1, spot_length(at->slope) + 0.35F * at->grain);
    colour = rgb_mix(colour, rgb_scale(colours.rock, 0.88F + 0.4F * at->rock + 0.2F * at->grain), bare);
    return texel_of_ground(rgb_scale(colour, 1 + 0.16F * at->grain), at);
}

// Flight level is a seam of glowing rock: sharp outside, where it begins to kill, and ragged inside.
static Texel peak_texel(const GroundSample *at)
{
    const float steepness = spot_length(at->slope);
    const float *field = at->field;
    const float depth = field[FIELD_PEAK];
    const float hollow = fabsf(field[FIELD_SWAY_X]) + fabsf(field[FIELD_SWAY_Y]) - 0.5F * at->rock;
    const float lying = lesser(0.3F + depth * 0.045F, 1.15F) + 1.1F * hollow - 0.62F * steepness + 0.16F * at->grain;
    const float snow = ramp(-0.06F, 0.1F, lying) * ramp(5, 11, depth + 6 * at->rock);
    const float strata = off_beat(depth + 5 * at->rock, 5) * 0.08F;
    const Rgb crag = rgb_scale(colours.crag, 0.85F + strata + 0.3F * at->rock + 0.2F * at->grain);
    const float seam = ramp(greater(9 - 11 * at->rock + 4 * at->grain, 3), 1.5F, depth) * (1 - 1.6F * strata);
    return texel_of_ground(rgb_mix(rgb_mix(crag, colours.snow, snow), colours.seam, seam), at);
}

static PATCH_STEP(coat_ground)
{
    COAT(only_if(ragged_inland(at) < 0.6F), sea_texel(at));
    COAT(saturate(0.5F + ragged_inland(at) * 0.9F) * only_if(at->field[FIELD_PEAK] < line->step), land_texel(at));
    COAT(scanline_cover(line, -at->field[FIELD_PEAK]), peak_texel(at));
}

static bool scatter(const PropPlace *place, uint32_t bits, GroundProp *prop)
{
    const float *field = place->site->field;
    const float wood = field[FIELD_WOOD];
    const float stray = field[FIELD_INLAND] > field[FIELD_BEACH] + 6 && field[FIELD_PEAK] < -22 ? 0.008F : 0;
    prop_grow_tree(prop, 2 + (1.2F + 1.2F * wood) * dice(bits, 2));
    return dice(bits, 3) < (stray + 0.62F * wood) * ramp(0.95F, 0.6F, place->steepness);
}

// Further out, the houses are smaller and more lots keep their tree.
static void build(const Parcel *lot, GroundProp *prop)
{
    if (dice(prop->bits, 3) > 0.04F + 0.22F * lot->remoteness) {
        build_box(prop, paint_house, 5 + 1.3F * dice(prop->bits, 0) - lot->remoteness);
    }
}

static PAINTER(paint_crops)
{
    const float across = part->bits & 0x100 ? part->at.x : part->at.y;
    const float furrow = (off_beat(across, 3.2F) - 0.8F) * ramp(0.6F, 1.2F, line->scale) * dice(part->bits, 2);
    const float tone = 0.95F + 0.17F * furrow + 0.1F * at->grain + 0.18F * at->field[FIELD_SWAY_X];
    const float edge = lesser(-part->outside, settlement_room(at->field));
    texel->colour = rgb_scale(rgb_choose(line->palette->crops, PALETTE_CROPS, part->bits), tone);
    texel_tint(texel, line->palette->dark_leaves, scanline_cover(line, edge - 0.9F - at->grain));
}

// A paved walk between battlements.
static PAINTER(paint_sea_wall)
{
    const float inset = -part->outside;
    const float parapet = scanline_cover(line, inset - 9);
    const float notch = parapet * scanline_cover(line, off_beat(part->at.x, 10) - 1);
    const float tone = 1.45F + 0.3F * parapet - 0.7F * notch - 0.45F * ramp(14, 9, inset) * (1 - parapet);
    texel->colour = rgb_scale(slabs_colour(line, spot_scale(part->at, 1.6F), part->bits), tone * sample_weathering(at));
    texel_tint(texel, colours.grass, 0.5F * ramp(0.1F, 0.5F, at->field[FIELD_SWAY_X] + 0.5F * at->grain));
}

const Landscape coast_landscape = {
    .palette =
        {
            .sun = HEX(0xac986e),
            .sky = HEX(0x62769a),
            .haze = HEX(0x1a2c3c),
            .shallows = HEX(0x1c5660),
            .deep = HEX(0x112c42),
            .shore = HEX(0x877f62),
            .lowland = HEX(0x30482e),
            .upland = HEX(0x5a5f3c),
            .crag = HEX(0x524e50),
            .summit = HEX(0x8e9aac),
            .dark_leaves = HEX(0x213c2c),
            .light_leaves = HEX(0x425a30),
            .concrete = HEX(0x565c5e),
            .asphalt = HEX(0x33373b),
            .gravel = HEX(0x66624f),
            .white_paint = HEX(0x9ea29c),
            .yellow_paint = HEX(0x9a8a44),
            .crops = {HEX(0x746c3a), HEX(0x4c6430), HEX(0x584834), HEX(0x375630), HEX(0x626a36), HEX(0x42603c)},
            .roofs = {HEX(0x80503c), HEX(0x6c4638), HEX(0x545e6a), HEX(0x7e7a70)},
        },
    .broad = {TILE_BUMPS, .span = 181, .length = 19, .width = 24, .octaves = 2, .falloff = 0.3F, .diagonal = true},
    .fine = {TILE_RIDGES, .span = 139, .length = 15, .width = 7, .octaves = 3, .falloff = 0.4F},
    .ridge_sway = 16,
    .bare = {measure, raise_ground, coat_ground, scatter},
    .wall = paint_sea_wall,
    .base = paint_concrete_pad,
    .runway = paint_airfield,
    .road = paint_paved_road,
    .field = paint_crops,
    .yard = paint_yard,
    .kerbs = true,
    .hedges = true,
    .plan = {.lot = 14},
    .build = build,
};
