// The station: a hull of cold, panelled steel with lit windows, and trenches that open on the planet's night.
#include "../landscape.h"
#include "../shared_painters.h"

enum { FIELD_CLOUD = FIELD_OWN };

static const struct {
    Rgb hull, armour, trim, blue_gas, grey_gas;
} colours = {.hull = HEX(0x424e60),
             .armour = HEX(0x687484),
             .trim = HEX(0x28486c),
             .blue_gas = HEX(0x142c5c),
             .grey_gas = HEX(0x1c3444)};

static const Spot PLATES = {84, 52};

static void measure_site(const Place *place, float *field)
{
    field[FIELD_CLOUD] = place_noise(place, 520) + 0.3F * place_noise(place, 120);
}

static PATCH_STEP(measure)
{
    MEASURE(measure_site)
}

static float hull_height(const GroundSample *at)
{
    const float depth = at->field[FIELD_PEAK];
    return 7 * stairs(ramp(0, 22, at->field[FIELD_INLAND]) * 2, 0.25F) + FLIGHT_LEVEL * smooth(-2, 7, depth) +
           6 * stairs(lesser(greater(depth - 20, 0) / 22, 2), 0.2F);
}

static PATCH_STEP(raise_ground)
{
    RAISE(only_if(greater(at->field[FIELD_INLAND], at->field[FIELD_PEAK] + 2) > 0), hull_height(at));
}

// One plate in four has something on it: a row of windows, louvres or a round hatch.
static void furnish(const Scanline *line, const Part *plate, Texel *texel)
{
    const float kind = dice(plate->bits, 1);
    const float glazed = only_if(kind < 0.11F);
    const float louvred = only_if(kind < 0.2F) - glazed;
    const float hatched = only_if(kind < 0.26F) - louvred - glazed;
    const float within = plate->outside + 4.5F;
    const float pane =
        glazed * scanline_cover(line, greater(within, outside_box((Spot){from_beat(plate->at.x, 5), plate->at.y},
                                                                  (Spot){1.6F, 1.2F})));
    const float louvres = scanline_cover(line, within) * (0.35F + 0.16F * from_beat(plate->at.y, 3.5F));
    const float ring = spot_length(plate->at) - 0.55F * lesser(plate->half.x, plate->half.y);
    const float hatch = 0.5F * hump(ring / 1.1F) - 0.15F * scanline_cover(line, ring);
    texel_dim(texel, 1 - 0.8F * pane - louvred * louvres - hatched * hatch);
    texel_light(texel, line->palette->lamp,
                only_if(noise_hash(plate->bits, floor_of(plate->at.x / 5 + 0.5F), 0) % 4) * 0.75F * pane);
}

static Texel hull_texel(const Scanline *line, const GroundSample *at)
{
    const float *field = at->field;
    const Part plate = plate_at(at->place, PLATES);
    const Rgb paint = rgb_mix(rgb_mix(colours.hull, colours.trim, only_if(plate.bits % 9 == 0)), colours.armour,
                              only_if(field[FIELD_PEAK] > 0));
    Texel texel = plate_texel(line, &plate, at->place, PLATES, paint);
    furnish(line, &plate, &texel);
    const float rim = scanline_cover(line, field[FIELD_INLAND] - 16);
    const float rib = scanline_cover(line, off_beat(at->place.y, 13) - 2);
    texel_cover(&texel, texel_of(rgb_scale(colours.hull, 0.55F + 0.5F * rib), 1), rim);
    texel_light(&texel, line->palette->lamp, 0.45F * hump((field[FIELD_INLAND] - 18) / 1.1F) * (1 - rib));
    texel.facing *= facing_of(at->slope);
    texel_dim(&texel, 1 + 0.05F * at->grain + 0.1F * at->fine + 0.3F * field[FIELD_LUSH]);
    return texel;
}

static Texel void_texel(const Scanline *line, const GroundSample *at)
{
    return space_texel(line, at, at->field[FIELD_CLOUD], colours.blue_gas, colours.grey_gas);
}

static PATCH_STEP(coat_ground)
{
    COAT(only_if(at->field[FIELD_INLAND] < line->step), void_texel(line, at));
    COAT(scanline_cover(line, -at->field[FIELD_INLAND]), hull_texel(line, at));
}

static void build(const Parcel *lot, GroundProp *prop)
{
    if (dice(prop->bits, 3) < 0.3F + 0.4F * lot->remoteness) {
        build_box(prop, paint_module, 8 + 2 * dice(prop->bits, 0));
    } else {
        build_round(prop, paint_dome, 6.5F + 3 * dice(prop->bits, 0));
    }
}

static VECTORISED(paint_tower, (const Scanline *line, Patch *patch, const Parts *parts), (line, patch, parts))
{
    Parts dome;
    FOR_LANES (i) {
        const Part part = parts_get(parts, i);
        const float radius = 0.5F * part.half.x;
        const float outside = spot_length(part.at) - radius;
        parts_put(&dome, i, (Part){part.at, {radius, radius}, part.axis, outside, 0},
                  parts->cover[i] * scanline_cover(line, outside));
        patch->facing[i] *= blend(1, part_round_shadow(&part, radius, 0.4F * radius), parts->cover[i]);
    }
    patch_paint_parts(line, patch, paint_dome, &dome);
}

// With a lit spine.
static PAINTER(paint_tube)
{
    (void)at;
    paint_pipe(line, part->at, part->axis, 0.36F * part->half.y, colours.armour, texel);
    texel_light(texel, line->palette->lamp,
                0.4F * scanline_cover(line, greater(fabsf(part->at.y) - 0.6F, off_beat(part->at.x, 12) - 3.5F)));
}

static void paint_transit_line(const Scanline *line, Patch *patch, const Parts *parts)
{
    paint_truss(line, patch, parts);
    paint_tube(line, patch, parts);
}

const Landscape station_landscape = {
    .palette =
        {
            .sun = HEX(0x9c9c9c),
            .sky = HEX(0x54688c),
            .haze = HEX(0x0c1424),
            .shallows = HEX(0x10203c),
            .deep = HEX(0x080c1c),
            .shore = HEX(0x38607c),
            .lowland = HEX(0x384454),
            .upland = HEX(0x485466),
            .crag = HEX(0x566274),
            .summit = HEX(0x707c8c),
            .concrete = HEX(0x586474),
            .asphalt = HEX(0x242c3a),
            .gravel = HEX(0x343e4e),
            .white_paint = HEX(0x8c9cb0),
            .yellow_paint = HEX(0x8c9098),
            .lamp = HEX(0x68a8b8),
            .crops = {HEX(0x182c58), HEX(0x1c3460), HEX(0x162850), HEX(0x1e3864), HEX(0x183058), HEX(0x142854)},
            .roofs = {HEX(0x74808e), HEX(0x5c6c80), HEX(0x848890), HEX(0x4c6888)},
        },
    .broad = {TILE_BUMPS, .span = 31, .length = 9, .width = 9},
    .fine = {TILE_BUMPS, .span = 139, .length = 3, .width = 40, .octaves = 1},
    .built_shores = true,
    .bare = {measure, raise_ground, coat_ground, NULL},
    .summit = paint_tower,
    .wall = paint_bulkhead,
    .base = paint_deck,
    .runway = paint_launch_lane,
    .road = paint_transit_line,
    .field = paint_solar_panels,
    .yard = paint_yard,
    .plan = {.lot = 22, .square = true},
    .build = build,
};
