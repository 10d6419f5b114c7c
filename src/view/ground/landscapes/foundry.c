// The foundry: sooty plates, gratings and pipes on fields of cinders, cut by runners of crusted lava.
#include "../landscape.h"
#include "../shared_painters.h"

enum {
    FIELD_PAVED = FIELD_OWN, // above 0 where there are plates
    FIELD_HEAPS,             // the cinders' height
    FIELD_HEAT,              // 0 to 1: how far the lava's crust has broken up
};

// The lava is kept to a dull red: orange warns of what is solid, and fire must show against it.
static const struct {
    Rgb crust, ember, melt, cinders, ash, steel, rust, brick, copper;
} colours = {
    .crust = HEX(0x2a1c1a),
    .ember = HEX(0x701404),
    .melt = HEX(0xa83a08),
    .cinders = HEX(0x302c2c),
    .ash = HEX(0x504a46),
    .steel = HEX(0x464a4e),
    .rust = HEX(0x583a2a),
    .brick = HEX(0x6a4638),
    .copper = HEX(0x47645c),
};

static const Spot PLATES = {56, 40};

static void measure_site(const Place *place, float *field)
{
    const float works = (float)place->y / 900 - 1; // the first stretch is mostly waste
    field[FIELD_PAVED] = lesser(30 * lesser(works, 0.6F) + 70 * place_noise(place, 260) + 60 * (1 - field[FIELD_WILD]),
                                -30 - field[FIELD_PEAK]);
    field[FIELD_HEAPS] = 14 * place_noise(place, 90) + 5 * field[FIELD_SWAY_Y];
    field[FIELD_HEAT] = saturate(0.3F - field[FIELD_INLAND] / 150 + 0.9F * place_noise(place, 110));
}

static PATCH_STEP(measure)
{
    MEASURE(measure_site)
}

static float crust_height(const GroundSample *at)
{
    return 1.6F * lesser(at->broad, 0.4F) + 0.4F * at->rock;
}

static float land_height(const GroundSample *at)
{
    const float *field = at->field;
    const float depth = field[FIELD_PEAK];
    const float foot = ramp(-PEAK_FOOT, 0, depth);
    const float rubble = ramp(1, -14, field[FIELD_PAVED]) * ramp(4, 20, field[FIELD_INLAND]) *
                         (field[FIELD_HEAPS] + 2.2F * at->rock + 0.7F * at->grain);
    return 9 * smooth(0, 3, field[FIELD_INLAND]) + rubble + FLIGHT_LEVEL * foot * foot + 0.7F * greater(depth, 0);
}

static PATCH_STEP(raise_ground)
{
    RAISE(only_if(at->field[FIELD_INLAND] < 0), crust_height(at));
    RAISE(only_if(at->field[FIELD_INLAND] >= 0), land_height(at));
}

static Texel lava_texel(const GroundSample *at)
{
    const float heat = at->field[FIELD_HEAT];
    const float crack = ramp(0.06F + 0.34F * heat * heat, 0, at->broad + 0.1F * at->grain);
    const float crazing = ramp(0.1F, 0.5F, at->rock) * heat;
    Texel texel = texel_of(rgb_scale(colours.crust, 1 + 0.4F * at->grain), facing_of(at->slope));
    texel_light(&texel, colours.ember, 0.06F + 0.16F * heat + 0.25F * crazing + 0.3F * crack);
    texel_light(&texel, colours.melt, 0.3F * crack * crack * (0.15F + heat));
    return texel;
}

static Texel lit_by_lava(Texel texel, const GroundSample *at)
{
    const float nearness = ramp(26, 0, at->field[FIELD_INLAND]);
    texel_light(&texel, colours.ember, 0.3F * nearness * nearness);
    return texel;
}

static Texel floor_texel(const Scanline *line, const GroundSample *at)
{
    const Part plate = plate_at(at->place, PLATES);
    const float rust = ramp(0, 0.6F, at->field[FIELD_SWAY_X] + 0.5F * at->rock + 0.5F * dice(plate.bits, 1) - 0.2F);
    Texel texel = plate_texel(line, &plate, at->place, PLATES, rgb_mix(colours.steel, colours.rust, 0.7F * rust));
    // Some plates are gratings, over the glow of the cellars.
    const float slot = only_if(dice(plate.bits, 1) < 0.13F) *
                       scanline_cover(line, greater(plate.outside + 3.5F, off_beat(plate.at.x, 3.4F) - 0.9F));
    texel_dim(&texel, 1 - 0.8F * slot);
    texel_light(&texel, colours.ember, slot * ramp(-0.2F, 0.5F, at->field[FIELD_LUSH]));
    // Two pipes cross every 130 rows, but for two times in five, when they are put out of the way.
    const uint32_t run = noise_hash(3, floor_of(at->place.y / 130), 0);
    const float across = from_beat(at->place.y - 65, 130) + 130 * only_if(dice(run, 0) >= 0.6F);
    paint_pipe(line, (Spot){at->place.x, across - 5}, (Spot){1, 0}, 4,
               rgb_mix(colours.rust, colours.copper, only_if(run & 0x100)), &texel);
    paint_pipe(line, (Spot){at->place.x + 9, across + 5}, (Spot){1, 0}, 2.4F, colours.steel, &texel);
    texel_dim(&texel, sample_weathering(at) + 0.3F * at->field[FIELD_LUSH]);
    return lit_by_lava(texel, at);
}

static Texel waste_texel(const GroundSample *at)
{
    const Rgb waste = rgb_mix(colours.cinders, colours.ash, ramp(-0.3F, 0.7F, at->field[FIELD_SWAY_Y] + at->grain));
    return lit_by_lava(texel_of_ground(waste, at), at);
}

static Texel quay_texel(const Scanline *line, const GroundSample *at)
{
    const float joint = scanline_cover(line, off_beat(at->place.y, 12) - 0.4F);
    return lit_by_lava(
        texel_of(rgb_scale(colours.brick, 0.8F - 0.35F * joint + 0.3F * at->grain), facing_of(at->slope)), at);
}

static PATCH_STEP(coat_ground)
{
    COAT(only_if(at->field[FIELD_INLAND] > -line->step), waste_texel(at));
    COAT(only_if(at->field[FIELD_INLAND] > -line->step) *
             ramp(-2, 2, at->field[FIELD_PAVED] + 14 * at->rock + 6 * at->grain),
         floor_texel(line, at));
    COAT(only_if(at->field[FIELD_INLAND] > -line->step) * scanline_cover(line, at->field[FIELD_INLAND] - 8),
         quay_texel(line, at));
    COAT(scanline_cover(line, at->field[FIELD_INLAND]), lava_texel(at));
}

static bool scatter(const PropPlace *place, uint32_t bits, GroundProp *prop)
{
    const float *field = place->site->field;
    if (field[FIELD_PAVED] < -4) {
        build_round(prop, paint_boulder, 1.5F + 3 * dice(bits, 2) * dice(bits, 2));
        return dice(bits, 0) < 0.03F && field[FIELD_INLAND] > 12 && field[FIELD_PEAK] < -8;
    }
    build_round(prop, paint_tank, 4 + 4 * dice(bits, 2));
    return bits % 700 == 0 && field[FIELD_INLAND] > 20;
}

static void build(const Parcel *lot, GroundProp *prop)
{
    const float choice = dice(prop->bits, 3);
    if (choice < 0.25F + 0.3F * lot->remoteness) {
        build_round(prop, paint_tank, 6 + 3 * dice(prop->bits, 0));
    } else {
        build_box(prop, choice < 0.75F ? paint_house : paint_module, 8 + 2 * dice(prop->bits, 0));
    }
}

static PAINTER(paint_chimney)
{
    const float distance = spot_length(part->at);
    const float radius = 0.36F * part->half.x;
    const float lip = (distance - 0.8F * radius) / (0.2F * radius);
    const Spot normal = spot_scale(part->at, 0.7F * lesser(greater(lip, -1), 1) / (distance + 0.1F));
    texel->facing *= part_round_shadow(part, radius, 0.6F * radius);
    Texel stack =
        texel_of(rgb_scale(colours.brick, sample_weathering(at) * ramp(-2.5F, -0.8F, lip)), facing_of_ball(normal));
    texel_light(&stack, colours.ember, ramp(0.6F * radius, 0, distance + 5 * at->rock));
    texel_cover(texel, stack, scanline_cover(line, distance - radius));
}

static PAINTER(paint_railway)
{
    const float sleeper =
        scanline_cover(line, greater(off_beat(part->at.x, 6) - 1.4F, fabsf(part->at.y) - 0.7F * part->half.y));
    const Rgb bed = rgb_mix(line->palette->asphalt, colours.rust, sleeper);
    *texel = texel_of(rgb_scale(bed, 1 + 0.3F * at->grain), 1);
    paint_pipe(line, (Spot){part->at.x, part->at.y - copysignf(0.42F * part->half.y, part->at.y)}, part->axis, 1,
               line->palette->white_paint, texel);
}

// Two rows of ingots in their moulds, some still hot.
static PAINTER(paint_casting_bed)
{
    const Spot mould = {from_beat(part->at.x, 15), part->at.y - copysignf(0.44F * part->half.y, part->at.y)};
    const Spot half = {4.6F, 0.32F * part->half.y};
    const float outside = greater(outside_box(mould, half), part->outside + 7);
    const float heat = dice(noise_hash(part->bits, floor_of(part->at.x / 15 + 0.5F), part->at.y > 0), 0);
    const Spot edge = spot_scale(mould, ramp(-2.2F, -1, outside) * 0.6F / (spot_length(mould) + 0.1F));
    *texel =
        texel_of(rgb_scale(line->palette->asphalt, sample_weathering(at) * (0.6F + 0.4F * ramp(0, 2, outside))), 1);
    Texel ingot = texel_of(rgb_scale(colours.steel, 1.3F - heat), part_facing(part, edge));
    texel_light(&ingot, colours.ember, heat * heat * heat * (1 + 0.4F * at->rock));
    texel_cover(texel, ingot, scanline_cover(line, outside));
}

// A housing with a row of fans.
static PAINTER(paint_vents)
{
    const Spot fan = {part->half.x > 24 ? fabsf(part->at.x) - part->half.x / 2 : part->at.x, part->at.y};
    const float distance = spot_length(fan);
    const float blades =
        0.5F + 2 * fan.x * fan.y * (fan.x * fan.x - fan.y * fan.y) / (distance * distance * distance * distance + 1);
    const float rim = outside_box(part_sunward(part, 1), part->half) - part->outside;
    Texel housing =
        texel_of(rgb_scale(rgb_choose(line->palette->crops, PALETTE_CROPS, part->bits), sample_weathering(at)),
                 1 + 0.7F * rim * ramp(-3.8F, -2.8F, part->outside));
    texel_dim(&housing, 1 + 0.35F * hump((distance - 10) / 1.2F) -
                            scanline_cover(line, distance - 9) * ramp(1.5F, 2.5F, distance) * (0.85F - 0.6F * blades));
    texel_dim(texel, 0.5F);
    texel_cover(texel, housing, scanline_cover(line, part->outside + 1.5F));
}

const Landscape foundry_landscape = {
    .palette =
        {
            .sun = HEX(0xa08c78),
            .sky = HEX(0x707484),
            .haze = HEX(0x2a1e1c),
            .shallows = HEX(0x701c08),
            .deep = HEX(0x4c1408),
            .shore = HEX(0x583a2a),
            .lowland = HEX(0x303032),
            .upland = HEX(0x4c4c50),
            .crag = HEX(0x484240),
            .summit = HEX(0x806050),
            .concrete = HEX(0x54585c),
            .asphalt = HEX(0x2e2e32),
            .gravel = HEX(0x3c3836),
            .white_paint = HEX(0x90949a),
            .yellow_paint = HEX(0x8c8038),
            .lamp = HEX(0x70785c),
            .crops = {HEX(0x4c5858), HEX(0x505458), HEX(0x445250), HEX(0x585450), HEX(0x485058), HEX(0x4e5652)},
            .roofs = {HEX(0x684434), HEX(0x48605c), HEX(0x5c6066), HEX(0x6c665a)},
        },
    .broad = {TILE_CELLS, .span = 229, .length = 21, .width = 16, .octaves = 3, .falloff = 0.5F},
    .fine = {TILE_BUMPS, .span = 31, .length = 9, .width = 9},
    .built_shores = true,
    .ridge_sway = 6,
    .bare = {measure, raise_ground, coat_ground, scatter},
    .summit = paint_chimney,
    .wall = paint_bulkhead,
    .base = paint_deck,
    .runway = paint_casting_bed,
    .road = paint_railway,
    .field = paint_vents,
    .yard = paint_yard,
    .kerbs = true,
    .plan = {.lot = 22, .square = true},
    .build = build,
};
