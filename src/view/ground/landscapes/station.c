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

static void measure(const Place *place, float *field)
{
    field[FIELD_CLOUD] = place_noise(place, 520) + 0.3F * place_noise(place, 120);
}

static float height(const GroundSample *at)
{
    const float depth = at->field[FIELD_PEAK];
    return 7 * stairs(ramp(0, 22, at->field[FIELD_INLAND]) * 2, 0.25F) + FLIGHT_LEVEL * smooth(-2, 7, depth) +
           6 * stairs(lesser(greater(depth - 20, 0) / 22, 2), 0.2F);
}

// One plate in four has something on it: a row of windows, louvres or a round hatch.
static void furnish(const Scanline *line, const Part *plate, Texel *texel)
{
    const float kind = dice(plate->bits, 1);
    const float within = plate->outside + 4.5F;
    if (kind < 0.11F) {
        const float pane = scanline_cover(
            line, greater(within, outside_box((Spot){from_beat(plate->at.x, 5), plate->at.y}, (Spot){1.6F, 1.2F})));
        texel_dim(texel, 1 - 0.8F * pane);
        texel_light(texel, line->palette->lamp,
                    noise_hash(plate->bits, floor_of(plate->at.x / 5 + 0.5F), 0) % 4 ? 0.75F * pane : 0);
    } else if (kind < 0.2F) {
        texel_dim(texel, 1 - scanline_cover(line, within) * (0.35F + 0.16F * from_beat(plate->at.y, 3.5F)));
    } else if (kind < 0.26F) {
        const float ring = spot_length(plate->at) - 0.55F * lesser(plate->half.x, plate->half.y);
        texel_dim(texel, 1 - 0.5F * hump(ring / 1.1F) + 0.15F * scanline_cover(line, ring));
    }
}

static Texel hull_texel(const Scanline *line, const GroundSample *at)
{
    const float *field = at->field;
    const Part plate = plate_at(at->place, PLATES);
    const Rgb paint = field[FIELD_PEAK] > 0 ? colours.armour : plate.bits % 9 == 0 ? colours.trim : colours.hull;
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

static Texel ground_texel(const Scanline *line, const GroundSample *at)
{
    const float land = scanline_cover(line, -at->field[FIELD_INLAND]);
    Texel texel =
        land < 1 ? space_texel(line, at, at->field[FIELD_CLOUD], colours.blue_gas, colours.grey_gas) : (Texel){0};
    if (land > 0) {
        texel_cover(&texel, hull_texel(line, at), land);
    }
    return texel;
}

static void build(const Parcel *lot, GroundProp *prop)
{
    if (dice(prop->bits, 3) < 0.3F + 0.4F * lot->remoteness) {
        build_box(prop, paint_module, 8 + 2 * dice(prop->bits, 0));
    } else {
        build_round(prop, paint_dome, 6.5F + 3 * dice(prop->bits, 0));
    }
}

static void paint_tower(const Scanline *line, const GroundSample *at, const Part *part, Texel *texel)
{
    const float radius = 0.5F * part->half.x;
    const Part dome = {part->at, {radius, radius}, part->axis, spot_length(part->at) - radius, 0};
    Texel glass;
    paint_dome(line, at, &dome, &glass);
    part_cast_round_shadow(part, radius, 0.4F * radius, texel);
    texel_cover(texel, glass, scanline_cover(line, dome.outside));
}

// A tube with a lit spine, on a truss.
static void paint_transit_line(const Scanline *line, const GroundSample *at, const Part *part, Texel *texel)
{
    paint_truss(line, at, part, texel);
    paint_pipe(line, part->at, part->axis, 0.36F * part->half.y, colours.armour, texel);
    texel_light(texel, line->palette->lamp,
                0.4F * scanline_cover(line, greater(fabsf(part->at.y) - 0.6F, off_beat(part->at.x, 12) - 3.5F)));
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
    .bare = {measure, height, ground_texel, NULL},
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
