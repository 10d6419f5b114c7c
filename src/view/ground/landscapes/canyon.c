// The canyon: dunes, dry washes and a green river, under mesas and cliffs of banded sandstone.
#include "../landscape.h"
#include "../shared_painters.h"

enum {
    FIELD_DUNES = FIELD_OWN, // 0 on bare rock, 1 in deep sand
    FIELD_DRIFT,             // how many dunes the crests are bent by
    FIELD_WASH,              // about the pixels from the middle of a dry stream, with a sign for the side
    FIELD_LEDGES,            // rises by 1 for each ledge of rock
    FIELD_GREEN,             // 0 to 1
};

enum { STRATA = 8 };

static const struct {
    Rgb deep, shallows, bar, foam;
    Rgb sand, hardpan, varnish, clay, grass, talus, caprock;
    Rgb strata[STRATA];
} colours = {
    .deep = HEX(0x123a38),
    .shallows = HEX(0x2c6650),
    .bar = HEX(0x5c6c48),
    .foam = HEX(0x8aa890),
    .sand = HEX(0x7e6444),
    .hardpan = HEX(0x624834),
    .varnish = HEX(0x42342c),
    .clay = HEX(0x6e6450),
    .grass = HEX(0x3e4a2a),
    .talus = HEX(0x5e3e2e),
    .caprock = HEX(0x94704e),
    .strata = {HEX(0x7c4630), HEX(0x94603e), HEX(0x66382a), HEX(0x9c7c5c), HEX(0x844c34), HEX(0x5c382c), HEX(0x906444),
               HEX(0xa08464)},
};

static void measure_site(const Place *place, float *field)
{
    const float inland = field[FIELD_INLAND];
    const float middling = place_noise(place, 83);
    const float wash = 190 * place_noise(place, 290) + 34 * middling + 9 * field[FIELD_SWAY_X];
    const float open = smooth(20, 70, inland) * field[FIELD_WILD] * smooth(-14, -50, field[FIELD_PEAK]);
    field[FIELD_WASH] = wash;
    field[FIELD_DUNES] = open * smooth(8, 30, fabsf(wash)) * smooth(-0.2F, 0.1F, place_noise(place, 340));
    field[FIELD_DRIFT] = 1.5F * middling + 2 * field[FIELD_LUSH] + 0.3F * field[FIELD_SWAY_Y];
    field[FIELD_LEDGES] = 5 * place_noise(place, 127) + 1.5F * middling + 0.6F * field[FIELD_SWAY_Y];
    field[FIELD_GREEN] =
        smooth(30, 6, inland + 44 * field[FIELD_LUSH] + 26 * field[FIELD_SWAY_X]) * ramp(-8, -24, field[FIELD_PEAK]);
}

static PATCH_STEP(measure)
{
    MEASURE(measure_site)
}

// 0 in a trough and 1 on a crest. The steep side is in the lee, to the south-east.
static float dune_at(const GroundSample *at)
{
    const float phase = 0.5F + from_beat((0.5F * at->place.x - 0.87F * at->place.y) / 34 + at->field[FIELD_DRIFT], 1);
    const float rise = lesser(phase / 0.68F, (1 - phase) / 0.32F);
    return rise * rise * (2 - rise) * (0.75F + 0.8F * at->field[FIELD_SWAY_X]);
}

// 1 in the bed of a wash.
static float bed_at(const GroundSample *at)
{
    return smooth(9, 5, fabsf(at->field[FIELD_WASH]) + 3 * at->rock) * at->field[FIELD_WILD] *
           ramp(-20, -44, at->field[FIELD_PEAK]);
}

static float floor_height(const GroundSample *at)
{
    const float *field = at->field;
    const float dunes = field[FIELD_DUNES];
    const float bed = bed_at(at);
    const float ledges =
        2.4F * stairs(field[FIELD_LEDGES] + 0.3F * at->rock, 0.16F) + 0.6F * at->rock + 0.25F * at->grain;
    const float sand = 2 * field[FIELD_LEDGES] + 7 * dune_at(at) * dunes + 0.3F * at->fine;
    const float land =
        blend(ledges, sand, greater(smooth(0.05F, 0.5F, dunes), 0)) * (0.25F + 0.75F * field[FIELD_WILD]);
    const float banks = smooth(0, 26, field[FIELD_INLAND]);
    return banks * (5 + blend(land, 2 * field[FIELD_LEDGES] - 3.5F, bed)) +
           2 * smooth(0, 5, field[FIELD_INLAND] + 3 * at->rock);
}

// Scree, then three tiers of cliff, then a top that the wind has carved into low steps.
static float rock_height(const GroundSample *at)
{
    const float *field = at->field;
    const float depth = field[FIELD_PEAK];
    const float foot = ramp(-44, 0, depth);
    const float scree = foot * foot * (18 + 9 * field[FIELD_SWAY_X] + 4 * at->rock) + 0.5F * foot * at->grain;
    const float worn = depth + ramp(0, 12, depth) * (4 * at->rock + 9 * field[FIELD_SWAY_Y]);
    const float tiers = 11 * stairs(lesser(greater(worn - 3, 0) / 10, 3), 0.55F);
    const float top = ramp(26, 44, worn) * 3 * stairs(1.5F * field[FIELD_LEDGES] + 0.25F * at->rock, 0.3F);
    return 5 * smooth(-44, -6, depth) + scree * ramp(0, 16, greater(field[FIELD_INLAND], 16 + 2 * depth)) +
           16 * smooth(-2, 3, depth) + tiers + top;
}

static float ripple_height(const GroundSample *at)
{
    return 0.5F * at->fine + 0.5F * at->rock;
}

static PATCH_STEP(raise_ground)
{
    RAISE(only_if(at->field[FIELD_INLAND] < -2), ripple_height(at));
    RAISE(only_if(at->field[FIELD_INLAND] >= -2) * smooth(-6, -44, at->field[FIELD_PEAK]), floor_height(at));
    RAISE(only_if(at->field[FIELD_INLAND] >= -2) * only_if(at->field[FIELD_PEAK] > -44), rock_height(at));
}

// Pixels from the waterline.
static float ragged_inland(const GroundSample *at)
{
    return at->field[FIELD_INLAND] + 3 * at->rock;
}

static Texel river_texel(const Scanline *line, const GroundSample *at)
{
    const float offshore = -ragged_inland(at);
    const float depth = offshore * (1 + 1.1F * at->field[FIELD_SWAY_Y]) + 3 * at->rock;
    Rgb colour =
        rgb_mix(colours.bar, rgb_mix(colours.shallows, colours.deep, smooth(2, 34, depth)), ramp(-1, 7, depth));
    const float current = ramp(1.1F, 0, off_beat(offshore + 14 * at->field[FIELD_SWAY_X] + 2 * at->rock, 7));
    const float rapids = ramp(-0.1F, 0.4F, at->field[FIELD_LUSH] + at->grain);
    colour = rgb_mix(colour, colours.foam, 0.22F * current * rapids + 0.35F * ramp(2, 0, offshore + 2 * at->grain));
    Texel texel = texel_of(colour, 1 + 0.6F * (at->slope.x - at->slope.y));
    texel_paint(&texel, colours.clay, 1, scanline_cover(line, offshore));
    return texel;
}

static Texel floor_texel(const GroundSample *at)
{
    const float *field = at->field;
    const float dark = ramp(-0.1F, 0.5F, field[FIELD_SWAY_X] - field[FIELD_LUSH] + 0.5F * at->grain);
    Rgb colour = rgb_mix(colours.hardpan, colours.varnish, 0.7F * dark);
    colour =
        rgb_mix(colour, colours.sand,
                0.5F * ramp(0.5F, 0, from_beat(field[FIELD_LEDGES] + 0.3F * at->rock, 1) * -1 + 0.1F) * (1 - dark));
    const float dunes = field[FIELD_DUNES];
    const float dune = dune_at(at);
    const float buried = only_if(dunes > 0) * ramp(0.1F, 0.5F, dunes * (0.45F + dune) + 0.15F * at->grain);
    colour = rgb_mix(colour, rgb_scale(colours.sand, 0.88F + 0.2F * dune), buried);
    const float cracks = 0.68F + 0.32F * ramp(0.02F, 0.2F, at->broad);
    colour = rgb_mix(colour, rgb_scale(colours.clay, cracks), ramp(0.5F, 1, bed_at(at)));
    colour = rgb_mix(colour, colours.talus, ramp(-40, -14, field[FIELD_PEAK] + 16 * at->rock));
    colour = rgb_mix(colour, colours.grass, ramp(0.2F, 0.8F, field[FIELD_GREEN] + 0.5F * at->grain));
    colour = rgb_mix(colour, colours.clay, ramp(5, 1, ragged_inland(at) + 4 * at->grain + 8 * field[FIELD_SWAY_Y]));
    return texel_of_ground(rgb_scale(colour, 1 + 0.2F * at->grain * (1 - 0.7F * dunes)), at);
}

static Texel sandstone_texel(const GroundSample *at)
{
    const float level = at->height / 4.5F + 0.8F * at->field[FIELD_LUSH];
    const int32_t layer = floor_of(level);
    const Rgb band =
        rgb_mix(rgb_choose(colours.strata, STRATA, (uint32_t)layer),
                rgb_choose(colours.strata, STRATA, (uint32_t)layer + 1), ramp(0.6F, 1, level - (float)layer));
    const float flat = ramp(0.7F, 0.2F, spot_length(at->slope)) * ramp(6, 36, at->field[FIELD_PEAK]);
    const float joints = ramp(0.12F, 0, at->broad) * ramp(0, 0.3F, at->field[FIELD_SWAY_X]);
    return texel_of_ground(
        rgb_scale(rgb_mix(band, colours.caprock, 0.6F * flat), 1 + 0.2F * at->grain - 0.25F * joints), at);
}

static PATCH_STEP(coat_ground)
{
    COAT(only_if(ragged_inland(at) < line->step / 2), river_texel(line, at));
    COAT(only_if(ragged_inland(at) >= line->step / 2) * only_if(at->field[FIELD_PEAK] <= 0), floor_texel(at));
    COAT(only_if(at->field[FIELD_PEAK] > 0), sandstone_texel(at));
}

// Trees by the river, scrub along the washes and on the tops, and fallen rock under the cliffs.
static bool scatter(const PropPlace *place, uint32_t bits, GroundProp *prop)
{
    const float *field = place->site->field;
    const float depth = field[FIELD_PEAK];
    const float size = dice(bits, 2) * dice(bits, 2);
    const float bare = ramp(0.3F, 0, field[FIELD_DUNES]);
    if (field[FIELD_INLAND] < 5 || (depth > -7 && depth < 36)) {
        return false;
    }
    if (dice(bits, 0) < 0.012F * bare + 0.16F * hump((depth + 20) / 18)) {
        build_round(prop, paint_boulder, 1.5F + 2.6F * size);
        return true;
    }
    const float scrub =
        bare * (0.1F * ramp(-0.1F, 0.4F, field[FIELD_SWAY_Y]) + 0.16F * hump((fabsf(field[FIELD_WASH]) - 11) / 6));
    prop_grow_tree(prop, 1.1F + size + 1.8F * field[FIELD_GREEN] * dice(bits, 1));
    return dice(bits, 3) < (scrub + 0.36F * field[FIELD_GREEN]) * ramp(0.9F, 0.5F, place->steepness);
}

static void build(const Parcel *lot, GroundProp *prop)
{
    const float choice = dice(prop->bits, 3);
    const float size = dice(prop->bits, 0);
    if (choice < 0.25F * lot->remoteness) {
        build_round(prop, paint_boulder, 4 + 2 * size); // a spoil heap
    } else if (choice < 0.42F) {
        build_round(prop, paint_tank, 4 + 2.5F * size);
    } else {
        build_box(prop, choice < 0.65F ? paint_module : paint_house, 5.5F + 2 * size);
    }
}

// Two pairs of ruts, which cross water on planks.
static PAINTER(paint_dirt_road)
{
    const float lane = part->at.y / part->half.y + 0.15F * at->field[FIELD_SWAY_X];
    const float rut = hump(from_beat(lane - 0.2F, 0.4F) * 9) * (0.6F + at->rock);
    const Rgb dirt = rgb_scale(line->palette->gravel, 1.12F - 0.26F * rut + 0.14F * at->grain);
    texel_paint(texel, dirt, 1, 0.9F * ramp(-1, -3.5F, part->outside + 3 * at->grain));
    const float gap = scanline_cover(line, off_beat(part->at.x, 3) - 0.25F);
    const float rail = scanline_cover(line, -part->outside - 2.6F);
    const float plank = dice(noise_hash(0, floor_of(part->at.x / 3), 0), 0);
    texel_cover(texel, texel_of(rgb_scale(colours.clay, blend(0.7F + 0.25F * plank - 0.35F * gap, 1.2F, rail)), 1),
                only_if(at->field[FIELD_INLAND] < 7));
}

// A road along the crest, with ribbed spillways to either side.
static PAINTER(paint_dam)
{
    const float crest = greater(0.25F * part->half.y, 4);
    const float beyond = fabsf(part->at.y) - crest;
    const float rib = from_beat(part->at.x, 14);
    const float stain = dice(noise_hash(part->bits, floor_of(part->at.x * 0.7F), 0), 0) * ramp(0, 14, beyond);
    const Spot normal = {only_if(fabsf(rib) < 2) * 0.3F * rib, copysignf(0.35F, part->at.y)};
    *texel = texel_of(rgb_scale(line->palette->concrete, 1.45F - 0.3F * stain - 0.3F * hump((rib - 3) / 2)),
                      part_facing(part, normal));
    texel_paint(texel, line->palette->white_paint, 1, scanline_cover(line, beyond - 1));
    texel_paint(texel, rgb_scale(line->palette->asphalt, 1.3F), 1, scanline_cover(line, beyond));
    texel_tint(texel, line->palette->white_paint,
               scanline_cover(line, greater(fabsf(part->at.y) - 0.3F, fabsf(rib) - 3)));
    texel_dim(texel, sample_weathering(at));
}

const Landscape canyon_landscape = {
    .palette =
        {
            .sun = HEX(0xa8946c),
            .sky = HEX(0x64748a),
            .haze = HEX(0x2c2a2a),
            .shallows = HEX(0x2c6650),
            .deep = HEX(0x123a38),
            .shore = HEX(0x3e4a2a),
            .lowland = HEX(0x4c3a2c),
            .upland = HEX(0x705a3e),
            .crag = HEX(0x744a34),
            .summit = HEX(0xa0704c),
            .dark_leaves = HEX(0x2c3e28),
            .light_leaves = HEX(0x586234),
            .concrete = HEX(0x625e56),
            .asphalt = HEX(0x3a3836),
            .gravel = HEX(0x6e5c46),
            .white_paint = HEX(0x9e9a8c),
            .yellow_paint = HEX(0x94884a),
            .lamp = HEX(0x607870),
            .crops = {HEX(0x1c3048), HEX(0x203850), HEX(0x1a2c40), HEX(0x223c54), HEX(0x1c3448), HEX(0x182c44)},
            .roofs = {HEX(0x7c5440), HEX(0x4c6864), HEX(0x70747a), HEX(0x8a8270)},
        },
    .broad = {TILE_CELLS, .span = 127, .length = 6, .width = 6, .octaves = 1},
    .fine = {TILE_BUMPS, .span = 139, .length = 14, .width = 3, .octaves = 1, .diagonal = true},
    .ridge_sway = 12,
    .bare = {measure, raise_ground, coat_ground, scatter},
    .wall = paint_dam,
    .base = paint_concrete_pad,
    .runway = paint_airfield,
    .road = paint_dirt_road,
    .field = paint_solar_panels,
    .yard = paint_yard,
    .plan = {.lot = 18},
    .build = build,
};
