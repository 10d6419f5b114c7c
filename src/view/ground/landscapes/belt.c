// The belt: cratered asteroids veined with ice, adrift before a nebula.
#include "../landscape.h"
#include "../shared_painters.h"

enum {
    FIELD_CLOUD = FIELD_OWN, // the nebula's thickness
    FIELD_SWELL,             // height
    FIELD_ICE,               // above 0 where it lies
};

static const struct {
    Rgb dust, basalt, ice, teal_gas, blue_gas;
} colours = {.dust = HEX(0x565250),
             .basalt = HEX(0x34363e),
             .ice = HEX(0x5c7c88),
             .teal_gas = HEX(0x124c50),
             .blue_gas = HEX(0x202c68)};

static void measure_site(const Place *place, float *field)
{
    field[FIELD_CLOUD] = place_noise(place, 420) + 0.45F * place_noise(place, 130) + 0.25F * place_noise(place, 58);
    field[FIELD_SWELL] = 22 * place_noise(place, 105) + 6 * field[FIELD_SWAY_X];
    field[FIELD_ICE] = place_noise(place, 140) - 0.2F;
}

static PATCH_STEP(measure)
{
    MEASURE(measure_site)
}

// A bowl with a raised rim, in about half of the squares of this side.
static float crater_at(Spot place, float side)
{
    const MapSquare square = square_at(place, side);
    const float radius = side * (0.12F + 0.18F * dice(square.bits, 2));
    const float room = side - 3 * radius;
    const Spot from = {place.x - side * square.cell.x - 1.5F * radius - room * dice(square.bits, 3),
                       place.y - side * square.cell.y - 1.5F * radius - room * dice(square.bits, 1)};
    const float reach = spot_length(from) / radius;
    const float rim = ramp(1.5F, 1, reach);
    return only_if(square.bits % 2 == 0) * radius * (0.13F * rim * rim - 0.42F * hump(reach));
}

// Pixels from the edge of the void.
static float ragged_inland(const GroundSample *at)
{
    return at->field[FIELD_INLAND] + 4 * at->rock;
}

// The land curves away to its edge, as a boulder does.
static float land_height(const GroundSample *at)
{
    const float *field = at->field;
    const float inland = ragged_inland(at);
    const float edge = 1 - ramp(-1, 56, inland);
    const float craters = crater_at(at->place, 97) + crater_at(at->place, 43) + crater_at(at->place, 17);
    const float relief =
        (field[FIELD_SWELL] + craters) * (0.2F + 0.8F * field[FIELD_WILD]) + 1.3F * at->rock + 0.3F * at->grain;
    const float foot = ramp(-PEAK_FOOT, 0, field[FIELD_PEAK]);
    return 34 * (1 - edge * edge * edge) + relief * (1 - edge * edge) + foot * foot * (FLIGHT_LEVEL + 3 * at->rock) +
           0.8F * greater(field[FIELD_PEAK], 0);
}

static PATCH_STEP(raise_ground)
{
    RAISE(only_if(ragged_inland(at) >= -1), land_height(at));
}

static Texel void_texel(const Scanline *line, const GroundSample *at)
{
    return space_texel(line, at, at->field[FIELD_CLOUD], colours.teal_gas, colours.blue_gas);
}

static Texel land_texel(const GroundSample *at)
{
    const float *field = at->field;
    Rgb colour = rgb_mix(colours.dust, colours.basalt,
                         ramp(-0.4F, 0.5F, field[FIELD_LUSH] + 0.5F * field[FIELD_SWAY_Y] + 0.3F * at->rock));
    colour = rgb_mix(colour, colours.ice, ramp(0.12F, 0.02F, at->broad) * ramp(0, 0.25F, field[FIELD_ICE]));
    return texel_of_ground(rgb_scale(colour, 1 + 0.22F * at->grain), at);
}

static PATCH_STEP(coat_ground)
{
    COAT(only_if(ragged_inland(at) < line->step), void_texel(line, at));
    COAT(scanline_cover(line, -ragged_inland(at)), land_texel(at));
}

static bool scatter(const PropPlace *place, uint32_t bits, GroundProp *prop)
{
    build_round(prop, paint_boulder, 1.3F + 2.5F * dice(bits, 2) * dice(bits, 2));
    return dice(bits, 0) < 0.012F && place->site->field[FIELD_INLAND] > 14 && place->site->field[FIELD_PEAK] < -8;
}

static void build(const Parcel *lot, GroundProp *prop)
{
    const float choice = dice(prop->bits, 3);
    if (choice < 0.5F) {
        build_box(prop, paint_module, 6 + 2 * dice(prop->bits, 0));
    } else {
        build_round(prop, choice < 0.9F - 0.4F * lot->remoteness ? paint_dome : paint_tank,
                    4.5F + 3 * dice(prop->bits, 0));
    }
}

const Landscape belt_landscape = {
    .palette =
        {
            .sun = HEX(0xc0b4a4),
            .sky = HEX(0x3c4864),
            .haze = HEX(0x080c18),
            .shallows = HEX(0x101c38),
            .deep = HEX(0x080c1c),
            .shore = HEX(0x34363e),
            .lowland = HEX(0x3c3c42),
            .upland = HEX(0x5c5856),
            .crag = HEX(0x565250),
            .summit = HEX(0x807870),
            .concrete = HEX(0x5c6068),
            .asphalt = HEX(0x2c3038),
            .gravel = HEX(0x484644),
            .white_paint = HEX(0x989ca4),
            .yellow_paint = HEX(0x94883c),
            .lamp = HEX(0x58a090),
            .crops = {HEX(0x1c3050), HEX(0x203858), HEX(0x1a2c48), HEX(0x223c5c), HEX(0x1c3450), HEX(0x182c4c)},
            .roofs = {HEX(0x887840), HEX(0x686c74), HEX(0x7c8084), HEX(0x546470)},
        },
    .broad = {TILE_CELLS, .span = 211, .length = 30, .width = 24, .octaves = 3, .falloff = 0.6F},
    .fine = {TILE_BUMPS, .span = 31, .length = 9, .width = 9},
    .ridge_sway = 14,
    .bare = {measure, raise_ground, coat_ground, scatter},
    .wall = paint_bulkhead,
    .base = paint_deck,
    .runway = paint_launch_lane,
    .road = paint_truss,
    .field = paint_solar_panels,
    .yard = paint_yard,
    .plan = {.lot = 18},
    .build = build,
};
