// The core: the floor of a living tunnel, ribbed and veined, with pools of ichor between walls of bone. The
// ossuary is the same tunnel dead and frozen, with its bones laid bare.
#include "../landscape.h"
#include "../shared_painters.h"

enum {
    FIELD_FOLDS = FIELD_OWN, // height
    FIELD_ARTERY,            // about the pixels from the middle of one, with a sign for the side
    FIELD_VEIN,              // likewise
    FIELD_RIB,               // rises by 1 from one rib to the next
};

typedef struct Tissue {
    Rgb flesh, bruise, artery, vein, gum, bone, ichor, scum;
    float bareness; // of the ribs in the floor
} Tissue;

// Both are dark and dull, and nowhere near the bullets' colours.
static const Tissue living = {
    .flesh = HEX(0x4c2a28),
    .bruise = HEX(0x2a2430),
    .artery = HEX(0x5c2420),
    .vein = HEX(0x28364c),
    .gum = HEX(0x54302a),
    .bone = HEX(0x8c8068),
    .ichor = HEX(0x0a2c1c),
    .scum = HEX(0x386420),
    .bareness = 0.36F,
};
static const Tissue frozen = {
    .flesh = HEX(0x1c3048),
    .bruise = HEX(0x101a2c),
    .artery = HEX(0x5c6870),
    .vein = HEX(0x28506c),
    .gum = HEX(0x182438),
    .bone = HEX(0x989888),
    .ichor = HEX(0x030a18),
    .scum = HEX(0x144c68),
    .bareness = 0.8F,
};

static const Tissue *tissue_of(const Scanline *line)
{
    return line->palette->own;
}

// About the signed distance to where a noise is 0, so that a vessel keeps its width where the noise is flat.
static float from_vessel(const Place *place, int32_t size)
{
    const float here = place_noise(place, size);
    const Place east = {place->seed, place->x + 8, place->y};
    const Place north = {place->seed, place->x, place->y + 8};
    return 8 * here / (spot_length((Spot){place_noise(&east, size) - here, place_noise(&north, size) - here}) + 0.004F);
}

static void measure_site(const Place *place, float *field)
{
    const float across = (float)(place->x - 240) / 240;
    field[FIELD_FOLDS] = 14 * place_noise(place, 76) + 4 * field[FIELD_SWAY_X];
    field[FIELD_ARTERY] = from_vessel(place, 250) + 7 * field[FIELD_SWAY_Y];
    field[FIELD_VEIN] = from_vessel(place, 137) + 8 * field[FIELD_SWAY_X];
    field[FIELD_RIB] = ((float)place->y + 70 * across * across + 22 * field[FIELD_LUSH]) / 120;
}

static PATCH_STEP(measure)
{
    MEASURE(measure_site)
}

static float rib_at(const GroundSample *at, float period, float width)
{
    return hump(from_beat(at->field[FIELD_RIB], period) / width);
}

static float ripple_height(const GroundSample *at)
{
    return 0.5F * at->fine;
}

static float flesh_height(const GroundSample *at)
{
    const float *field = at->field;
    const float depth = field[FIELD_PEAK];
    const float tubes = greater(6 * hump(field[FIELD_ARTERY] / 8), 3 * hump(field[FIELD_VEIN] / 3.6F));
    const float cells = 5 * at->broad * (1 - 0.6F * at->broad);
    const float floor = field[FIELD_FOLDS] + greater(tubes + 0.3F * cells, cells) + 6 * rib_at(at, 1, 0.13F);
    const float foot = ramp(-40, 0, depth);
    const float wall = 26 * smooth(-2, 40, depth) + smooth(2, 14, depth) * 8 * rib_at(at, 0.25F, 0.085F);
    return smooth(-2, 18, field[FIELD_INLAND]) * (8 + floor * (1 - 0.6F * foot) + 0.2F * at->grain) + 26 * foot * foot +
           wall;
}

static PATCH_STEP(raise_ground)
{
    RAISE(only_if(at->field[FIELD_INLAND] < -2), ripple_height(at));
    RAISE(only_if(at->field[FIELD_INLAND] >= -2), flesh_height(at));
}

static Rgb flesh_colour(const Tissue *tissue, const GroundSample *at)
{
    const float *field = at->field;
    Rgb colour =
        rgb_mix(tissue->flesh, tissue->bruise, ramp(-0.4F, 0.5F, field[FIELD_LUSH] + 0.5F * field[FIELD_SWAY_Y]));
    colour = rgb_scale(colour, 0.62F + 0.5F * ramp(0, 0.35F, at->broad) + 0.14F * at->grain);
    colour = rgb_mix(colour, tissue->bone, tissue->bareness * ramp(0.45F, 1, rib_at(at, 1, 0.13F) + 0.4F * at->rock));
    colour = rgb_mix(colour, tissue->vein, ramp(0, 0.4F, hump(field[FIELD_VEIN] / 3.6F)));
    colour = rgb_mix(colour, tissue->artery, ramp(0, 0.3F, hump(field[FIELD_ARTERY] / 8)));
    const Rgb wall = rgb_mix(tissue->gum, rgb_scale(tissue->bone, 1 + 0.2F * at->rock),
                             ramp(0.1F, 0.45F, rib_at(at, 0.25F, 0.085F)) * ramp(4, 10, field[FIELD_PEAK]));
    return rgb_mix(colour, wall, ramp(-3, 3, field[FIELD_PEAK]));
}

// Pixels from the edge of the ichor.
static float ragged_inland(const GroundSample *at)
{
    return at->field[FIELD_INLAND] + 3 * at->broad - 1;
}

static Texel ichor_texel(const Scanline *line, const GroundSample *at)
{
    const Tissue *tissue = tissue_of(line);
    const float inland = ragged_inland(at);
    const float swirl = ramp(1.6F, 0, off_beat(inland + 30 * at->field[FIELD_SWAY_X] + 2 * at->rock, 13));
    const float shallow = ramp(-16, 0, inland);
    return (Texel){.glow = rgb_mix(tissue->ichor, tissue->scum,
                                   0.6F * shallow * shallow + 0.14F * swirl + 0.1F * at->fine + 0.05F)};
}

static Texel flesh_texel(const Scanline *line, const GroundSample *at)
{
    const Tissue *tissue = tissue_of(line);
    Texel flesh = texel_of_ground(flesh_colour(tissue, at), at);
    const float sheen = ramp(1.42F, 1.68F, flesh.facing);
    texel_light(&flesh, line->palette->white_paint, 0.16F * sheen * sheen);
    texel_light(&flesh, tissue->scum, 0.25F * ramp(16, 0, ragged_inland(at)));
    return flesh;
}

static PATCH_STEP(coat_ground)
{
    COAT(only_if(ragged_inland(at) < line->step), ichor_texel(line, at));
    COAT(scanline_cover(line, -ragged_inland(at)), flesh_texel(line, at));
}

static PAINTER(paint_pod)
{
    const float reach = spot_length(part->at) / part->half.x;
    *texel = texel_of(rgb_scale(tissue_of(line)->gum, 0.9F + 0.4F * at->rock),
                      part_facing(part, spot_scale(part->at, 0.9F / part->half.x)));
    texel_light(texel, line->palette->lamp, 0.55F * hump(reach / 0.7F) * dice(part->bits, 1) * (1 - at->rock));
}

static bool scatter(const PropPlace *place, uint32_t bits, GroundProp *prop)
{
    const float *field = place->site->field;
    build_round(prop, paint_pod, 1.8F + 2.5F * dice(bits, 2));
    return dice(bits, 0) < 0.07F * ramp(0.15F, 0.5F, field[FIELD_SWAY_Y]) && field[FIELD_INLAND] > 6 &&
           field[FIELD_PEAK] < -10;
}

static void build(const Parcel *lot, GroundProp *prop)
{
    build_round(prop, paint_pod, 6 + 3 * dice(prop->bits, 0) - 2.5F * lot->remoteness);
}

static PAINTER(paint_nest)
{
    (void)line;
    texel_dim(texel, 1 - 0.45F * hump(spot_length(part->at) / part->half.x + 0.2F * at->rock));
}

static PAINTER(paint_honeycomb)
{
    (void)part;
    const float hollow = ramp(0.1F, 0.24F, at->broad);
    texel_tint(texel, rgb_scale(tissue_of(line)->bone, 0.6F - 0.5F * hollow), 0.85F);
    texel_light(texel, line->palette->lamp, 0.2F * ramp(0.3F, 0.9F, at->broad));
}

static PAINTER(paint_duct)
{
    const float ring = from_beat(part->at.x, 8) / 4;
    const Spot normal = {0.4F * ring, 0.85F * part->at.y / part->half.y};
    texel_cover(texel,
                texel_of(rgb_scale(tissue_of(line)->vein, 1.2F - 0.5F * ring * ring + 0.2F * at->rock),
                         part_facing(part, normal)),
                scanline_cover(line, part->outside + 1 + 1.5F * ring * ring));
}

// The two landscapes differ only in their colours and noises.
#define TUNNEL                                                                                                         \
    .ridge_sway = 10, .bare = {measure, raise_ground, coat_ground, scatter}, .wall = paint_bulkhead,                   \
    .base = paint_deck, .runway = paint_launch_lane, .road = paint_duct, .field = paint_honeycomb, .yard = paint_nest, \
    .plan = {.lot = 17}, .build = build

const Landscape core_landscape = {
    .palette =
        {
            .sun = HEX(0xa09880),
            .sky = HEX(0x687080),
            .haze = HEX(0x1c1418),
            .shallows = HEX(0x245020),
            .deep = HEX(0x0a2c1c),
            .shore = HEX(0x384424),
            .lowland = HEX(0x34242c),
            .upland = HEX(0x54302c),
            .crag = HEX(0x5c3c30),
            .summit = HEX(0x8c8068),
            .concrete = HEX(0x4c5054),
            .asphalt = HEX(0x282a2e),
            .gravel = HEX(0x301c1c),
            .white_paint = HEX(0xa8a098),
            .yellow_paint = HEX(0x787440),
            .lamp = HEX(0x78a030),
            .crops = {HEX(0x545030), HEX(0x4c4c30), HEX(0x585434), HEX(0x48482c), HEX(0x505030), HEX(0x4c4828)},
            .roofs = {HEX(0x546828), HEX(0x54302a), HEX(0x486024), HEX(0x5c3830)},
            .own = &living,
        },
    .broad = {TILE_CELLS, .span = 197, .length = 13, .width = 17, .octaves = 2, .falloff = 0.5F},
    .fine = {TILE_BUMPS, .span = 139, .length = 16, .width = 16, .octaves = 2, .falloff = 0.4F},
    TUNNEL,
};

const Landscape ossuary_landscape = {
    .palette =
        {
            .sun = HEX(0x949ca4),
            .sky = HEX(0x586884),
            .haze = HEX(0x081020),
            .shallows = HEX(0x144058),
            .deep = HEX(0x040c1c),
            .shore = HEX(0x284458),
            .lowland = HEX(0x142034),
            .upland = HEX(0x243c54),
            .crag = HEX(0x485058),
            .summit = HEX(0x989888),
            .concrete = HEX(0x3c4858),
            .asphalt = HEX(0x1c2430),
            .gravel = HEX(0x141c28),
            .white_paint = HEX(0x98b0c8),
            .yellow_paint = HEX(0x788480),
            .lamp = HEX(0x3888a8),
            .crops = {HEX(0x485460), HEX(0x404c58), HEX(0x4c5860), HEX(0x3c4854), HEX(0x44505c), HEX(0x404850)},
            .roofs = {HEX(0x286078), HEX(0x586068), HEX(0x245068), HEX(0x686c68)},
            .own = &frozen,
        },
    .broad = {TILE_CELLS, .span = 211, .length = 26, .width = 19, .octaves = 2, .falloff = 0.4F},
    .fine = {TILE_RIDGES, .span = 139, .length = 22, .width = 22, .octaves = 2, .falloff = 0.4F},
    TUNNEL,
};
